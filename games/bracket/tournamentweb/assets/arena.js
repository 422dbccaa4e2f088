// Lays a tournament's panels out for the screen, and turns their pages.
import { byId, offerFullScreen } from '../../../../web/assets/dom.js';
import { sleep, updateLiveParts } from '../../../../web/assets/server.js';
import { Pager } from './pager.js';
import { Tree } from './tree.js';

const TURN_EVERY_MS = 8000;

/** The style sheet decides which screens get the projector's layout. */
const isProjector = () => getComputedStyle(byId('arena')).getPropertyValue('--is-projector') !== '';

export class Arena {
  #pagers = [.../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll('.sheet'))]
    .map((sheet) => new Pager(sheet, () => this.#setPaused(true)));
  #tree = document.getElementById('tree') && new Tree(byId('tree'), isProjector);
  #isPaused = false;

  constructor() {
    byId('pause').onclick = () => this.#setPaused(!this.#isPaused);
    byId('mine').onclick = () => {
      this.#findOwn();
      document.querySelector('.view')?.scrollIntoView({ block: 'nearest' });
    };
    offerFullScreen(byId('project'));
    document.onfullscreenchange = () => {
      if (!document.fullscreenElement) return;
      this.#setPaused(false);
      this.#tree?.follow();
    };
    this.#layOut();
    // A player has come to read, so their page opens at their own rows and stays there.
    if ('isPlayer' in byId('progress').dataset) this.#findOwn();
    new ResizeObserver(() => this.#layOut()).observe(byId('panels'));
    this.#turnPages();
  }

  /** Shows a newer copy of the page, and keeps the viewer's place in every panel. @param {Document} copy */
  update(copy) {
    if (!updateLiveParts(copy)) location.reload();
    document.title = copy.title;
    byId('arena').className = copy.getElementById('arena')?.className ?? '';
    this.#layOut();
  }

  #layOut() {
    const { seed } = byId('progress').dataset;
    for (const part of document.querySelectorAll(`#tree [data-seed="${seed}"], [data-seeds~="${seed}"]`)) {
      part.classList.add('own');
    }
    byId('mine').hidden = !seed;
    for (const pager of this.#pagers) pager.clear();
    if (isProjector()) {
      for (const pager of this.#pagers) pager.indexByName();
      for (const pager of this.#pagers) pager.layOut();
    }
    byId('pause').hidden = !this.#pagers.some((pager) => pager.hasPages);
    this.#tree?.update();
  }

  #findOwn() {
    this.#setPaused(true);
    for (const pager of this.#pagers) pager.find(byId('progress').dataset.seed ?? '');
    this.#tree?.findOwn();
  }

  /** @param {boolean} isPaused */
  #setPaused(isPaused) {
    this.#isPaused = isPaused;
    byId('pause').textContent = isPaused ? 'Turn pages' : 'Pause';
    byId('pause').classList.toggle('primary', isPaused);
  }

  async #turnPages() {
    for (;;) {
      await sleep(TURN_EVERY_MS);
      if (!this.#isPaused) this.#pagers.forEach((pager) => pager.turn(1));
    }
  }
}
