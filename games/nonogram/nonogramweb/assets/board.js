// The table of a nonogram. A cell is known by its index, counting row by row.
import { byId } from '../../../../web/assets/dom.js';

/**
 * What boardview.go sends.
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
  /** What is on screen. @type {Mark[]} */
  marks = [];
  width = this.#columns.length;
  height = this.#rows.length;

  /** @type {(cell: number) => [x: number, y: number]} */
  placeOf(cell) {
    return [cell % this.width, Math.floor(cell / this.width)];
  }

  /** Takes the nearest cell for a place that is off the board. @type {(x: number, y: number) => number} */
  cellAt(x, y) {
    return clamp(y, 0, this.height - 1) * this.width + clamp(x, 0, this.width - 1);
  }

  /**
   * The cell at a point of the window. Past the edge of those in view it gives the next one, so a drag marks nothing unseen.
   * @type {(x: number, y: number) => number}
   */
  cellUnder(x, y) {
    const [first, clues, sheet] = [this.cells[0], this.table.querySelector('thead td') ?? this.table, byId('sheet')].map((node) => node.getBoundingClientRect());
    const [across, down] = [clamp(x, clues.right - 2, sheet.right + 2), clamp(y, clues.bottom - 2, sheet.bottom + 2)];
    return this.cellAt(Math.floor((across - first.left) / first.width), Math.floor((down - first.top) / first.height));
  }

  /** Such as "B3". @param {number} cell */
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
   * Shows the server's view, under the strokes that it has yet to save and the drag that is under way.
   * @type {(view: View, strokes: Stroke[], drag?: Stroke) => void}
   */
  draw(view, strokes, drag) {
    const marks = [...view.marks].map((digit) => MARKS[Number(digit)]);
    for (const stroke of drag ? [...strokes, drag] : strokes) {
      for (const cell of this.#cellsOf(stroke)) marks[cell] = stroke.mark;
    }
    const [hinted, unsaved] = [new Set(view.hintCells), new Set(strokes.flatMap((stroke) => this.#cellsOf(stroke)))];
    this.cells.forEach((node, cell) => {
      const className = [marks[cell], hinted.has(cell) && 'hinted', unsaved.has(cell) && 'unsaved'].filter(Boolean).join(' ');
      if (node.className !== className) Object.assign(node, { className, ariaLabel: `${this.nameOf(cell)} ${SPOKEN[marks[cell]]}` });
    });
    [...this.#rows, ...this.#columns].forEach((clue, line) => clue.classList.toggle('met', view.met[line] && !view.solved));
    this.marks = marks;
  }

  /** Lights up the two clues of a cell. @param {number} cell */
  pointAt(cell) {
    const [x, y] = this.placeOf(cell);
    for (const clue of this.table.querySelectorAll('.here')) clue.classList.remove('here');
    for (const clue of [this.#columns[x], this.#rows[y]]) clue.classList.add('here');
  }

  /** Scrolls a cell clear of the clues, which stay in view. @param {number} cell */
  reveal(cell) {
    byId('sheet').style.scrollPadding = `${this.#columns[0].offsetHeight}px 0 0 ${this.#rows[0].offsetWidth}px`;
    this.cells[cell].scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }

  /** @param {number} pixels */
  #setCell(pixels) {
    this.table.style.setProperty('--cell', `${Math.round(clamp(pixels, 8, 64))}px`);
  }

  /** @param {number} factor */
  zoom(factor) {
    this.#setCell(this.cells[0].offsetWidth * factor);
  }

  /** Makes the cells as large as will fit, but no smaller than can be hit. @param {number} smallest */
  fit(smallest) {
    const sheet = byId('sheet');
    const [width, height] = [sheet.offsetWidth, parseFloat(getComputedStyle(sheet).maxHeight)];
    this.#setCell(24);
    let pixels = Math.min(Math.floor(24 * Math.min(width / this.table.offsetWidth, height / this.table.offsetHeight)) + 1, 56);
    // The clues do not scale quite as the cells do.
    for (; pixels > smallest; pixels--) {
      this.#setCell(pixels);
      if (this.table.offsetWidth <= width && this.table.offsetHeight <= height) return;
    }
    this.#setCell(smallest);
  }
}
