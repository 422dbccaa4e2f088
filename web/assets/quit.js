// The question that a game's Quit button opens.
import { byId } from './dom.js';

/** While the question is open, the game must ignore the keyboard. */
export const isAskingToQuit = () => byId('quit').matches(':popover-open');
