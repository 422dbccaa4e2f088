// Turns the keyboard and the on-screen pad into arrows, which count from 0 in the pad's reading order.
import { byId } from '../../../../web/assets/dom.js';
import { isAskingToQuit } from '../../../../web/assets/quit.js';

export const COAST = 4;

/** @type {Record<string, number>} */
const KEYS = { ArrowUp: 1, ArrowLeft: 3, ' ': COAST, ArrowRight: 5, ArrowDown: 7 };

/**
 * Adds up arrows that are pressed together, so that up and right make a diagonal.
 * @param {Iterable<number>} arrows
 */
function combine(arrows) {
  let [x, y] = [0, 0];
  for (const arrow of arrows) [x, y] = [x + arrow % 3 - 1, y + Math.floor(arrow / 3) - 1];
  return COAST + Math.sign(x) + 3 * Math.sign(y);
}

export class Wheel {
  /** The arrow of each key or finger that is down. @type {Map<string, number>} */
  #down = new Map();
  /** Those of them that no turn has taken yet. @type {Set<string>} */
  #fresh = new Set();
  /** The latest tap, which counts for the next turn though it has ended. @type {number | undefined} */
  #tapped;
  #onChange;
  #onRelease;

  /**
   * @param {() => void} onChange
   * @param {() => void} onRelease Hears when a press that no turn has taken ends.
   */
  constructor(onChange, onRelease) {
    this.#onChange = onChange;
    this.#onRelease = onRelease;

    addEventListener('keydown', (event) => {
      const activates = event.key === ' ' && event.target instanceof HTMLButtonElement;
      if (!(event.key in KEYS) || activates || event.altKey || event.ctrlKey || event.metaKey || isAskingToQuit()) return;
      event.preventDefault();
      if (!event.repeat) this.#press(event.key, KEYS[event.key]);
    });
    addEventListener('keyup', (event) => this.#release(event.key));
    addEventListener('blur', () => { // the keys' release would go to another window
      this.#down.clear();
      this.forget();
    });

    [...byId('pad').querySelectorAll('button')].forEach((button, arrow) => {
      button.onpointerdown = (event) => event.button === 0 && this.#press(`pointer ${event.pointerId}`, arrow);
      button.onmousedown = (event) => event.preventDefault(); // with the focus, it would take Space for itself
      button.oncontextmenu = (event) => event.preventDefault(); // a long press is for steering
      button.onclick = (event) => {
        if (event.detail > 0) return; // the pointer's own events have dealt with it
        this.#press('button', arrow);
        this.#release('button');
      };
    });
    for (const type of /** @type {const} */ (['pointerup', 'pointercancel'])) addEventListener(type, (event) => this.#release(`pointer ${event.pointerId}`));
  }

  /** @type {(source: string, arrow: number) => void} */
  #press(source, arrow) {
    this.#down.set(source, arrow);
    this.#fresh.add(source);
    this.#tapped = undefined;
    this.#onChange();
  }

  /** @param {string} source */
  #release(source) {
    if (!this.#down.has(source)) return;
    if (this.#fresh.has(source)) {
      this.#tapped ??= combine(this.#down.values()); // the first key to go ends a diagonal
      this.#onRelease();
    }
    this.#down.delete(source);
    this.#fresh.delete(source);
    this.#onChange();
  }

  /** The arrow that a turn would take now, or undefined if nothing is pressed. */
  get arrow() {
    const held = this.#down.size > 0 ? combine(this.#down.values()) : undefined;
    return this.#fresh.size > 0 ? held : this.#tapped ?? held;
  }

  /** Returns the arrow for a turn. Keys that stay down count for the next one too. */
  take() {
    const arrow = this.arrow ?? COAST;
    this.forget();
    return arrow;
  }

  /** Drops a tap that no turn has taken. */
  forget() {
    this.#fresh.clear();
    this.#tapped = undefined;
    this.#onChange();
  }
}
