// The switches between channels and between users.
import { byId, element, redraw } from '../../../web/assets/dom.js';

/** @import {Channel, Seat, State} from './api.js' */

/** @type {(channel: Channel) => string} */
export const channelTitle = (channel) => (channel.guildId ? `#${channel.name}` : 'Direct message');

/** @param {Channel} channel */
function channelSymbol(channel) {
  if (channel.parentId) return '↳';
  return channel.guildId ? '#' : '@';
}

export class Sidebar {
  /**
   * The newest message that each user has had on screen in each channel.
   * @type {Map<string, string>}
   */
  #lastRead = new Map();
  #lastDrawn = '';
  #changeSeat;

  /** @param {(change: Partial<Seat>) => void} changeSeat */
  constructor(changeSeat) {
    this.#changeSeat = changeSeat;
  }

  /** @param {State} state */
  draw(state) {
    const { userId, channelId, newest } = state;
    this.#lastRead.set(`${userId} ${channelId}`, newest[channelId]);
    const unread = state.channels.filter(({ id }) =>
      newest[id] && newest[id] !== this.#lastRead.get(`${userId} ${id}`));
    byId('add-students').hidden = state.hasStudents || !state.mayAddStudents;
    byId('simulated').hidden = !state.hasStudents;
    // A redraw between the press and the release of a click would swallow the click, so skip a needless redraw.
    const wanted = JSON.stringify([userId, channelId, unread]);
    if (wanted === this.#lastDrawn) return;
    this.#lastDrawn = wanted;

    byId('server').textContent = state.servers[0].name;
    redraw(byId('channels'), state.channels.map((channel) => element('button',
      {
        className: channel.parentId && 'thread',
        ariaCurrent: String(channel.id === channelId),
        onclick: () => this.#changeSeat({ channel: channel.guildId ? channel.id : 'dm' }),
      },
      element('span', { className: 'sigil', ariaHidden: 'true' }, channelSymbol(channel)),
      channel.guildId ? channel.name : channelTitle(channel),
      channel.parentId !== '' && element('small', {}, 'thread'),
      unread.includes(channel) &&
        element('span', { className: 'unread', role: 'img', ariaLabel: 'has new messages' }))));

    const people = state.users.filter((user) => !user.isSimulated);
    redraw(byId('users'), people.map((user) => element('button',
      { ariaCurrent: String(user.id === userId), onclick: () => this.#changeSeat({ user: user.id }) },
      element('span', { className: 'avatar', ariaHidden: 'true' }, user.name.replace(/[^A-Z\d]/g, '')),
      user.name)));
  }
}
