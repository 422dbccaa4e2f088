// Plays a program's lap, or steps through it, with what the program printed on each turn.
import { byId, element } from '../../../../web/assets/dom.js';
import { drawCars } from './cars.js';

/**
 * @import {Car, Point} from './cars.js'
 * @typedef {{cars: Car[], arrows?: Point[], prints?: {Turn: number, Text: string}[], fault?: object}} Lap
 */

const TURN_MS = 270;
const MISSED_TURNS = 2;

/** @type {(point: Point) => string} */
const formatPoint = ({ X, Y }) => `(${X}, ${Y})`;

/**
 * Says what the program saw at the start of a turn, and what it did.
 * @type {(lap: Lap, turn: number) => string}
 */
function describeTurn({ cars: [{ trail, crashes = [], finished }], arrows = [], fault }, turn) {
  if (turn > arrows.length && !fault) {
    return `${finished ? 'Finished' : 'Out of time'} after turn ${arrows.length}.`;
  }
  const [at, from] = [trail[turn - 1], trail[Math.max(turn - 2, 0)]];
  const velocity = { X: at.X - from.X, Y: at.Y - from.Y };
  const seen = `Turn ${turn}: at ${formatPoint(at)}, with velocity ${formatPoint(velocity)}.`;
  if (turn > arrows.length) return `${seen} The program stopped here.`;
  const crash = crashes.find(({ Turn }) => Turn <= turn && turn <= Turn + MISSED_TURNS);
  if (!crash) return `${seen} The arrow is ${formatPoint(arrows[turn - 1])}.`;
  return `${seen} ${crash.Turn === turn ? `💥 The car hits the wall at ${formatPoint(crash.Hit)}.` : 'The car waits.'}`;
}

export class Replay {
  /** @type {Lap} */
  #lap = { cars: [] };
  /** How many turns have been played on screen. It has a fraction while the cars move. */
  #time = 0;
  #describedTurn = 0;
  /** The next animation frame, or 0 while paused. */
  #frame = 0;
  #slider = /** @type {HTMLInputElement} */ (byId('time'));

  constructor() {
    byId('play').onclick = () => (this.#frame ? this.#goTo(Math.round(this.#time)) : this.#play());
    byId('back').onclick = () => this.#goTo(Math.ceil(this.#time) - 1);
    byId('forward').onclick = () => this.#goTo(Math.floor(this.#time) + 1);
    this.#slider.oninput = () => this.#goTo(this.#slider.valueAsNumber);
  }

  /** Plays a lap from its start. One that ended in a fault stays at the fault. @param {Lap} lap */
  show(lap) {
    this.#lap = lap;
    this.#describedTurn = 0;
    this.#slider.max = String(this.#end);
    const prints = lap.prints ?? [];
    byId('prints').hidden = prints.length === 0;
    byId('prints').replaceChildren(...prints.map(({ Turn, Text }) => (
      element('li', {}, element('span', {}, String(Turn)), element('bdi', {}, Text)))));
    byId('replay').hidden = false;
    this.#goTo(this.#end);
    if (!lap.fault && !matchMedia('(prefers-reduced-motion: reduce)').matches) this.#play();
  }

  get #end() {
    return this.#lap.cars[0].trail.length - 1;
  }

  /** Pauses at a time. @param {number} time */
  #goTo(time) {
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    byId('play').textContent = 'Play';
    this.#draw(Math.min(Math.max(time, 0), this.#end));
  }

  #play() {
    byId('play').textContent = 'Pause';
    const startedAt = performance.now() - (this.#time < this.#end ? this.#time : 0) * TURN_MS;
    const step = () => {
      const time = (performance.now() - startedAt) / TURN_MS;
      if (time >= this.#end) {
        this.#goTo(time);
        return;
      }
      this.#draw(time);
      this.#frame = requestAnimationFrame(step);
    };
    step();
  }

  /** @param {number} time */
  #draw(time) {
    this.#time = time;
    this.#slider.value = String(Math.floor(time));
    drawCars(this.#lap, time, true);
    const turn = Math.floor(time) + 1;
    if (turn === this.#describedTurn) return;
    this.#describedTurn = turn;
    this.#slider.ariaValueText = describeTurn(this.#lap, turn);
    byId('moment').textContent = this.#slider.ariaValueText;
    this.#markPrints(turn);
  }

  /** @param {number} turn */
  #markPrints(turn) {
    const list = byId('prints');
    const rows = [...list.querySelectorAll('li')];
    const prints = this.#lap.prints ?? [];
    rows.forEach((row, i) => { row.ariaCurrent = prints[i].Turn === turn ? 'step' : null; });
    const first = rows[prints.findIndex(({ Turn }) => Turn >= turn)] ?? rows.at(-1);
    if (first) list.scrollTop = first.offsetTop - 24; // the line before stays in sight
  }
}
