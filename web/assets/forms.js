// What every form of the website does.
import { pageAddress } from './server.js';

// Sends a form once on a double click. The second request would find its link used, or its login replaced.
const DOUBLE_CLICK_MS = 3000;
let lastSent = -Infinity;

addEventListener('submit', (event) => {
  if (event.defaultPrevented) return;
  if (event.timeStamp - lastSent < DOUBLE_CLICK_MS) event.preventDefault();
  else lastSent = event.timeStamp;
});

// If the login has expired, the server then knows where to bring the visitor back to.
addEventListener('formdata', (event) => {
  const form = /** @type {HTMLFormElement} */ (event.target);
  if (form.getAttribute('method') === 'post') event.formData.set('return-to', pageAddress());
});
