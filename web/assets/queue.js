// Sends a page's moves in order until each is saved or refused, and shows how many are still waiting.
import { byId } from './dom.js';
import { Failure, pause, report, request } from './server.js';

/**
 * @import {Answer, Fields} from './server.js'
 * @typedef {Answer & {isRepeat: boolean}} Outcome A repeat follows an attempt that may have been saved, which makes it stale.
 */

/** The waits before each repeat of a request, in milliseconds. The last goes on for ever. */
const WAITS = [250, 1000, 2000, 4000];
/** A move that is saved sooner than this is never called unsaved, or the notice would flicker. */
const NOTICE_AFTER = 1000;

/** @type {(count: number) => string} */
const moves = (count) => (count === 1 ? '1 move' : `${count} moves`);

export class Queue {
  #last = Promise.resolve();
  #jobs = 0;
  /** The moves that have waited long enough to be mentioned. @type {Set<object>} */
  #late = new Set();
  #unsaved = 0;
  #refused = 0;
  #needsReload = false;
  #onFailure;

  /** @param {() => void} [onFailure] It hears of each request that fails. */
  constructor(onFailure) {
    this.#onFailure = onFailure;
    addEventListener('beforeunload', (event) => this.#unsaved > 0 && event.preventDefault());
  }

  /**
   * Makes a move, after those that were made before it.
   * @param {() => Promise<void>} move It throws if it is refused.
   */
  save(move) {
    this.#refused = 0; // the visitor has seen that, and plays on
    this.#unsaved++;
    const timer = setTimeout(() => {
      this.#late.add(move);
      this.#showUnsaved();
    }, NOTICE_AFTER);
    return this.#add(async () => {
      try {
        await move();
      } catch (error) {
        this.#refused++;
        throw error;
      } finally {
        clearTimeout(timer);
        this.#unsaved--;
        this.#late.delete(move);
        this.#showUnsaved();
      }
    });
  }

  /**
   * Catches up with the server, unless a request that is under way will do that.
   * @param {() => Promise<void>} catchUp
   */
  look(catchUp) {
    if (this.#jobs === 0) this.#add(catchUp);
  }

  /** Reloads the page once no move is waiting. */
  reloadWhenDone() {
    this.#needsReload = true;
  }

  /**
   * Repeats a request until it is answered or refused. An attempt that seemed to fail may have
   * arrived, or may yet, so a move must name the state that it was made in. It then counts once.
   * @param {string} path
   * @param {Fields} [fields]
   * @returns {Promise<Outcome>}
   */
  async send(path, fields) {
    let mayHaveArrived = false;
    for (let failures = 0; ; failures++) {
      try {
        return { ...await request(path, fields, failures), isRepeat: mayHaveArrived };
      } catch (error) {
        this.#onFailure?.();
        if (!(error instanceof Failure && error.isTemporary)) throw error;
        mayHaveArrived ||= error.mayHaveArrived;
        report(error);
        await pause(error.retryAfter || WAITS[Math.min(failures, WAITS.length - 1)]);
      }
    }
  }

  /** @param {() => Promise<void>} job */
  #add(job) {
    this.#jobs++;
    this.#last = this.#last.then(job).then(() => this.#report(), (error) => this.#report(error)).then(() => {
      if (--this.#jobs === 0 && this.#needsReload) location.reload();
    });
    return this.#last;
  }

  /** A refusal stays on the page until the visitor's next move. @param {unknown} [error] */
  #report(error) {
    if (this.#refused === 0) report(error);
    else if (error instanceof Error) report(new Error(`${error.message}\n${moves(this.#refused)} could not be saved.`));
  }

  #showUnsaved() {
    const text = this.#late.size > 0 ? `${moves(this.#unsaved)} not saved yet. Keep this page open.` : '';
    if (byId('unsaved').textContent !== text) byId('unsaved').textContent = text;
  }
}
