// The table of a nonogram. A cell is known by its index, counting row by row.
import { byId } from '../../../../web/assets/dom.js';

/**
 * @typedef {'clear' | 'fill' | 'cross'} Mark
 * @typedef {object} Stroke
 * @property {number} from
 * @property {number} to
 * @property {Mark} mark
 * @property {Mark} [over] If it is set, the stroke changes only the cells that have this mark.
 * @property {number[]} [trail] The cells of a freehand stroke. Any other stroke is a straight line.
 */

/** In the order of their digits in a view. @type {Mark[]} */
const MARKS = ['clear', 'fill', 'cross'];
/** @type {Record<string, string>} */
const SPOKEN = {
  clear: 'empty', fill: 'filled', cross: 'crossed', hinted: 'hinted', unsettled: 'needs a guess', changed: 'fixed',
};

/** @type {(value: number, least: number, most: number) => number} */
export const clamp = (value, least, most) => Math.min(Math.max(value, least), most);

/** @type {(digits: string) => Mark[]} */
export const readMarks = (digits) => [...digits].map((digit) => MARKS[Number(digit)]);

export class Board {
  table = /** @type {HTMLTableElement} */ (byId('board'));
  /** @type {HTMLElement[]} */
  cells = [];
  /** The clues of the rows. @type {HTMLElement[]} */
  rows = [];
  /** The clues of the columns. @type {HTMLElement[]} */
  columns = [];
  /** The marks on screen. @type {Mark[]} */
  marks = [];

  constructor() {
    this.readTable();
  }

  /** Finds the cells and the clues. Call it again after the table has changed its size. */
  readTable() {
    /** @type {(selector: string) => HTMLElement[]} */
    const all = (selector) => /** @type {HTMLElement[]} */ ([...this.table.querySelectorAll(selector)]);
    [this.cells, this.rows, this.columns] = ['tbody td', 'tbody th', 'thead th'].map(all);
  }

  get width() {
    return this.columns.length;
  }

  get height() {
    return this.rows.length;
  }

  /** The square where the two bands of clues meet. */
  get corner() {
    return this.table.rows[0].cells[0];
  }

  /** @type {(cell: number) => [x: number, y: number]} */
  placeOf(cell) {
    return [cell % this.width, Math.floor(cell / this.width)];
  }

  /** Whether two cells share a row or a column. @type {(a: number, b: number) => boolean} */
  areInLine(a, b) {
    const [x1, y1] = this.placeOf(a);
    const [x2, y2] = this.placeOf(b);
    return x1 === x2 || y1 === y2;
  }

  /** Takes the nearest cell for a place that is off the board. @type {(x: number, y: number) => number} */
  cellAt(x, y) {
    return clamp(y, 0, this.height - 1) * this.width + clamp(x, 0, this.width - 1);
  }

  /** Returns a name such as "B3". @param {number} cell */
  nameOf(cell) {
    const [x, y] = this.placeOf(cell);
    return `${this.columns[x].dataset.label}${this.rows[y].dataset.label}`;
  }

  /** The cells of a straight line, in order and with both ends. @type {(from: number, to: number) => number[]} */
  line(from, to) {
    const [x1, y1] = this.placeOf(from);
    const [x2, y2] = this.placeOf(to);
    const steps = Math.max(Math.abs(x2 - x1), Math.abs(y2 - y1));
    return Array.from({ length: steps + 1 }, (_, step) => {
      const part = step / Math.max(steps, 1);
      return this.cellAt(Math.round(x1 + (x2 - x1) * part), Math.round(y1 + (y2 - y1) * part));
    });
  }

  /**
   * Makes a stroke on some marks, and returns the cells that it changed.
   * @type {(marks: Mark[], stroke: Stroke) => number[]}
   */
  paint(marks, { from, to, mark, over, trail }) {
    const changed = (trail ?? this.line(from, to)).filter((cell) => !over || marks[cell] === over);
    for (const cell of changed) marks[cell] = mark;
    return changed;
  }

  /**
   * @param {Mark[]} marks
   * @param {Record<string, number[]>} [highlights] The cells that get each further CSS class.
   */
  draw(marks, highlights = {}) {
    /** @type {string[][]} */
    const classes = marks.map((mark) => [mark]);
    for (const [name, cells] of Object.entries(highlights)) {
      for (const cell of new Set(cells)) classes[cell].push(name);
    }
    this.cells.forEach((node, cell) => {
      const className = classes[cell].join(' ');
      if (node.className === className) return;
      node.className = className;
      node.ariaLabel = `${this.nameOf(cell)} ${classes[cell].flatMap((name) => SPOKEN[name] ?? []).join(', ')}`;
    });
    this.marks = marks;
  }

  /** Lights up the two clues of a cell. @param {number} cell */
  highlightClues(cell) {
    const [x, y] = this.placeOf(cell);
    for (const clue of this.table.querySelectorAll('.here')) clue.classList.remove('here');
    for (const clue of [this.columns[x], this.rows[y]]) clue.classList.add('here');
  }
}
