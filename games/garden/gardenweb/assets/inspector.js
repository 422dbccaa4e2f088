// The picked item's fields. A field is saved when the visitor leaves it, or presses Enter.
import { byId, element } from '../../../../web/assets/dom.js';
import { toTenths } from './boxes.js';
import { lightText, verdictLines } from './verdicts.js';

/** @import {Garden, Item} from './garden.js' */

const FIELDS = /** @type {const} */ (['name', 'x', 'y', 'across', 'down', 'height']);

/** @type {(item: Item) => HTMLElement[]} */
export const verdictNodes = (item) => verdictLines(item)
  .map(({ text, isWarning }) => element('span', { className: isWarning ? 'bad' : 'good' }, text));

/**
 * Reads a typed length, or returns NaN. The fields hold text, because one of type number would make 15 of "1,5".
 * @param {string} typed
 */
function parseMetres(typed) {
  const text = typed.replace(',', '.').replace(/m\s*$/, '').trim();
  return text ? toTenths(Number(text)) : NaN;
}

export class Inspector {
  #form = /** @type {HTMLFormElement} */ (byId('inspector'));
  #garden;
  /** The number of the item whose values the fields have. */
  #shown = 0;
  /** The fields that have been typed in, and not yet saved. @type {Set<EventTarget | null>} */
  #typedIn = new Set();

  /**
   * @param {Garden} garden
   * @param {() => void} leave Takes the focus back to the plan.
   */
  constructor(garden, leave) {
    this.#garden = garden;
    for (const name of FIELDS) this.#field(name).addEventListener('change', () => this.#save(name));
    this.#form.addEventListener('input', ({ target }) => this.#typedIn.add(target));
    this.#form.addEventListener('submit', (event) => {
      event.preventDefault();
      leave();
    });
    this.#form.addEventListener('keydown', ({ key, target }) => {
      if (key !== 'Escape') return;
      if (target instanceof HTMLInputElement) target.value = target.defaultValue;
      this.#typedIn.clear();
      leave();
    });
    byId('suit').addEventListener('click', () => {
      if (garden.pickedItem) garden.moveToSuitableSpot(garden.pickedItem);
      leave();
    });
  }

  focus() {
    const first = FIELDS.map((name) => this.#field(name)).find(({ readOnly }) => !readOnly);
    first?.focus();
    first?.select();
  }

  /** @param {string} season */
  draw(season) {
    const { pickedItem: item, isFreePlay, state } = this.#garden;
    this.#form.hidden = !item;
    const isAnotherItem = item?.number !== this.#shown;
    this.#shown = item?.number ?? 0;
    if (!item) return;
    if (isAnotherItem) this.#typedIn.clear();
    for (const name of FIELDS) {
      const [field, value] = [this.#field(name), String(item[name])];
      // A name that was refused stays in its field, to be put right.
      if (isAnotherItem || (field.defaultValue !== value && !this.#typedIn.has(field))) field.value = value;
      field.defaultValue = value;
      field.readOnly ||= state.isFrozen;
    }
    byId('item-number').textContent = String(item.number);
    byId('item-light').replaceChildren(element('b', {}, lightText(item, season)), ...verdictNodes(item));
    byId('across-label').textContent = item.isTree ? 'Crown' : 'Length ↔\uFE0E';
    byId('down-field').hidden = item.isTree;
    byId('suit').hidden = !(isFreePlay && item.isUnsuited);
  }

  /** @param {typeof FIELDS[number]} name */
  #save(name) {
    const [item, field] = [this.#garden.pickedItem, this.#field(name)];
    if (!this.#typedIn.delete(field) || !item) return;
    if (name === 'name') {
      this.#garden.rename(item, field.value);
      return;
    }
    const metres = parseMetres(field.value);
    field.value = field.defaultValue; // until the edit shows the new value
    const box = { ...item, [name]: metres };
    if (Number.isFinite(metres)) this.#garden.reshape(item, item.isTree ? { ...box, down: box.across } : box);
    else this.#garden.refuse('Nothing was changed. That needs a number of metres, such as 2.5.');
  }

  /** @param {string} name */
  #field(name) {
    return /** @type {HTMLInputElement} */ (this.#form.elements.namedItem(name));
  }
}
