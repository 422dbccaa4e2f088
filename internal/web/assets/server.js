// How the pages talk to the server.
import { byId, element, showProblem } from '../../look/assets/dom.js';

/** @type {(milliseconds: number) => Promise<void>} */
export const pause = (milliseconds) => new Promise((resume) => { setTimeout(resume, milliseconds); });

/**
 * Shows why a request failed, or hides the last reason.
 * @param {unknown} [error]
 */
export function report(error) {
  showProblem(byId('problem'), error);
  if (error) byId('problem').append(' ', element('a', { href: location.pathname }, 'Reload'));
}

/**
 * Sends a POST if there are fields. Over USER_RATE it waits and sends it again, so that quick play loses no move.
 * @param {string} path
 * @param {Record<string, string | number>} [fields]
 * @returns {Promise<Response>}
 */
export async function request(path, fields) {
  const body = fields && new URLSearchParams(Object.entries(fields).map(([name, value]) => [name, String(value)]));
  const response = await fetch(path, { method: body ? 'POST' : 'GET', body, headers: { 'X-Requested-With': 'fetch' } }).catch(() => {
    throw new Error("Recess can't be reached.");
  });
  if (response.ok) return response;
  const isOurs = response.headers.get('Content-Type')?.startsWith('text/plain'); // and not a proxy's page
  const error = new Error(isOurs ? (await response.text()).trim() : `Recess can't be reached (${response.status}).`);
  if (response.status !== 429) throw error;
  showProblem(byId('problem'), error); // with no offer to reload, which would drop the moves that are waiting
  await pause(1000 * Number(response.headers.get('Retry-After') ?? 1));
  report();
  return request(path, fields);
}

/** Runs jobs one after another, so that moves arrive in the order in which they were made. */
export class Queue {
  #last = Promise.resolve();
  #failures = 0;
  #afterFailure;
  waiting = 0;

  /** @param {() => void} [afterFailure] */
  constructor(afterFailure) {
    this.#afterFailure = afterFailure;
  }

  /**
   * A job is dropped if one ahead of it fails, because it counted on that one.
   * @param {() => Promise<void>} job
   */
  add(job) {
    const failures = this.#failures;
    this.waiting++;
    this.#last = this.#last.then(async () => {
      try {
        if (failures !== this.#failures) return;
        await job();
        report();
      } catch (error) {
        this.#failures++;
        report(error);
        this.#afterFailure?.();
      } finally {
        this.waiting--;
      }
    });
    return this.#last;
  }
}

/**
 * Calls back when the visitor returns to the page, as from a move in Discord.
 * @param {() => void} callback
 */
export function onReturn(callback) {
  addEventListener('focus', callback);
  document.addEventListener('visibilitychange', () => document.hidden || callback());
}

/**
 * Brings the parts that are marked data-live up to date from a newer copy of the page, or reloads if the copy has other parts.
 * @param {Response} response
 */
export async function refresh(response) {
  const copy = new DOMParser().parseFromString(await response.text(), 'text/html');
  const [parts, fresh] = [document, copy].map((page) => [...page.querySelectorAll('[data-live]')]);
  if (String(parts.map((part) => part.id)) !== String(fresh.map((part) => part.id))) {
    location.reload();
    return;
  }
  parts.forEach((part, i) => part.isEqualNode(fresh[i]) || part.replaceChildren(...fresh[i].childNodes));
}
