// The text and the pad beside the track.
import { byId, element, svgElement } from '../../../../web/assets/dom.js';

/** @import {Car, Race} from './cars.js' */

/** @type {(size: number, positive: string, negative: string) => string} */
const formatSpeed = (size, positive, negative) => {
  if (size === 0) return '';
  return `${size > 0 ? positive : negative}${Math.abs(size)}`;
};

/** The player's place, which is empty if they drive alone. @type {(cars: Car[]) => string} */
export const placeText = (cars) => (cars.length > 1 ? ['1st', '2nd', '3rd', '4th'][cars[0].place - 1] : '');

/**
 * @param {Race} race
 * @param {string} news Takes the place of the race's advice, unless it is empty.
 */
export function drawDashboard({ cars, turns, velocity, advice, over }, news) {
  byId('turn').textContent = String(over ? cars[0].trail.length - 1 : turns + 1);
  const speeds = `${formatSpeed(velocity.X, '→', '←')} ${formatSpeed(velocity.Y, '↓', '↑')}`;
  byId('velocity').textContent = speeds.trim() || '0';
  byId('advice').textContent = news || advice;
  if (cars.length === 1) return; // homework has no opponents
  byId('place').textContent = placeText(cars);
  const standings = cars.toSorted((a, b) => a.place - b.place);
  byId('standings').replaceChildren(...standings.map((car) => standingsRow(car, car === cars[0])));
}

/** @type {(car: Car, isOwn: boolean) => HTMLElement} */
function standingsRow(car, isOwn) {
  const style = { x: 5, y: 8.5, 'font-size': 10, 'text-anchor': 'middle', fill: car.colour };
  return element('li', { className: isOwn ? 'own' : '' },
    svgElement('svg', { viewBox: '0 0 10 10', 'aria-hidden': 'true' }, svgElement('text', style, car.glyph)),
    element('bdi', {}, car.name),
    element('small', {}, car.finished ? 'finished' : car.vehicle));
}

/** @type {(race: Race, held: number | undefined) => void} */
export function drawPad({ options }, held) {
  byId('pad').querySelectorAll('button').forEach((button, arrow) => {
    const { crashes, limited } = options[arrow];
    button.classList.toggle('crash', crashes);
    button.classList.toggle('limited', limited);
    button.classList.toggle('held', arrow === held);
    const labels = [button.dataset.name, limited && 'beyond the vehicle', crashes && 'crash'];
    button.ariaLabel = labels.filter(Boolean).join(', ');
  });
}
