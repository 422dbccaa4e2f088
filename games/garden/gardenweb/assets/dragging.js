// Moves and resizes the items on the plan, with a mouse, a finger or a pen.
import { Magnet, moved, pulled } from './boxes.js';

/**
 * @import {Garden} from './garden.js'
 * @import {Plan} from './plan.js'
 * @typedef {{onMove: (event: PointerEvent) => void, onEnd: (drop?: PointerEvent) => void}} Drag
 *   onEnd gets no event if the drag was called off, or never began.
 */

/** A press that strays by fewer pixels than this is a click. */
const SLIP_PIXELS = { mouse: 3, touch: 8 };
const MAGNET_PIXELS = 6;

/**
 * Follows a pointer from its press until it lets go. Escape calls the drag off.
 * @param {PointerEvent} press
 * @param {Drag} drag
 */
export function follow(press, { onMove, onEnd }) {
  const listening = new AbortController();
  const options = { signal: listening.signal, capture: true };
  const slip = press.pointerType === 'mouse' ? SLIP_PIXELS.mouse : SLIP_PIXELS.touch;
  let hasBegun = false;
  /** @param {PointerEvent} [drop] */
  const end = (drop) => {
    listening.abort();
    onEnd(hasBegun ? drop : undefined);
  };
  addEventListener('pointermove', (event) => {
    if (event.pointerId !== press.pointerId) return;
    hasBegun ||= Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY) > slip;
    if (hasBegun) onMove(event);
  }, options);
  addEventListener('pointerup', (event) => event.pointerId === press.pointerId && end(event), options);
  addEventListener('pointercancel', (event) => event.pointerId === press.pointerId && end(), options);
  addEventListener('keydown', (event) => {
    event.stopPropagation(); // another edit would change the item under the pointer
    if (event.key === 'Escape') end();
  }, options);
}

/** @type {(garden: Garden, plan: Plan, dragged?: number) => Magnet} */
export function magnetFor(garden, plan, dragged) {
  const others = garden.items.filter(({ number }) => number !== dragged);
  return new Magnet(others, garden.setup, MAGNET_PIXELS / plan.pixelsPerMetre);
}

/**
 * @param {Garden} garden
 * @param {Plan} plan
 */
export function listenForDrags(garden, plan) {
  // A click on the ground drops the pick. A press does not, so that a swipe keeps it.
  let isGroundPressed = false;
  plan.window.addEventListener('click', () => isGroundPressed && garden.pick(0));

  plan.window.addEventListener('pointerdown', (press) => {
    const held = /** @type {Element} */ (press.target).closest('[data-item], [data-side]');
    isGroundPressed = !held;
    if (!(held instanceof HTMLElement) || !press.isPrimary || press.button !== 0) return;
    const { item: number, side } = held.dataset;
    const field = document.activeElement;
    if (field instanceof HTMLInputElement) field.blur(); // which saves it, while its own item is still picked
    if (number) garden.pick(Number(number));
    const item = garden.pickedItem;
    if (!item || garden.state.isFrozen) return;

    const start = plan.pointAt(press);
    const magnet = magnetFor(garden, plan, item.number);
    /** @param {PointerEvent} event */
    const boxAt = (event) => {
      const now = plan.pointAt(event);
      const by = { x: now.x - start.x, y: now.y - start.y };
      return side ? pulled(item, side, by, magnet) : moved(item, by, magnet);
    };
    follow(press, {
      onMove(event) {
        const { x, y, across, down } = boxAt(event);
        garden.showDraft({ number: item.number, looks: side ? { x, y, across, down } : { x, y } });
      },
      onEnd(drop) {
        if (drop && side) garden.reshape(item, boxAt(drop));
        else if (drop) garden.move(item, boxAt(drop));
        garden.showDraft();
      },
    });
  });
}
