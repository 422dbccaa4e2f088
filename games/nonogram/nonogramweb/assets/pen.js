// Turns the mouse, a finger and the keyboard into strokes on a nonogram.
import { byId } from '../../../../web/assets/dom.js';

/** @import {Board, Mark, Stroke} from './board.js' */

/** @type {Record<string, [number, number]>} */
const STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @type {Record<string, Mark>} */
const MARK_KEYS = { ' ': 'fill', enter: 'fill', x: 'cross', delete: 'clear', backspace: 'clear' };

const tool = () => /** @type {HTMLInputElement} */ (byId('tools').querySelector(':checked')).value;

export class Pen {
  /** The drag that is under way. @type {Stroke | undefined} */
  drag;
  #cursor = 0;
  #board;
  #onDrag;
  #onStroke;

  /**
   * @param {Board} board
   * @param {() => void} onDrag
   * @param {(stroke: Stroke) => void} onStroke
   */
  constructor(board, onDrag, onStroke) {
    this.#board = board;
    this.#onDrag = onDrag;
    this.#onStroke = onStroke;

    const { table } = board;
    table.onpointerdown = (event) => this.#begin(event);
    table.onpointermove = (event) => this.#follow(event);
    table.onpointerup = () => this.#end(true);
    table.onpointercancel = () => this.#end(false);
    table.oncontextmenu = (event) => event.preventDefault();
    table.onkeydown = (event) => this.#type(event);
    table.onkeyup = (event) => event.key === 'Shift' && this.#end(true);
    addEventListener('blur', () => this.#end(true));
    const showTool = () => table.classList.toggle('scrolling', tool() === 'scroll');
    byId('tools').onchange = showTool;
    showTool();
    this.#moveTo(0);
  }

  /** Takes the keys back from a button. */
  focus() {
    this.#moveTo(this.#cursor);
  }

  /** Only one cell takes the Tab key. @param {number} cell */
  #moveTo(cell) {
    const { cells } = this.#board;
    cells[this.#cursor].removeAttribute('tabindex');
    this.#cursor = cell;
    cells[cell].tabIndex = 0;
    cells[cell].focus({ preventScroll: true });
  }

  /** Marking a cell that has the mark already clears it. @type {(cell: number, mark: Mark) => Stroke} */
  #toggle(cell, mark) {
    return { from: cell, to: cell, mark: this.#board.marks[cell] === mark ? 'clear' : mark };
  }

  /** @param {PointerEvent} event */
  #begin(event) {
    const cell = this.#board.cells.indexOf(/** @type {HTMLElement} */ (event.target));
    this.#end(event.isPrimary); // a second finger is a pinch
    if (cell < 0 || !event.isPrimary || event.button === 1 || tool() === 'scroll') return;
    const crosses = event.button === 2 || event.ctrlKey || tool() === 'cross'; // a Mac's right-click is Ctrl and a click
    this.drag = this.#toggle(cell, crosses ? 'cross' : 'fill');
    this.#board.table.setPointerCapture(event.pointerId);
    this.#moveTo(cell);
    this.#onDrag();
  }

  /** A drag keeps to the row or the column in which it began, however the hand wavers. @param {PointerEvent} event */
  #follow({ clientX, clientY, buttons }) {
    const board = this.#board;
    const under = board.cellUnder(clientX, clientY);
    board.pointAt(under);
    if (!this.drag || buttons === 0) return;
    const [[x, y], [fromX, fromY]] = [board.placeOf(under), board.placeOf(this.drag.from)];
    const to = Math.abs(x - fromX) >= Math.abs(y - fromY) ? board.cellAt(x, fromY) : board.cellAt(fromX, y);
    if (to === this.drag.to) return;
    this.drag.to = to;
    board.reveal(to);
    this.#onDrag();
  }

  /** @param {boolean} counts */
  #end(counts) {
    const stroke = this.drag;
    this.drag = undefined;
    if (!stroke) return;
    if (counts) this.#onStroke(stroke);
    else this.#onDrag();
  }

  /** @param {KeyboardEvent} event */
  #type(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const [step, mark] = [STEPS[event.key], MARK_KEYS[event.key.toLowerCase()]];
    if (!step || !event.shiftKey) this.#end(event.key !== 'Escape');
    if (step) this.#step(step, event.shiftKey);
    if (mark && !event.repeat) this.#onStroke(this.#toggle(this.#cursor, mark));
    if (step || mark) event.preventDefault();
  }

  /** @type {(step: [number, number], paints: boolean) => void} */
  #step([right, down], paints) {
    const [board, from] = [this.#board, this.#cursor];
    const [x, y] = board.placeOf(from);
    const to = board.cellAt(x + right, y + down);
    this.#moveTo(to);
    board.pointAt(to);
    board.reveal(to);
    if (!paints || to === from) return;
    // A straight run is one drag, and so one move.
    const turns = this.drag && !board.placeOf(this.drag.from).some((place, axis) => place === board.placeOf(to)[axis]);
    if (turns) this.#end(true);
    this.drag = { from, mark: board.marks[from], ...this.drag, to };
    this.#onDrag();
  }
}
