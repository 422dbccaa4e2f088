// Keeps the pets on the home page up to date, and cares for them without leaving it.
// The forms work without this script too.
import { latestPage, queue, refresh, sendAndRefresh } from '../../../../web/assets/home.js';
import { sleep } from '../../../../web/assets/server.js';

/** How often the cards catch up with the clock, and with care that was given in Discord. */
const REFRESH_EVERY_MS = 5000;

async function keepCardsFresh() {
  while (document.querySelector('.pet button')) { // a dead pet's card does not change
    await sleep(REFRESH_EVERY_MS);
    if (!document.hidden) refresh();
  }
}

keepCardsFresh();

document.addEventListener('submit', (event) => {
  const button = /** @type {HTMLButtonElement | null} */ (event.submitter);
  const card = button?.closest('.pet');
  if (!button || !card) return;
  event.preventDefault();

  const shownIntelligence = () => latestPage.querySelector(`#${card.id} .intelligence`)?.getAttribute('value') ?? '';
  let isSaved = false;
  queue.save(async () => {
    let outcome;
    // A stale first try means that the pet was read to elsewhere, and this press has yet to count.
    do {
      outcome = await sendAndRefresh(button.formAction, { intelligence: shownIntelligence() });
    } while (outcome.isStale && !outcome.isRepeat);
    isSaved = true;
  }).then(() => {
    if (!isSaved) refresh(); // the pet may have died, or been released
  });
});
