// The geometry of the plan. Lengths are in metres, from the garden's north-west corner.

/**
 * @typedef {{x: number, y: number}} Point
 * @typedef {Point & {across: number, down: number, height: number, rotated: boolean, isTree: boolean}} Box
 *   x and y are an item's north-west corner, or a tree's trunk.
 * @typedef {{west: number, north: number, east: number, south: number}} Sides
 */

/** The smallest length that a garden can hold. */
export const TENTH = 0.1;

/** @type {(metres: number) => number} */
export const toTenths = (metres) => Math.round(metres * 10) / 10;

/**
 * Returns the sides of an item's footprint, or of a tree's crown.
 * @type {(box: Box) => Sides}
 */
export function sidesOf({ x, y, across, down, isTree }) {
  const [west, north] = isTree ? [x - across / 2, y - down / 2] : [x, y];
  return { west, north, east: west + across, south: north + down };
}

/** @type {(box: Box) => string} */
export const sizeText = (box) => (box.isTree ? `${box.across} m wide` : `${box.across} × ${box.down} m`);

/** @type {(box: Box) => string} */
export const placeText = ({ x, y }) => `(${x}, ${y})`;

/**
 * Returns only the measurements that differ, which is all that an edit may name.
 * @param {Box} from
 * @param {Box} to
 */
export function difference(from, to) {
  const names = /** @type {const} */ (['x', 'y', 'across', 'down', 'height']);
  return Object.fromEntries(names.filter((name) => from[name] !== to[name]).map((name) => [name, to[name]]));
}

/** Pulls a dragged side to the lines near it, so that items are easy to put edge to edge. It stops at the boundary. */
export class Magnet {
  #ends;
  #lines;
  #reach;

  /**
   * @param {Box[]} others
   * @param {{length: number, width: number}} site
   * @param {number} reach
   */
  constructor(others, site, reach) {
    const sides = others.filter((box) => !box.isTree).map(sidesOf);
    this.#ends = { x: site.length, y: site.width };
    this.#lines = {
      x: [0, site.length, ...sides.flatMap(({ west, east }) => [west, east])],
      y: [0, site.width, ...sides.flatMap(({ north, south }) => [north, south])],
    };
    this.#reach = reach;
  }

  /**
   * Returns a coordinate near to the given one. If it can, that puts the side at one of the offsets on a line.
   * @param {'x' | 'y'} axis
   * @param {number} coordinate
   * @param {number[]} offsets
   */
  snap(axis, coordinate, offsets) {
    const gaps = this.#lines[axis].flatMap((line) => offsets.map((offset) => line - offset - coordinate));
    const nearest = gaps.reduce((best, gap) => (Math.abs(gap) < Math.abs(best) ? gap : best), Infinity);
    const snapped = coordinate + (Math.abs(nearest) <= this.#reach ? nearest : 0);
    return toTenths(Math.max(Math.min(snapped, this.#ends[axis] - Math.max(0, ...offsets)), 0));
  }
}

/** @type {(box: Box, by: Point, magnet: Magnet) => Box} */
export function moved(box, by, magnet) {
  const x = magnet.snap('x', box.x + by.x, box.isTree ? [] : [0, box.across]);
  const y = magnet.snap('y', box.y + by.y, box.isTree ? [] : [0, box.down]);
  return { ...box, x, y };
}

/**
 * Pulls a side or a corner, such as "n" or "se". A crown grows all round its trunk.
 * @type {(box: Box, side: string, by: Point, magnet: Magnet) => Box}
 */
export function pulled(box, side, by, magnet) {
  const outX = Number(side.includes('e')) - Number(side.includes('w'));
  const outY = Number(side.includes('s')) - Number(side.includes('n'));
  if (box.isTree) {
    const size = Math.max(toTenths(box.across + 2 * (by.x * outX + by.y * outY) / side.length), TENTH);
    return { ...box, across: size, down: size };
  }
  let { west, north, east, south } = sidesOf(box);
  if (outX > 0) east = Math.max(magnet.snap('x', east + by.x, [0]), west + TENTH);
  if (outX < 0) west = Math.min(magnet.snap('x', west + by.x, [0]), east - TENTH);
  if (outY > 0) south = Math.max(magnet.snap('y', south + by.y, [0]), north + TENTH);
  if (outY < 0) north = Math.min(magnet.snap('y', north + by.y, [0]), south - TENTH);
  const [x, y, across, down] = [west, north, east - west, south - north].map(toTenths);
  return { ...box, x, y, across, down };
}
