// Keeps the pets on the home page up to date, and cares for them without leaving it.
// The forms work without this script too.
import { latestPage, queue, refresh, sendAndRefresh } from '../../../../web/assets/home.js';
import { sleep } from '../../../../web/assets/server.js';

/**
 * How often the cards catch up with the clock, and with care that was given in Discord. The wait doubles while nothing
 * changes, because a whole class may have the page open, and a tick is usually half an hour.
 */
const WAIT_MS = { shortest: 5000, longest: 60000 };

const textOfCards = () => [...document.querySelectorAll('.pet')].map((card) => card.textContent).join();

async function keepCardsFresh() {
  let wait = WAIT_MS.shortest;
  while (document.querySelector('.pet button')) { // a dead pet's card does not change
    const before = textOfCards();
    await sleep(wait);
    if (document.hidden) continue;
    await refresh();
    wait = textOfCards() === before ? Math.min(2 * wait, WAIT_MS.longest) : WAIT_MS.shortest;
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
