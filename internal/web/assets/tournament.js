// Keeps a tournament's page up to date, and wires the buttons over its bracket.
import { byId } from '../../look/assets/dom.js';
import { pause, refresh, report, request } from './server.js';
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

async function follow() {
  for (;;) {
    await pause(LOOK_EVERY);
    if (document.hidden) continue;
    try {
      const response = await request(`${location.pathname}?shown=${byId('progress').dataset.revision}`);
      if (response.status === 200) await refresh(response);
      markOwn();
      report();
    } catch (error) {
      report(error); // it goes on, so that a projector recovers from a restart or a pause by itself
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
