// The question that a game's Quit button opens.
import { byId } from './dom.js';

/** While it is open, the keys are not the game's. */
export const isAskingToQuit = () => byId('quit').matches(':popover-open');
