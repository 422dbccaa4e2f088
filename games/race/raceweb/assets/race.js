// Drives a race: sends each arrow to the server, and glides the cars to where it says that they are.
import { byId } from '../../../../web/assets/dom.js';
import { drawDash, drawPad } from './dash.js';
import { Queue } from '../../../../web/assets/queue.js';
import { isAskingToQuit } from '../../../../web/assets/quit.js';
import { drawCars, drawLandings, raceOnPage } from './scene.js';
import { onReturn, pause } from '../../../../web/assets/server.js';
import { COAST, Wheel } from './wheel.js';

/** How long the cars take over one turn, in milliseconds. */
const PACE = { live: 500, turnByTurn: 200, afterTheFlag: 60 };

class Driver {
  #race = raceOnPage();
  /** The time on screen, in turns. It runs until it has caught up with the race. */
  #time = this.#race.turns;
  #gliding = false;
  /** An object for each spell of live driving, so that one which has been stopped can tell. @type {object | undefined} */
  #spell;
  #queue = new Queue(() => this.#stop());
  #wheel = new Wheel(() => this.#drawAim(), () => this.#spell || this.#steer(this.#wheel.take()));

  start() {
    drawCars(this.#race, this.#time);
    drawDash(this.#race, this.#race.turns === 0 ? 'Start to the right, and drive one lap.' : '');
    this.#drawAim();
    byId('stage').focus({ preventScroll: true });

    const toggle = () => (this.#spell ? this.#stop() : this.#goLive());
    byId('live').onclick = () => {
      byId('stage').focus({ preventScroll: true }); // or Space would press this button again
      toggle();
    };
    addEventListener('keydown', (event) => {
      if (event.key.toLowerCase() === 'l' && !event.repeat && !event.ctrlKey && !event.metaKey && !isAskingToQuit()) toggle();
      if (event.key === 'Escape') this.#stop();
    });
    // A race must not run on unwatched.
    addEventListener('blur', () => this.#stop());
    document.addEventListener('visibilitychange', () => this.#stop());
    byId('quit').addEventListener('toggle', () => {
      this.#stop();
      if (!isAskingToQuit()) byId('stage').focus({ preventScroll: true });
    });
    onReturn(() => this.#queue.look(() => this.#call('state')));
  }

  #drawAim() {
    const held = this.#wheel.arrow;
    drawLandings(this.#race, held ?? (this.#spell && COAST));
    drawPad(this.#race, held);
  }

  /** @param {number} arrow */
  #steer(arrow) {
    return this.#queue.save(async () => {
      if (!this.#race.over) await this.#call('steer', { game: this.#race.game, revision: this.#race.revision, arrow });
    });
  }

  /** @type {(action: string, fields?: Record<string, string | number>) => Promise<void>} */
  async #call(action, fields) {
    const before = this.#race;
    /** @type {import('./scene.js').Race} */
    const race = JSON.parse((await this.#queue.send(`${location.pathname}/${action}`, fields)).text);
    if (race.game !== before.game || race.setup !== before.setup || race.turns < before.turns) {
      this.#stop();
      this.#queue.reloadWhenDone(); // another race has taken this one's place
      return;
    }
    if (race.revision === before.revision) return;
    this.#race = race;
    const crashed = race.cars[0].crashes?.some(({ Turn }) => Turn > before.turns) ?? false;
    byId('stage').classList.toggle('crashed', crashed);
    drawDash(race, crashed ? '💥 Crash! You stop, and miss two turns.' : '');
    this.#drawAim();
    this.#glide();
  }

  #pace() {
    const [player] = this.#race.cars;
    if (player.finished && this.#time >= player.trail.length - 1) return PACE.afterTheFlag;
    return this.#spell ? PACE.live : PACE.turnByTurn / Math.max(this.#race.turns - this.#time, 1); // quicker while it lags
  }

  /** Runs the time on screen up to the race's, in the background. */
  #glide() {
    if (this.#gliding) return;
    this.#gliding = true;
    let last = performance.now();
    const frame = () => {
      const now = performance.now();
      this.#time = Math.min(this.#time + (now - last) / this.#pace(), this.#race.turns);
      last = now;
      drawCars(this.#race, this.#time);
      if (this.#pace() === PACE.afterTheFlag) byId('banner').textContent = `🏁 ${byId('place').textContent}`;
      this.#gliding = this.#time < this.#race.turns;
      if (this.#gliding) requestAnimationFrame(frame);
      else if (this.#race.over) setTimeout(() => location.reload(), 900); // the server draws the result
    };
    requestAnimationFrame(frame);
  }

  async #goLive() {
    const spell = this.#spell = {};
    byId('live').textContent = 'Pause';
    for (const count of ['3', '2', '1']) {
      byId('banner').textContent = count;
      await pause(PACE.live);
      if (this.#spell !== spell) return;
    }
    byId('banner').textContent = '';
    this.#wheel.forget();
    while (this.#spell === spell && !this.#race.over) {
      const [sent, turnsBefore] = [performance.now(), this.#race.turns];
      await this.#steer(this.#wheel.take());
      // Counting from the sending keeps the cars moving while the next arrow travels. A crash takes three turns.
      const turns = Math.max(this.#race.turns - turnsBefore, 1);
      await pause(Math.max(sent + turns * PACE.live - performance.now(), PACE.live / 2));
      if (turns > 1) this.#wheel.forget();
    }
  }

  #stop() {
    if (!this.#spell || this.#race.over) return;
    this.#spell = undefined;
    byId('live').textContent = 'Go live';
    byId('banner').textContent = '';
    this.#wheel.forget();
  }
}

new Driver().start();
