// Follows a hand-in through the queue, and leaves the editor as it is.
import { byId } from '../../../../web/assets/dom.js';
import { RequestError, parsePage, request, sleep, updateLiveParts } from '../../../../web/assets/server.js';
import { showLocalTimes } from '../../../../web/assets/times.js';

/** Each wait is longer than the last, up to a limit, because a whole class may be in the queue. */
const POLL_MS = { first: 300, longest: 5000 };

let isFollowing = false;

/** Whether the page shows a hand-in that has yet to run. */
export const isWaiting = () => document.getElementById('waiting') !== null;

/** Brings the homework's panel up to date until no hand-in waits. Only one call does that at a time. */
export async function followHandIn() {
  if (isFollowing) return;
  isFollowing = true;
  try {
    let wait = POLL_MS.first;
    do {
      await sleep(wait);
      wait = Math.min(2 * wait, POLL_MS.longest);
    } while (!await refresh() || isWaiting());
  } finally {
    isFollowing = false;
  }
  const heading = byId('hand-in').querySelector('h2')?.textContent;
  if (heading) byId('status').textContent = heading;
}

/** Returns false if the server should be asked again. It throws a refusal. */
async function refresh() {
  try {
    updateLiveParts(parsePage(await request(location.pathname, undefined, 0)));
  } catch (error) {
    if (error instanceof RequestError && error.mayHaveArrived) return false;
    throw error;
  }
  showLocalTimes();
  return true;
}
