// Cares for a pet without leaving the home page. The forms work without this script too.
import { latestPage, queue, sendAndRefresh } from '../../../../web/assets/home.js';

document.addEventListener('submit', (event) => {
  const button = /** @type {HTMLButtonElement | null} */ (event.submitter);
  const card = button?.closest('.pet');
  if (!button || !card) return;
  event.preventDefault();

  const shownIntelligence = () => latestPage.querySelector(`#${card.id} .intelligence`)?.getAttribute('value') ?? '';
  queue.save(async () => {
    let outcome;
    // A stale first try means that the pet was read to elsewhere, and this press has yet to count.
    do {
      outcome = await sendAndRefresh(button.formAction, { intelligence: shownIntelligence() });
    } while (outcome.isStale && !outcome.isRepeat);
  });
});
