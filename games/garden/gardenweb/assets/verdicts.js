// Puts what the server says about an item's light into lines.

/** @import {Item} from './garden.js' */

/** @type {(item: Item) => boolean} */
export const hasWarning = (item) => item.isUnsuited || item.overhangs;

/** @type {(item: Item, season: string) => string} */
export const lightText = ({ light }, season) => `${light[season].hours}, ${light[season].kind}`;

/**
 * Returns a tree's verdict, and any other warning. Other items have no lines.
 * @type {(item: Item) => {text: string, isWarning: boolean}[]}
 */
export function verdictLines(item) {
  const light = { text: `${item.verdict}: it needs ${item.needs}.`, isWarning: item.isUnsuited };
  const crown = { text: 'Its crown crosses the boundary.', isWarning: true };
  return [...(item.isTree ? [light] : []), ...(item.overhangs ? [crown] : [])];
}
