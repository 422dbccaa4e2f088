// Draws the cars of a race. It only shows what the server has decided.
import { byId } from '../../../../web/assets/dom.js';

/**
 * What raceview.go sends.
 * @typedef {{X: number, Y: number}} Point
 * @typedef {{Turn: number, Hit: Point, Car?: number}} Crash
 * @typedef {{name: string, vehicle: string, colour: string, glyph: string, place: number, finished: boolean, trail: Point[], crashes?: Crash[]}} Car
 * @typedef {{to: Point, crashes: boolean, limited: boolean}} Option
 * @typedef {{game: string, revision: number, setup: string, turns: number, over: boolean, cars: Car[], velocity: Point, options: Option[], advice: string}} Race
 */

const RECENT_TURNS = 5;

/** @type {() => Race} */
export const raceOnPage = () => JSON.parse(byId('stage').dataset.view ?? '');

/** @type {(tag: string, attributes: Record<string, string | number>, ...children: (Node | string)[]) => SVGElement} */
export function shape(tag, attributes, ...children) {
  const node = /** @type {SVGElement} */ (document.createElementNS('http://www.w3.org/2000/svg', tag));
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, String(value));
  node.append(...children);
  return node;
}

/** @type {(at: Point) => string} */
const placed = (at) => `translate(${at.X} ${at.Y})`;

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
 * The way that a car points, in degrees. It swings round from its last move to this one in the first half of a turn.
 * @type {(car: Car, time: number) => number}
 */
function headingOf({ trail }, time) {
  /** @type {(turn: number) => number} */
  const after = (turn) => {
    const moved = trail.slice(0, turn + 1).findLastIndex((to, i) => i > 0 && (to.X !== trail[i - 1].X || to.Y !== trail[i - 1].Y));
    return moved < 0 ? 0 : Math.atan2(trail[moved].Y - trail[moved - 1].Y, trail[moved].X - trail[moved - 1].X) * 180 / Math.PI;
  };
  const from = after(Math.floor(time));
  const shorterWay = (after(Math.ceil(time)) - from + 540) % 360 - 180;
  return from + shorterWay * Math.min(2 * (time % 1), 1);
}

/** @type {(car: Car, own: boolean, time: number, since: number) => SVGElement[]} */
function trailOf(car, own, time, since) {
  const points = [positionOf(car, since), ...car.trail.slice(Math.ceil(since), Math.floor(time) + 1), positionOf(car, time)];
  const bursts = (car.crashes ?? []).filter(({ Turn }) => Turn > since && Turn <= time + 0.5);
  return [
    shape('polyline', { class: own ? 'trail own' : 'trail', stroke: car.colour, points: points.map(({ X, Y }) => `${X},${Y}`).join(' ') }),
    ...bursts.map(({ Hit }) => shape('path', {
      class: 'burst', transform: placed(Hit), d: 'M0-.7L.15-.28L.55-.45L.32-.08L.7 .15L.27 .2L.35 .62L0 .33L-.35 .62L-.27 .2L-.7 .15L-.32-.08L-.55-.45L-.15-.28z',
    })),
  ];
}

/** @type {(car: Car, own: boolean, time: number) => SVGElement} */
function carOf(car, own, time) {
  return shape('g', { transform: placed(positionOf(car, time)) },
    own ? shape('circle', { class: 'halo', r: 1 }) : '',
    shape('use', { href: '#car', fill: car.colour, transform: `rotate(${headingOf(car, time)})` }),
    shape('text', { class: 'badge', y: 0.17 }, car.glyph));
}

/**
 * Draws the player last, so on top. During the race, trails are short and finishers leave the track.
 * @type {(race: Race, time: number, whole?: boolean) => void}
 */
export function drawCars({ cars }, time, whole = false) {
  const since = whole ? 0 : Math.max(time - RECENT_TURNS, 0);
  const onTrack = cars.filter((car, i) => whole || i === 0 || !car.finished || time < car.trail.length - 1).reverse();
  byId('trails').replaceChildren(...onTrack.flatMap((car) => trailOf(car, car === cars[0], time, since)));
  byId('cars').replaceChildren(...onTrack.map((car) => carOf(car, car === cars[0], time)));
}

/**
 * Marks where each arrow leads, and the way to the one that is being held.
 * @type {(race: Race, held: number | undefined) => void}
 */
export function drawLandings({ cars: [player], options, over }, held) {
  if (over) {
    byId('landings').replaceChildren();
    return;
  }
  // An arrow that asks too much lands where one of the others does.
  const marks = options.filter((option) => !option.limited).map(({ to, crashes }) => (crashes
    ? shape('path', { class: 'crash', transform: placed(to), d: 'M-.2-.2L.2 .2M.2-.2L-.2 .2' })
    : shape('circle', { transform: placed(to), r: 0.22 })));
  if (held !== undefined) {
    const [from, { to }] = [player.trail[player.trail.length - 1], options[held]];
    marks.push(shape('path', { class: 'aim', d: `M${from.X} ${from.Y}L${to.X} ${to.Y}` }), shape('circle', { class: 'target', transform: placed(to), r: 0.42 }));
  }
  byId('landings').replaceChildren(...marks);
}
