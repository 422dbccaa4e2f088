// Tells a viewer's scrolling from a script's, which the scroll event cannot.

/**
 * Calls back when the viewer takes hold of a box that scrolls. Tabbing through the box does not count.
 * @param {HTMLElement} box
 * @param {() => void} callback
 */
export function onHandling(box, callback) {
  for (const type of ['wheel', 'pointerdown', 'keydown']) {
    box.addEventListener(type, (event) => {
      if (!(event instanceof KeyboardEvent && ['Tab', 'Shift'].includes(event.key))) callback();
    }, { passive: true });
  }
}
