// Keeps a knockout's bracket legible and on the latest result, until the viewer moves it.
// While it follows, a bracket that is too large for its box gives way to a close-up.
import { byId } from '../../../../web/assets/dom.js';
import { onHandling } from './handling.js';
import { Zoom } from './zoom.js';

/** How tall a name is on a phone, and the least that it is on a projector: in pixels, and as a share of the height. */
const PHONE_PX = 14;
const PROJECTOR_PX = 18.1;
const PROJECTOR_SHARE = 0.0225;
/** The space that is kept between a card and the side of the box. */
const EDGE_PX = 16;

export class Tree {
  #box;
  #zoom;
  #isProjector;

  /**
   * @param {HTMLElement} box
   * @param {() => boolean} isProjector
   */
  constructor(box, isProjector) {
    this.#box = box;
    this.#isProjector = isProjector;
    this.#zoom = new Zoom(box);
    /** @type {(id: string, move: () => void) => void} */
    const moveOnClick = (id, move) => {
      byId(id).onclick = () => {
        this.#stopFollowing();
        move();
      };
    };
    moveOnClick('smaller', () => this.#zoom.zoomBy(2 / 3));
    moveOnClick('larger', () => this.#zoom.zoomBy(3 / 2));
    moveOnClick('fit', () => this.#zoom.fit());
    byId('follow').onclick = () => {
      if (this.#isFollowing) this.#stopFollowing();
      else this.follow();
    };
    onHandling(box, () => this.#stopFollowing());
  }

  get #isFollowing() {
    return byId('follow').ariaPressed === 'true';
  }

  set #isFollowing(isFollowing) {
    byId('follow').ariaPressed = String(isFollowing);
  }

  /** The smallest scale at which the names can be read. */
  get #legibleScale() {
    const name = this.#box.querySelector('[data-seed]') ?? this.#box;
    const wanted = this.#isProjector() ? Math.max(PROJECTOR_PX, PROJECTOR_SHARE * innerHeight) : PHONE_PX;
    return wanted / parseFloat(getComputedStyle(name).fontSize);
  }

  get #whole() {
    return /** @type {SVGSVGElement} */ (this.#box.querySelector('.whole svg'));
  }

  follow() {
    this.#isFollowing = true;
    this.update();
  }

  /** Marks the newest result, and goes to it if the bracket is following. */
  update() {
    if (!this.#box.firstChild) return;
    const { match } = /** @type {HTMLElement} */ (byId('latest').firstElementChild).dataset;
    for (const card of this.#box.querySelectorAll(`[data-match="${match}"]`)) card.classList.add('newest');
    if (!this.#isFollowing) return;
    this.#box.classList.toggle('is-close', this.#zoom.scaleToFit(this.#whole) < this.#legibleScale);
    this.#showNewest();
  }

  /** Hands the whole bracket to the viewer, at the place that the close-up showed. */
  #stopFollowing() {
    this.#isFollowing = false;
    if (!this.#box.classList.contains('is-close')) return;
    this.#box.classList.remove('is-close');
    this.#showNewest();
  }

  #showNewest() {
    this.#zoom.fit(this.#legibleScale);
    const card = this.#zoom.drawing.querySelector('.newest');
    if (card) this.#showCard(card);
    else this.#box.scrollTo(0, 0);
  }

  /**
   * Brings a match near the middle, with a round's edge at the box's left, so that no name loses its start.
   * @param {Element} card
   */
  #showCard(card) {
    this.#zoom.centreOn(card);
    const box = this.#box.getBoundingClientRect();
    const { left, right } = card.getBoundingClientRect();
    const start = box.left + EDGE_PX;
    const [shift = 0] = [...this.#zoom.drawing.querySelectorAll('[data-match]')]
      .map((other) => other.getBoundingClientRect().left - start)
      .filter((by) => left - by >= box.left && right - by <= box.right - EDGE_PX)
      .sort((a, b) => Math.abs(a) - Math.abs(b));
    this.#box.scrollBy(shift, 0);
  }

  /** Goes to the visitor's latest match, which is the furthest that they have reached. */
  findOwn() {
    const name = [...this.#box.querySelectorAll('.whole .own')].at(-1);
    if (!name) return;
    this.#stopFollowing();
    this.#zoom.centreOn(name, this.#legibleScale);
  }
}
