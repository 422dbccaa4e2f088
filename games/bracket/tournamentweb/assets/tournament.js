// Keeps a tournament's page up to date, and wires the buttons over its bracket.
import { byId } from '../../../../web/assets/dom.js';
import { pageIn, pause, refresh, report, request } from '../../../../web/assets/server.js';
import { Zoom } from './zoom.js';

const LOOK_EVERY = 3000;
/** The smallest scale at which names can be read. */
const LEGIBLE = 0.5;

/** Marks the visitor's name wherever it stands, and returns it in their latest match. */
function markOwn() {
  const { seed, name: own } = byId('progress').dataset;
  const names = [...document.querySelectorAll('#tree text')].filter((text) => text.textContent === own && text.previousElementSibling?.textContent === seed);
  for (const name of names) name.classList.add('own');
  return names.at(-1);
}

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

/** Goes on after any failure, so that a projector recovers from a restart or a pause by itself. */
async function follow() {
  let [failures, lastAnswer] = [0, new Date()];
  for (;;) {
    await pause(LOOK_EVERY);
    if (document.hidden) continue;
    try {
      const answer = await request(`${location.pathname}?shown=${byId('progress').dataset.revision}`, undefined, failures);
      if (answer.text && !refresh(pageIn(answer))) location.reload();
      markOwn();
      [failures, lastAnswer] = [0, new Date()];
      showOutOfDate();
      report();
    } catch (error) {
      failures++;
      showOutOfDate(lastAnswer);
      report(error);
    }
  }
}

/** @param {HTMLElement} tree */
function wireView(tree) {
  const zoom = new Zoom(tree);
  zoom.fit(LEGIBLE);
  markOwn();
  byId('smaller').onclick = () => zoom.by(2 / 3);
  byId('larger').onclick = () => zoom.by(3 / 2);
  byId('fit').onclick = () => zoom.fit();
  document.getElementById('mine')?.addEventListener('click', () => zoom.centre(markOwn() ?? tree, 1.5 * LEGIBLE));
  byId('project').hidden = !document.fullscreenEnabled;
  byId('project').onclick = () => (document.fullscreenElement ? document.exitFullscreen() : byId('arena').requestFullscreen());
  document.onfullscreenchange = () => zoom.fit(LEGIBLE);
}

const bracket = document.getElementById('tree');
if (bracket) wireView(bracket);
follow();
