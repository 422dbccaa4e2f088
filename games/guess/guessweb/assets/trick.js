// Sends the buttons' moves without leaving the page, and lets a key press each button.
import { byId, redraw } from '../../../../web/assets/dom.js';
import { Queue } from '../../../../web/assets/queue.js';
import { isAskingToQuit } from '../../../../web/assets/quit.js';
import { onReturn, parsePage } from '../../../../web/assets/server.js';

const queue = new Queue();
const game = byId('game');

/**
 * Shows the game in a newer copy of the page.
 * @param {import('../../../../web/assets/server.js').Answer} answer
 */
function show(answer) {
  const next = parsePage(answer).getElementById('game');
  if (!next) queue.reloadWhenDone(); // the game has ended
  if (!next || next.dataset.shown === game.dataset.shown) return;
  game.dataset.shown = next.dataset.shown;
  redraw(game, [...next.childNodes]);
  const subject = byId('subject');
  byId('spoken').textContent = subject.textContent;
  // The last answer must not leave the focus on Play again, where one press too many would lose the result.
  if (game.querySelector('.ending') || !game.contains(document.activeElement)) subject.focus({ preventScroll: true });
  if (subject.getBoundingClientRect().top < 0) subject.scrollIntoView();
}

/** @param {HTMLButtonElement} button */
async function press(button) {
  if (game.ariaBusy) return; // the press would answer a card that the player has not seen
  game.ariaBusy = 'true';
  byId('stale').hidden = true;
  const [id, revision] = String(game.dataset.shown).split(' ');
  await queue.save(async () => {
    const answer = await queue.send(button.formAction, { game: id, revision });
    show(answer);
    byId('stale').hidden = !answer.isStale || answer.isRepeat;
  });
  game.ariaBusy = null;
}

game.addEventListener('click', (event) => {
  const button = event.target;
  if (!(button instanceof HTMLButtonElement) || button.form?.id !== 'moves') return;
  event.preventDefault();
  const isDoubleClick = event.detail > 1;
  if (!isDoubleClick || 'repeatable' in button.dataset) press(button);
});

addEventListener('keydown', (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || isAskingToQuit()) return;
  if (event.repeat) {
    if (event.key === 'Enter') event.preventDefault(); // a held key would answer every card
    return;
  }
  [...game.querySelectorAll('button')].find((button) => button.ariaKeyShortcuts === event.key.toUpperCase())?.click();
});

onReturn(() => queue.catchUp(async () => show(await queue.send(location.pathname))));
