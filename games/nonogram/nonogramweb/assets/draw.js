// The Draw page: paints a picture, and shows the clues and the unsettled cells that the server finds for it.
import { byId, element } from '../../../../web/assets/dom.js';
import { Queue } from '../../../../web/assets/queue.js';
import { Board, readMarks } from './board.js';
import { Drawing, makePicture, rowsOf } from './drawing.js';
import { StrokeInput, onShortcut } from './input.js';
import { ShareDialog } from './share.js';
import { Sheet } from './sheet.js';

/**
 * @import {Mark, Stroke} from './board.js'
 * @import {Picture} from './drawing.js'
 * @typedef {{clues: string[][], unsettled: number[], isPuzzle: boolean, status: string}} Verdict From draw.go.
 * @typedef {{picture: Picture, status: string, changed?: number[]}} News What Fix or Share did with a picture.
 */

/** The clues have room for this many runs from the start, so that the first strokes do not move the grid. */
const FEWEST_RUNS = 4;

/** @type {(id: string) => HTMLButtonElement} */
const button = (id) => /** @type {HTMLButtonElement} */ (byId(id));
/** @type {(picture: Picture) => Mark[]} */
const marksOf = (picture) => readMarks(rowsOf(picture).join(''));
const sideFields = ['width', 'height'].map((id) => /** @type {HTMLSelectElement} */ (byId(id)));

class DrawPage {
  #drawing = new Drawing(byId('game').dataset.user ?? '', () => this.#draw());
  #board = new Board();
  #queue = new Queue();
  #sheet;
  #input;
  /** The picture on screen, with the drag that is under way, and the last one that the server has judged. */
  #shown = '';
  #judged = '';
  /** @type {Verdict | undefined} */
  #verdict;
  /** @type {News | undefined} */
  #news;
  #roomForRuns = FEWEST_RUNS;
  /** The picture before and after the latest changes of size. @type {{before: Picture, after: Picture} | undefined} */
  #resized;

  constructor() {
    this.#buildTable();
    this.#sheet = new Sheet(this.#board);
    this.#input = new StrokeInput(this.#board, this.#sheet, {
      onDrag: () => this.#draw(),
      onStroke: (stroke) => this.#change(this.#pictureWith(stroke)),
      isDrawing: true,
    });
  }

  start() {
    const dialog = new ShareDialog((news) => this.#announce(news));
    button('undo').onclick = () => this.#undo();
    button('clear').onclick = () => this.#change(makePicture(this.#board.width, this.#board.height, () => false));
    button('fix').onclick = () => this.#fix();
    button('share').onclick = () => dialog.open(this.#drawing.picture);
    for (const field of sideFields) field.onchange = () => this.#resize();
    onShortcut({ u: () => this.#undo(), 'ctrl z': () => this.#undo() });
    this.#draw();
  }

  /** Makes a table of the drawing's size. */
  #buildTable() {
    const rows = rowsOf(this.#drawing.picture);
    const { table } = this.#board;
    table.replaceChildren(/** @type {HTMLTemplateElement} */ (byId('largest-grid')).content.cloneNode(true));
    for (const row of [...table.rows].slice(1 + rows.length)) row.remove();
    for (const cell of [...table.rows].flatMap((row) => [...row.cells].slice(1 + rows[0].length))) cell.remove();
    this.#board.readTable();
    [sideFields[0].value, sideFields[1].value] = [String(rows[0].length), String(rows.length)];
    this.#makeRoomForRuns(FEWEST_RUNS);
  }

  /** @param {number} runs */
  #makeRoomForRuns(runs) {
    this.#roomForRuns = runs;
    this.#board.table.style.setProperty('--runs', String(runs));
  }

  /** @param {Stroke} [stroke] */
  #pictureWith(stroke) {
    const board = this.#board;
    const marks = marksOf(this.#drawing.picture);
    if (stroke) board.paint(marks, stroke);
    return makePicture(board.width, board.height, (x, y) => marks[board.cellAt(x, y)] === 'fill');
  }

  /** @param {Picture} picture */
  #change(picture) {
    this.#drawing.change(picture);
    this.#draw();
  }

  #undo() {
    this.#input.finishDrag();
    this.#drawing.undo();
    this.#draw();
  }

  /** The arrow keys pass through other sizes, so what one size cuts off comes back in the next. */
  #resize() {
    const { picture } = this.#drawing;
    const before = this.#resized?.after === picture ? this.#resized.before : picture;
    const rows = rowsOf(before);
    const [width, height] = sideFields.map((field) => Number(field.value));
    this.#resized = { before, after: makePicture(width, height, (x, y) => rows[y]?.[x] === '1') };
    this.#change(this.#resized.after);
  }

  async #fix() {
    const { picture } = this.#drawing;
    await this.#queue.save(async () => {
      const answer = await this.#queue.send(`${location.pathname}/fix`, { picture });
      if (this.#drawing.picture !== picture) return; // the fix would wipe out what has been painted since
      /** @type {News} */
      const news = JSON.parse(answer.text);
      this.#drawing.change(news.picture);
      if (document.activeElement === button('fix')) this.#input.focus(); // the button is about to be turned off
      this.#announce(news);
    });
    this.#draw();
  }

  /** @param {News} news */
  #announce(news) {
    this.#news = news;
    this.#draw();
  }

  #draw() {
    const board = this.#board;
    const rows = rowsOf(this.#drawing.picture);
    if (rows.length !== board.height || rows[0].length !== board.width) this.#changeSize();
    this.#shown = this.#pictureWith(this.#input.drag);
    if (this.#news?.picture !== this.#shown) this.#news = undefined;
    const verdict = this.#verdict;
    board.draw(marksOf(this.#shown), { unsettled: verdict?.unsettled ?? [], changed: this.#news?.changed ?? [] });
    if (verdict) this.#showClues(verdict.clues);
    const status = this.#news?.status ?? verdict?.status;
    if (status && byId('status').textContent !== status) byId('status').textContent = status;
    button('undo').disabled = !this.#drawing.canUndo;
    button('fix').disabled = !verdict?.unsettled.length;
    button('share').disabled = !verdict?.isPuzzle;
    if (this.#judged !== this.#shown) this.#queue.catchUp(() => this.#judge());
  }

  #changeSize() {
    const hadFocus = this.#board.table.contains(document.activeElement);
    this.#input.drag = undefined;
    this.#verdict = undefined;
    this.#judged = '';
    this.#buildTable();
    this.#sheet.layOut();
    this.#input.resetCursor();
    if (hadFocus) this.#input.focus();
  }

  /** Asks about the picture on screen, one request at a time, until the answer is up to date. */
  async #judge() {
    while (this.#judged !== this.#shown) {
      const picture = this.#shown;
      const answer = await this.#queue.send(`${location.pathname}/check?picture=${picture}`);
      const hasSameSize = picture.replaceAll('1', '0') === this.#shown.replaceAll('1', '0');
      if (!hasSameSize) continue;
      this.#judged = picture;
      this.#verdict = JSON.parse(answer.text);
      this.#draw();
    }
  }

  /**
   * Clues that need more room wait for the end of a drag, or the grid would move under the hand.
   * @param {string[][]} clues
   */
  #showClues(clues) {
    const runs = Math.max(...clues.map((clue) => clue.length));
    const needsRoom = runs > this.#roomForRuns;
    if (needsRoom && this.#input.drag) return;
    [...this.#board.rows, ...this.#board.columns].forEach((header, line) => {
      const numbers = clues[line].map((run) => `${run} `);
      const label = /** @type {Element} */ (header.lastElementChild);
      if (header.textContent === numbers.join('') + label.textContent) return;
      header.replaceChildren(...numbers.map((number) => element('span', {}, number)), label);
    });
    if (!needsRoom) return;
    this.#makeRoomForRuns(runs);
    this.#sheet.layOut();
  }
}

new DrawPage().start();
