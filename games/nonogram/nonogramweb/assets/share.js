// The dialog that posts a drawing in Discord.
import { byId, element, showProblem } from '../../../../web/assets/dom.js';
import { RequestError, request, showFailure } from '../../../../web/assets/server.js';

/**
 * @import {News} from './draw.js'
 * @import {Picture} from './drawing.js'
 * @import {Fields} from '../../../../web/assets/server.js'
 */

const LAST_CHANNEL = `channel ${location.pathname}`;

/**
 * Makes one request, with the longest timeout because it waits for Discord.
 * @type {(action: string, fields?: Fields) => Promise<string>}
 */
async function ask(action, fields) {
  try {
    return (await request(`${location.pathname}/${action}`, fields, Infinity)).text;
  } catch (error) {
    const gotNoAnswer = error instanceof RequestError && error.status === 0;
    throw gotNoAnswer ? new Error("Recess can't be reached. Please try again.") : error;
  }
}

export class ShareDialog {
  #dialog = /** @type {HTMLDialogElement} */ (byId('share-dialog'));
  #title = /** @type {HTMLInputElement} */ (byId('title'));
  #channel = /** @type {HTMLSelectElement} */ (byId('channel'));
  #picture = '';
  #isBusy = false;
  #onShared;

  /** @param {(news: News) => void} onShared */
  constructor(onShared) {
    this.#onShared = onShared;
    byId('cancel').onclick = () => this.#dialog.close();
    this.#channel.onchange = () => localStorage.setItem(LAST_CHANNEL, this.#channel.value);
    byId('share-form').onsubmit = (event) => {
      event.preventDefault();
      this.#run(() => (this.#channel.disabled ? this.#listChannels() : this.#post()));
    };
  }

  /** @param {Picture} picture */
  open(picture) {
    this.#picture = picture;
    this.#dialog.showModal();
    this.#run(() => this.#listChannels());
  }

  /** Does one thing at a time, so a double click counts once. @param {() => Promise<void>} work */
  async #run(work) {
    if (this.#isBusy) return;
    this.#isBusy = true;
    byId('post').ariaDisabled = 'true';
    showProblem(byId('share-problem'));
    await work().then(() => showFailure(), (error) => this.#showError(error));
    byId('post').ariaDisabled = 'false';
    this.#isBusy = false;
  }

  /** @param {unknown} error */
  #showError(error) {
    if (error instanceof RequestError && error.status === 401) {
      this.#dialog.close();
      showFailure(error); // which links to the login
      return;
    }
    if (!this.#dialog.open) this.#dialog.showModal();
    showProblem(byId('share-problem'), error);
  }

  /** The field stays off if that fails, and Share then tries again. */
  async #listChannels() {
    this.#channel.disabled = true;
    this.#channel.replaceChildren(element('option', { value: '' }, 'Choose a channel'));
    /** @type {{id: string, name: string}[]} */
    const channels = JSON.parse(await ask('channels'));
    const last = localStorage.getItem(LAST_CHANNEL);
    for (const { id, name } of channels) {
      const selected = id === last || channels.length === 1;
      this.#channel.append(element('option', { value: id, selected }, `#${name}`));
    }
    this.#channel.disabled = false;
  }

  async #post() {
    const picture = this.#picture;
    const status = JSON.parse(await ask('share', { picture, title: this.#title.value, channel: this.#channel.value }));
    this.#dialog.close();
    this.#title.value = '';
    this.#onShared({ picture, status });
  }
}
