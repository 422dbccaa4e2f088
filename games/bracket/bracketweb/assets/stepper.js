// Shows one of a tree's doublings at a time, and plays them in turn.
import { byId } from '../../../../web/assets/dom.js';

/** A large bracket's doublings go by faster, so that nobody waits long for the last. */
const STEP_MS = 1100;
const WHOLE_MS = 5500;

export class Stepper {
  #tree = byId('tree');
  #slider = /** @type {HTMLInputElement} */ (byId('doubling'));
  /** Set while the doublings are playing. @type {number | undefined} */
  #timer;

  constructor() {
    byId('back').onclick = () => this.goTo(this.index - 1);
    byId('next').onclick = () => this.goTo(this.index + 1);
    byId('replay').onclick = () => (this.#timer ? this.goTo(Infinity) : this.play());
    this.#slider.oninput = () => this.goTo(this.index);
  }

  /** The doubling that is shown, counted from 0. */
  get index() {
    return this.#slider.valueAsNumber;
  }

  get #steps() {
    return [...this.#tree.querySelectorAll('section')];
  }

  /** Builds the tree from the base case, or goes straight to the end for a visitor who wants no motion. */
  play() {
    const count = this.#steps.length;
    if (matchMedia('(prefers-reduced-motion: reduce)').matches) {
      this.goTo(count - 1);
      return;
    }
    const pace = Math.min(STEP_MS, WHOLE_MS / count);
    /** @param {number} index */
    const playFrom = (index) => {
      clearTimeout(this.#timer);
      this.#timer = index < count - 1 ? setTimeout(() => playFrom(index + 1), pace) : undefined;
      this.#show(index, 'forwards', pace);
    };
    playFrom(0);
  }

  /**
   * Stops playing, and shows a doubling, or the nearest that there is.
   * @param {number} wanted
   */
  goTo(wanted) {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const index = Math.max(0, Math.min(wanted, this.#steps.length - 1));
    const distance = index - this.#steps.findIndex((step) => !step.hidden);
    this.#show(index, { 1: 'forwards', '-1': 'backwards' }[distance] ?? '', STEP_MS);
  }

  /**
   * @param {number} index
   * @param {string} motion The style sheet animates a step forwards or backwards.
   * @param {number} pace In milliseconds.
   */
  #show(index, motion, pace) {
    const steps = this.#steps;
    byId('stepper').hidden = steps.length < 2;
    if (steps.length === 0) return;
    this.#tree.dataset.motion = motion;
    this.#tree.style.setProperty('--pace', `${pace}ms`);
    steps.forEach((step, i) => { step.hidden = i !== index; });

    this.#slider.max = String(steps.length - 1);
    this.#slider.valueAsNumber = index;
    this.#slider.ariaValueText = steps[index].querySelector('h2')?.textContent ?? '';
    // A button that is truly disabled would drop the keyboard's focus.
    byId('back').ariaDisabled = String(index === 0);
    byId('next').ariaDisabled = String(index === steps.length - 1);
    byId('replay').textContent = this.#timer ? 'Skip' : 'Replay';
    byId('spoken').textContent = this.#timer ? '' : steps[index].querySelector('hgroup')?.textContent ?? '';
  }
}
