// How the pages talk to the server.
import { byId, element } from './dom.js';

/** How long an answer may take, in milliseconds. It grows after each failure, in case the line is only slow. */
const TIMEOUTS = [5000, 10000, 15000];

/**
 * @typedef {Record<string, string | number>} Fields
 * @typedef {{text: string, isStale: boolean}} Answer A stale move changed nothing, because the page was out of date.
 */

/** A request that was refused, or got no answer. */
export class Failure extends Error {
  /**
   * @param {string} message
   * @param {number} [status] It is 0 if no answer came from Recess.
   * @param {number} [retryAfter] In milliseconds.
   */
  constructor(message, status = 0, retryAfter = 0) {
    super(message);
    this.status = status;
    this.retryAfter = retryAfter;
  }

  /** Whether the same request can work later. One that is logged out does, after a login in any tab. */
  get isTemporary() {
    return this.mayHaveArrived || [401, 429].includes(this.status);
  }

  /** Whether the move may have been saved all the same. */
  get mayHaveArrived() {
    return this.status === 0 || this.status >= 500;
  }
}

/** @type {(milliseconds: number) => Promise<void>} */
export const pause = (milliseconds) => new Promise((resume) => { setTimeout(resume, milliseconds); });

/**
 * Shows why a request failed, or hides the last reason.
 * @param {unknown} [error]
 */
export function report(error) {
  const problem = byId('problem');
  const text = error instanceof Error ? error.message : '';
  if (problem.firstChild?.textContent === text) return; // or a screen reader would say it again
  problem.hidden = !text;
  problem.replaceChildren(text);
  const mendsItself = error instanceof Failure && error.isTemporary && error.status !== 401;
  if (text && !mendsItself) problem.append(' ', element('a', { href: location.pathname }, 'Reload'));
}

/**
 * Makes one request, which is a POST if there are fields. It throws a Failure.
 * @param {string} path
 * @param {Fields | undefined} fields
 * @param {number} failures How many requests in a row have failed before it.
 * @returns {Promise<Answer>}
 */
export async function request(path, fields, failures) {
  const body = fields && new URLSearchParams(Object.entries(fields).map(([name, value]) => [name, String(value)]));
  const signal = AbortSignal.timeout(TIMEOUTS[Math.min(failures, TIMEOUTS.length - 1)]);
  const unreachable = () => {
    throw new Failure("Recess can't be reached. Trying again…");
  };
  const response = await fetch(path, { method: body ? 'POST' : 'GET', body, signal, headers: { 'X-Requested-With': 'fetch' } }).catch(unreachable);
  const text = await response.text().catch(unreachable); // an answer can hang halfway too
  const { headers } = response;
  if (response.ok) return { text, isStale: headers.has('Recess-Stale') };
  if (!headers.get('Content-Type')?.startsWith('text/plain')) unreachable(); // it is a proxy's page
  throw new Failure(text.trim(), response.status, 1000 * Number(headers.get('Retry-After')));
}

/**
 * Calls back when the visitor returns to the page, as from a move in Discord.
 * @param {() => void} callback
 */
export function onReturn(callback) {
  addEventListener('focus', callback);
  document.addEventListener('visibilitychange', () => document.hidden || callback());
}

/** @type {(answer: Answer) => Document} */
export const pageIn = ({ text }) => new DOMParser().parseFromString(text, 'text/html');

/**
 * Brings the parts that are marked data-live up to date from a newer copy of the page.
 * If the copy has other parts it changes nothing and returns false, and the page needs a reload.
 * @param {Document} copy
 */
export function refresh(copy) {
  const [parts, fresh] = [document, copy].map((page) => [...page.querySelectorAll('[data-live]')]);
  if (String(parts.map((part) => part.id)) !== String(fresh.map((part) => part.id))) return false;
  parts.forEach((part, i) => part.isEqualNode(fresh[i]) || part.replaceChildren(...fresh[i].cloneNode(true).childNodes));
  return true;
}
