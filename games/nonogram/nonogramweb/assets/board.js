// The table of a nonogram. A cell is known by its index, counting row by row.
import { byId } from '../../../../web/assets/dom.js';

/**
 * What view.go sends.
 * @typedef {{game: string, revision: number, round: number, marks: string, met: boolean[],
 *   hint: string, hintCells: number[], status: string, canUndo: boolean, solved: boolean}} View
 * @typedef {'clear' | 'fill' | 'cross'} Mark
 * @typedef {{from: number, to: number, mark: Mark}} Stroke Its ends share a row or a column.
 */

/** In the order of their digits in a view. @type {Mark[]} */
const MARKS = ['clear', 'fill', 'cross'];
const SPOKEN = { clear: 'empty', fill: 'filled', cross: 'crossed' };

/** @type {(value: number, least: number, most: number) => number} */
const clamp = (value, least, most) => Math.min(Math.max(value, least), most);

export class Board {
  table = byId('board');
  cells = /** @type {HTMLElement[]} */ ([...this.table.querySelectorAll('tbody td')]);
  #rows = /** @type {HTMLElement[]} */ ([...this.table.querySelectorAll('tbody th')]);
  #columns = /** @type {HTMLElement[]} */ ([...this.table.querySelectorAll('thead th')]);
  /** The marks on screen. @type {Mark[]} */
  marks = [];
  width = this.#columns.length;
  height = this.#rows.length;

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

  /**
   * The cell at a point of the window. Past the edge of the cells in view it gives the next cell,
   * so that a drag marks nothing unseen.
   * @type {(x: number, y: number) => number}
   */
  cellUnder(x, y) {
    const first = this.cells[0].getBoundingClientRect();
    const corner = (this.table.querySelector('thead td') ?? this.table).getBoundingClientRect();
    const sheet = byId('sheet').getBoundingClientRect();
    const across = clamp(x, corner.right - 2, sheet.right + 2);
    const down = clamp(y, corner.bottom - 2, sheet.bottom + 2);
    return this.cellAt(Math.floor((across - first.left) / first.width), Math.floor((down - first.top) / first.height));
  }

  /** Returns a name such as "B3". @param {number} cell */
  nameOf(cell) {
    const [x, y] = this.placeOf(cell);
    return `${this.#columns[x].dataset.label}${this.#rows[y].dataset.label}`;
  }

  /** @param {Stroke} stroke */
  #cellsOf({ from, to }) {
    const step = this.placeOf(from)[1] === this.placeOf(to)[1] ? 1 : this.width;
    return Array.from({ length: Math.abs(to - from) / step + 1 }, (_, i) => Math.min(from, to) + i * step);
  }

  /**
   * Shows the server's view, under the strokes that are not saved yet and the drag that is under way.
   * @type {(view: View, strokes: Stroke[], drag?: Stroke) => void}
   */
  draw(view, strokes, drag) {
    const marks = [...view.marks].map((digit) => MARKS[Number(digit)]);
    for (const stroke of drag ? [...strokes, drag] : strokes) {
      for (const cell of this.#cellsOf(stroke)) marks[cell] = stroke.mark;
    }
    const hinted = new Set(view.hintCells);
    const unsaved = new Set(strokes.flatMap((stroke) => this.#cellsOf(stroke)));
    this.cells.forEach((node, cell) => {
      const classes = [marks[cell], hinted.has(cell) && 'hinted', unsaved.has(cell) && 'unsaved'];
      const className = classes.filter(Boolean).join(' ');
      if (node.className === className) return;
      node.className = className;
      node.ariaLabel = `${this.nameOf(cell)} ${SPOKEN[marks[cell]]}`;
    });
    const clues = [...this.#rows, ...this.#columns];
    clues.forEach((clue, line) => clue.classList.toggle('met', view.met[line] && !view.solved));
    this.marks = marks;
  }

  /** Lights up the two clues of a cell. @param {number} cell */
  highlightClues(cell) {
    const [x, y] = this.placeOf(cell);
    for (const clue of this.table.querySelectorAll('.here')) clue.classList.remove('here');
    for (const clue of [this.#columns[x], this.#rows[y]]) clue.classList.add('here');
  }

  /** Scrolls a cell clear of the clues, which stay in view. @param {number} cell */
  scrollTo(cell) {
    byId('sheet').style.scrollPadding = `${this.#columns[0].offsetHeight}px 0 0 ${this.#rows[0].offsetWidth}px`;
    this.cells[cell].scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }

  /** @param {number} pixels */
  #setCellSize(pixels) {
    this.table.style.setProperty('--cell', `${Math.round(clamp(pixels, 8, 64))}px`);
  }

  /** @param {number} factor */
  zoom(factor) {
    this.#setCellSize(this.cells[0].offsetWidth * factor);
  }

  /** Makes the cells as large as will fit, but no smaller than can be hit. @param {number} smallest */
  fit(smallest) {
    const sheet = byId('sheet');
    const width = sheet.offsetWidth;
    const height = parseFloat(getComputedStyle(sheet).maxHeight);
    this.#setCellSize(24);
    const scale = Math.min(width / this.table.offsetWidth, height / this.table.offsetHeight);
    let pixels = Math.min(Math.floor(24 * scale) + 1, 56);
    // The clues do not scale quite as the cells do.
    for (; pixels > smallest; pixels--) {
      this.#setCellSize(pixels);
      if (this.table.offsetWidth <= width && this.table.offsetHeight <= height) return;
    }
    this.#setCellSize(smallest);
  }
}
