// Turns the pages of a list or a table that is too long for its panel.
// A page is a place to scroll to, so a screen reader, the wheel and a search can still reach every row.
import { onHandling } from './handling.js';

const FADE_MS = 400;

export class Pager {
  #sheet;
  #controls;
  #count = 1;
  #pageHeight = 0;
  /** How many pages down the sheet is scrolled. It is kept here, since a new layout can move the scroll. */
  #position = 0;

  /**
   * @param {HTMLElement} sheet
   * @param {() => void} onTouch Called when the viewer moves the sheet.
   */
  constructor(sheet, onTouch) {
    this.#sheet = sheet;
    this.#controls = /** @type {HTMLElement} */ (sheet.parentElement?.querySelector('.pager'));
    for (const button of this.#controls.querySelectorAll('button')) {
      button.onclick = () => {
        onTouch();
        this.turn(Number(button.value));
      };
    }
    onHandling(sheet, () => this.hasPages && onTouch());
    sheet.onscroll = () => {
      if (this.hasPages) this.#position = sheet.scrollTop / this.#pageHeight;
      this.#showPageNumber();
    };
  }

  get hasPages() {
    return this.#count > 1;
  }

  get #rows() {
    const all = /** @type {NodeListOf<HTMLElement>} */ (this.#sheet.querySelectorAll('.rows > *'));
    return [...all].filter((row) => row.checkVisibility());
  }

  get #overflows() {
    return this.#sheet.scrollHeight > this.#sheet.clientHeight + 1;
  }

  /** Takes the pages away. Sheets share their height, so all are cleared before any is laid out. */
  clear() {
    for (const row of this.#rows) row.style.gridArea = '';
    this.#sheet.classList.remove('by-name');
    this.#sheet.style.removeProperty('--row');
    this.#sheet.style.removeProperty('--spare');
    this.#count = 1;
  }

  /** Lists each match under both its names, if the matches need more than a page anyway. */
  indexByName() {
    this.#sheet.classList.toggle('by-name', this.#overflows && !this.#sheet.querySelector('.with-rounds'));
  }

  /** Divides the rows into pages, and goes back to the page that was showing. */
  layOut() {
    const rows = this.#rows;
    const list = rows[0]?.parentElement;
    if (list) {
      const columns = getComputedStyle(list).gridTemplateColumns.split(' ').length;
      const perColumn = this.#overflows ? this.#divide(rows, columns) : Math.ceil(rows.length / columns);
      if (columns > 1) runDownColumns(rows, perColumn, columns);
    }
    this.#controls.hidden = !this.hasPages;
    this.#scrollTo(Math.min(this.#position, this.#count - 1));
  }

  /**
   * Stretches the rows until a whole number of them fill a page, and returns that number.
   * @type {(rows: HTMLElement[], columns: number) => number}
   */
  #divide(rows, columns) {
    const heightOf = (/** @type {Element | null} */ part) => part?.getBoundingClientRect().height ?? 0;
    this.#pageHeight = heightOf(this.#sheet) - heightOf(this.#sheet.querySelector('thead'));
    const perColumn = Math.max(Math.floor(this.#pageHeight / Math.max(...rows.map(heightOf))), 1);
    const rowHeight = Math.floor(this.#pageHeight / perColumn * 64) / 64; // browsers lay out in 64ths of a pixel
    this.#pageHeight = rowHeight * perColumn;
    this.#count = Math.ceil(rows.length / (perColumn * columns));
    const onLastPage = rows.length - (this.#count - 1) * perColumn * columns;
    this.#sheet.style.setProperty('--row', `${rowHeight}px`);
    this.#sheet.style.setProperty('--spare', `${Math.max(perColumn - onLastPage, 0) * rowHeight + 1}px`);
    return perColumn;
  }

  /** Goes forward or back, and round from the last page to the first. @param {number} by */
  turn(by) {
    if (!this.hasPages) return;
    this.#scrollTo((Math.round(this.#position) + by + this.#count) % this.#count);
    if (matchMedia('(prefers-reduced-motion: no-preference)').matches) {
      this.#sheet.querySelector('.rows')?.animate({ opacity: [0.2, 1] }, FADE_MS);
    }
  }

  /**
   * Brings the visitor's row into the sheet's view, and prefers the row that starts with their name.
   * @param {string} seed
   */
  find(seed) {
    const own = this.#rows.filter((row) => row.classList.contains('own'));
    const row = own.find(({ dataset }) => dataset.seeds?.split(' ')[0] === seed) ?? own[0];
    if (!row?.parentElement) return;
    const { top, height } = row.getBoundingClientRect();
    const depth = top + height / 2 - row.parentElement.getBoundingClientRect().top;
    if (this.hasPages) this.#scrollTo(Math.floor(depth / this.#pageHeight));
    else this.#sheet.scrollTop = depth - this.#sheet.clientHeight / 2;
  }

  /** @param {number} position */
  #scrollTo(position) {
    this.#position = position;
    this.#sheet.scrollTop = position * this.#pageHeight;
    this.#showPageNumber();
  }

  #showPageNumber() {
    this.#controls.children[1].textContent = `page ${Math.round(this.#position) + 1} of ${this.#count}`;
  }
}

/**
 * Fills each page's first column before its second, as in an index.
 * @type {(rows: HTMLElement[], perColumn: number, columns: number) => void}
 */
function runDownColumns(rows, perColumn, columns) {
  rows.forEach((row, i) => {
    const column = Math.floor(i / perColumn);
    const page = Math.floor(column / columns);
    row.style.gridArea = `${page * perColumn + (i % perColumn) + 1} / ${(column % columns) + 1}`;
  });
}
