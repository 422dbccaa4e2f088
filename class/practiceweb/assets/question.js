// Answers a question by its letter, and goes on with Enter. The forms work without this script.

const options = [.../** @type {NodeListOf<HTMLButtonElement>} */ (document.querySelectorAll('.option'))];
const worked = document.getElementById('worked');

// The focus makes a screen reader read the verdict. On a phone, the verdict may be under a long question.
if (worked) {
  worked.focus({ preventScroll: true });
  for (const part of [document.querySelector('main > :last-child'), worked]) part?.scrollIntoView({ block: 'nearest' });
}

// This page can arrive in the middle of a double click, with an answer where the last page had its button.
addEventListener('click', (event) => {
  if (event.detail > 1) event.preventDefault();
});

addEventListener('keydown', (event) => {
  if (event.repeat || event.altKey || event.ctrlKey || event.metaKey) return;
  options.find((option) => option.ariaKeyShortcuts === event.key.toUpperCase())?.click();
  const isOnControl = event.target instanceof Element && event.target.matches('a, button');
  if (event.key === 'Enter' && !isOnControl) document.getElementById('next')?.click();
});
