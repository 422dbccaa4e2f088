// Plays a nonogram: shows each stroke at once, and then the board that the server sends back.
import { byId } from '../../../../web/assets/dom.js';
import { Queue } from '../../../../web/assets/queue.js';
import { onReturn } from '../../../../web/assets/server.js';
import { Board, readMarks } from './board.js';
import { StrokeInput, onShortcut } from './input.js';
import { Sheet } from './sheet.js';
import { UnsavedMoves } from './unsaved.js';

/**
 * @import {Stroke} from './board.js'
 * @import {Outcome} from '../../../../web/assets/queue.js'
 * @import {Move} from './unsaved.js'
 */

/**
 * What view.go sends.
 * @typedef {{game: string, revision: number, round: number, marks: string, met: boolean[],
 *   hint: string, hintCells: number[], status: string, canUndo: boolean, solved: boolean, allowance?: Allowance}} View
 * @typedef {{text: string, asksFirst: boolean, isOver: boolean}} Allowance The hints that homework allows.
 */

class NonogramPage {
  #board = new Board();
  #sheet = new Sheet(this.#board);
  #view;
  #input;
  #unsaved;
  #queue = new Queue();
  /** Whether the puzzle has been solved, or replaced. */
  #isOver = false;

  constructor() {
    this.#view = /** @type {View} */ (JSON.parse(this.#board.table.dataset.view ?? ''));
    this.#unsaved = new UnsavedMoves(this.#view);
    this.#input = new StrokeInput(this.#board, this.#sheet, {
      onDrag: () => this.#draw(),
      onStroke: (stroke) => this.#play(stroke),
    });
  }

  start() {
    this.#draw();
    for (const move of this.#unsaved.moves) this.#save(move);
    byId('hint').onclick = () => this.#play('hint');
    byId('undo').onclick = () => this.#play('undo');
    onShortcut({ h: () => this.#play('hint'), u: () => this.#play('undo'), 'ctrl z': () => this.#play('undo') });
    document.getElementById('extra-hint')?.addEventListener('click', () => this.#play('extra hint'));
    for (const question of document.querySelectorAll('[popover]')) {
      question.addEventListener('toggle', () => {
        if (!question.matches(':popover-open')) this.#input.focus();
      });
    }
    onReturn(() => this.#queue.catchUp(async () => { await this.#send('state'); }));
  }

  /** Shows the server's view, under the strokes that are not saved yet and the drag that is under way. */
  #draw() {
    const board = this.#board;
    const view = this.#view;
    const { drag } = this.#input;
    const { strokes } = this.#unsaved;
    const marks = readMarks(view.marks);
    const unsaved = strokes.flatMap((stroke) => board.paint(marks, stroke));
    if (drag) board.paint(marks, drag);
    board.draw(marks, { hinted: view.hintCells, unsaved });
    [...board.rows, ...board.columns].forEach((clue, line) => clue.classList.toggle('met', view.met[line]));
    const dragged = drag ? board.line(drag.from, drag.to).length : 0;
    byId('status').textContent = dragged > 1 ? `${dragged} cells` : view.status;
    /** @type {HTMLButtonElement} */ (byId('undo')).disabled = !view.canUndo && strokes.length === 0;
    const hint = byId('hint-text');
    hint.hidden = !view.hint;
    if (hint.textContent !== view.hint) hint.textContent = view.hint;
    if (view.allowance) this.#drawAllowance(view.allowance);
  }

  /** @param {Allowance} allowance */
  #drawAllowance({ text, isOver }) {
    if (byId('allowance').textContent !== text) byId('allowance').textContent = text;
    const fresh = /** @type {HTMLFormElement} */ (byId('fresh'));
    fresh.hidden = !isOver;
    fresh.revision.value = this.#view.revision;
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
        if (move === 'hint' || move === 'extra hint') await this.#hint(move);
        else if (move === 'undo') await this.#undo();
        else await this.#mark(move);
      } finally {
        this.#unsaved.dropOldest(this.#view);
        this.#draw();
      }
    });
  }

  /**
   * A stroke counts whatever was done in Discord meanwhile, so a stale one is sent again.
   * If it had been saved after all, the repeat changes nothing.
   * @param {Stroke} stroke
   */
  async #mark({ from, to, mark, over }) {
    const cells = `${this.#board.nameOf(from)}-${this.#board.nameOf(to)}`;
    let isStale = true;
    while (isStale && !this.#isOver) ({ isStale } = await this.#send('move', { mark, cells, over: over ?? '' }));
  }

  /**
   * A stale hint is sent again too. One that would stop homework from counting needs the student's word first.
   * @param {'hint' | 'extra hint'} kind
   */
  async #hint(kind) {
    let isStale = true;
    while (isStale && !this.#isOver) {
      if (kind === 'hint' && this.#view.allowance?.asksFirst) {
        byId('last-hint').showPopover();
        return;
      }
      ({ isStale } = await this.#send('hint', {}));
    }
    if (this.#view.hint) this.#sheet.scrollTo(this.#view.hintCells[0]);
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

new NonogramPage().start();
