// Keeps the home page up to date. A game's section uses this module to make moves without leaving the page.
import { Queue } from './queue.js';
import { onReturn, parsePage, updateLiveParts } from './server.js';

export const queue = new Queue();

/** The newest copy of the page. @type {Document} */
export let latestPage = document;

/**
 * Sends a request whose answer is the home page, and shows that page.
 * @param {string} path
 * @param {Record<string, string>} [fields]
 * @returns {Promise<import('./queue.js').Outcome>}
 */
export async function sendAndRefresh(path, fields) {
  const answer = await queue.send(path, fields);
  latestPage = parsePage(answer);
  if (!updateLiveParts(latestPage)) queue.reloadWhenDone();
  return answer;
}

/** Shows what has changed since the page was loaded, as by a move in Discord. */
export const refresh = () => queue.catchUp(async () => { await sendAndRefresh('/'); });

onReturn(refresh);
