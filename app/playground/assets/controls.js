// Buttons, selects and modals.
import { element, redraw, showProblem } from '../../../web/assets/dom.js';

/** @import {Button, Emoji, Modal, Select, SelectOption} from './api.js' */
/** @typedef {(customId: string, values: string[], click?: MouseEvent) => void} Press */

// These numbers are Discord's.
const BUTTON_TYPE = 2;
const PARAGRAPH_STYLE = 2;
/** @type {Record<number, string>} */
const BUTTON_CLASSES = { 1: 'primary', 3: 'success', 4: 'danger' };

/** @type {(item: {label: string, emoji?: Emoji}) => string} */
const caption = (item) => [item.emoji?.name, item.label].filter(Boolean).join(' ');

/**
 * A browser that cannot style a select's options shows only their text, and then needs the dash.
 * @type {(option: SelectOption) => Node}
 */
const optionCaption = ({ emoji, label, description }) => element('span', { className: 'choice' },
  emoji?.name !== undefined && element('span', { className: 'emoji' }, `${emoji.name} `),
  element('span', {}, label,
    description !== '' && element('small', {}, element('span', { hidden: true }, ' – '), description)));

/** @type {(item: Button | Select, press: Press) => HTMLElement} */
export function control(item, press) {
  const node = item.type === BUTTON_TYPE ? button(item, press) : menu(item, press);
  // An id starts with its command and its action, which outlast a redraw.
  node.dataset.action = (item.custom_id ?? '').split(':', 2).join(':');
  return node;
}

/**
 * Redraws a message.
 * A control keeps the focus only if its action is unchanged, so that one Enter too many makes no move.
 * @param {Element} message
 * @param {Node[]} parts
 */
export function redrawMessage(message, parts) {
  const focusedAction = () => document.activeElement?.closest('[data-action]')?.getAttribute('data-action');
  const before = focusedAction();
  redraw(message, parts);
  if (focusedAction() !== before && document.activeElement instanceof HTMLElement) document.activeElement.blur();
}

/** @type {(item: Select, press: Press) => HTMLElement} */
function menu(item, press) {
  const takesExactlyOne = (item.max_values ?? 1) <= 1 && item.min_values !== 0;
  return takesExactlyOne ? select(item, press) : multiSelect(item, press);
}

/** @type {(item: Button, press: Press) => HTMLElement} */
function button(item, press) {
  if (item.url && /^https?:/.test(item.url) && !item.disabled) {
    const properties = { className: 'button', href: item.url, target: '_blank', rel: 'noreferrer' };
    return element('a', properties, `${caption(item)} ↗`);
  }
  return element('button', {
    className: `button ${BUTTON_CLASSES[item.style] ?? ''}`,
    disabled: item.disabled,
    onclick: (click) => press(item.custom_id ?? '', [], click),
  }, caption(item));
}

/** @type {(item: Select, press: Press) => HTMLElement} */
function select(item, press) {
  const prompt = item.placeholder || 'Make a selection';
  const node = element('select', { className: 'field', disabled: item.disabled, ariaLabel: prompt },
    element('button', {}, document.createElement('selectedcontent')),
    element('option', { value: '', disabled: true, selected: true, hidden: true }, prompt),
    ...item.options.map((option) =>
      element('option', { value: option.value, selected: option.default }, optionCaption(option))));
  node.onchange = () => press(item.custom_id, [node.value]);
  return node;
}

/** @type {(item: Select, press: Press) => HTMLElement} */
function multiSelect(item, press) {
  const boxes = item.options.map((option) =>
    element('input', { type: 'checkbox', value: option.value, checked: option.default, disabled: item.disabled }));
  const apply = element('button', { className: 'button primary', disabled: item.disabled }, 'Apply');
  const node = element('details', { className: 'field' },
    element('summary', {}, item.placeholder || 'Make a selection'),
    ...item.options.map((option, i) => element('label', {}, boxes[i], optionCaption(option))),
    apply);
  apply.onclick = () => {
    node.open = false;
    press(item.custom_id, boxes.filter((box) => box.checked).map((box) => box.value));
  };
  return node;
}

/**
 * Shows a modal until it is cancelled, or submit succeeds.
 * @param {Modal} modal
 * @param {(values: string[]) => Promise<void>} submit
 */
export function openModal(modal, submit) {
  const inputs = modal.Fields.map((field) => {
    const shared = {
      className: 'field', value: field.value ?? '', placeholder: field.placeholder ?? '',
      required: field.required, minLength: field.min_length ?? 0, maxLength: field.max_length ?? 4000,
    };
    if (field.style !== PARAGRAPH_STYLE) return element('input', shared);
    const rows = Math.min(Math.max(shared.value.split('\n').length + 2, 5), 16);
    return element('textarea', { ...shared, rows });
  });
  const problem = element('p', { className: 'problem', role: 'alert', hidden: true });
  const send = element('button', { className: 'button primary' }, 'Submit');
  const cancel = element('button', { type: 'button', className: 'button' }, 'Cancel');
  const form = element('form', {},
    element('h2', {}, modal.Title),
    ...modal.Fields.map((field, i) => element('label', {}, element('span', {}, field.label), inputs[i])),
    problem,
    element('footer', {}, cancel, send));
  const dialog = element('dialog', { ariaLabel: modal.Title, onclose: () => dialog.remove() }, form);
  cancel.onclick = () => dialog.close();
  form.onsubmit = async (event) => {
    event.preventDefault();
    send.disabled = true;
    try {
      await submit(inputs.map((input) => input.value));
      dialog.close();
    } catch (error) {
      showProblem(problem, error);
      send.disabled = false;
    }
  };
  document.querySelector('dialog')?.remove();
  document.body.append(dialog);
  dialog.showModal();
  if (inputs[0] instanceof HTMLInputElement) inputs[0].select(); // one key must not wipe a long text
}
