// The page where a student programs a car. Run sends the program, and shows each piece of news as it comes.
import { byId, element, showProblem } from '../../../../web/assets/dom.js';
import { RequestError, parsePage, stream } from '../../../../web/assets/server.js';
import { Editor } from './editor.js';
import { followHandIn, isWaiting } from './hand-in.js';
import { Replay } from './replay.js';

/**
 * What driver.go sends.
 * @typedef {{line?: number, text?: string, cause: string, detail?: string, place: string}} Fault
 * @typedef {import('./replay.js').Lap & {verdict: string, setup: string, seed: number, facts?: string[],
 *   fault?: Fault, stage: string}} Trial
 * @typedef {{saved?: {source: string, revision: number}, place?: number, trial?: Trial,
 *   isHandedIn?: boolean}} News
 */

/** The revision that replaces whatever is saved. */
const ANY_REVISION = '-1';

/** @type {(fault: Fault | undefined) => void} */
function showFault(fault) {
  byId('fault').hidden = !fault;
  if (!fault) return;
  const cause = fault.cause.split('`').map((part, i) => (i % 2 ? element('code', {}, part) : part));
  byId('fault').replaceChildren(
    element('b', {}, fault.place),
    ...(fault.text ? [element('pre', {}, fault.text)] : []),
    element('p', {}, ...cause),
    ...(fault.detail ? [element('pre', { className: 'quiet' }, fault.detail)] : []));
}

class DriverPage {
  #form = /** @type {HTMLFormElement} */ (byId('form'));
  #revision = /** @type {HTMLInputElement} */ (byId('revision'));
  #editor = new Editor(() => this.#form.requestSubmit());
  #replay = new Replay();
  #savedText = this.#editor.text;
  #isRunning = false;

  start() {
    const track = /** @type {HTMLSelectElement} */ (byId('track'));
    const showSeed = () => { byId('seed-field').hidden = track.value !== 'random'; };
    track.onchange = showSeed;
    showSeed();
    this.#form.onsubmit = (event) => {
      event.preventDefault();
      if (!this.#isRunning) this.#send(event.submitter?.getAttribute('formaction') ?? this.#form.action);
    };
    if (isWaiting()) this.#followHandIn();
    addEventListener('beforeunload', (event) => {
      if (this.#editor.text !== this.#savedText) event.preventDefault();
    });
  }

  /** Answers Run and Hand in, which both save the program first. @param {string} path */
  async #send(path) {
    this.#setRunning(true, 'Saving…');
    showProblem(byId('problem'));
    showFault(undefined);
    const sent = this.#editor.text;
    try {
      const maxBytes = Number(this.#form.dataset.maxBytes);
      if (new Blob([sent.trim()]).size > maxBytes) {
        throw new Error(`The program was not saved, because it is over the limit of ${maxBytes / 1024} KiB.`);
      }
      const fields = Object.fromEntries([...new FormData(this.#form)].map(([name, value]) => [name, String(value)]));
      if (byId('seed-field').hidden) fields.seed = '';
      /** @type {News} */
      let last = {};
      for await (const news of /** @type {AsyncIterable<News>} */ (stream(path, fields))) {
        if (news.saved) this.#noteSaved(sent, news.saved);
        if (news.place) byId('status').textContent = `Saved. Waiting to run: number ${news.place} in the queue…`;
        last = news;
      }
      if (last.trial) this.#showTrial(last.trial);
      else if (last.isHandedIn) this.#showHandedIn();
      else throw new Error('The connection was lost before the answer came. Please try again.');
    } catch (error) {
      this.#showError(error);
    }
  }

  /** @type {(isRunning: boolean, status: string) => void} */
  #setRunning(isRunning, status) {
    this.#isRunning = isRunning;
    byId('run').ariaDisabled = String(isRunning); // a disabled button would lose the focus
    byId('status').textContent = status;
  }

  /** @type {(sent: string, saved: {source: string, revision: number}) => void} */
  #noteSaved(sent, { source, revision }) {
    this.#revision.value = String(revision);
    this.#savedText = sent;
    // A code fence has been taken off, and the line numbers must agree.
    if (this.#editor.text === sent && sent.trimEnd() !== source.trimEnd()) {
      this.#editor.text = source;
      this.#savedText = source;
    }
    byId('status').textContent = 'Saved. Running…';
  }

  #showHandedIn() {
    this.#setRunning(false, 'Saved, and handed in.');
    byId('hand-in').scrollIntoView({ block: 'nearest' });
    this.#followHandIn();
  }

  #followHandIn() {
    followHandIn().catch((error) => showProblem(byId('problem'), error));
  }

  /** @param {Trial} trial */
  #showTrial(trial) {
    this.#setRunning(false, `Saved. ${trial.verdict}.`);
    byId('stage').replaceChildren(...parsePage({ text: trial.stage }).body.childNodes);
    byId('verdict').textContent = trial.verdict;
    byId('setup').textContent = `${trial.setup} · ● is yours, and ■ is perfect`;
    byId('facts').textContent = trial.facts?.join('\n') ?? '';
    this.#replay.show(trial);
    if (this.#editor.text === this.#savedText) this.#editor.markLine(trial.fault?.line ?? 0);
    // A mended program should meet the same track.
    if (!byId('seed-field').hidden) this.#form.seed.value ||= String(trial.seed);
    showFault(trial.fault);
    const isLapBelow = byId('lap').offsetTop > this.#form.offsetTop;
    if (trial.fault) byId('fault').scrollIntoView({ block: 'nearest' });
    else if (isLapBelow) byId('lap').scrollIntoView();
  }

  /** @param {unknown} error */
  #showError(error) {
    this.#setRunning(false, this.#editor.text === this.#savedText ? '' : 'Your changes are not saved.');
    if (error instanceof RequestError && error.status === 409) {
      this.#revision.value = ANY_REVISION;
      error.message += ' Reload to see that one, or press the button again to replace it.';
    }
    showProblem(byId('problem'), error);
    byId('problem').scrollIntoView({ block: 'nearest' });
  }
}

new DriverPage().start();
