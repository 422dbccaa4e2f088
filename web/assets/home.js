// Cares for a pet without leaving the page. The forms work without this too.
import { Queue } from './queue.js';
import { onReturn, pageIn, refresh } from './server.js';

const queue = new Queue();
/** The newest copy of the page. @type {Document} */
let latest = document;

/** @type {(path: string, fields?: Record<string, string>) => Promise<import('./queue.js').Outcome>} */
async function call(path, fields) {
  const answer = await queue.send(path, fields);
  latest = pageIn(answer);
  if (!refresh(latest)) queue.reloadWhenDone();
  return answer;
}

document.querySelector('main')?.addEventListener('submit', (event) => {
  event.preventDefault();
  const button = /** @type {HTMLButtonElement} */ (event.submitter);
  const intelligence = () => latest.querySelector(`#${button.closest('.pet')?.id} .intelligence`)?.getAttribute('value') ?? '';
  queue.save(async () => {
    let outcome;
    do outcome = await call(button.formAction, { intelligence: intelligence() });
    while (outcome.isStale && !outcome.isRepeat); // the pet was read to elsewhere, and this press has yet to count
  });
});

onReturn(() => queue.look(async () => { await call('/'); }));
