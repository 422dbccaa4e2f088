// The garden as the page knows it: what is saved, the edits that are on their way, and the item in the visitor's hand.
import { byId, showProblem } from '../../../../web/assets/dom.js';
import { Queue } from '../../../../web/assets/queue.js';
import { RequestError, onReturn } from '../../../../web/assets/server.js';
import { difference } from './boxes.js';

/**
 * @import {Fields} from '../../../../web/assets/server.js'
 * @import {Box, Point} from './boxes.js'
 * @typedef {{time: string, sun: string, bearing: number}} Moment
 * @typedef {{path: string, shadowsPath: string, length: number, width: number, step: number, isHomework: boolean,
 *   judgingSeason: string, days: Record<string, Moment[]>}} Setup
 * @typedef {Box & {number: number, name: string, label: string, canRotate: boolean, figure: string, shadows: string,
 *   light: Record<string, {hours: string, kind: string}>, verdict: string, needs: string, isUnsuited: boolean,
 *   overhangs: boolean}} Item
 * @typedef {{game: string, revision: number, name: string, summary: string, items: Item[], under: number[],
 *   above: number[], sheltered: number[], figures: Record<string, {fill: string, path: string}[]>,
 *   lastEdited: number, isFrozen: boolean}} State
 * @typedef {{number: number, looks?: Partial<Item>, isRemoval?: boolean}} Preview How an edit is expected to look.
 * @typedef {Item & {saved: Item, isUnsaved: boolean}} ShownItem An item with the previews of its edits.
 */

/** How often a page that is in sight asks for edits from Discord. */
const CATCH_UP_MS = 2000;
const NOT_UNDONE = 'Nothing was undone, because the garden has changed. Here it is now.';

/** Sends the event "change" when there is something new to draw, and "news" when that is worth saying aloud. */
export class Garden extends EventTarget {
  /** The picked item's number, or 0. */
  picked = 0;
  /** The edit that a pointer or a held key is making. @type {Preview | undefined} */
  draft;
  /** @type {Set<Preview>} */
  #waiting = new Set();
  #queue = new Queue();
  /** With the count of an edit, this lets the server tell a repeat from a new edit. */
  #page = crypto.getRandomValues(new Uint32Array(1))[0];
  #count = 0;
  /** Counts refusals, and edits from elsewhere. After either, a waiting Undo would take back the wrong edit. */
  #surprises = 0;
  #lastAdded = 0;

  /**
   * @param {Setup} setup
   * @param {State} state
   */
  constructor(setup, state) {
    super();
    this.setup = setup;
    this.state = state;
    const catchUp = () => this.#queue.catchUp(() => this.#loadNews());
    const keepUp = () => {
      if (!document.hidden) catchUp();
      setTimeout(keepUp, CATCH_UP_MS);
    };
    setTimeout(keepUp, CATCH_UP_MS);
    onReturn(catchUp);
  }

  /** @returns {ShownItem[]} */
  get items() {
    const previews = [...this.#waiting, ...(this.draft ? [this.draft] : [])];
    return this.state.items.flatMap((saved) => {
      const own = previews.filter(({ number }) => number === saved.number);
      if (own.some(({ isRemoval }) => isRemoval)) return [];
      const isUnsaved = own.some((preview) => preview !== this.draft);
      return Object.assign({ ...saved, saved, isUnsaved }, ...own.map(({ looks }) => looks));
    });
  }

  get pickedItem() {
    return this.items.find(({ number }) => number === this.picked);
  }

  get canUndo() {
    return !this.state.isFrozen && (this.state.lastEdited !== 0 || this.#waiting.size > 0);
  }

  /** Whether items can be added, resized, renamed and deleted, as well as moved. */
  get isFreePlay() {
    return !this.setup.isHomework;
  }

  /** @param {number} number */
  pick(number) {
    this.picked = number;
    this.#changed();
    this.#announce();
  }

  /** @param {Preview} [draft] */
  showDraft(draft) {
    this.draft = draft;
    this.#changed();
  }

  /**
   * Puts an item at a point. It names both x and y, because an edit that is still on its way may be refused.
   * @type {(item: Item, to: Point) => void}
   */
  move(item, { x, y }) {
    if (x !== item.x || y !== item.y) this.#editItem(item, 'move', { x, y }, { x, y });
  }

  /**
   * Changes some of an item's measurements, and leaves the others as they are stored.
   * @param {Item} item
   * @param {Box} box
   */
  reshape(item, box) {
    const looks = difference(item, box);
    const isResize = ['across', 'down', 'height'].some((name) => name in looks);
    if (Object.keys(looks).length > 0) this.#editItem(item, isResize ? 'resize' : 'move', looks, looks);
  }

  /**
   * Slides an item, which stops short if it touches something.
   * @type {(item: Item, towards: string, step: number, box: Box) => void}
   */
  nudge(item, towards, step, box) {
    this.#editItem(item, 'nudge', { towards, step }, difference(item, box));
  }

  /** @param {Item} item */
  rotate(item) {
    const rotated = !item.rotated;
    this.#editItem(item, 'rotate', { rotated: String(rotated) }, { rotated, across: item.down, down: item.across });
  }

  /** @type {(item: Item, name: string) => void} */
  rename(item, name) {
    this.#editItem(item, 'rename', { name }, {});
  }

  /** @param {Item} item */
  moveToSuitableSpot(item) {
    this.#editItem(item, 'suit', {}, {});
  }

  /** @param {Item} item */
  remove({ number, name }) {
    this.#edit({ number, isRemoval: true }, async () => {
      await this.#send({ action: 'remove', item: number });
      this.#announce(`Deleted ${name}. Undo brings it back.`);
    });
  }

  /**
   * Adds an item from the catalogue, and picks it. Without a place, the garden chooses one.
   * @param {string} kind
   * @param {Point} [place]
   */
  add(kind, place) {
    const { picked } = this;
    return this.#edit({ number: 0 }, async () => {
      await this.#send({ action: 'add', kind, ...place });
      const newest = this.state.items.at(-1);
      const isBusy = this.draft !== undefined || (this.picked !== picked && this.picked !== this.#lastAdded);
      if (newest && !isBusy) this.picked = this.#lastAdded = newest.number;
      this.#announce('Added.');
    });
  }

  undo() {
    const surprises = this.#surprises;
    this.#edit({ number: 0 }, async () => {
      if (surprises !== this.#surprises) throw new RequestError(NOT_UNDONE, 409);
      const { lastEdited } = this.state;
      await this.#send({ action: 'undo' });
      if (!this.draft) this.picked = lastEdited;
      this.#announce('Undone.');
    });
  }

  /** @param {string} name */
  renameGarden(name) {
    this.#edit({ number: 0 }, async () => {
      await this.#queue.send(`${this.setup.path}/rename`, { name });
      await this.#loadNews();
    });
  }

  /** @type {(item: Item, action: string, fields: Fields, looks: Partial<Item>) => void} */
  #editItem({ number }, action, fields, looks) {
    this.#edit({ number, looks }, async () => {
      await this.#send({ action, item: number, ...fields });
      this.#announce();
    });
  }

  /**
   * Shows an edit at once, and saves it after those before it. If it is refused, its preview goes.
   * @param {Preview} preview
   * @param {() => Promise<void>} save
   */
  #edit(preview, save) {
    showProblem(byId('refusal'));
    this.#waiting.add(preview);
    this.#changed();
    return this.#queue.save(async () => {
      try {
        await save();
      } catch (error) {
        this.#surprises++;
        if (!(error instanceof RequestError && [400, 409].includes(error.status))) throw error;
        this.refuse(error.message);
      } finally {
        this.#waiting.delete(preview);
        this.#changed();
      }
    });
  }

  /** @param {Fields} fields */
  async #send(fields) {
    const { game, revision } = this.state;
    const receipt = { page: this.#page, count: ++this.#count };
    const answer = await this.#queue.send(`${this.setup.path}/edit`, { ...fields, ...receipt, game, revision });
    this.#accept(JSON.parse(answer.text), revision + 1);
    if (answer.isStale && fields.action === 'undo') throw new RequestError(NOT_UNDONE, 409);
  }

  async #loadNews() {
    const { game, revision } = this.state;
    const query = new URLSearchParams({ game, revision: String(revision) });
    const { text } = await this.#queue.send(`${this.setup.path}/state?${query}`);
    if (!text) return;
    this.#accept(JSON.parse(text), revision);
    this.#changed();
  }

  /**
   * @param {State} state
   * @param {number} expectedRevision
   */
  #accept(state, expectedRevision) {
    if (state.revision !== expectedRevision) this.#surprises++;
    // The server draws the result of homework.
    if (state.game !== this.state.game || state.isFrozen !== this.state.isFrozen) this.#queue.reloadWhenDone();
    this.state = state;
  }

  /**
   * Says why an edit was not made. Edits that waited for a connection can be refused in a row, so each reason stays.
   * @param {string} text
   */
  refuse(text) {
    const reasons = new Set([...byId('refusal').textContent.split('\n'), text]);
    showProblem(byId('refusal'), new Error([...reasons].join('\n').trim()));
  }

  #changed() {
    this.dispatchEvent(new Event('change'));
  }

  /** @param {string} [text] */
  #announce(text = '') {
    this.dispatchEvent(new CustomEvent('news', { detail: text }));
  }
}
