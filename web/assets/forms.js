// Sends a form once on a double click. The second would find its link used, or its login replaced.
const DOUBLE_CLICK = 3000;
let lastSent = -Infinity;

addEventListener('submit', (event) => {
  if (event.defaultPrevented) return;
  if (event.timeStamp - lastSent < DOUBLE_CLICK) event.preventDefault();
  else lastSent = event.timeStamp;
});
