// The line where commands are typed, with its suggestions and attached files.
import { byId, element, showProblem } from '../../../web/assets/dom.js';

/** @import {Completion, Suggestion} from './api.js' */

/** @type {(suggestion: Suggestion) => Node[]} */
const suggestionParts = ({ label, usage = '', detail = '' }) => [
  element('b', {}, label),
  element('span', { className: 'usage' }, usage),
  element('span', { className: 'detail' }, detail),
];

export class Composer {
  #input = /** @type {HTMLInputElement} */ (byId('line'));
  #picker = /** @type {HTMLInputElement} */ (byId('picker'));
  /** @type {File[]} */
  #files = [];
  /** @type {Suggestion[]} */
  #suggestions = [];
  /** The index of the suggestion that Enter takes, or -1 if Enter sends the line. */
  #highlighted = -1;
  /** Rises with each change to the line, so that a late list of suggestions is dropped. */
  #editCount = 0;
  /**
   * Settles when the suggestions for the present line have been shown. It is undefined once they have.
   * @type {Promise<void> | undefined}
   */
  #loading;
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
    byId('attach').onclick = () => this.#picker.click();
    this.#picker.onchange = () => {
      this.#setAttachments([...this.#files, ...this.#picker.files ?? []]);
      this.#picker.value = '';
      this.#closeSuggestions();
      this.#input.focus();
    };
  }

  /**
   * Puts text in the line, and suggests what comes next.
   * @param {string} line
   */
  type(line) {
    if (this.#input.value !== line) {
      this.#input.value = line;
      this.#input.scrollLeft = this.#input.scrollWidth;
    }
    this.#input.focus();
    this.showError();
    this.#suggest();
  }

  /**
   * Starts a command as if it had been picked from the list, with its first required option named.
   * @param {string} name Such as "/pet rename".
   */
  async pick(name) {
    const completion = await this.#complete(name).catch(() => undefined);
    this.type(completion?.suggestions?.find(({ label }) => label === name)?.line ?? `${name} `);
  }

  /**
   * Sends a whole line, as if it had been typed.
   * @param {string} line
   */
  send(line) {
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

  /** @param {Suggestion} suggestion */
  #take({ line, file }) {
    this.type(line);
    if (file) this.#picker.click();
  }

  /** Waits for the list to catch up first, since an older suggestion would drop the last letters typed. */
  async #takeWhenLoaded() {
    await this.#loading;
    const suggestion = this.#suggestions[Math.max(this.#highlighted, 0)];
    if (suggestion && !this.#loading) this.#take(suggestion);
  }

  #suggest() {
    const loading = this.#loadSuggestions().finally(() => {
      if (this.#loading === loading) this.#loading = undefined;
    });
    this.#loading = loading;
  }

  async #loadSuggestions() {
    const line = this.#input.value;
    const edit = ++this.#editCount;
    this.#highlight(-1);
    if (!line.trimStart().startsWith('/')) return this.#closeSuggestions();
    const completion = await this.#complete(line).catch(() => undefined);
    if (edit !== this.#editCount) return;
    if (!completion) return this.#closeSuggestions();
    this.#suggestions = (completion.suggestions ?? []).filter(({ file }) => !file || this.#files.length === 0);
    const isEmpty = this.#suggestions.length === 0;
    if (completion.runnable && isEmpty) return this.#closeSuggestions();

    byId('popup-heading').textContent = completion.heading;
    const options = this.#suggestions.map((suggestion, i) => {
      const properties = { id: `suggestion-${i}`, role: 'option', onclick: () => this.#take(suggestion) };
      return element('div', properties, ...suggestionParts(suggestion));
    });
    byId('suggestions').replaceChildren(...options);
    byId('popup').hidden = false;
    this.#input.ariaExpanded = 'true';
    this.#highlight(completion.runnable || isEmpty ? -1 : 0);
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
    if (event.isComposing) return;
    const current = Math.max(this.#highlighted, 0);
    if (event.key === 'Tab' && !event.shiftKey && (count > 0 || this.#loading)) this.#takeWhenLoaded();
    else if (count === 0) return;
    else if (event.key === 'ArrowDown') this.#highlight((this.#highlighted + 1) % count);
    else if (event.key === 'ArrowUp') this.#highlight((current + count - 1) % count);
    else if (event.key === 'Enter' && this.#highlighted >= 0) this.#takeWhenLoaded();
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
