// The plan's keys. Holding an arrow is like a drag, and letting it go is the drop, so that Undo takes it back whole.
import { byId } from '../../../../web/assets/dom.js';
import { TENTH, difference, toTenths } from './boxes.js';

/**
 * @import {Box} from './boxes.js'
 * @import {Garden, Item} from './garden.js'
 * @import {Plan} from './plan.js'
 * @typedef {{towards: string, x: number, y: number}} Arrow
 * @typedef {{key: string, isResize: boolean, item: Item, distance: number}} Hold
 */

/** @type {Record<string, Arrow>} */
const ARROWS = {
  ArrowUp: { towards: 'north', x: 0, y: -1 },
  ArrowRight: { towards: 'east', x: 1, y: 0 },
  ArrowDown: { towards: 'south', x: 0, y: 1 },
  ArrowLeft: { towards: 'west', x: -1, y: 0 },
};

/** @type {(hold: Hold) => Box} */
function boxAfter({ key, isResize, item, distance }) {
  const [x, y] = [ARROWS[key].x * distance, ARROWS[key].y * distance];
  if (!isResize) return { ...item, x: toTenths(item.x + x), y: toTenths(item.y + y) };
  /** @type {(size: number, by: number) => number} */
  const grown = (size, by) => Math.max(toTenths(size + by), TENTH);
  if (item.isTree) return { ...item, across: grown(item.across, x + y), down: grown(item.down, x + y) };
  return { ...item, across: grown(item.across, x), down: grown(item.down, y) };
}

/**
 * @param {Garden} garden
 * @param {Plan} plan
 * @param {() => void} editFields Takes the focus to the picked item's fields.
 */
export function listenForKeys(garden, plan, editFields) {
  /** @type {Hold | undefined} */
  let hold;

  function letGo() {
    if (!hold) return;
    const { key, isResize, item, distance } = hold;
    if (isResize) garden.reshape(item, boxAfter(hold));
    else garden.nudge(item, ARROWS[key].towards, toTenths(distance), boxAfter(hold));
    hold = undefined;
    garden.showDraft();
  }

  /** @param {KeyboardEvent} event */
  function holdArrow({ key, shiftKey }) {
    const item = garden.pickedItem;
    if (!item || garden.state.isFrozen) return false; // the arrows then scroll
    hold ??= { key, isResize: shiftKey && garden.isFreePlay, item, distance: 0 };
    const { length, width, step } = garden.setup;
    hold.distance = Math.min(hold.distance + step, Math.max(length, width));
    garden.showDraft({ number: hold.item.number, looks: difference(hold.item, boxAfter(hold)) });
    plan.scrollToPicked();
    return true;
  }

  /** @param {1 | -1} way */
  function pickNext(way) {
    const numbers = garden.items.map(({ number }) => number);
    const from = numbers.includes(garden.picked) ? numbers.indexOf(garden.picked) : Math.min(-way, 0);
    garden.pick(numbers.at((from + way) % numbers.length) ?? 0);
    plan.scrollToPicked();
  }

  /** @type {(id: string) => () => void} */
  const press = (id) => () => byId(id).click();
  /** @type {Record<string, (() => void) | undefined>} */
  const commands = {
    n: () => pickNext(1),
    p: () => pickNext(-1),
    escape: () => garden.pick(0),
    enter: () => (garden.pickedItem ? editFields() : pickNext(1)),
    r: press('rotate'),
    delete: press('remove'),
    backspace: press('remove'),
    '+': press('zoom-in'),
    '=': press('zoom-in'),
    '-': press('zoom-out'),
  };

  plan.window.addEventListener('keydown', (event) => {
    if (event.key !== hold?.key) letGo();
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const command = commands[event.key.toLowerCase()];
    command?.();
    if (command || (event.key in ARROWS && holdArrow(event))) event.preventDefault();
  });
  plan.window.addEventListener('keyup', letGo);
  plan.window.addEventListener('blur', letGo);
  plan.window.addEventListener('pointerdown', letGo, { capture: true });

  addEventListener('keydown', (event) => {
    const isTyping = event.target instanceof Element && event.target.matches('input.field');
    if (!(event.ctrlKey || event.metaKey) || event.shiftKey || event.key.toLowerCase() !== 'z' || isTyping) return;
    event.preventDefault();
    if (!event.repeat) byId('undo').click(); // there is no redo, so a held key must not unwind the garden
  });
}
