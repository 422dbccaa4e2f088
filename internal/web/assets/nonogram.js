// Plays a nonogram: shows each stroke at once, and then whatever the server makes of it.
import { byId } from '../../look/assets/dom.js';
import { Board } from './board.js';
import { Pen } from './pen.js';
import { isAskingToQuit } from './quit.js';
import { onReturn, Queue, request } from './server.js';

/** @import {Stroke, View} from './board.js' */

class Puzzle {
  #board;
  #view;
  #pen;
  /** @type {Stroke[]} */
  #unanswered = [];
  #queue = new Queue(() => {
    this.#unanswered = [];
    this.#draw();
  });

  /**
   * @param {Board} board
   * @param {View} view
   */
  constructor(board, view) {
    this.#board = board;
    this.#view = view;
    this.#pen = new Pen(board, () => this.#draw(), (stroke) => this.#mark(stroke));
  }

  start() {
    this.#draw();
    byId('hint').onclick = () => this.#hint();
    byId('undo').onclick = () => this.#undo();
    byId('smaller').onclick = () => this.#board.zoom(1 / 1.2);
    byId('larger').onclick = () => this.#board.zoom(1.2);
    addEventListener('keydown', (event) => {
      const key = (event.ctrlKey || event.metaKey ? 'ctrl ' : '') + event.key.toLowerCase();
      if (event.repeat || event.altKey || isAskingToQuit()) return;
      if (key === 'h') this.#hint();
      if (key === 'u' || key === 'ctrl z') this.#undo();
    });
    // After a click on a tool the keys stay with the board. Someone who came by Tab keeps their place.
    byId('controls').onclick = (event) => event.detail > 0 && requestAnimationFrame(() => this.#pen.focus());
    byId('quit').addEventListener('toggle', () => isAskingToQuit() || this.#pen.focus());
    addEventListener('beforeunload', (event) => this.#unanswered.length > 0 && event.preventDefault());
    onReturn(() => this.#queue.waiting || this.#queue.add(() => this.#call('state')));
  }

  #draw() {
    const [view, { drag }] = [this.#view, this.#pen];
    this.#board.draw(view, drag ? [...this.#unanswered, drag] : this.#unanswered);
    byId('status').textContent = drag && drag.from !== drag.to ? `${this.#lengthOf(drag)} cells` : view.status;
    /** @type {HTMLButtonElement} */ (byId('undo')).disabled = !view.canUndo;
    const hint = byId('hint-text');
    hint.hidden = !view.hint;
    if (hint.textContent !== view.hint) hint.textContent = view.hint;
  }

  /** @param {Stroke} stroke */
  #lengthOf({ from, to }) {
    const [[x1, y1], [x2, y2]] = [this.#board.placeOf(from), this.#board.placeOf(to)];
    return Math.abs(x2 - x1) + Math.abs(y2 - y1) + 1;
  }

  /** @param {Stroke} stroke */
  #mark(stroke) {
    this.#unanswered.push(stroke);
    this.#draw();
    this.#queue.add(async () => {
      await this.#call('move', { mark: stroke.mark, cells: `${this.#board.nameOf(stroke.from)}-${this.#board.nameOf(stroke.to)}` });
      this.#unanswered.shift();
      this.#draw();
    });
  }

  #hint() {
    this.#queue.add(async () => {
      await this.#call('hint', {});
      if (this.#view.hint) this.#board.reveal(this.#view.hintCells[0]);
    });
  }

  #undo() {
    this.#queue.add(async () => {
      if (this.#view.canUndo) await this.#call('undo', {});
    });
  }

  /** @type {(action: string, fields?: Record<string, string>) => Promise<void>} */
  async #call(action, fields) {
    const { game, revision, round } = this.#view;
    /** @type {View} */
    const view = await (await request(`${location.pathname}/${action}`, fields && { game, revision, round, ...fields })).json();
    const isSame = view.game === game && view.round === round;
    if (isSame) this.#view = view;
    this.#draw();
    if (isSame && !view.solved) return;
    this.#unanswered = [];
    location.reload(); // the server draws the next puzzle, or the result
  }
}

const board = new Board();
/** @type {View} */
const view = JSON.parse(board.table.dataset.view ?? '');
const smallestForAFinger = matchMedia('(pointer: coarse)').matches ? 22 : 16;
board.fit(view.solved ? 8 : smallestForAFinger);
if (view.solved) board.draw(view, []);
else new Puzzle(board, view).start();
