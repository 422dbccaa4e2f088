// Keeps a tournament's page up to date.
import { byId } from '../../../../web/assets/dom.js';
import { parsePage, request, showFailure, sleep } from '../../../../web/assets/server.js';
import { Arena } from './arena.js';

const POLL_EVERY_MS = 3000;

/**
 * Marks the page as out of date, or takes that mark away.
 * @param {Date} [since]
 */
function showOutOfDate(since) {
  const time = since?.toLocaleTimeString([], { hour: 'numeric', minute: '2-digit' });
  const text = since ? `Out of date: this is how things stood at ${time}.` : '';
  if (byId('out-of-date').textContent !== text) byId('out-of-date').textContent = text;
  byId('out-of-date').hidden = !since;
}

/**
 * Polls for ever, even after a failure, so that a projector recovers from a restart or a pause.
 * @param {Arena} arena
 */
async function pollForChanges(arena) {
  let failures = 0;
  let lastAnswer = new Date();
  for (;;) {
    await sleep(POLL_EVERY_MS);
    if (document.hidden) continue;
    try {
      const path = `${location.pathname}?shown=${byId('progress').dataset.revision}`;
      const answer = await request(path, undefined, failures);
      if (answer.text) arena.update(parsePage(answer));
      failures = 0;
      lastAnswer = new Date();
      showOutOfDate();
      showFailure();
    } catch (error) {
      failures++;
      showOutOfDate(lastAnswer);
      showFailure(error);
    }
  }
}

pollForChanges(new Arena());
