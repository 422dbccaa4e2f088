// The line where commands are typed, with its suggestions and attached files.
import { byId, element, showProblem } from '../../../web/assets/dom.js';

/** @import {Completion, Suggestion} from './api.js' */

/** @type {(suggestion: Suggestion) => Node[]} */
export const suggestionParts = ({ label, usage = '', detail = '' }) => [
  element('b', {}, label),
  element('span', { className: 'usage' }, usage),
  element('span', { className: 'detail' }, detail),
];

export class Composer {
  #input = /** @type {HTMLInputElement} */ (byId('line'));
  /** @type {File[]} */
  #files = [];
  /** @type {Suggestion[]} */
  #suggestions = [];
  /** The index of the suggestion that Enter takes, or -1 if Enter sends the line. */
  #highlighted = -1;
  /** Rises with each change to the line, so that a late list of suggestions is dropped. */
  #editCount = 0;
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
    this.#input.onblur = () => this.#closeSuggestions();
    this.#input.onkeydown = (event) => this.#handleKey(event);
    byId('popup').onmousedown = (event) => event.preventDefault(); // keeps the focus in the line
    byId('composer').onsubmit = (event) => {
      event.preventDefault();
      this.#send();
    };
    const picker = /** @type {HTMLInputElement} */ (byId('picker'));
    byId('attach').onclick = () => picker.click();
    picker.onchange = () => {
      this.#setAttachments([...this.#files, ...picker.files ?? []]);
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
    this.showError();
    this.#suggest();
  }

  /**
   * Runs a command at once if it needs no values, and otherwise starts typing it.
   * @param {string} line
   */
  async runOrType(line) {
    const { runnable } = await this.#complete(line).catch(() => ({ runnable: false }));
    if (!runnable) return this.type(line);
    this.#input.value = line;
    return this.#send();
  }

  /**
   * Shows why something could not be done, or with no error clears the last problem.
   * @param {unknown} [error]
   */
  showError(error) {
    showProblem(byId('problem'), error);
  }

  async #send() {
    const line = this.#input.value;
    const files = this.#files;
    if (!line.trim()) return;
    this.#input.value = '';
    this.#setAttachments([]);
    this.#closeSuggestions();
    this.showError();
    try {
      await this.#run(line, files);
    } catch (error) {
      this.showError(error);
      this.#input.value ||= line;
      this.#setAttachments([...files, ...this.#files]);
    }
  }

  async #suggest() {
    const line = this.#input.value;
    const edit = ++this.#editCount;
    this.#highlight(-1);
    if (!line.trimStart().startsWith('/')) return this.#closeSuggestions();
    const completion = await this.#complete(line).catch(() => undefined);
    if (edit !== this.#editCount) return;
    if (!completion || (completion.runnable && !completion.suggestions)) return this.#closeSuggestions();

    this.#suggestions = completion.suggestions ?? [];
    byId('popup-heading').textContent = completion.heading;
    const options = this.#suggestions.map((suggestion, i) => {
      const properties = { id: `suggestion-${i}`, role: 'option', onclick: () => this.type(suggestion.line) };
      return element('div', properties, ...suggestionParts(suggestion));
    });
    byId('suggestions').replaceChildren(...options);
    byId('popup').hidden = false;
    this.#input.ariaExpanded = 'true';
    this.#highlight(completion.runnable || !completion.suggestions ? -1 : 0);
  }

  #closeSuggestions() {
    this.#editCount++;
    this.#suggestions = [];
    this.#highlight(-1);
    byId('popup').hidden = true;
    this.#input.ariaExpanded = 'false';
  }

  /** @param {number} index */
  #highlight(index) {
    this.#highlighted = index;
    const options = [...byId('suggestions').children];
    options.forEach((option, i) => { option.ariaSelected = String(i === index); });
    options[index]?.scrollIntoView({ block: 'nearest' });
    this.#input.setAttribute('aria-activedescendant', options[index]?.id ?? '');
  }

  /** @param {KeyboardEvent} event */
  #handleKey(event) {
    const count = this.#suggestions.length;
    if (event.key === 'Escape') return this.#closeSuggestions();
    if (count === 0 || event.isComposing) return;
    const current = Math.max(this.#highlighted, 0);
    if (event.key === 'ArrowDown') this.#highlight((this.#highlighted + 1) % count);
    else if (event.key === 'ArrowUp') this.#highlight((current + count - 1) % count);
    else if (event.key === 'Tab' && !event.shiftKey) this.type(this.#suggestions[current].line);
    else if (event.key === 'Enter' && this.#highlighted >= 0) this.type(this.#suggestions[current].line);
    else return;
    event.preventDefault();
  }

  /** @param {File[]} files */
  #setAttachments(files) {
    this.#files = files;
    byId('attached').replaceChildren(...files.map((file) => element('button', {
      type: 'button', className: 'button', ariaLabel: `Remove ${file.name}`,
      onclick: () => this.#setAttachments(files.filter((other) => other !== file)),
    }, `${file.name} ×`)));
  }
}
