// Draws the cars of a race. This module only shows what the server has decided.
import { byId, svgElement } from '../../../../web/assets/dom.js';

/**
 * What view.go sends.
 * @typedef {{X: number, Y: number}} Point
 * @typedef {{Turn: number, Hit: Point, Car?: number}} Crash
 * @typedef {{name: string, vehicle: string, colour: string, glyph: string, place: number, finished: boolean,
 *   trail: Point[], crashes?: Crash[]}} Car
 * @typedef {{to: Point, crashes: boolean, limited: boolean}} Option
 * @typedef {{game: string, revision: number, setup: string, turns: number, over: boolean,
 *   cars: Car[], ghost?: Point[], velocity: Point, options: Option[], advice: string}} Race
 */

/** How many turns of each trail show during a race. */
const RECENT_TURNS = 5;
const CRASH_STAR = 'M0-.7L.15-.28L.55-.45L.32-.08L.7 .15L.27 .2L.35 .62L0 .33' +
  'L-.35 .62L-.27 .2L-.7 .15L-.32-.08L-.55-.45L-.15-.28z';

/** @type {() => Race} */
export const raceOnPage = () => JSON.parse(byId('stage').dataset.view ?? '');

/** @type {(at: Point) => string} */
const translateTo = (at) => `translate(${at.X} ${at.Y})`;

/**
 * Where a car is at a time in turns, which may have a fraction.
 * @type {(car: Car, time: number) => Point}
 */
function positionOf({ trail }, time) {
  const [from, to] = [Math.floor(time), Math.ceil(time)].map((turn) => trail[Math.min(turn, trail.length - 1)]);
  const part = time % 1;
  return { X: from.X + (to.X - from.X) * part, Y: from.Y + (to.Y - from.Y) * part };
}

/**
 * The way that a car points, in degrees. The car swings to its new direction in the first half of a turn.
 * @type {(car: Car, time: number) => number}
 */
function headingOf({ trail }, time) {
  /** @type {(turn: number) => number} */
  const headingAfter = (turn) => {
    for (let i = Math.min(turn, trail.length - 1); i > 0; i--) {
      const across = trail[i].X - trail[i - 1].X;
      const down = trail[i].Y - trail[i - 1].Y;
      if (across !== 0 || down !== 0) return Math.atan2(down, across) * 180 / Math.PI;
    }
    return 0; // the car has not moved yet
  };
  const from = headingAfter(Math.floor(time));
  const shorterWay = (headingAfter(Math.ceil(time)) - from + 540) % 360 - 180;
  return from + shorterWay * Math.min(2 * (time % 1), 1);
}

/** @type {(crash: Crash) => SVGElement} */
const crashMark = ({ Hit }) => svgElement('path', { class: 'crash-mark', transform: translateTo(Hit), d: CRASH_STAR });

/** @type {(car: Car, isOwn: boolean, time: number, since: number) => SVGElement[]} */
function trailElements(car, isOwn, time, since) {
  const passed = car.trail.slice(Math.ceil(since), Math.floor(time) + 1);
  const points = [positionOf(car, since), ...passed, positionOf(car, time)].map(({ X, Y }) => `${X},${Y}`);
  const crashes = (car.crashes ?? []).filter(({ Turn }) => Turn > since && Turn <= time + 0.5);
  const stroke = `color-mix(in srgb, ${car.colour}, white 40%)`; // to show on asphalt
  return [
    svgElement('polyline', { class: isOwn ? 'trail own' : 'trail', stroke, points: points.join(' ') }),
    ...crashes.map(crashMark),
  ];
}

/** @type {(car: Car, isOwn: boolean, time: number) => SVGElement} */
function carElement(car, isOwn, time) {
  return svgElement('g', { transform: translateTo(positionOf(car, time)) },
    isOwn ? svgElement('circle', { class: 'halo', r: 1 }) : '',
    svgElement('use', { href: '#car', fill: car.colour, transform: `rotate(${headingOf(car, time)})` }),
    svgElement('text', { class: 'badge', y: 0.17 }, car.glyph));
}

/**
 * Draws the cars, with the player's on top. During the race, trails are short and finishers leave the track.
 * @type {(race: Pick<Race, 'cars' | 'ghost'>, time: number, showsWholeRace?: boolean) => void}
 */
export function drawCars({ cars, ghost }, time, showsWholeRace = false) {
  const since = showsWholeRace ? 0 : Math.max(time - RECENT_TURNS, 0);
  if (ghost) {
    // It has a halo, as the player's car does, so that it shows even under another car.
    const car = { ...cars[0], colour: '#ccd2db', glyph: '', trail: ghost, crashes: [] };
    byId('ghost').replaceChildren(...trailElements(car, false, time, since), carElement(car, true, time));
  }
  const onTrack = cars
    .filter((car, i) => showsWholeRace || i === 0 || !car.finished || time < car.trail.length - 1)
    .reverse();
  byId('trails').replaceChildren(...onTrack.flatMap((car) => trailElements(car, car === cars[0], time, since)));
  byId('cars').replaceChildren(...onTrack.map((car) => carElement(car, car === cars[0], time)));
}

/**
 * Marks where each arrow leads, and the way to the landing of the arrow that is held.
 * @type {(race: Race, held: number | undefined) => void}
 */
export function drawLandings({ cars: [player], options, over }, held) {
  if (over) {
    byId('landings').replaceChildren();
    return;
  }
  // An arrow beyond the vehicle's limits lands where another arrow does.
  const marks = options.filter((option) => !option.limited).map(({ to, crashes }) => (crashes
    ? svgElement('path', { class: 'crash', transform: translateTo(to), d: 'M-.2-.2L.2 .2M.2-.2L-.2 .2' })
    : svgElement('circle', { transform: translateTo(to), r: 0.22 })));
  if (held !== undefined) {
    const from = player.trail[player.trail.length - 1];
    const { to } = options[held];
    marks.push(svgElement('path', { class: 'aim', d: `M${from.X} ${from.Y}L${to.X} ${to.Y}` }));
    marks.push(svgElement('circle', { class: 'target', transform: translateTo(to), r: 0.42 }));
  }
  byId('landings').replaceChildren(...marks);
}
