// Keeps the page in step with the server, and sends on what the user does.
import * as api from './api.js';
import { Composer } from './composer.js';
import { openModal, redrawMessage } from './controls.js';
import { byId, element, redraw } from '../../../web/assets/dom.js';
import { refreshTimes } from './markdown.js';
import { messageParts } from './message.js';
import { Sidebar, channelTitle } from './sidebar.js';

const DOUBLE_CLICK_MS = 500; // the default on Windows and macOS

class Page {
  /** The user and the channel. They are kept in the address, so that a reload keeps them and each tab has its own. */
  #seat = { user: '', channel: '', ...Object.fromEntries(new URLSearchParams(location.search)) };
  #sidebar = new Sidebar((change) => this.#changeSeat(change));
  #composer = new Composer(
    (line) => api.complete(this.#seat, line),
    (line, files) => this.#sendAction('', (seat) => api.run(seat, line, files)),
  );
  #lastPress = { id: '', at: 0 };
  #isLoading = false;
  #isStale = false;
  /** @type {EventSource | undefined} */
  #events;

  start() {
    this.#listenForChanges();
    document.addEventListener('visibilitychange', () => this.#listenForChanges());
    setInterval(refreshTimes, 1000);
    byId('add-students').onclick = () => {
      api.addStudents(this.#seat).then(() => this.#refresh(), (error) => this.#composer.showError(error));
    };
  }

  /** A browser allows a site six connections in all, so a hidden tab closes its stream of events. */
  #listenForChanges() {
    this.#events?.close();
    if (document.hidden) return;
    this.#events = new EventSource('/playground/events');
    this.#events.onmessage = () => this.#refresh();
    this.#events.onopen = () => { byId('offline').hidden = true; };
    this.#events.onerror = () => { byId('offline').hidden = false; };
  }

  /** @param {Partial<api.Seat>} change */
  #changeSeat(change) {
    this.#seat = { ...this.#seat, ...change };
    history.replaceState(null, '', `?${new URLSearchParams(this.#seat)}`);
    this.#composer.showError();
    byId('scroller').scrollTop = 0;
    this.#refresh();
  }

  /** Fetches one state at a time, so that an older state is never drawn over a newer state. */
  async #refresh() {
    this.#isStale = true;
    if (this.#isLoading) return;
    this.#isLoading = true;
    try {
      while (this.#isStale) {
        this.#isStale = false;
        this.#draw(await api.loadState(this.#seat));
      }
    } catch (error) {
      this.#composer.showError(error);
    } finally {
      this.#isLoading = false;
    }
  }

  /**
   * Sends an action, and opens the modal that it may bring.
   * @param {string} messageId The pressed message, if there is one.
   * @param {(seat: api.Seat) => Promise<api.Answer>} send
   */
  async #sendAction(messageId, send) {
    const seat = this.#seat;
    const { modal } = await send(seat);
    if (!modal) return;
    openModal(modal, (values) => this.#sendAction('', () => api.submit(seat, messageId, modal, values)));
  }

  /** @param {api.State} state */
  #draw(state) {
    const channel = state.channels.find((c) => c.id === state.channelId) ?? state.channels[0];
    const user = state.users.find((u) => u.id === state.userId) ?? state.users[0];
    this.#sidebar.draw(state);
    byId('place').replaceChildren(element('b', {}, channelTitle(channel)), `as ${user.name}`);

    byId('welcome').hidden = Boolean(state.messages);
    redraw(byId('welcome'), state.messages ? [] : [
      element('h2', {}, channel.guildId ? `Welcome to ${channelTitle(channel)}` : 'Just you and Recess'),
      element('p', {}, 'Pick a game, or type / below for every command. Switch user to see what a classmate sees.'),
      element('div', { id: 'cards' }, ...(state.cards ?? []).map((card) => this.#card(card))),
    ]);
    this.#drawMessages(state);
  }

  /** @param {api.Card} card */
  #card({ emoji, title, summary, example }) {
    return element('button', { onclick: () => this.#composer.send(example) },
      element('span', { className: 'emoji', ariaHidden: 'true' }, emoji),
      element('b', {}, title),
      element('span', { className: 'detail' }, summary),
      element('code', {}, example));
  }

  /**
   * Redraws only the messages that changed, so that open selects and the focus survive.
   * @param {api.State} state
   */
  #drawMessages(state) {
    const list = byId('messages');
    const messages = state.messages ?? [];
    for (const node of [...list.children]) {
      if (!messages.some((message) => node.id === `m${message.id}`)) node.remove();
    }
    const context = { world: state, pick: (/** @type {string} */ command) => this.#composer.pick(command) };
    messages.forEach((message, i) => {
      let node = document.getElementById(`m${message.id}`);
      if (!node) {
        const className = message.private ? 'message private' : 'message';
        node = element('article', { id: `m${message.id}`, className });
        list.insertBefore(node, list.children[i] ?? null);
        if (message.userId === state.userId) byId('scroller').scrollTop = 0;
      }
      if (node.dataset.version === String(message.version)) return;
      node.dataset.version = String(message.version);
      /** @type {import('./controls.js').Press} */
      const press = (customId, values, click) => this.#press(message.id, customId, values, click);
      redrawMessage(node, messageParts(message, context, press));
    });
  }

  /**
   * @param {string} messageId
   * @param {string} customId
   * @param {string[]} values
   * @param {MouseEvent} [click]
   */
  #press(messageId, customId, values, click) {
    // The bot answers so quickly here that the second half of a double click
    // lands on the redrawn message, on a button that the user has not yet seen.
    const { id, at } = this.#lastPress;
    const isSecondClick = click && click.detail > 1 && click.timeStamp - at < DOUBLE_CLICK_MS;
    if (isSecondClick && customId !== id) return;
    this.#lastPress = { id: customId, at: click?.timeStamp ?? 0 };
    this.#composer.showError();
    this.#sendAction(messageId, (seat) => api.press(seat, messageId, customId, values))
      .catch((error) => this.#composer.showError(error));
  }
}

new Page().start();
