// Cares for a pet without leaving the page. The forms work without this too.
import { onReturn, Queue, refresh, request } from './server.js';

const queue = new Queue();

document.querySelector('main')?.addEventListener('submit', (event) => {
  event.preventDefault();
  const { formAction } = /** @type {HTMLButtonElement} */ (event.submitter);
  queue.add(async () => refresh(await request(formAction, {})));
});

onReturn(() => queue.waiting || queue.add(async () => refresh(await request('/'))));
