// Sends a form once on a double click. The second request would find its link used, or its login replaced.
const DOUBLE_CLICK_MS = 3000;
let lastSent = -Infinity;

addEventListener('submit', (event) => {
  if (event.defaultPrevented) return;
  if (event.timeStamp - lastSent < DOUBLE_CLICK_MS) event.preventDefault();
  else lastSent = event.timeStamp;
});
