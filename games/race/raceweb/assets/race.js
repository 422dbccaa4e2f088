// Drives a race: sends each arrow to the server, and animates the cars to where the server puts them.
import { byId } from '../../../../web/assets/dom.js';
import { Queue } from '../../../../web/assets/queue.js';
import { isAskingToQuit } from '../../../../web/assets/quit.js';
import { onReturn, sleep } from '../../../../web/assets/server.js';
import { drawCars, drawLandings, raceOnPage } from './cars.js';
import { drawDashboard, drawPad, placeText } from './dashboard.js';
import { COAST, Steering } from './steering.js';

/** How long the cars take over one turn, in milliseconds. */
const TURN_MS = { live: 500, turnByTurn: 200, afterFinish: 60 };

class RacePage {
  #race = raceOnPage();
  /** The time on screen, in turns. This time runs until it has caught up with the race. */
  #time = this.#race.turns;
  #isAnimating = false;
  /**
   * A new object each time that the race goes live, so that an earlier loop can tell that it has been stopped.
   * @type {object | undefined}
   */
  #liveRun;
  #queue = new Queue(() => this.#stopLive());
  #steering = new Steering(() => this.#drawAim(), () => {
    if (!this.#liveRun) this.#steer(this.#steering.takeArrow());
  });

  start() {
    drawCars(this.#race, this.#time);
    drawDashboard(this.#race, this.#race.turns === 0 ? 'Start to the right, and drive one lap.' : '');
    this.#drawAim();
    byId('stage').focus({ preventScroll: true });

    const toggleLive = () => (this.#liveRun ? this.#stopLive() : this.#goLive());
    byId('live').onclick = () => {
      byId('stage').focus({ preventScroll: true }); // or Space would press this button again
      toggleLive();
    };
    addEventListener('keydown', (event) => {
      const isPlainPress = !event.repeat && !event.ctrlKey && !event.metaKey;
      if (event.key.toLowerCase() === 'l' && isPlainPress && !isAskingToQuit()) toggleLive();
      if (event.key === 'Escape') this.#stopLive();
    });
    // A race must not run on unwatched.
    addEventListener('blur', () => this.#stopLive());
    document.addEventListener('visibilitychange', () => this.#stopLive());
    byId('quit').addEventListener('toggle', () => {
      this.#stopLive();
      if (!isAskingToQuit()) byId('stage').focus({ preventScroll: true });
    });
    onReturn(() => this.#queue.catchUp(() => this.#send('state')));
  }

  #drawAim() {
    const held = this.#steering.arrow;
    drawLandings(this.#race, held ?? (this.#liveRun && COAST));
    drawPad(this.#race, held);
  }

  /** @param {number} arrow */
  #steer(arrow) {
    return this.#queue.save(async () => {
      const { game, revision, over } = this.#race;
      if (!over) await this.#send('steer', { game, revision, arrow });
    });
  }

  /** @type {(action: string, fields?: Record<string, string | number>) => Promise<void>} */
  async #send(action, fields) {
    const before = this.#race;
    /** @type {import('./cars.js').Race} */
    const race = JSON.parse((await this.#queue.send(`${location.pathname}/${action}`, fields)).text);
    if (race.game !== before.game || race.setup !== before.setup || race.turns < before.turns) {
      this.#stopLive();
      this.#queue.reloadWhenDone(); // another race has replaced this race
      return;
    }
    if (race.revision === before.revision) return;
    this.#race = race;
    /** @type {HTMLFormElement} */ (byId('quit')).revision.value = race.revision; // or Restart lap would be stale
    const crashed = race.cars[0].crashes?.some(({ Turn }) => Turn > before.turns) ?? false;
    byId('stage').classList.toggle('crashed', crashed);
    drawDashboard(race, crashed ? '💥 Crash! You stop, and miss two turns.' : '');
    this.#drawAim();
    this.#animate();
  }

  /** Whether the player's car has finished on screen. */
  #hasCrossedLine() {
    const [player] = this.#race.cars;
    return player.finished && this.#time >= player.trail.length - 1;
  }

  #turnDuration() {
    if (this.#hasCrossedLine()) return TURN_MS.afterFinish;
    if (this.#liveRun) return TURN_MS.live;
    const turnsBehind = this.#race.turns - this.#time;
    return TURN_MS.turnByTurn / Math.max(turnsBehind, 1);
  }

  /** Runs the time on screen up to the race's, in the background. */
  #animate() {
    if (this.#isAnimating) return;
    this.#isAnimating = true;
    let last = performance.now();
    const frame = () => {
      const now = performance.now();
      this.#time = Math.min(this.#time + (now - last) / this.#turnDuration(), this.#race.turns);
      last = now;
      drawCars(this.#race, this.#time);
      if (this.#hasCrossedLine()) byId('banner').textContent = `🏁 ${placeText(this.#race.cars)}`;
      this.#isAnimating = this.#time < this.#race.turns;
      if (this.#isAnimating) requestAnimationFrame(frame);
      else if (this.#race.over) setTimeout(() => location.reload(), 900); // the server draws the result
    };
    requestAnimationFrame(frame);
  }

  async #goLive() {
    const liveRun = {};
    this.#liveRun = liveRun;
    byId('live').textContent = 'Pause';
    for (const count of ['3', '2', '1']) {
      byId('banner').textContent = count;
      await sleep(TURN_MS.live);
      if (this.#liveRun !== liveRun) return;
    }
    byId('banner').textContent = '';
    this.#steering.dropTap();
    while (this.#liveRun === liveRun && !this.#race.over) {
      const sentAt = performance.now();
      const turnsBefore = this.#race.turns;
      await this.#steer(this.#steering.takeArrow());
      // Counting from the sending keeps the cars moving while the next arrow travels. A crash takes three turns.
      const turns = Math.max(this.#race.turns - turnsBefore, 1);
      await sleep(Math.max(sentAt + turns * TURN_MS.live - performance.now(), TURN_MS.live / 2));
      if (turns > 1) this.#steering.dropTap();
    }
  }

  #stopLive() {
    if (!this.#liveRun || this.#race.over) return;
    this.#liveRun = undefined;
    byId('live').textContent = 'Go live';
    byId('banner').textContent = '';
    this.#steering.dropTap();
  }
}

new RacePage().start();
