// Turns the mouse, a finger and the keyboard into strokes on a nonogram.
import { byId } from '../../../../web/assets/dom.js';

/** @import {Board, Mark, Stroke} from './board.js' */

/** @type {Record<string, [number, number]>} */
const STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @type {Record<string, Mark>} */
const MARK_KEYS = { ' ': 'fill', enter: 'fill', x: 'cross', delete: 'clear', backspace: 'clear' };

const chosenTool = () => /** @type {HTMLInputElement} */ (byId('tools').querySelector(':checked')).value;

export class StrokeInput {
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
    table.onpointerdown = (event) => this.#startDrag(event);
    table.onpointermove = (event) => this.#extendDrag(event);
    table.onpointerup = () => this.#finishDrag();
    table.onpointercancel = () => this.#cancelDrag();
    table.oncontextmenu = (event) => event.preventDefault();
    table.onkeydown = (event) => this.#handleKey(event);
    table.onkeyup = (event) => {
      if (event.key === 'Shift') this.#finishDrag();
    };
    addEventListener('blur', () => this.#finishDrag());
    const showTool = () => table.classList.toggle('scrolling', chosenTool() === 'scroll');
    byId('tools').onchange = showTool;
    showTool();
    this.#focusCell(0);
  }

  /** Takes the keys back from a button. */
  focus() {
    this.#focusCell(this.#cursor);
  }

  /** Only one cell takes the Tab key. @param {number} cell */
  #focusCell(cell) {
    const { cells } = this.#board;
    cells[this.#cursor].removeAttribute('tabindex');
    this.#cursor = cell;
    cells[cell].tabIndex = 0;
    cells[cell].focus({ preventScroll: true });
  }

  /** Marking a cell that has the mark already clears it. @type {(cell: number, mark: Mark) => Stroke} */
  #togglingStroke(cell, mark) {
    return { from: cell, to: cell, mark: this.#board.marks[cell] === mark ? 'clear' : mark };
  }

  /** @param {PointerEvent} event */
  #startDrag(event) {
    const cell = this.#board.cells.indexOf(/** @type {HTMLElement} */ (event.target));
    if (event.isPrimary) this.#finishDrag();
    else this.#cancelDrag(); // a second finger is a pinch
    if (cell < 0 || !event.isPrimary || event.button === 1 || chosenTool() === 'scroll') return;
    const isRightClick = event.button === 2 || event.ctrlKey; // on a Mac, Ctrl and a click
    const crosses = isRightClick || chosenTool() === 'cross';
    this.drag = this.#togglingStroke(cell, crosses ? 'cross' : 'fill');
    this.#board.table.setPointerCapture(event.pointerId);
    this.#focusCell(cell);
    this.#onDrag();
  }

  /**
   * A drag keeps to the row or the column in which it began, however the hand wavers.
   * @param {PointerEvent} event
   */
  #extendDrag({ clientX, clientY, buttons }) {
    const board = this.#board;
    const under = board.cellUnder(clientX, clientY);
    board.highlightClues(under);
    if (!this.drag || buttons === 0) return;
    const [x, y] = board.placeOf(under);
    const [fromX, fromY] = board.placeOf(this.drag.from);
    const to = Math.abs(x - fromX) >= Math.abs(y - fromY) ? board.cellAt(x, fromY) : board.cellAt(fromX, y);
    if (to === this.drag.to) return;
    this.drag.to = to;
    board.scrollTo(to);
    this.#onDrag();
  }

  #finishDrag() {
    const stroke = this.drag;
    this.drag = undefined;
    if (stroke) this.#onStroke(stroke);
  }

  #cancelDrag() {
    if (!this.drag) return;
    this.drag = undefined;
    this.#onDrag();
  }

  /** @param {KeyboardEvent} event */
  #handleKey(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const step = STEPS[event.key];
    const mark = MARK_KEYS[event.key.toLowerCase()];
    if (event.key === 'Escape') this.#cancelDrag();
    if (!step || !event.shiftKey) this.#finishDrag();
    if (step) this.#moveCursor(step, event.shiftKey);
    if (mark && !event.repeat) this.#onStroke(this.#togglingStroke(this.#cursor, mark));
    if (step || mark) event.preventDefault();
  }

  /** @type {(step: [number, number], paints: boolean) => void} */
  #moveCursor([right, down], paints) {
    const board = this.#board;
    const from = this.#cursor;
    const [x, y] = board.placeOf(from);
    const to = board.cellAt(x + right, y + down);
    this.#focusCell(to);
    board.highlightClues(to);
    board.scrollTo(to);
    if (!paints || to === from) return;
    // A straight run is one drag, and so one move.
    if (this.drag && !board.areInLine(this.drag.from, to)) this.#finishDrag();
    this.drag = { from, mark: board.marks[from], ...this.drag, to };
    this.#onDrag();
  }
}
