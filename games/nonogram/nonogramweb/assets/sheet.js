// The window on a nonogram's table: it fits the table to the page, zooms it, and shows where there is more.
import { byId } from '../../../../web/assets/dom.js';
import { clamp } from './board.js';

/** @import {Board} from './board.js' */

// These sizes are in pixels.
const SMALLEST_CELL = 8;
const LARGEST_CELL = 64;
/** A board is shown whole if its cells can be this large. */
const SMALLEST_FITTED_CELL = 14;
const LARGEST_FITTED_CELL = 56;
/** The cells of a board that is too large to be shown whole. */
const SCROLLED_CELL = matchMedia('(pointer: coarse)').matches ? 22 : 16;
const SMALLEST_CLUE = 9;

const CLUE_TO_CELL = 0.6;
const ZOOM_STEP = 1.2;
/** Zooming in stops once the window has room for only this many cells, less those under the clues. */
const FEWEST_CELLS = 8;
/** The clues shrink rather than take more than this share of the window. */
const CLUES_SHARE = 0.33;

export class Sheet {
  #board;
  #node = byId('sheet');
  #cellSize = SCROLLED_CELL;
  #isZoomed = false;

  /** @param {Board} board */
  constructor(board) {
    this.#board = board;
    this.#node.onscroll = () => this.#showEdges();
    byId('smaller').onclick = () => this.#zoom(1 / ZOOM_STEP);
    byId('larger').onclick = () => this.#zoom(ZOOM_STEP);
    addEventListener('resize', () => this.layOut());
    visualViewport?.addEventListener('resize', () => this.#showEdges());
    this.layOut();
  }

  /** Whether a swipe on the cells has anything to scroll: the board, the page, or a pinched view of the page. */
  get canScroll() {
    /** @type {(node: Element) => boolean} */
    const overflows = (node) => node.scrollWidth > node.clientWidth + 1 || node.scrollHeight > node.clientHeight + 1;
    return overflows(this.#node) || overflows(document.documentElement) || (visualViewport?.scale ?? 1) > 1.01;
  }

  /** Sizes the cells to suit the window, unless the player has zoomed. */
  layOut() {
    this.#setCellSize(this.#isZoomed ? this.#cellSize : this.#fittedCellSize());
    this.#showEdges();
  }

  /**
   * The cell at a point of the window. Past the edge of the cells in view it gives the next cell,
   * so that a drag marks nothing unseen.
   * @type {(x: number, y: number) => number}
   */
  cellUnder(x, y) {
    const first = this.#board.cells[0].getBoundingClientRect();
    const { left, top, right, bottom } = this.#cellsInView();
    const across = (clamp(x, left - 2, right + 2) - first.left) / first.width;
    const down = (clamp(y, top - 2, bottom + 2) - first.top) / first.height;
    return this.#board.cellAt(Math.floor(across), Math.floor(down));
  }

  /** Scrolls a cell clear of the clues, which stay in view. @param {number} cell */
  scrollTo(cell) {
    const { offsetWidth, offsetHeight } = this.#board.corner;
    const cluesScroll = this.#board.table.classList.contains('loose');
    this.#node.style.scrollPadding = cluesScroll ? '0' : `${offsetHeight}px 0 0 ${offsetWidth}px`;
    this.#board.cells[cell].scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }

  /** The part of the window that the clues leave for cells. */
  #cellsInView() {
    const corner = this.#board.corner.getBoundingClientRect();
    const { left, top, right, bottom } = this.#node.getBoundingClientRect();
    return { left: Math.max(corner.right, left), top: Math.max(corner.bottom, top), right, bottom };
  }

  /** The most room that the table can have. */
  #room() {
    return { width: this.#node.offsetWidth, height: parseFloat(getComputedStyle(this.#node).maxHeight) };
  }

  #fittedCellSize() {
    const { table, width: across, height: down } = this.#board;
    const { width, height } = this.#room();
    const withoutClues = Math.floor(Math.min(width / across, height / down, LARGEST_FITTED_CELL));
    for (let pixels = withoutClues; pixels >= SMALLEST_FITTED_CELL; pixels--) {
      this.#setCellSize(pixels);
      if (table.offsetWidth <= width && table.offsetHeight <= height) return pixels;
    }
    return SCROLLED_CELL;
  }

  /** Sizes the cells, and then the clues so that they leave most of the window to the cells. @param {number} pixels */
  #setCellSize(pixels) {
    const { table, corner } = this.#board;
    const { width, height } = this.#room();
    const cluesShare = () => Math.max(corner.offsetWidth / width, corner.offsetHeight / height);
    const usualClue = Math.max(pixels * CLUE_TO_CELL, Math.min(SMALLEST_CLUE, pixels * 0.7));
    this.#cellSize = pixels;
    table.style.setProperty('--cell', `${pixels}px`);
    table.style.setProperty('--clue', `${usualClue}px`);
    const shrunkClue = Math.max(usualClue * CLUES_SHARE / cluesShare(), SMALLEST_CLUE);
    table.style.setProperty('--clue', `${Math.min(usualClue, shrunkClue)}px`);
    // Clues that are too long even so must scroll away, or they would hide the cells for good.
    table.classList.toggle('loose', cluesShare() > 0.6);
  }

  /** Keeps the same part of the board in the middle of the window. @param {number} factor */
  #zoom(factor) {
    const node = this.#node;
    const before = this.#cellSize;
    const { left, top, right, bottom } = this.#cellsInView();
    const [halfWidth, halfHeight] = [(right - left) / 2, (bottom - top) / 2];
    const { scrollLeft, scrollTop } = node;
    const largest = Math.min(LARGEST_CELL, this.#room().width / Math.min(this.#board.width, FEWEST_CELLS));
    this.#isZoomed = true;
    this.#setCellSize(Math.round(clamp(before * factor, SMALLEST_CELL, Math.max(largest, before))));
    const growth = this.#cellSize / before;
    node.scrollTo((scrollLeft + halfWidth) * growth - halfWidth, (scrollTop + halfHeight) * growth - halfHeight);
    this.#showEdges();
  }

  #showEdges() {
    const { scrollLeft, scrollTop, scrollWidth, scrollHeight, clientWidth, clientHeight } = this.#node;
    const frame = byId('frame');
    frame.classList.toggle('more-left', scrollLeft > 1);
    frame.classList.toggle('more-above', scrollTop > 1);
    frame.classList.toggle('more-right', scrollLeft + clientWidth < scrollWidth - 1);
    frame.classList.toggle('more-below', scrollTop + clientHeight < scrollHeight - 1);
    byId('game').classList.toggle('can-scroll', this.canScroll);
  }
}
