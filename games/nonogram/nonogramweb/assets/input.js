// Turns the mouse, a finger and the keyboard into strokes on a nonogram.
import { byId } from '../../../../web/assets/dom.js';

/**
 * @import {Board, Mark, Stroke} from './board.js'
 * @import {Sheet} from './sheet.js'
 * @typedef {object} Options
 * @property {() => void} onDrag Called when the drag that is under way changes.
 * @property {(stroke: Stroke) => void} onStroke
 * @property {boolean} [isDrawing] A drawing has no crosses, and its drags follow the hand.
 */

/** @type {Record<string, [number, number]>} */
const STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @type {Record<string, Mark>} */
const MARK_KEYS = { ' ': 'fill', enter: 'fill', x: 'cross', delete: 'clear', backspace: 'clear' };

/** Where a swipe would scroll, a finger must rest this long to begin a drag. */
const HOLD_MS = 300;
/** A finger that moves further than this, in pixels, is not resting. */
const HOLD_SLACK = 8;

const chosenTool = () => /** @type {HTMLInputElement} */ (byId('tools').querySelector(':checked')).value;

/**
 * Listens on the whole page, but not while a question is open.
 * @param {Record<string, () => void>} actions By key, such as "u" or "ctrl z".
 */
export function onShortcut(actions) {
  addEventListener('keydown', (event) => {
    const key = (event.ctrlKey || event.metaKey ? 'ctrl ' : '') + event.key.toLowerCase();
    const isRedo = key === 'ctrl z' && event.shiftKey;
    if (isRedo || event.repeat || event.altKey || document.querySelector(':popover-open, dialog[open]')) return;
    actions[key]?.();
  });
}

export class StrokeInput {
  /** The drag that is under way. @type {Stroke | undefined} */
  drag;
  /**
   * A touch that may yet turn out to be a tap, a swipe or a drag.
   * @type {{press: PointerEvent, timer: number} | undefined}
   */
  #undecided;
  #cursor = 0;
  #board;
  #sheet;
  #options;

  /**
   * @param {Board} board
   * @param {Sheet} sheet
   * @param {Options} options
   */
  constructor(board, sheet, options) {
    this.#board = board;
    this.#sheet = sheet;
    this.#options = options;

    const { table } = board;
    table.onpointerdown = (event) => this.#press(event);
    table.onpointermove = (event) => this.#movePointer(event);
    table.onpointerup = () => this.#release();
    table.onpointercancel = () => this.#cancelDrag();
    table.onclick = () => this.#tap();
    table.addEventListener('touchmove', (event) => {
      if (this.drag && event.cancelable) event.preventDefault(); // or the browser would scroll under the drag
    }, { passive: false });
    table.addEventListener('focusin', (event) => {
      if (this.#cellOf(event) >= 0) this.#focusCell(this.#cellOf(event));
    });
    table.oncontextmenu = (event) => event.preventDefault();
    table.onkeydown = (event) => this.#handleKey(event);
    table.onkeyup = (event) => {
      if (event.key === 'Shift') this.finishDrag();
    };
    addEventListener('blur', () => this.finishDrag());
    const showTool = () => table.classList.toggle('scrolling', chosenTool() === 'scroll');
    byId('tools').onchange = showTool;
    showTool();
    // After a click on a tool the keys stay with the board. Someone who came by Tab keeps their place.
    byId('controls').onclick = (event) => {
      if (event.detail > 0) requestAnimationFrame(() => this.focus());
    };
    this.resetCursor();
    this.focus();
  }

  /** Takes the keys back from a button. */
  focus() {
    this.#focusCell(this.#cursor);
  }

  /**
   * Puts the cursor on the first cell, as a new table needs. Every cell can take the focus,
   * or a phone would move a touch to the one cell nearby that can.
   */
  resetCursor() {
    this.#cursor = 0;
    for (const cell of this.#board.cells) cell.tabIndex = -1;
    this.#board.cells[0].tabIndex = 0;
  }

  finishDrag() {
    const stroke = this.drag;
    this.drag = undefined;
    if (stroke) this.#options.onStroke(stroke);
  }

  /** Only one cell takes the Tab key. @param {number} cell */
  #focusCell(cell) {
    const { cells } = this.#board;
    cells[this.#cursor].tabIndex = -1;
    this.#cursor = cell;
    cells[cell].tabIndex = 0;
    cells[cell].focus({ preventScroll: true });
  }

  /**
   * Begins a stroke. Marking a cell that has the mark already clears it. On a puzzle, the stroke changes only cells
   * like its first, so that crosses never wipe out fills. On a drawing, a cross is an eraser.
   * @type {(cell: number, wanted: Mark) => Stroke}
   */
  #strokeFrom(cell, wanted) {
    const first = this.#board.marks[cell];
    const mark = first === wanted ? 'clear' : wanted;
    if (!this.#options.isDrawing) return { from: cell, to: cell, mark, over: first };
    return { from: cell, to: cell, mark: mark === 'cross' ? 'clear' : mark, trail: [cell] };
  }

  /** @param {Event} event */
  #cellOf(event) {
    return this.#board.cells.indexOf(/** @type {HTMLElement} */ (event.target));
  }

  /** @param {PointerEvent} event */
  #press(event) {
    if (event.isPrimary) this.finishDrag();
    this.#cancelDrag(); // a second finger is a pinch
    if (this.#cellOf(event) < 0 || !event.isPrimary || event.button === 1 || chosenTool() === 'scroll') return;
    if (event.pointerType !== 'mouse' && this.#sheet.canScroll) {
      this.#undecided = { press: event, timer: setTimeout(() => this.#startDrag(event), HOLD_MS) };
      return;
    }
    this.#startDrag(event);
    this.#board.table.setPointerCapture(event.pointerId);
  }

  /** @param {PointerEvent} press */
  #startDrag(press) {
    this.#forgetTouch();
    const cell = this.#cellOf(press);
    const isRightClick = press.button === 2 || press.ctrlKey; // on a Mac, Ctrl and a click
    this.drag = this.#strokeFrom(cell, isRightClick ? 'cross' : /** @type {Mark} */ (chosenTool()));
    this.#focusCell(cell);
    this.#board.highlightClues(cell);
    this.#options.onDrag();
  }

  #release() {
    clearTimeout(this.#undecided?.timer);
    this.finishDrag();
  }

  /** The browser tells a tap from a touch that only stops a scroll, and sends a click for the tap alone. */
  #tap() {
    if (!this.#undecided) return;
    this.#startDrag(this.#undecided.press);
    this.finishDrag();
  }

  #forgetTouch() {
    clearTimeout(this.#undecided?.timer);
    this.#undecided = undefined;
  }

  /** @param {PointerEvent} event */
  #movePointer({ clientX, clientY, buttons }) {
    const press = this.#undecided?.press;
    const hasSlid = press && Math.hypot(clientX - press.clientX, clientY - press.clientY) > HOLD_SLACK;
    if (hasSlid) clearTimeout(this.#undecided?.timer);
    const under = this.#sheet.cellUnder(clientX, clientY);
    this.#board.highlightClues(under);
    if (!this.drag || buttons === 0) return;
    const to = this.drag.trail ? under : this.#inLineWith(this.drag.from, under);
    if (to === this.drag.to) return;
    this.drag.trail?.push(...this.#board.line(this.drag.to, to));
    this.drag.to = to;
    this.#sheet.scrollTo(to);
    this.#options.onDrag();
  }

  /**
   * A drag keeps to the row or the column in which it began, however the hand wavers.
   * @type {(from: number, under: number) => number}
   */
  #inLineWith(from, under) {
    const board = this.#board;
    const [x, y] = board.placeOf(under);
    const [fromX, fromY] = board.placeOf(from);
    return Math.abs(x - fromX) >= Math.abs(y - fromY) ? board.cellAt(x, fromY) : board.cellAt(fromX, y);
  }

  #cancelDrag() {
    this.#forgetTouch();
    if (!this.drag) return;
    this.drag = undefined;
    this.#options.onDrag();
  }

  /** @param {KeyboardEvent} event */
  #handleKey(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const step = STEPS[event.key];
    const mark = MARK_KEYS[event.key.toLowerCase()];
    if (event.key === 'Escape') this.#cancelDrag();
    if (!step || !event.shiftKey) this.finishDrag();
    if (step) this.#moveCursor(step, event.shiftKey);
    if (mark && !event.repeat) this.#options.onStroke(this.#strokeFrom(this.#cursor, mark));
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
    this.#sheet.scrollTo(to);
    if (paints && to !== from) this.#dragByKey(from, to);
  }

  /**
   * Carries a cell's mark along. A fill or a cross goes only into empty cells, and an empty cell
   * clears only cells like the first marked one that it meets. A straight run is one drag, and so one move.
   * @type {(from: number, to: number) => void}
   */
  #dragByKey(from, to) {
    const { marks } = this.#board;
    const { mark, over } = this.drag ?? { mark: marks[from], over: 'clear' };
    if (this.drag && !this.#board.areInLine(this.drag.from, to)) this.finishDrag();
    const hasMetNoMark = mark === 'clear' && over === 'clear';
    this.drag = { from: this.drag?.from ?? from, to, mark, over: hasMetNoMark ? marks[to] : over };
    this.#options.onDrag();
  }
}
