// Keeps a nonogram's unsaved moves in the tab's storage, so that they outlast a reload or a login.

/**
 * @import {Stroke} from './board.js'
 * @import {View} from './nonogram.js'
 * @typedef {Stroke | 'hint' | 'extra hint' | 'undo'} Move
 */

export class UnsavedMoves {
  /** The oldest first. @type {Move[]} */
  moves = [];
  #key;

  /** Takes up the moves that an earlier page left for the same puzzle. @param {View} view */
  constructor({ game, round, revision }) {
    this.#key = `unsaved ${game} ${round}`;
    /** @type {{revision: number, moves: Move[]} | null} */
    const stored = JSON.parse(sessionStorage.getItem(this.#key) ?? 'null');
    if (!stored) return;
    // The first move may have been saved. Only an Undo would do harm a second time.
    const wasUndoSaved = stored.moves[0] === 'undo' && stored.revision !== revision;
    this.moves = stored.moves.slice(wasUndoSaved ? 1 : 0);
    this.#store(revision);
  }

  get strokes() {
    return this.moves.filter((move) => typeof move === 'object');
  }

  /** @type {(move: Move, view: View) => void} */
  add(move, { revision }) {
    this.moves.push(move);
    this.#store(revision);
  }

  /** Drops the oldest move, which has been saved or refused. @param {View} view */
  dropOldest({ revision }) {
    this.moves.shift();
    this.#store(revision);
  }

  /** @param {number} revision */
  #store(revision) {
    if (this.moves.length === 0) sessionStorage.removeItem(this.#key);
    else sessionStorage.setItem(this.#key, JSON.stringify({ revision, moves: this.moves }));
  }
}
