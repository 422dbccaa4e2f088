// A drawing and its history, kept in the browser's storage so that they outlast a reload or a login.

/**
 * A picture is rows of 0 and 1, with a full stop between them, as draw.go reads it.
 * @typedef {string} Picture
 */

const DEFAULT_SIDE = 15;
const MAX_UNDOS = 200;

/** @type {(width: number, height: number, isBlack: (x: number, y: number) => boolean) => Picture} */
export function makePicture(width, height, isBlack) {
  /** @type {(y: number) => string} */
  const row = (y) => Array.from({ length: width }, (_, x) => (isBlack(x, y) ? '1' : '0')).join('');
  return Array.from({ length: height }, (_, y) => row(y)).join('.');
}

/** @type {(picture: Picture) => string[]} */
export const rowsOf = (picture) => picture.split('.');

export class Drawing {
  /** The oldest first. The last is the present picture. @type {Picture[]} */
  #history = [];
  #key;

  /**
   * @param {string} userID
   * @param {() => void} onChangeElsewhere Called when another tab changes the drawing.
   */
  constructor(userID, onChangeElsewhere) {
    this.#key = `drawing ${userID}`;
    this.#load();
    addEventListener('storage', ({ key }) => {
      if (key !== this.#key) return;
      this.#load();
      onChangeElsewhere();
    });
  }

  get picture() {
    return this.#history[this.#history.length - 1];
  }

  get canUndo() {
    return this.#history.length > 1;
  }

  /** @param {Picture} picture */
  change(picture) {
    if (picture !== this.picture) this.#store([...this.#history.slice(-MAX_UNDOS), picture]);
  }

  undo() {
    if (this.canUndo) this.#store(this.#history.slice(0, -1));
  }

  #load() {
    const blank = makePicture(DEFAULT_SIDE, DEFAULT_SIDE, () => false);
    this.#history = localStorage.getItem(this.#key)?.split(' ') ?? [blank];
  }

  /** @param {Picture[]} history */
  #store(history) {
    this.#history = history;
    localStorage.setItem(this.#key, history.join(' '));
  }
}
