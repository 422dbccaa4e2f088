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
  let x = 0;
  let y = 0;
  for (const arrow of arrows) {
    x += arrow % 3 - 1;
    y += Math.floor(arrow / 3) - 1;
  }
  return COAST + Math.sign(x) + 3 * Math.sign(y);
}

export class Steering {
  /** The arrow of each key or finger that is down. @type {Map<string, number>} */
  #held = new Map();
  /** The held keys and fingers that no turn has taken yet. @type {Set<string>} */
  #untaken = new Set();
  /** The latest tap, which counts for the next turn even though the tap has ended. @type {number | undefined} */
  #tapped;
  #onChange;
  #onRelease;

  /**
   * @param {() => void} onChange
   * @param {() => void} onRelease Called when a press that no turn has taken ends.
   */
  constructor(onChange, onRelease) {
    this.#onChange = onChange;
    this.#onRelease = onRelease;

    addEventListener('keydown', (event) => {
      const pressesButton = event.key === ' ' && event.target instanceof HTMLButtonElement;
      const isShortcut = event.altKey || event.ctrlKey || event.metaKey;
      if (!(event.key in KEYS) || pressesButton || isShortcut || isAskingToQuit()) return;
      event.preventDefault();
      if (!event.repeat) this.#press(event.key, KEYS[event.key]);
    });
    addEventListener('keyup', (event) => this.#release(event.key));
    addEventListener('blur', () => { // the keys' release would go to another window
      this.#held.clear();
      this.dropTap();
    });

    [...byId('pad').querySelectorAll('button')].forEach((button, arrow) => {
      button.onpointerdown = (event) => {
        if (event.button === 0) this.#press(`pointer ${event.pointerId}`, arrow);
      };
      button.onmousedown = (event) => event.preventDefault(); // with the focus, the button would take Space for itself
      button.oncontextmenu = (event) => event.preventDefault(); // a long press is for steering
      button.onclick = (event) => {
        if (event.detail > 0) return; // the pointer's own events have dealt with a real click
        this.#press('button', arrow);
        this.#release('button');
      };
    });
    addEventListener('pointerup', (event) => this.#release(`pointer ${event.pointerId}`));
    addEventListener('pointercancel', (event) => this.#release(`pointer ${event.pointerId}`));
  }

  /** @type {(source: string, arrow: number) => void} */
  #press(source, arrow) {
    this.#held.set(source, arrow);
    this.#untaken.add(source);
    this.#tapped = undefined;
    this.#onChange();
  }

  /** @param {string} source */
  #release(source) {
    if (!this.#held.has(source)) return;
    if (this.#untaken.has(source)) {
      this.#tapped ??= combine(this.#held.values()); // the first key to go ends a diagonal
      this.#onRelease();
    }
    this.#held.delete(source);
    this.#untaken.delete(source);
    this.#onChange();
  }

  /** The arrow that a turn would take now, or undefined if nothing is pressed. */
  get arrow() {
    const held = this.#held.size > 0 ? combine(this.#held.values()) : undefined;
    return this.#untaken.size > 0 ? held : this.#tapped ?? held;
  }

  /** Returns the arrow for a turn. Keys that stay down count for the next turn too. */
  takeArrow() {
    const arrow = this.arrow ?? COAST;
    this.dropTap();
    return arrow;
  }

  /** Drops a tap that no turn has taken. */
  dropTap() {
    this.#untaken.clear();
    this.#tapped = undefined;
    this.#onChange();
  }
}
