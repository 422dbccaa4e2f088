// Plays a nonogram: shows each stroke at once, and then whatever the server makes of it.
import { byId } from '../../../../web/assets/dom.js';
import { Board } from './board.js';
import { Outbox } from './outbox.js';
import { Pen } from './pen.js';
import { Queue } from '../../../../web/assets/queue.js';
import { isAskingToQuit } from '../../../../web/assets/quit.js';
import { onReturn } from '../../../../web/assets/server.js';

/**
 * @import {Stroke, View} from './board.js'
 * @import {Move} from './outbox.js'
 */

class Puzzle {
  #board;
  #view;
  #pen;
  #outbox;
  #queue = new Queue();
  /** Whether the puzzle has been solved, or another has taken its place. */
  #isOver = false;

  /**
   * @param {Board} board
   * @param {View} view
   */
  constructor(board, view) {
    this.#board = board;
    this.#view = view;
    this.#outbox = new Outbox(view);
    this.#pen = new Pen(board, () => this.#draw(), (stroke) => this.#play(stroke));
  }

  start() {
    this.#draw();
    for (const move of this.#outbox.moves) this.#save(move);
    byId('hint').onclick = () => this.#play('hint');
    byId('undo').onclick = () => this.#play('undo');
    byId('smaller').onclick = () => this.#board.zoom(1 / 1.2);
    byId('larger').onclick = () => this.#board.zoom(1.2);
    addEventListener('keydown', (event) => {
      const key = (event.ctrlKey || event.metaKey ? 'ctrl ' : '') + event.key.toLowerCase();
      if (event.repeat || event.altKey || isAskingToQuit()) return;
      if (key === 'h') this.#play('hint');
      if (key === 'u' || key === 'ctrl z') this.#play('undo');
    });
    // After a click on a tool the keys stay with the board. Someone who came by Tab keeps their place.
    byId('controls').onclick = (event) => event.detail > 0 && requestAnimationFrame(() => this.#pen.focus());
    byId('quit').addEventListener('toggle', () => isAskingToQuit() || this.#pen.focus());
    onReturn(() => this.#queue.look(async () => { await this.#call('state'); }));
  }

  #draw() {
    const [view, { drag }, { strokes }] = [this.#view, this.#pen, this.#outbox];
    this.#board.draw(view, strokes, drag);
    byId('status').textContent = drag && drag.from !== drag.to ? `${this.#lengthOf(drag)} cells` : view.status;
    /** @type {HTMLButtonElement} */ (byId('undo')).disabled = !view.canUndo && strokes.length === 0;
    const hint = byId('hint-text');
    hint.hidden = !view.hint;
    if (hint.textContent !== view.hint) hint.textContent = view.hint;
  }

  /** @param {Stroke} stroke */
  #lengthOf({ from, to }) {
    const [[x1, y1], [x2, y2]] = [this.#board.placeOf(from), this.#board.placeOf(to)];
    return Math.abs(x2 - x1) + Math.abs(y2 - y1) + 1;
  }

  /** @param {Move} move */
  #play(move) {
    this.#outbox.add(move, this.#view);
    this.#draw();
    this.#save(move);
  }

  /** @param {Move} move */
  #save(move) {
    this.#queue.save(async () => {
      try {
        if (move === 'hint') await this.#hint();
        else if (move === 'undo') await this.#undo();
        else await this.#mark(move);
      } finally {
        this.#outbox.shift(this.#view);
        this.#draw();
      }
    });
  }

  /**
   * A stroke or a hint counts whatever was done in Discord meanwhile, so a stale one is sent again.
   * If it had been saved after all, that changes nothing.
   * @type {(action: string, fields: Record<string, string>) => Promise<void>}
   */
  async #callUntilFresh(action, fields) {
    let isStale = true;
    while (isStale && !this.#isOver) ({ isStale } = await this.#call(action, fields));
  }

  /** @param {Stroke} stroke */
  #mark({ from, to, mark }) {
    return this.#callUntilFresh('move', { mark, cells: `${this.#board.nameOf(from)}-${this.#board.nameOf(to)}` });
  }

  async #hint() {
    await this.#callUntilFresh('hint', {});
    if (this.#view.hint) this.#board.reveal(this.#view.hintCells[0]);
  }

  async #undo() {
    if (!this.#view.canUndo) return;
    const { isStale, isRepeat } = await this.#call('undo', {});
    if (isStale && !isRepeat) throw new Error('Nothing was undone, because the board had changed somewhere else. Check it, then try again.');
  }

  /** @type {(action: string, fields?: Record<string, string>) => Promise<import('../../../../web/assets/queue.js').Outcome>} */
  async #call(action, fields) {
    const { game, revision, round } = this.#view;
    const answer = await this.#queue.send(`${location.pathname}/${action}`, fields && { game, revision, round, once: 'true', ...fields });
    /** @type {View} */
    const view = JSON.parse(answer.text);
    const isSame = view.game === game && view.round === round;
    if (isSame) this.#view = view;
    this.#draw();
    this.#isOver = !isSame || view.solved;
    if (this.#isOver) this.#queue.reloadWhenDone(); // the server draws the next puzzle, or the result
    return answer;
  }
}

const board = new Board();
/** @type {View} */
const view = JSON.parse(board.table.dataset.view ?? '');
const smallestForAFinger = matchMedia('(pointer: coarse)').matches ? 22 : 16;
board.fit(view.solved ? 8 : smallestForAFinger);
if (view.solved) board.draw(view, []);
else new Puzzle(board, view).start();
