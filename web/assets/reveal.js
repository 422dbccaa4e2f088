// Lets the visitor see the passwords that they type.
import { byId } from './dom.js';

const toggle = /** @type {HTMLInputElement} */ (byId('reveal'));
const fields = /** @type {NodeListOf<HTMLInputElement>} */ (document.querySelectorAll('input[type=password]'));

/** @param {boolean} isShown */
function show(isShown) {
  toggle.checked = isShown;
  for (const field of fields) field.type = isShown ? 'text' : 'password';
}

toggle.onchange = () => show(toggle.checked);
// A browser would remember plain text among its suggestions, and a password manager would miss it.
toggle.form?.addEventListener('submit', () => show(false));
