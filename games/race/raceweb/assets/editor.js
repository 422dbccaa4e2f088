// A textarea with line numbers, and the keys that Python's indentation needs.
import { byId, element } from '../../../../web/assets/dom.js';

const INDENT = '    ';

export class Editor {
  #area = /** @type {HTMLTextAreaElement} */ (byId('program'));
  #numbers = byId('line-numbers');
  #faultyLine = 0;
  /** Set by Escape, so that the keyboard is not trapped. */
  #tabLeaves = false;

  /** @param {() => void} run */
  constructor(run) {
    this.#drawNumbers();
    this.#area.addEventListener('input', () => this.markLine(0));
    this.#area.addEventListener('scroll', () => { this.#numbers.scrollTop = this.#area.scrollTop; });
    this.#area.addEventListener('keydown', (event) => {
      if (!event.isComposing && this.#handleKey(event, run)) event.preventDefault();
      if (event.key !== 'Shift') this.#tabLeaves = event.key === 'Escape';
    });
  }

  get text() {
    return this.#area.value;
  }

  set text(text) {
    this.#area.value = text;
    this.#drawNumbers();
  }

  /** Marks a line's number, and brings it into view. 0 marks none. @param {number} line */
  markLine(line) {
    this.#faultyLine = line;
    this.#drawNumbers();
    const marked = this.#numbers.querySelector('.faulty');
    if (!marked) return;
    const offset = marked.getBoundingClientRect().top - this.#area.getBoundingClientRect().top;
    const height = this.#area.clientHeight;
    if (offset < 0 || offset > height - marked.clientHeight) this.#area.scrollTop += offset - height / 2;
  }

  #drawNumbers() {
    const numbers = document.createDocumentFragment();
    for (let line = 1, count = this.text.split('\n').length; line <= count; line++) {
      numbers.append(element('div', { className: line === this.#faultyLine ? 'faulty' : '' }, String(line)));
    }
    this.#numbers.replaceChildren(numbers);
    this.#numbers.scrollTop = this.#area.scrollTop;
  }

  /** Returns whether the key has been dealt with. @type {(event: KeyboardEvent, run: () => void) => boolean} */
  #handleKey({ key, ctrlKey, metaKey, shiftKey }, run) {
    const { selectionStart: start, selectionEnd: end } = this.#area;
    const lineStart = this.text.slice(0, start).lastIndexOf('\n') + 1;
    const before = this.text.slice(lineStart, start);
    const indent = /^\t/m.test(this.text) ? '\t' : INDENT;
    if (key === 'Enter' && (ctrlKey || metaKey)) {
      run();
    } else if (key === 'Enter') {
      const opensBlock = /^[^#]*:\s*(#.*)?$/.test(before);
      this.#replace(start, end, `\n${before.match(/^\s*/)?.[0]}${opensBlock ? indent : ''}`);
    } else if (key === 'Backspace' && start === end && /^( {4})+$/.test(before)) {
      this.#replace(start - INDENT.length, end, '');
    } else if (key !== 'Tab' || this.#tabLeaves) {
      return false;
    } else if (start === end && !shiftKey) {
      this.#replace(start, end, indent);
    } else {
      this.#shiftLines(lineStart, end, shiftKey ? '' : indent);
    }
    return true;
  }

  /**
   * Indents the lines in a range or, given no indent, takes one away.
   * @type {(start: number, end: number, indent: string) => void}
   */
  #shiftLines(start, end, indent) {
    const wasSelection = this.#area.selectionStart !== end;
    const lines = this.text.slice(start, end);
    const shifted = indent ? lines.replace(/^(?=.)/gm, indent) : lines.replace(/^( {1,4}|\t)/gm, '');
    if (shifted === lines) return;
    this.#replace(start, end, shifted);
    if (wasSelection) this.#area.setSelectionRange(start, start + shifted.length);
  }

  /**
   * execCommand is the only way to change a textarea that Ctrl+Z can undo.
   * @type {(start: number, end: number, text: string) => void}
   */
  #replace(start, end, text) {
    this.#area.setSelectionRange(start, end);
    document.execCommand(text ? 'insertText' : 'delete', false, text);
  }
}
