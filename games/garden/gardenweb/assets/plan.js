// Draws the plan: each item's figure, and over them the grips, labels and handles that a pointer takes hold of.
import { byId, element, svgElement } from '../../../../web/assets/dom.js';
import { placeText, sidesOf, sizeText } from './boxes.js';
import { hasWarning } from './verdicts.js';

/**
 * @import {Box, Point} from './boxes.js'
 * @import {Garden, ShownItem} from './garden.js'
 * @typedef {{figure: SVGElement, grip: HTMLElement, label: HTMLElement}} Parts
 */

/** The closest zoom has this many pixels for a metre. */
const MAX_PIXELS_PER_METRE = 160;
const ZOOM_STEP = 1.6;
/** An item of fewer pixels than this has a dot for a label, which would otherwise hide it and its neighbours. */
const LABEL_PIXELS = { tree: 38, other: 28 };

/**
 * Changes an attribute only if it differs, so that the browser paints no more than it must.
 * @type {(node: Element, name: string, value: string) => void}
 */
export function updateAttribute(node, name, value) {
  if (node.getAttribute(name) !== value) node.setAttribute(name, value);
}

/**
 * Gives a node these children, and leaves it alone if it has them already.
 * @type {(parent: Element, children: Element[]) => void}
 */
export function updateChildren(parent, children) {
  const isSame = parent.children.length === children.length && children.every((c, i) => c === parent.children[i]);
  if (!isSame) parent.replaceChildren(...children);
}

/** Stretches and turns an item's saved figure to fit its preview. @param {ShownItem} item */
function transformOf({ x, y, across, down, rotated, saved }) {
  if (rotated === saved.rotated) return `matrix(${across / saved.across} 0 0 ${down / saved.down} ${x} ${y})`;
  return `matrix(0 ${down / saved.across} ${across / saved.down} 0 ${x} ${y})`;
}

/** Returns a path that covers any garden and its crowns, with a hole for each box. @param {Box[]} boxes */
function everywhereBut(boxes) {
  const holes = boxes.map(({ x, y, across, down }) => `M${x} ${y}v${down}h${across}V${y}Z`); // anticlockwise
  return `M-200 -200H400V400H-200Z${holes.join('')}`;
}

export class Plan {
  window = byId('window');
  #plot = byId('plot');
  #garden;
  #zoom = 1;
  /** The pixels for a metre when the plot last changed size. */
  #scale = Infinity;
  /** The id of each figure's drawing, by its key. @type {Map<string, string>} */
  #figureIDs = new Map();
  /** @type {Map<number, Parts>} */
  #parts = new Map();

  /**
   * @param {Garden} garden
   * @param {() => void} onNewScale
   */
  constructor(garden, onNewScale) {
    this.#garden = garden;
    const { length, width } = garden.setup;
    this.window.style.setProperty('--length', String(length));
    this.window.style.setProperty('--width', String(width));
    new ResizeObserver(() => {
      this.#scale = this.pixelsPerMetre;
      this.#drawScale();
      onNewScale();
    }).observe(this.#plot);
  }

  get pixelsPerMetre() {
    return this.#plot.getBoundingClientRect().width / this.#garden.setup.length;
  }

  /** @type {(pointer: {clientX: number, clientY: number}) => Point} */
  pointAt({ clientX, clientY }) {
    const { left, top } = this.#plot.getBoundingClientRect();
    return { x: (clientX - left) / this.pixelsPerMetre, y: (clientY - top) / this.pixelsPerMetre };
  }

  /** @param {{clientX: number, clientY: number}} pointer */
  isUnder({ clientX, clientY }) {
    const { left, top, right, bottom } = this.window.getBoundingClientRect();
    return left <= clientX && clientX <= right && top <= clientY && clientY <= bottom;
  }

  /** Zooms about the picked item, or else the middle of the window. @param {1 | -1} way */
  zoom(way) {
    if (way > 0 && this.pixelsPerMetre >= MAX_PIXELS_PER_METRE) return;
    const { left, top, width, height } = this.window.getBoundingClientRect();
    const middle = { clientX: left + width / 2, clientY: top + height / 2 };
    const centre = this.#garden.pickedItem ?? this.pointAt(middle);
    this.#zoom = Math.max(this.#zoom * ZOOM_STEP ** way, 1);
    this.window.style.setProperty('--zoom', String(this.#zoom));
    const now = this.pointAt(middle);
    this.window.scrollBy((centre.x - now.x) * this.pixelsPerMetre, (centre.y - now.y) * this.pixelsPerMetre);
  }

  scrollToPicked() {
    this.#parts.get(this.#garden.picked)?.label.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }

  /**
   * Lays an element over a box on the plan.
   * @param {HTMLElement} node
   * @param {Box} box
   */
  place(node, box) {
    const { length, width } = this.#garden.setup;
    const { west, north } = sidesOf(box);
    Object.assign(node.style, {
      left: `${100 * west / length}%`,
      top: `${100 * north / width}%`,
      width: `${100 * box.across / length}%`,
      height: `${100 * box.down / width}%`,
    });
  }

  /** @param {string} season */
  draw(season) {
    const { items, state, draft } = this.#garden;
    this.#addFigures();
    this.#parts = new Map(items.map((item) => [item.number, this.#drawItem(item, season)]));
    /** @type {(numbers: number[]) => Parts[]} */
    const partsOf = (numbers) => numbers.flatMap((number) => this.#parts.get(number) ?? []);
    /** @type {(numbers: number[]) => number[]} */
    const resting = (numbers) => numbers.filter((number) => number !== draft?.number);
    const layers = { under: resting(state.under), above: resting(state.above), lifted: draft ? [draft.number] : [] };
    for (const [id, numbers] of Object.entries(layers)) {
      updateChildren(byId(id), partsOf(numbers).map(({ figure }) => figure));
    }
    const sheltered = resting(state.sheltered);
    updateAttribute(byId('uncut'), 'd', everywhereBut(items.filter(({ number }) => sheltered.includes(number))));
    const unsheltered = state.under.filter((number) => !state.sheltered.includes(number));
    const all = partsOf([...unsheltered, ...state.above, ...state.sheltered]);
    updateChildren(byId('grips'), [...all.map(({ grip }) => grip), ...all.map(({ label }) => label)]);
    this.#drawFrame();
    byId('empty').hidden = items.length > 0;
    this.window.classList.toggle('frozen', state.isFrozen);
  }

  #addFigures() {
    for (const [key, shapes] of Object.entries(this.#garden.state.figures)) {
      if (this.#figureIDs.has(key)) continue;
      const id = `figure-${this.#figureIDs.size}`;
      this.#figureIDs.set(key, id);
      const figure = byId('figures').appendChild(svgElement('g', { id }));
      figure.append(...shapes.map(({ fill, path }) => svgElement('path', { fill, d: path })));
    }
  }

  /** @type {(item: ShownItem, season: string) => Parts} */
  #drawItem(item, season) {
    const parts = this.#parts.get(item.number) ??
      { figure: svgElement('use'), grip: element('div', {}), label: element('span', {}) };
    const { figure, grip, label } = parts;
    const { length, width } = this.#garden.setup;
    const isPicked = item.number === this.#garden.picked;
    updateAttribute(figure, 'href', `#${this.#figureIDs.get(item.figure)}`);
    updateAttribute(figure, 'transform', transformOf(item));
    figure.classList.toggle('crown', item.isTree);
    // A crown over the whole plot would leave no ground to swipe, and hide the rest. Such a tree is held by its label.
    const isCanopy = item.isTree && item.across > Math.min(length, width);
    figure.classList.toggle('canopy', isCanopy);
    grip.hidden = isCanopy;
    grip.className = item.isTree ? 'grip round' : 'grip';
    grip.title = label.title = item.name;
    grip.dataset.item = label.dataset.item = String(item.number);
    this.place(grip, item);

    const { west, north } = sidesOf(item);
    label.style.left = `${100 * (west + item.across / 2) / length}%`;
    label.style.top = `${100 * (north + item.down / 2) / width}%`;
    label.className = 'label';
    label.classList.toggle('picked', isPicked);
    const isSmall = Math.max(item.across, item.down) * this.#scale < LABEL_PIXELS[item.isTree ? 'tree' : 'other'];
    label.classList.toggle('dot', isSmall && !isPicked);
    label.classList.toggle('warning', hasWarning(item));
    label.classList.toggle('unsaved', item.isUnsaved);
    label.dataset.hours = item.isTree ? item.light[season].hours : '';
    if (label.textContent !== item.label) label.replaceChildren(element('bdi', {}, item.label));
    return parts;
  }

  #drawFrame() {
    const { pickedItem: item, draft, isFreePlay } = this.#garden;
    const frame = byId('frame');
    frame.hidden = !item;
    if (!item) return;
    this.place(frame, item);
    frame.classList.toggle('round', item.isTree);
    frame.classList.toggle('fixed', !isFreePlay);
    byId('measure').textContent = draft ? `${sizeText(item)} at ${placeText(item)}` : '';
  }

  /** Draws the grid and the rulers, with as many lines as the zoom has room for. */
  #drawScale() {
    const { length, width } = this.#garden.setup;
    const room = 2.4 * parseFloat(getComputedStyle(this.window).fontSize) / this.pixelsPerMetre;
    const step = [1, 2, 5, 10, 20].find((metres) => metres >= room) ?? 50;
    /** @type {(side: number) => number[]} */
    const marks = (side) => Array.from({ length: Math.floor(side / step) + 1 }, (_, i) => i * step);
    const lines = [...marks(length).map((x) => `M${x} 0V${width}`), ...marks(width).map((y) => `M0 ${y}H${length}`)];
    byId('grid').setAttribute('d', lines.join(''));
    /** @type {(edge: 'left' | 'top', side: number) => HTMLElement[]} */
    const ruler = (edge, side) => marks(side).map((metres) => {
      const mark = element('span', { className: edge }, metres === 0 && edge === 'left' ? '0 m' : String(metres));
      mark.style[edge] = `${100 * metres / side}%`;
      return mark;
    });
    byId('rulers').replaceChildren(...ruler('left', length), ...ruler('top', width).slice(1));
    byId('zoom-out').ariaDisabled = String(this.#zoom === 1);
    byId('zoom-in').ariaDisabled = String(this.pixelsPerMetre >= MAX_PIXELS_PER_METRE);
  }
}
