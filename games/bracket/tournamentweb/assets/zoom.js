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
      const step = Math.sign(event.deltaY) * Math.min(Math.abs(event.deltaY), 25);
      this.zoomBy(Math.exp(-step / 100), event.clientX - left, event.clientY - top);
    }, { passive: false });
    box.onpointermove = (event) => { // a finger scrolls by itself
      if (event.pointerType === 'mouse' && event.buttons === 1) box.scrollBy(-event.movementX, -event.movementY);
    };
    box.onkeydown = (event) => {
      if (event.ctrlKey || event.metaKey) return;
      if (event.key === '+' || event.key === '=') this.zoomBy(1.25);
      if (event.key === '-') this.zoomBy(0.8);
    };
  }

  /** The box may hold several drawings, of which one shows. */
  get drawing() {
    return [...this.#box.querySelectorAll('svg')].filter((drawing) => drawing.checkVisibility())[0];
  }

  /** Returns the scale at which all of a drawing shows. */
  scaleToFit(drawing = this.drawing) {
    const { width, height } = drawing.viewBox.baseVal;
    return Math.min((this.#box.offsetWidth - 4) / width, (this.#box.offsetHeight - 4) / height);
  }

  get #scale() {
    return this.drawing.getBoundingClientRect().width / this.drawing.viewBox.baseVal.width;
  }

  set #scale(scale) {
    const width = this.drawing.viewBox.baseVal.width * Math.max(Math.min(scale, 3), this.scaleToFit());
    this.#box.style.setProperty('--width', `${width}px`);
  }

  /** Shows as much of the drawing as it can, at no less than a scale. @param {number} [minScale] */
  fit(minScale = 0) {
    this.#scale = minScale;
  }

  /** Zooms around a point of the box, which is its middle by default. @param {number} factor */
  zoomBy(factor, x = this.#box.clientWidth / 2, y = this.#box.clientHeight / 2) {
    const box = this.#box.getBoundingClientRect();
    const before = this.drawing.getBoundingClientRect();
    const across = (box.left + x - before.left) / before.width;
    const down = (box.top + y - before.top) / before.height;
    this.#scale *= factor;
    const after = this.drawing.getBoundingClientRect();
    const driftX = after.left + across * after.width - box.left - x;
    const driftY = after.top + down * after.height - box.top - y;
    this.#box.scrollBy(driftX, driftY);
  }

  /**
   * Scrolls the box alone, so that the page stays where its reader has it.
   * @param {Element} part
   */
  centreOn(part, minScale = 0) {
    this.#scale = Math.max(this.#scale, minScale);
    const box = this.#box.getBoundingClientRect();
    const { left, top, width, height } = part.getBoundingClientRect();
    const across = left - box.left - Math.max(box.width - width, 0) / 2; // a part that is too wide shows its start
    this.#box.scrollBy(across, top - box.top - (box.height - height) / 2);
  }
}
