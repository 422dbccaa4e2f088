// Keeps every error in sight, on any page and however small the window. An error is anything with role="alert".
import { byId } from './dom.js';

/** The text that each error had when it was last looked at. @type {WeakMap<Element, string>} */
const lastTexts = new WeakMap();

const allAlerts = () => [...document.querySelectorAll('[role=alert]')];

/** @type {(node: Element) => string} */
const shownText = (node) => (node.closest('[hidden]') ? '' : node.textContent?.trim() ?? '');

/**
 * Pins an error to the top of the window, if its own place is out of sight.
 * Scrolling to it would move a board from under the player's finger.
 * @param {Element} node
 */
export function keepInSight(node) {
  const { top, bottom } = node.getBoundingClientRect();
  if (Math.round(top) < 0 || Math.round(bottom) > innerHeight) node.classList.add('pinned');
}

/** @param {Element} node */
function isUnderUnsavedNotice(node) {
  const box = node.getBoundingClientRect();
  const notice = byId('unsaved').getBoundingClientRect();
  return notice.height > 0 && box.bottom > notice.top && box.top < notice.bottom && box.right > notice.left;
}

function checkAlerts() {
  for (const node of allAlerts()) {
    const text = shownText(node);
    if (text !== lastTexts.get(node)) {
      lastTexts.set(node, text);
      node.classList.remove('pinned');
      if (text) keepInSight(node);
    }
    if (text && isUnderUnsavedNotice(node)) node.classList.add('pinned');
  }
}

for (const node of allAlerts()) lastTexts.set(node, shownText(node));
new MutationObserver(checkAlerts)
  .observe(document.body, { subtree: true, childList: true, characterData: true, attributeFilter: ['hidden'] });

// A refused form arrives with its error. The frame waits for the scroll to an autofocus field or a # place.
addEventListener('load', () => requestAnimationFrame(() => {
  allAlerts().find(shownText)?.scrollIntoView({ block: 'nearest' });
}));

// A click on a pinned error, or Escape, puts the error back in its place.
addEventListener('click', ({ target }) => {
  if (target instanceof Element) target.closest('[role=alert]')?.classList.remove('pinned');
});
addEventListener('keydown', ({ key }) => {
  if (key === 'Escape') allAlerts().forEach((node) => node.classList.remove('pinned'));
});
