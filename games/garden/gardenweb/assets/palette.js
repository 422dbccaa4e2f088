// Adds items from the palette: by dragging one to the plan, or by pressing it and leaving the place to the garden.
import { byId, element } from '../../../../web/assets/dom.js';
import { moved } from './boxes.js';
import { follow, magnetFor } from './dragging.js';

/**
 * @import {Box} from './boxes.js'
 * @import {Garden} from './garden.js'
 * @import {Plan} from './plan.js'
 */

/**
 * Carries a copy of a thumbnail with the pointer. Over the plan, the copy is to scale.
 * @type {(press: PointerEvent, button: HTMLButtonElement, garden: Garden, plan: Plan) => void}
 */
function dragFrom(press, button, garden, plan) {
  /** @type {Box} */
  const box = JSON.parse(button.dataset.box ?? '');
  const ghost = element('div', { className: 'ghost' }, button.firstElementChild?.cloneNode(true));
  const magnet = magnetFor(garden, plan);
  /** @param {PointerEvent} event */
  const boxAt = (event) => {
    const { x, y } = plan.pointAt(event);
    return moved(box, box.isTree ? { x, y } : { x: x - box.across / 2, y: y - box.down / 2 }, magnet);
  };
  follow(press, {
    onMove(event) {
      button.dataset.dragged = '';
      const isOverPlan = plan.isUnder(event);
      const parent = isOverPlan ? byId('plot') : document.body;
      if (ghost.parentNode !== parent) parent.append(ghost);
      if (isOverPlan) plan.place(ghost, boxAt(event));
      else Object.assign(ghost.style, { left: `${event.clientX}px`, top: `${event.clientY}px`, width: '', height: '' });
    },
    async onEnd(drop) {
      if (drop && plan.isUnder(drop)) {
        const { x, y } = boxAt(drop);
        plan.window.focus({ preventScroll: true });
        await garden.add(button.dataset.kind ?? '', { x, y });
      }
      ghost.remove();
    },
  });
}

/**
 * The palette is one stop for Tab, and the arrows move within it.
 * @type {(event: KeyboardEvent, buttons: HTMLButtonElement[], from: number) => void}
 */
function moveFocus(event, buttons, from) {
  const columns = buttons.filter(({ offsetTop }) => offsetTop === buttons[0].offsetTop).length;
  const row = columns < buttons.length ? columns : 1;
  const to = {
    ArrowLeft: from - 1, ArrowRight: from + 1, ArrowUp: from - row, ArrowDown: from + row,
    Home: 0, End: buttons.length - 1,
  }[event.key];
  if (to === undefined) return;
  event.preventDefault();
  buttons[to]?.focus();
}

/**
 * @param {Garden} garden
 * @param {Plan} plan
 */
export function listenToPalette(garden, plan) {
  const buttons = [...byId('palette').querySelectorAll('button')];
  buttons.forEach((button, i) => {
    button.addEventListener('keydown', (event) => moveFocus(event, buttons, i));
    button.addEventListener('focus', () => buttons.forEach((other) => { other.tabIndex = other === button ? 0 : -1; }));
    button.addEventListener('pointerdown', (press) => {
      delete button.dataset.dragged;
      if (press.isPrimary && press.button === 0) dragFrom(press, button, garden, plan);
    });
    button.addEventListener('click', async ({ detail: clicks }) => {
      if (clicks > 1 || (clicks === 1 && 'dragged' in button.dataset)) return;
      const { picked } = garden;
      await garden.add(button.dataset.kind ?? '');
      if (garden.picked === picked || document.activeElement !== button) return;
      plan.window.focus({ preventScroll: true }); // so that the arrows move the new item
      plan.scrollToPicked();
    });
  });
}
