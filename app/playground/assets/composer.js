// The line where commands are typed, with its suggestions and attached files.
import { byId, element, showProblem } from '../../../web/assets/dom.js';

/** @import {Completion, Suggestion} from './api.js' */

/** @type {(suggestion: Suggestion) => Node[]} */
export const suggestionParts = ({ label, usage = '', detail = '' }) => [
  element('b', {}, label), element('span', { className: 'usage' }, usage), element('span', { className: 'detail' }, detail),
];

export class Composer {
  #input = /** @type {HTMLInputElement} */ (byId('line'));
  /** @type {File[]} */
  #files = [];
  /** @type {Suggestion[]} */
  #suggestions = [];
  /** The suggestion that Enter takes, or -1 if Enter sends the line. */
  #active = -1;
  /** Rises with each change to the line, so that a late list of suggestions is dropped. */
  #edits = 0;
  #complete;
  #run;

  /**
   * @param {(line: string) => Promise<Completion>} complete
   * @param {(line: string, files: File[]) => Promise<void>} run
   */
  constructor(complete, run) {
    this.#complete = complete;
    this.#run = run;
    this.#input.oninput = () => this.type(this.#input.value);
    this.#input.onclick = () => this.#suggest();
    this.#input.onblur = () => this.#close();
    this.#input.onkeydown = (event) => this.#key(event);
    byId('popup').onmousedown = (event) => event.preventDefault(); // keeps the focus in the line
    byId('composer').onsubmit = (event) => {
      event.preventDefault();
      this.#send();
    };
    const picker = /** @type {HTMLInputElement} */ (byId('picker'));
    byId('attach').onclick = () => picker.click();
    picker.onchange = () => {
      this.#attach([...this.#files, ...picker.files ?? []]);
      picker.value = '';
      this.#input.focus();
    };
  }

  /**
   * Puts text in the line, and suggests what comes next.
   * @param {string} line
   */
  type(line) {
    if (this.#input.value !== line) this.#input.value = line;
    this.#input.focus();
    this.report();
    this.#suggest();
  }

  /**
   * Runs a command at once if it needs no values, and otherwise starts typing it.
   * @param {string} line
   */
  async start(line) {
    const { runnable } = await this.#complete(line).catch(() => ({ runnable: false }));
    if (!runnable) return this.type(line);
    this.#input.value = line;
    return this.#send();
  }

  /**
   * Shows why something could not be done, or clears that.
   * @param {unknown} [error]
   */
  report(error) {
    showProblem(byId('problem'), error);
  }

  async #send() {
    const [line, files] = [this.#input.value, this.#files];
    if (!line.trim()) return;
    this.#input.value = '';
    this.#attach([]);
    this.#close();
    this.report();
    try {
      await this.#run(line, files);
    } catch (error) {
      this.report(error);
      this.#input.value ||= line;
      this.#attach([...files, ...this.#files]);
    }
  }

  async #suggest() {
    const [line, edit] = [this.#input.value, ++this.#edits];
    this.#activate(-1);
    if (!line.trimStart().startsWith('/')) return this.#close();
    const completion = await this.#complete(line).catch(() => undefined);
    if (edit !== this.#edits) return;
    if (!completion || (completion.runnable && !completion.suggestions)) return this.#close();

    this.#suggestions = completion.suggestions ?? [];
    byId('popup-heading').textContent = completion.heading;
    byId('suggestions').replaceChildren(...this.#suggestions.map((suggestion, i) => element('div',
      { id: `suggestion-${i}`, role: 'option', onclick: () => this.type(suggestion.line) }, ...suggestionParts(suggestion))));
    byId('popup').hidden = false;
    this.#input.ariaExpanded = 'true';
    this.#activate(completion.runnable || !completion.suggestions ? -1 : 0);
  }

  #close() {
    this.#edits++;
    this.#suggestions = [];
    this.#activate(-1);
    byId('popup').hidden = true;
    this.#input.ariaExpanded = 'false';
  }

  /** @param {number} index */
  #activate(index) {
    this.#active = index;
    const options = [...byId('suggestions').children];
    options.forEach((option, i) => { option.ariaSelected = String(i === index); });
    options[index]?.scrollIntoView({ block: 'nearest' });
    this.#input.setAttribute('aria-activedescendant', options[index]?.id ?? '');
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const count = this.#suggestions.length;
    if (event.key === 'Escape') return this.#close();
    if (count === 0 || event.isComposing) return;
    if (event.key === 'ArrowDown') this.#activate((this.#active + 1) % count);
    else if (event.key === 'ArrowUp') this.#activate((Math.max(this.#active, 0) + count - 1) % count);
    else if (event.key === 'Tab' && !event.shiftKey) this.type(this.#suggestions[Math.max(this.#active, 0)].line);
    else if (event.key === 'Enter' && this.#active >= 0) this.type(this.#suggestions[this.#active].line);
    else return;
    event.preventDefault();
  }

  /** @param {File[]} files */
  #attach(files) {
    this.#files = files;
    byId('attached').replaceChildren(...files.map((file) => element('button', {
      type: 'button', className: 'button', ariaLabel: `Remove ${file.name}`,
      onclick: () => this.#attach(files.filter((other) => other !== file)),
    }, `${file.name} ×`)));
  }
}
