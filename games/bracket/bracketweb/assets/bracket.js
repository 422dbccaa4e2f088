// Fetches the tree for each entry, and leaves the field selected for the next.
import { byId, showProblem } from '../../../../web/assets/dom.js';
import { Queue } from '../../../../web/assets/queue.js';
import { parsePage } from '../../../../web/assets/server.js';
import { Stepper } from './stepper.js';

const queue = new Queue();
const stepper = new Stepper();
let lastLoad = Promise.resolve();

/** @param {string} id */
function selectField(id) {
  const field = /** @type {HTMLInputElement} */ (byId(id));
  field.focus();
  field.select();
}

/**
 * Shows the tree that a query asks for, and gives the page that address. A refusal leaves the old tree in place.
 * Queries are answered in turn, so quick entries end as slow ones would.
 * @param {string} query
 * @param {() => void} onShown
 */
function load(query, onShown) {
  lastLoad = lastLoad.then(async () => {
    const answer = await queue.send(`${location.pathname}/tree${query}`).catch((/** @type {Error} */ error) => error);
    showProblem(byId('problem'), answer);
    if (answer instanceof Error) return;
    byId('tree').replaceChildren(...parsePage(answer).body.childNodes);
    if (query !== location.search) history.pushState(null, '', query);
    onShown();
  });
}

byId('size').closest('main')?.addEventListener('submit', (event) => {
  event.preventDefault();
  const form = /** @type {HTMLFormElement} */ (event.target);
  const query = `?${new URLSearchParams([...new FormData(form)].map(([name, value]) => [name, String(value)]))}`;
  if (form.contains(byId('size'))) {
    selectField('size'); // at once, because a phone keeps its keyboard open only during the press
    load(query, () => stepper.play());
    return;
  }
  selectField('seed');
  load(query, () => {
    stepper.goTo(Infinity);
    selectField('seed');
  });
});

byId('tree').addEventListener('click', (event) => {
  const link = event.target;
  if (!(link instanceof HTMLAnchorElement) || !link.rel || !link.href || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  load(link.search, () => {
    stepper.goTo(stepper.index);
    const links = [...byId('tree').querySelectorAll('a')].filter((a) => a.rel && a.href && !a.closest('[hidden]'));
    (links.find((a) => a.rel === link.rel) ?? links[0])?.focus();
  });
});

addEventListener('popstate', () => location.reload());

selectField('size');
if (new URLSearchParams(location.search).get('seed')) stepper.goTo(Infinity);
else stepper.play();
