// Sends a page's moves in order until each is saved or refused, and shows how many are still waiting.
import { keepInSight } from './alerts.js';
import { byId } from './dom.js';
import { RequestError, request, showFailure, sleep } from './server.js';

/**
 * @import {Answer, Fields} from './server.js'
 * @typedef {Answer & {isRepeat: boolean}} Outcome
 *   A repeat follows an attempt that may have been saved, which makes the repeat stale.
 */

/** The waits before each repeat of a request. The last wait is used from then on. */
const RETRY_DELAYS_MS = [250, 1000, 2000, 4000];
/** A move that is saved sooner than this is never called unsaved, or the notice would flicker. */
const NOTICE_AFTER_MS = 1000;

/** @type {(count: number) => string} */
const countMoves = (count) => (count === 1 ? '1 move' : `${count} moves`);

export class Queue {
  #lastJob = Promise.resolve();
  #jobCount = 0;
  /** The moves that have waited long enough to be mentioned. @type {Set<object>} */
  #slowMoves = new Set();
  #unsavedCount = 0;
  #refusedCount = 0;
  /** Why moves were refused, for as long as that holds. @type {Error | undefined} */
  #refusal;
  #needsReload = false;
  #onFailure;

  /** @param {() => void} [onFailure] Called for each request that fails. */
  constructor(onFailure) {
    this.#onFailure = onFailure;
    addEventListener('beforeunload', (event) => {
      if (this.#unsavedCount > 0) event.preventDefault();
    });
  }

  /**
   * Makes a move, after the moves that were made before it.
   * @param {() => Promise<void>} move Throws if the move is refused.
   */
  save(move) {
    this.#refusedCount = 0; // the visitor has seen the refusal, and plays on
    this.#unsavedCount++;
    const timer = setTimeout(() => {
      this.#slowMoves.add(move);
      this.#showUnsaved();
    }, NOTICE_AFTER_MS);
    return this.#add(async () => {
      try {
        await move();
      } catch (error) {
        this.#refusedCount++;
        keepInSight(byId('problem')); // the same refusal may be there already, dismissed or scrolled away
        throw error;
      } finally {
        clearTimeout(timer);
        this.#unsavedCount--;
        this.#slowMoves.delete(move);
        this.#showUnsaved();
      }
    });
  }

  /**
   * Catches up with the server, unless a request that is under way will do that.
   * @param {() => Promise<void>} loadState
   */
  catchUp(loadState) {
    return this.#jobCount === 0 ? this.#add(loadState) : this.#lastJob;
  }

  /** Reloads the page once no move is waiting. */
  reloadWhenDone() {
    this.#needsReload = true;
  }

  /**
   * Repeats a request until it is answered or refused. An attempt that seemed to fail may have
   * arrived, or may arrive later. So a move must name the state that it was made in, to count only once.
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
        if (!(error instanceof RequestError && error.isTemporary)) throw error;
        mayHaveArrived ||= error.mayHaveArrived;
        showFailure(error);
        await sleep(error.retryAfter || RETRY_DELAYS_MS[Math.min(failures, RETRY_DELAYS_MS.length - 1)]);
      }
    }
  }

  /** @param {() => Promise<void>} job */
  #add(job) {
    this.#jobCount++;
    this.#lastJob = this.#lastJob
      .then(job)
      .then(() => this.#showOutcome(), (error) => this.#showOutcome(error))
      .then(() => {
        this.#jobCount--;
        if (this.#jobCount === 0 && this.#needsReload) location.reload();
      });
    return this.#lastJob;
  }

  /**
   * Refused moves are mentioned until the visitor's next move. A pause or a mute is mentioned only while it lasts.
   * @param {unknown} [error]
   */
  #showOutcome(error) {
    if (this.#refusedCount === 0) {
      showFailure(error);
      return;
    }
    const wasForbidden = this.#refusal instanceof RequestError && this.#refusal.status === 403;
    if (error instanceof Error) this.#refusal = error;
    else if (wasForbidden) this.#refusal = undefined;
    const reason = this.#refusal ? `${this.#refusal.message}\n` : '';
    showFailure(new Error(`${reason}${countMoves(this.#refusedCount)} could not be saved.`));
  }

  #showUnsaved() {
    const notice = `${countMoves(this.#unsavedCount)} not saved yet. Keep this page open.`;
    const text = this.#slowMoves.size > 0 ? notice : '';
    if (byId('unsaved').textContent !== text) byId('unsaved').textContent = text;
  }
}
