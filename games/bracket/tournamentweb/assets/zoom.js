// Zooms and pans the drawing inside a box that scrolls.

export class Zoom {
  #box;

  /** @param {HTMLElement} box */
  constructor(box) {
    this.#box = box;
    box.addEventListener('wheel', (event) => {
      if (!event.ctrlKey) return; // a pinch on a touchpad comes with Ctrl too
      event.preventDefault();
      const { left, top } = box.getBoundingClientRect();
      this.by(Math.exp(-Math.sign(event.deltaY) * Math.min(Math.abs(event.deltaY), 25) / 100), event.clientX - left, event.clientY - top);
    }, { passive: false });
    box.onpointermove = (event) => { // a finger scrolls by itself
      if (event.pointerType === 'mouse' && event.buttons === 1) box.scrollBy(-event.movementX, -event.movementY);
    };
    box.onkeydown = (event) => {
      if (event.ctrlKey || event.metaKey) return;
      if (event.key === '+' || event.key === '=') this.by(1.25);
      if (event.key === '-') this.by(0.8);
    };
  }

  get #drawing() {
    return /** @type {SVGSVGElement} */ (this.#box.querySelector('svg'));
  }

  /** The scale at which all of it shows. */
  get #whole() {
    const { width, height } = this.#drawing.viewBox.baseVal;
    return Math.min((this.#box.offsetWidth - 4) / width, (this.#box.offsetHeight - 4) / height);
  }

  get #scale() {
    return this.#drawing.getBoundingClientRect().width / this.#drawing.viewBox.baseVal.width;
  }

  set #scale(scale) {
    const width = this.#drawing.viewBox.baseVal.width * Math.max(Math.min(scale, 3), this.#whole);
    this.#box.style.setProperty('--width', `${width}px`);
  }

  /** Shows as much as it can at no less than a scale. @param {number} [least] */
  fit(least = 0) {
    this.#scale = least;
  }

  /** Keeps one point of the box still, which is its middle by default. @param {number} factor */
  by(factor, x = this.#box.clientWidth / 2, y = this.#box.clientHeight / 2) {
    const [box, before] = [this.#box.getBoundingClientRect(), this.#drawing.getBoundingClientRect()];
    const [across, down] = [(box.left + x - before.left) / before.width, (box.top + y - before.top) / before.height];
    this.#scale *= factor;
    const after = this.#drawing.getBoundingClientRect();
    this.#box.scrollBy(after.left + across * after.width - box.left - x, after.top + down * after.height - box.top - y);
  }

  /** @type {(part: Element, least: number) => void} */
  centre(part, least) {
    this.#scale = Math.max(this.#scale, least);
    part.scrollIntoView({ block: 'center', inline: 'center' });
  }
}
