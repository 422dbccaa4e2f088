// The text and the pad beside the track.
import { byId, element } from '../../../../web/assets/dom.js';
import { shape } from './scene.js';

/** @import {Race} from './scene.js' */

/** @type {(size: number, positive: string, negative: string) => string} */
const along = (size, positive, negative) => (size === 0 ? '' : `${size > 0 ? positive : negative}${Math.abs(size)}`);

/**
 * @param {Race} race
 * @param {string} news
 */
export function drawDash({ cars, turns, velocity, advice, over }, news) {
  byId('place').textContent = ['1st', '2nd', '3rd', '4th'][cars[0].place - 1];
  byId('turn').textContent = String(over ? cars[0].trail.length - 1 : turns + 1);
  byId('velocity').textContent = `${along(velocity.X, '→', '←')} ${along(velocity.Y, '↓', '↑')}`.trim() || '0';
  byId('advice').textContent = news || advice;
  byId('standings').replaceChildren(...cars.toSorted((a, b) => a.place - b.place).map((car) => element('li', { className: car === cars[0] ? 'own' : '' },
    shape('svg', { viewBox: '0 0 10 10', 'aria-hidden': 'true' }, shape('text', { x: 5, y: 8.5, 'font-size': 10, 'text-anchor': 'middle', fill: car.colour }, car.glyph)),
    element('bdi', {}, car.name),
    element('small', {}, car.finished ? 'finished' : car.vehicle))));
}

/** @type {(race: Race, held: number | undefined) => void} */
export function drawPad({ options }, held) {
  byId('pad').querySelectorAll('button').forEach((button, arrow) => {
    const { crashes, limited } = options[arrow];
    button.classList.toggle('crash', crashes);
    button.classList.toggle('limited', limited);
    button.classList.toggle('held', arrow === held);
    button.ariaLabel = [button.dataset.name, limited && 'beyond the vehicle', crashes && 'crash'].filter(Boolean).join(', ');
  });
}
