// Plays a nonogram: shows each stroke at once, and then the board that the server sends back.
import { byId } from '../../../../web/assets/dom.js';
import { Queue } from '../../../../web/assets/queue.js';
import { isAskingToQuit } from '../../../../web/assets/quit.js';
import { onReturn } from '../../../../web/assets/server.js';
import { Board } from './board.js';
import { StrokeInput } from './input.js';
import { UnsavedMoves } from './unsaved.js';

/**
 * @import {Stroke, View} from './board.js'
 * @import {Outcome} from '../../../../web/assets/queue.js'
 * @import {Move} from './unsaved.js'
 */

class NonogramPage {
  #board;
  #view;
  #input;
  #unsaved;
  #queue = new Queue();
  /** Whether the puzzle has been solved, or replaced. */
  #isOver = false;

  /**
   * @param {Board} board
   * @param {View} view
   */
  constructor(board, view) {
    this.#board = board;
    this.#view = view;
    this.#unsaved = new UnsavedMoves(view);
    this.#input = new StrokeInput(board, () => this.#draw(), (stroke) => this.#play(stroke));
  }

  start() {
    this.#draw();
    for (const move of this.#unsaved.moves) this.#save(move);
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
    byId('controls').onclick = (event) => {
      if (event.detail > 0) requestAnimationFrame(() => this.#input.focus());
    };
    byId('quit').addEventListener('toggle', () => {
      if (!isAskingToQuit()) this.#input.focus();
    });
    onReturn(() => this.#queue.catchUp(async () => { await this.#send('state'); }));
  }

  #draw() {
    const view = this.#view;
    const { drag } = this.#input;
    const { strokes } = this.#unsaved;
    this.#board.draw(view, strokes, drag);
    byId('status').textContent = drag && drag.from !== drag.to ? `${this.#lengthOf(drag)} cells` : view.status;
    /** @type {HTMLButtonElement} */ (byId('undo')).disabled = !view.canUndo && strokes.length === 0;
    const hint = byId('hint-text');
    hint.hidden = !view.hint;
    if (hint.textContent !== view.hint) hint.textContent = view.hint;
  }

  /** @param {Stroke} stroke */
  #lengthOf({ from, to }) {
    const [x1, y1] = this.#board.placeOf(from);
    const [x2, y2] = this.#board.placeOf(to);
    return Math.abs(x2 - x1) + Math.abs(y2 - y1) + 1;
  }

  /** @param {Move} move */
  #play(move) {
    this.#unsaved.add(move, this.#view);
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
        this.#unsaved.dropOldest(this.#view);
        this.#draw();
      }
    });
  }

  /**
   * A stroke or a hint counts whatever was done in Discord meanwhile, so a stale move is sent again.
   * If the move had been saved after all, the repeat changes nothing.
   * @type {(action: string, fields: Record<string, string>) => Promise<void>}
   */
  async #sendUntilFresh(action, fields) {
    let isStale = true;
    while (isStale && !this.#isOver) ({ isStale } = await this.#send(action, fields));
  }

  /** @param {Stroke} stroke */
  #mark({ from, to, mark }) {
    return this.#sendUntilFresh('move', { mark, cells: `${this.#board.nameOf(from)}-${this.#board.nameOf(to)}` });
  }

  async #hint() {
    await this.#sendUntilFresh('hint', {});
    if (this.#view.hint) this.#board.scrollTo(this.#view.hintCells[0]);
  }

  async #undo() {
    if (!this.#view.canUndo) return;
    const { isStale, isRepeat } = await this.#send('undo', {});
    if (isStale && !isRepeat) {
      throw new Error('Nothing was undone, because the board had changed somewhere else. Check it, then try again.');
    }
  }

  /** @type {(action: string, fields?: Record<string, string>) => Promise<Outcome>} */
  async #send(action, fields) {
    const { game, revision, round } = this.#view;
    const form = fields && { game, revision, round, once: 'true', ...fields };
    const answer = await this.#queue.send(`${location.pathname}/${action}`, form);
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
const smallestCell = matchMedia('(pointer: coarse)').matches ? 22 : 16;
board.fit(view.solved ? 8 : smallestCell);
if (view.solved) board.draw(view, []);
else new NonogramPage(board, view).start();
