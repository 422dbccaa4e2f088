// Discord's dialect of markdown.
import { element } from '../../../web/assets/dom.js';

/** @typedef {{world: import('./api.js').World, type: (line: string) => void}} Context */
/** @typedef {[RegExp, (match: RegExpExecArray, context: Context) => Node | string]} Rule */

/** @type {(tag: 'b' | 'i' | 'u' | 's') => Rule[1]} */
const styled = (tag) => (match, context) => element(tag, {}, ...parse(match[1], INLINE, context));

/** @type {(text: string) => Node} */
const mention = (text) => element('span', { className: 'mention' }, text);

/** @type {(list: {id: string, name: string}[], id: string) => string} */
const nameOf = (list, id) => list.find((item) => item.id === id)?.name ?? 'unknown';

/** @type {(href: string, ...label: (Node | string)[]) => Node} */
const link = (href, ...label) => element('a', { href, target: '_blank', rel: 'noreferrer' }, ...label);

/** At each position the first rule that matches wins. @type {Rule[]} */
const INLINE = [
  [/\\([^\p{L}\p{N}\s])/uy, (match) => match[1]],
  [/```(?:[\w+-]*\n)?([^]+?)\n?```\n?/y, (match) => element('pre', {}, match[1])],
  [/(``?)([^]*?[^`])\1(?!`)/y, (match) => element('code', {}, match[2])],
  [/\*\*((?:\\[^]|[^\\])+?)\*\*(?!\*)/y, styled('b')],
  [/__((?:\\[^]|[^\\])+?)__(?!_)/y, styled('u')],
  [/\*(?!\s)((?:\\[^]|\*\*|[^\\*])+?)(?<!\s)\*(?!\*)/y, styled('i')],
  [/\b_((?:\\[^]|[^\\_])+?)_\b/y, styled('i')],
  [/~~((?:\\[^]|[^\\])+?)~~/y, styled('s')],
  [/\|\|((?:\\[^]|[^\\])+?)\|\|/y, (match, context) => element('span', { className: 'spoiler', tabIndex: 0 }, ...parse(match[1], INLINE, context))],
  [/<@!?(\d+)>/y, (match, { world }) => mention(`@${nameOf(world.users, match[1])}`)],
  [/<@&(\d+)>/y, (match, { world }) => mention(`@${nameOf(world.roles, match[1])}`)],
  [/<#(\d+)>/y, (match, { world }) => mention(`#${nameOf(world.channels, match[1])}`)],
  [/<(\/[^:<>\n]+):\d+>/y, (match, { type }) => element('button', { className: 'mention', onclick: () => type(`${match[1]} `) }, match[1])],
  [/<t:(-?\d{1,12})(?::([tTdDfFsSR]))?>/y, (match) => timestamp(new Date(Number(match[1]) * 1000), match[2] ?? 'f')],
  [/\[((?:\\[^]|[^\]\\])+)\]\(<?(https?:\/\/[^\s)>]+)>?\)/y, (match, context) => link(match[2], ...parse(match[1], INLINE, context))],
  [/<(https?:\/\/[^\s>]+)>/y, (match) => link(match[1], match[1])],
  [/https?:\/\/[^\s<]*[^\s<.,:;"')\]]/y, (match) => link(match[0], match[0])],
];

/** @type {Rule[]} */
const BLOCKS = [
  [/^>>> ([^]*)/my, (match, context) => element('blockquote', {}, ...parse(match[1], BLOCKS, context))],
  [/^(?:> .*\n?)+/my, (match, context) => element('blockquote', {}, ...parse(match[0].replace(/^> /gm, '').trimEnd(), BLOCKS, context))],
  [/^(#{1,3}) (.+)\n?/my, (match, context) => element(/** @type {const} */ (['h3', 'h4', 'h5'])[match[1].length - 1], {}, ...parse(match[2], INLINE, context))],
  [/^-# (.+)\n?/my, (match, context) => element('small', {}, ...parse(match[1], INLINE, context))],
  [/^ *[-*] (.+)\n?/my, (match, context) => element('div', { className: 'item' }, ...parse(match[1], INLINE, context))],
  ...INLINE,
];

/**
 * @param {string} text
 * @param {Rule[]} rules
 * @param {Context} context
 */
function parse(text, rules, context) {
  const nodes = document.createDocumentFragment();
  for (let at = 0; at < text.length;) {
    let [node, length] = /** @type {[Node | string, number]} */ ([text[at], 1]);
    for (const [pattern, build] of rules) {
      pattern.lastIndex = at;
      const match = pattern.exec(text);
      if (match) {
        [node, length] = [build(match, context), match[0].length];
        break;
      }
    }
    nodes.append(node);
    at += length;
  }
  nodes.normalize();
  return [...nodes.childNodes];
}

/** @type {Record<string, Intl.DateTimeFormatOptions>} */
const TIME_STYLES = {
  t: { timeStyle: 'short' }, T: { timeStyle: 'medium' }, d: { dateStyle: 'short' }, D: { dateStyle: 'long' },
  f: { dateStyle: 'long', timeStyle: 'short' }, F: { dateStyle: 'full', timeStyle: 'short' },
  s: { dateStyle: 'short', timeStyle: 'short' }, S: { dateStyle: 'short', timeStyle: 'medium' },
};

/** @type {(date: Date, style: string) => Node} */
function timestamp(date, style) {
  const [className, text] = style === 'R' ? ['relative', relative(date)] : ['', date.toLocaleString([], TIME_STYLES[style])];
  return element('time', { className, dateTime: date.toISOString() }, text);
}

/** @param {Date} date */
function relative(date) {
  const seconds = (date.getTime() - Date.now()) / 1000;
  const units = /** @type {const} */ ([['year', 31536000], ['month', 2592000], ['day', 86400], ['hour', 3600], ['minute', 60]]);
  const [unit, size] = units.find(([, length]) => Math.abs(seconds) >= length) ?? ['second', 1];
  return new Intl.RelativeTimeFormat().format(Math.round(seconds / size), unit);
}

/** Brings each "in 5 minutes" on the page up to date. */
export function refreshTimes() {
  for (const node of document.querySelectorAll('time.relative')) {
    const text = relative(new Date(node.getAttribute('datetime') ?? ''));
    if (node.textContent !== text) node.textContent = text;
  }
}

/** @type {(text: string, context: Context) => HTMLElement} */
export const markdown = (text, context) => element('div', { className: 'markdown' }, ...parse(text, BLOCKS, context));
