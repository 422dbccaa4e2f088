// Keeps a tournament's page up to date, and sets up the buttons over its bracket.
import { byId } from '../../../../web/assets/dom.js';
import { parsePage, request, showFailure, sleep, updateLiveParts } from '../../../../web/assets/server.js';
import { Zoom } from './zoom.js';

const POLL_EVERY_MS = 3000;
/** The smallest scale at which names can be read. */
const LEGIBLE_SCALE = 0.5;

/** Marks the visitor's name wherever it stands in the bracket, and returns its element in their latest match. */
function markOwnName() {
  const { seed, name: ownName } = byId('progress').dataset;
  const names = [...document.querySelectorAll('#tree text')]
    .filter((text) => text.textContent === ownName && text.previousElementSibling?.textContent === seed);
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

/** Polls for ever, even after a failure, so that a projector recovers from a restart or a pause. */
async function pollForChanges() {
  let failures = 0;
  let lastAnswer = new Date();
  for (;;) {
    await sleep(POLL_EVERY_MS);
    if (document.hidden) continue;
    try {
      const path = `${location.pathname}?shown=${byId('progress').dataset.revision}`;
      const answer = await request(path, undefined, failures);
      if (answer.text && !updateLiveParts(parsePage(answer))) location.reload();
      markOwnName();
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

/** @param {HTMLElement} tree */
function setUpZoomButtons(tree) {
  const zoom = new Zoom(tree);
  zoom.fit(LEGIBLE_SCALE);
  markOwnName();
  byId('smaller').onclick = () => zoom.zoomBy(2 / 3);
  byId('larger').onclick = () => zoom.zoomBy(3 / 2);
  byId('fit').onclick = () => zoom.fit();
  document.getElementById('mine')?.addEventListener('click', () => {
    zoom.centreOn(markOwnName() ?? tree, 1.5 * LEGIBLE_SCALE);
  });
  byId('project').hidden = !document.fullscreenEnabled;
  byId('project').onclick = () => {
    if (document.fullscreenElement) document.exitFullscreen();
    else byId('arena').requestFullscreen();
  };
  document.onfullscreenchange = () => zoom.fit(LEGIBLE_SCALE);
}

const bracket = document.getElementById('tree');
if (bracket) setUpZoomButtons(bracket);
pollForChanges();
