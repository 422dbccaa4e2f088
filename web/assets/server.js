// How the pages talk to the server.
import { byId, element } from './dom.js';

/** How long an answer may take. The limit grows after each failure, in case the network is only slow. */
const TIMEOUTS_MS = [5000, 10000, 15000];

/**
 * @typedef {Record<string, string | number>} Fields
 * @typedef {{text: string, isStale: boolean}} Answer A stale move changed nothing, because the page was out of date.
 */

/** A request that was refused, or got no answer. */
export class RequestError extends Error {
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

  /** Whether the same request can work later. A logged-out request works after a login in any tab. */
  get isTemporary() {
    return this.mayHaveArrived || [401, 429].includes(this.status);
  }

  /** Whether the move may have been saved all the same. */
  get mayHaveArrived() {
    return this.status === 0 || this.status >= 500;
  }
}

/** @type {(milliseconds: number) => Promise<void>} */
export const sleep = (milliseconds) => new Promise((resume) => { setTimeout(resume, milliseconds); });

/** The address that opens this page again, at the same place. */
export const pageAddress = () => document.body.dataset.returnTo ?? location.pathname + location.search + location.hash;

/**
 * Shows why a request failed, or hides the last reason.
 * @param {unknown} [error]
 */
export function showFailure(error) {
  const problem = byId('problem');
  const text = error instanceof Error ? error.message : '';
  const isTemporary = error instanceof RequestError && error.isTemporary;
  if (problem.firstChild?.textContent === text) return; // new nodes would make a screen reader read the text again
  problem.hidden = !text;
  problem.replaceChildren(text);
  if (!text || (isTemporary && error.status !== 401)) return;
  problem.append(' ', error instanceof RequestError && error.status === 401 ? loginLink() : returnLink('Reload'));
}

/**
 * A link straight to an address with a # would only scroll. The login page passes on anyone who is logged in.
 * @param {string} label
 */
const returnLink = (label) => element('a', { href: `/login?next=${encodeURIComponent(pageAddress())}` }, label);

/** While moves are waiting, the login opens in another tab, so that this page can go on to save them. */
function loginLink() {
  const link = returnLink('Log in');
  link.onclick = () => { link.target = byId('unsaved').textContent ? '_blank' : ''; };
  return link;
}

/**
 * Makes one request, which is a POST if there are fields. It throws a RequestError.
 * @param {string} path
 * @param {Fields | undefined} fields
 * @param {number} failures How many requests in a row have failed before this request.
 * @returns {Promise<Answer>}
 */
export async function request(path, fields, failures) {
  const signal = AbortSignal.timeout(TIMEOUTS_MS[Math.min(failures, TIMEOUTS_MS.length - 1)]);
  const throwUnreachable = () => {
    throw new RequestError("Recess can't be reached. Trying again…");
  };
  const response = await startRequest(path, fields, throwUnreachable, signal);
  const text = await response.text().catch(throwUnreachable); // an answer can hang halfway too
  return { text, isStale: response.headers.has('Recess-Stale') };
}

/**
 * Returns a response that has begun well, or else throws.
 * @type {(path: string, fields: Fields | undefined, throwUnreachable: () => never, signal?: AbortSignal) =>
 *   Promise<Response>}
 */
async function startRequest(path, fields, throwUnreachable, signal) {
  const body = fields && new URLSearchParams(Object.entries(fields).map(([name, value]) => [name, String(value)]));
  const options = { method: body ? 'POST' : 'GET', body, signal, headers: { 'X-Requested-With': 'fetch' } };
  const response = await fetch(path, options).catch(throwUnreachable);
  if (response.ok) return response;
  const { headers } = response;
  if (!headers.get('Content-Type')?.startsWith('text/plain')) throwUnreachable(); // a proxy answered, and not Recess
  const text = await response.text().catch(throwUnreachable);
  throw new RequestError(text.trim(), response.status, 1000 * Number(headers.get('Retry-After')));
}

/**
 * Posts a move that web.Stream answers, and yields each line's value as it comes. It waits for as long as that takes.
 * @param {string} path
 * @param {Fields} fields
 * @returns {AsyncGenerator<unknown>}
 */
export async function* stream(path, fields) {
  const throwUnreachable = () => {
    throw new RequestError("Recess can't be reached. Please try again.");
  };
  const response = await startRequest(path, fields, throwUnreachable);
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader() ?? throwUnreachable();
  for (let unread = ''; ;) {
    const { done, value } = await reader.read().catch(throwUnreachable);
    if (done) return;
    const lines = (unread + value).split('\n');
    unread = lines.pop() ?? '';
    for (const news of lines.map((line) => JSON.parse(line))) {
      if (news.problem) throw new Error(news.problem);
      yield news;
    }
  }
}

/**
 * Calls back when the visitor returns to the page, as from a move in Discord.
 * @param {() => void} callback
 */
export function onReturn(callback) {
  addEventListener('focus', callback);
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden) callback();
  });
}

/** @type {(answer: Pick<Answer, 'text'>) => Document} */
export const parsePage = ({ text }) => new DOMParser().parseFromString(text, 'text/html');

/**
 * Brings the parts that are marked data-live up to date from a newer copy of the page.
 * Returns false, and changes nothing, if the copy has different parts. The page then needs a reload.
 * @param {Document} copy
 */
export function updateLiveParts(copy) {
  const parts = [...document.querySelectorAll('[data-live]')];
  const newParts = [...copy.querySelectorAll('[data-live]')];
  const hasSameParts = parts.map((part) => part.id).join() === newParts.map((part) => part.id).join();
  if (!hasSameParts) return false;
  parts.forEach((part, i) => {
    if (!part.isEqualNode(newParts[i])) part.replaceChildren(...newParts[i].cloneNode(true).childNodes);
  });
  return true;
}
