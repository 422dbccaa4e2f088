// The garden's editor: joins its parts, and draws the tools and the list of items.
import { byId, element } from '../../../../web/assets/dom.js';
import { placeText, sizeText } from './boxes.js';
import { listenForDrags } from './dragging.js';
import { Garden } from './garden.js';
import { Inspector, verdictNodes } from './inspector.js';
import { listenForKeys } from './keys.js';
import { listenToPalette } from './palette.js';
import { Plan, updateChildren } from './plan.js';
import { Sunlight } from './sunlight.js';
import { lightText, verdictLines } from './verdicts.js';

/** @import {Item} from './garden.js' */

const { dataset } = byId('window');
const garden = new Garden(JSON.parse(dataset.setup ?? ''), JSON.parse(dataset.state ?? ''));
const plan = new Plan(garden, draw);
const sunlight = new Sunlight(garden, draw);
const inspector = new Inspector(garden, () => plan.window.focus({ preventScroll: true }));

/** What the list was last drawn for. A drag changes none of it. */
let listed = '';
/** The list's lines last from one drawing to the next, so that none loses a click. @type {Map<number, Element>} */
let lines = new Map();

function draw() {
  const { season } = sunlight;
  plan.draw(season);
  sunlight.draw();
  inspector.draw(season);
  drawTools();
  const { state, picked, setup } = garden;
  const toList = [state.revision, picked, season].join();
  if (toList === listed) return;
  listed = toList;
  byId('summary').textContent = state.summary;
  byId('hours-note').textContent = season === setup.judgingSeason ? '' : `The hours are for ${season}.`;
  const plantsFirst = state.items.toSorted((a, b) => Number(b.isTree) - Number(a.isTree));
  lines = new Map(plantsFirst.map((item) => [item.number, drawLine(item)]));
  updateChildren(byId('list'), [...lines.values()]);
  if (garden.isFreePlay) drawName(state.name);
}

/** @param {string} name */
function drawName(name) {
  const field = /** @type {HTMLInputElement} */ (byId('new-name'));
  if (field.defaultValue !== name) field.value = field.defaultValue = name;
  byId('garden-name').textContent = name;
  document.title = `${name} · Recess`;
}

/** The tools are never disabled outright, which would drop the keyboard's focus. */
function drawTools() {
  const item = garden.state.isFrozen ? undefined : garden.pickedItem;
  byId('undo').ariaDisabled = String(!garden.canUndo);
  byId('rotate').ariaDisabled = String(!item?.canRotate);
  byId('remove').ariaDisabled = String(!item || !garden.isFreePlay);
}

/** @param {Item} item */
function drawLine(item) {
  const pick = () => {
    garden.pick(item.number);
    plan.window.focus({ preventScroll: true });
    plan.scrollToPicked();
  };
  const line = lines.get(item.number) ?? element('li', {}, element('button', { onclick: pick }));
  const [button] = line.children;
  button.ariaCurrent = String(item.number === garden.picked);
  button.replaceChildren(
    element('b', {}, String(item.number)),
    element('bdi', {}, item.name),
    element('span', { className: 'quiet' }, lightText(item, sunlight.season)),
    element('span', { className: 'verdict' }, ...verdictNodes(item)));
  return line;
}

/** Tells a screen reader what has happened, and how the picked item stands. @param {string} news */
function speak(news) {
  const item = garden.state.items.find(({ number }) => number === garden.picked);
  const about = item ? [
    `${item.name}, item ${item.number}: ${sizeText(item)} at ${placeText(item)}.`,
    `${lightText(item, sunlight.season)}.`,
    ...verdictLines(item).map(({ text }) => text),
  ] : [];
  byId('spoken').textContent = [news, ...about].join(' ');
}

/** @type {(id: string, use: () => void) => void} */
function onTool(id, use) {
  byId(id).addEventListener('click', () => byId(id).ariaDisabled !== 'true' && use());
}

function listenToGardenForms() {
  const renameForm = /** @type {HTMLFormElement} */ (byId('rename-garden'));
  renameForm.addEventListener('submit', (event) => {
    event.preventDefault();
    garden.renameGarden(String(new FormData(renameForm).get('name')));
  });
  // The question is about the garden as it was when the visitor was asked.
  byId('delete-garden').addEventListener('beforetoggle', () => {
    byId('delete-garden').querySelector('[name=revision]')?.setAttribute('value', String(garden.state.revision));
  });
}

onTool('undo', () => garden.undo());
onTool('rotate', () => garden.pickedItem && garden.rotate(garden.pickedItem));
onTool('remove', () => garden.pickedItem && garden.remove(garden.pickedItem));
onTool('zoom-in', () => plan.zoom(1));
onTool('zoom-out', () => plan.zoom(-1));
listenForDrags(garden, plan);
listenForKeys(garden, plan, () => inspector.focus());
if (garden.isFreePlay) {
  listenToPalette(garden, plan);
  listenToGardenForms();
}
garden.addEventListener('change', draw);
garden.addEventListener('news', (event) => speak(/** @type {CustomEvent<string>} */ (event).detail));
draw();
