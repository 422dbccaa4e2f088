// Every node is built here from text, so nothing that a user or the bot wrote is ever parsed as HTML.

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {...(Node | string | false | undefined)} children False and undefined are left out.
 */
export function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children.filter((child) => child !== false && child !== undefined));
  return /** @type {HTMLElementTagNameMap[Tag]} */ (node);
}

/** @type {(tag: string, attributes?: Record<string, string | number>, ...children: (Node | string)[]) => SVGElement} */
export function svgElement(tag, attributes = {}, ...children) {
  const node = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, String(value));
  node.append(...children);
  return node;
}

/** @param {string} id */
export function byId(id) {
  const node = document.getElementById(id);
  if (!node) throw new Error(`the page has no #${id}`);
  return node;
}

/**
 * Shows an error in a node, or hides the node if there is no error.
 * @param {HTMLElement} node
 * @param {unknown} [error]
 */
export function showProblem(node, error) {
  node.textContent = error instanceof Error ? error.message : '';
  node.hidden = !node.textContent;
}

/**
 * Replaces a node's children, and moves the focus to the control that takes the focused control's place.
 * @param {Element} parent
 * @param {Node[]} children
 */
export function redraw(parent, children) {
  const controls = () => [...parent.querySelectorAll('button, select, summary')];
  const focused = controls().findIndex((control) => control === document.activeElement);
  parent.replaceChildren(...children);
  /** @type {HTMLElement | undefined} */ (controls()[focused])?.focus({ preventScroll: true });
}

/**
 * Makes a button take the page into full screen and out again. The button is hidden where the browser cannot.
 * @param {HTMLElement} button
 */
export function offerFullScreen(button) {
  button.hidden = !document.fullscreenEnabled;
  button.addEventListener('click', () => {
    if (document.fullscreenElement) document.exitFullscreen();
    else document.documentElement.requestFullscreen();
  });
}
