// The time of day, the season and the sun map. The server works out every shadow, and the slider chooses among them.
import { byId, svgElement } from '../../../../web/assets/dom.js';
import { request, sleep } from '../../../../web/assets/server.js';
import { updateAttribute, updateChildren } from './plan.js';

/**
 * @import {Garden, ShownItem} from './garden.js'
 * @typedef {{step: number, areas: {path: string, label: string}[]}} SunMap
 */

/** The shadows are long enough to see then, and short enough to tell apart. */
const FIRST_TIME = '14:00';
const RETRY_MS = 2000;

export class Sunlight {
  #garden;
  #slider = /** @type {HTMLInputElement} */ (byId('slider'));
  #showMap = /** @type {HTMLInputElement} */ (byId('show-map'));
  /** The time that the visitor chose, which a shorter day may not have. */
  #time = FIRST_TIME;
  /** A path for each moment of the day, by its address. It is empty while it loads. @type {Map<string, string[]>} */
  #shadows = new Map();
  /** @type {Map<number, SVGElement>} */
  #shadowNodes = new Map();
  #mapAddress = '';
  #isLoadingMap = false;

  /**
   * @param {Garden} garden
   * @param {() => void} onNewSeason
   */
  constructor(garden, onNewSeason) {
    this.#garden = garden;
    this.#slider.addEventListener('input', () => {
      this.#time = this.#day[this.#slider.valueAsNumber].time;
      this.draw();
    });
    this.#showMap.addEventListener('change', () => this.draw());
    byId('seasons').addEventListener('change', onNewSeason);
  }

  get season() {
    return /** @type {HTMLInputElement} */ (byId('seasons').querySelector(':checked')).value;
  }

  get #day() {
    return this.#garden.setup.days[this.season];
  }

  draw() {
    const isMap = this.#showMap.checked;
    byId('plot').classList.toggle('mapped', isMap);
    byId('clock').hidden = isMap;
    byId('legend').hidden = !isMap;
    if (isMap) this.#loadMap();
    else this.#drawMoment();
  }

  #drawMoment() {
    const day = this.#day;
    const index = Math.max(day.findLastIndex(({ time }) => time <= this.#time), 0);
    const { time = 'Night', sun = 'the sun does not rise', bearing = 0 } = day[index] ?? {};
    Object.assign(this.#slider, { max: day.length - 1, value: index, disabled: day.length === 0 });
    this.#slider.ariaValueText = `${time}, ${sun}`;
    byId('time').textContent = time;
    byId('sun-text').textContent = sun;
    byId('sun').style.rotate = `${bearing}deg`;
    byId('sun').hidden = day.length === 0;
    byId('plot').classList.toggle('night', day.length === 0);

    const casters = day.length === 0 ? [] : this.#garden.items.filter(({ shadows }) => shadows);
    this.#shadowNodes = new Map(casters.map((item) => [item.number, this.#drawShadow(item, index)]));
    updateChildren(byId('shadows'), [...this.#shadowNodes.values()]);
  }

  /** An item keeps its old shadow while a new one loads. @type {(item: ShownItem, index: number) => SVGElement} */
  #drawShadow({ number, shadows, x, y }, index) {
    const node = this.#shadowNodes.get(number) ?? svgElement('path');
    const address = `${this.#garden.setup.shadowsPath}?${shadows}&season=${this.season}`;
    if (!this.#shadows.has(address)) this.#loadShadows(address);
    const path = this.#shadows.get(address)?.[index];
    if (path) updateAttribute(node, 'd', path);
    updateAttribute(node, 'transform', `translate(${x} ${y})`);
    return node;
  }

  /** @param {string} address */
  async #loadShadows(address) {
    this.#shadows.set(address, []);
    const text = await load(address);
    if (text) this.#shadows.set(address, JSON.parse(text));
    else this.#shadows.delete(address);
    this.draw();
  }

  /** Loads one map at a time, and then whichever is wanted by then. */
  async #loadMap() {
    const { setup, state, pickedItem } = this.#garden;
    const without = pickedItem?.isTree ? pickedItem : undefined;
    const address = `${setup.path}/sun-map?season=${this.season}&without=${without?.number ?? 0}&at=${state.revision}`;
    if (this.#isLoadingMap || address === this.#mapAddress) return;
    this.#isLoadingMap = true;
    const text = await load(address);
    this.#isLoadingMap = false;
    if (text) {
      this.#mapAddress = address;
      drawMap(JSON.parse(text));
      byId('map-note').textContent = without ?
        `The map leaves out the shadow of ${without.name}, because no plant shades itself.` :
        'Pick a plant to see the light that it would get at each spot.';
    }
    this.draw();
  }
}

/**
 * Returns an answer, or nothing after a pause. The garden's own requests tell the visitor if the connection is lost.
 * @param {string} address
 */
async function load(address) {
  try {
    return (await request(address, undefined, Infinity)).text;
  } catch {
    await sleep(RETRY_MS);
    return '';
  }
}

/** @param {SunMap} map */
function drawMap({ step, areas }) {
  byId('sun-map').setAttribute('transform', `scale(${step}) translate(-0.5 -0.5)`);
  areas.forEach(({ path, label }, i) => {
    byId('sun-map').children[i].setAttribute('d', path);
    byId('legend').querySelectorAll('li')[i].textContent = label;
  });
}
