// Keeps the projector in step with its round, and sends the TA's moves.
import { byId, offerFullScreen } from '../../../web/assets/dom.js';
import { parsePage, request, showFailure, sleep, updateLiveParts } from '../../../web/assets/server.js';
import { fit } from './fit.js';

const POLL_EVERY_MS = 400;
/** A round that has ended changes little, and its page reads every answer. */
const POLL_AFTER_END_MS = 800;
/** The second half of a double press must not make the next move, since no move can be undone. */
const DOUBLE_PRESS_MS = 500;
/** How long the reason for a refused move stays up, although the polls are succeeding. */
const REFUSAL_MS = 5000;
/** A presenter's clicker sends one of these for "forward". */
const MAIN_KEYS = [' ', 'ArrowRight', 'PageDown'];

class Projector {
  /** The round and the step on show, which go back with a move. */
  #shown = { round: '', step: '' };
  /** When the timer runs out, by performance.now, or 0. */
  #closes = 0;
  /** Counts the moves' starts and ends. */
  #moveEvents = 0;
  #refusedAt = -Infinity;
  #fittedSlide = '';

  start() {
    this.#show(document);
    new ResizeObserver(() => fit(byId('stage'))).observe(byId('stage'));
    addEventListener('keydown', (event) => this.#onKey(event));
    byId('moves').onclick = ({ target }) => {
      const button = target instanceof Element && target.closest('button');
      if (button) this.#move(button.value);
    };
    offerFullScreen(byId('full-screen'));
    byId('full-screen').onclick = () => byId('full-screen').blur(); // or the space bar would press it again
    setInterval(() => this.#drawTimer(), 100);
    this.#poll();
  }

  /** @param {Document} page */
  #show(page) {
    const { round = '', step = '', millisLeft } = page.getElementById('projector')?.dataset ?? {};
    if (!updateLiveParts(page)) location.reload();
    this.#shown = { round, step };
    this.#closes = Number(millisLeft) && performance.now() + Number(millisLeft);
    this.#drawTimer();
    const slide = `${round} ${step} ${byId('stage').textContent}`;
    if (slide !== this.#fittedSlide) fit(byId('stage'));
    this.#fittedSlide = slide;
  }

  #drawTimer() {
    const seconds = Math.max(Math.ceil((this.#closes - performance.now()) / 1000), 0);
    const text = seconds < 60 ? String(seconds) : `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
    byId('timer').hidden = this.#closes === 0;
    if (byId('timer').textContent !== text) byId('timer').textContent = text;
  }

  #hasEnded() {
    return !byId('moves').querySelector('button');
  }

  /** Polls for ever, even after a failure, so that the page outlasts a restart. */
  async #poll() {
    for (let failures = 0; ; await sleep(this.#hasEnded() ? POLL_AFTER_END_MS : POLL_EVERY_MS)) {
      if (document.hidden) continue;
      const eventsBefore = this.#moveEvents;
      try {
        const answer = await request(location.pathname, undefined, failures);
        failures = 0;
        // An answer that crossed a move may be older than the move's own.
        if (this.#moveEvents === eventsBefore) this.#show(parsePage(answer));
        if (performance.now() - this.#refusedAt > REFUSAL_MS) showFailure();
      } catch (error) {
        failures++;
        showFailure(error);
      }
    }
  }

  /**
   * Sends a move once. It is not tried again, since a late Reveal would surprise the room.
   * @param {string} move
   */
  async #move(move) {
    if (byId('moves').ariaBusy) return;
    byId('moves').ariaBusy = 'true';
    const doublePressIsOver = sleep(DOUBLE_PRESS_MS);
    this.#moveEvents++;
    try {
      this.#show(parsePage(await request(location.pathname, { ...this.#shown, move }, 0)));
    } catch (error) {
      this.#refusedAt = performance.now();
      showFailure(error);
    }
    this.#moveEvents++;
    await doublePressIsOver;
    byId('moves').ariaBusy = null;
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const pressesFocusedButton = event.key === ' ' && document.activeElement instanceof HTMLButtonElement;
    if (event.ctrlKey || event.metaKey || event.altKey || pressesFocusedButton) return;
    const button = [...document.querySelectorAll('button')].find((b) => (MAIN_KEYS.includes(event.key)
      ? b.classList.contains('primary')
      : b.ariaKeyShortcuts === event.key.toUpperCase()));
    if (!button) return;
    event.preventDefault();
    if (!event.repeat) button.click();
  }
}

new Projector().start();
