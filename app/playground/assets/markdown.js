// Discord's dialect of markdown.
import { element } from '../../../web/assets/dom.js';

/** @typedef {{world: import('./api.js').World, pick: (command: string) => void}} Context */
/** @typedef {[RegExp, (match: RegExpExecArray, context: Context) => Node | string]} Rule */

/** @type {(text: string, context: Context) => Node[]} */
const parseInline = (text, context) => parse(text, INLINE, context);

/** @type {(tag: 'b' | 'i' | 'u' | 's') => Rule[1]} */
const styled = (tag) => (match, context) => element(tag, {}, ...parseInline(match[1], context));

/** @type {(text: string) => Node} */
const mention = (text) => element('span', { className: 'mention' }, text);

/** @type {(list: {id: string, name: string}[], id: string) => string} */
const nameOf = (list, id) => list.find((item) => item.id === id)?.name ?? 'unknown';

/** @type {(href: string, ...label: (Node | string)[]) => Node} */
const link = (href, ...label) => element('a', { href, target: '_blank', rel: 'noreferrer' }, ...label);

/** @type {Rule[1]} */
const spoiler = (match, context) =>
  element('span', { className: 'spoiler', tabIndex: 0 }, ...parseInline(match[1], context));

/** @type {Rule[1]} */
const commandLink = (match, { pick }) =>
  element('button', { className: 'mention', onclick: () => pick(match[1]) }, match[1]);

/** @type {Rule[1]} */
const labelledLink = (match, context) => link(match[2], ...parseInline(match[1], context));

/** @type {(text: string, context: Context) => Node} */
const quote = (text, context) => element('blockquote', {}, ...parse(text, BLOCKS, context));

/** @type {Rule[1]} */
function heading(match, context) {
  const tags = /** @type {const} */ (['h3', 'h4', 'h5']);
  return element(tags[match[1].length - 1], {}, ...parseInline(match[2], context));
}

/** @type {Rule[1]} */
const listItem = (match, context) => element('div', { className: 'item' }, ...parseInline(match[1], context));

/**
 * The rules for text inside a line. At each position, the first rule that matches wins.
 * @type {Rule[]}
 */
const INLINE = [
  [/\\([^\p{L}\p{N}\s])/uy, (match) => match[1]],
  [/```(?:[\w+-]*\n)?([^]+?)\n?```\n?/y, (match) => element('pre', {}, match[1])],
  [/(``?)([^]*?[^`])\1(?!`)/y, (match) => element('code', {}, match[2])],
  [/\*\*((?:\\[^]|[^\\])+?)\*\*(?!\*)/y, styled('b')],
  [/__((?:\\[^]|[^\\])+?)__(?!_)/y, styled('u')],
  [/\*(?!\s)((?:\\[^]|\*\*|[^\\*])+?)(?<!\s)\*(?!\*)/y, styled('i')],
  [/\b_((?:\\[^]|[^\\_])+?)_\b/y, styled('i')],
  [/~~((?:\\[^]|[^\\])+?)~~/y, styled('s')],
  [/\|\|((?:\\[^]|[^\\])+?)\|\|/y, spoiler],
  [/<@!?(\d+)>/y, (match, { world }) => mention(`@${nameOf(world.users, match[1])}`)],
  [/<@&(\d+)>/y, (match, { world }) => mention(`@${nameOf(world.roles, match[1])}`)],
  [/<#(\d+)>/y, (match, { world }) => mention(`#${nameOf(world.channels, match[1])}`)],
  [/<(\/[^:<>\n]+):\d+>/y, commandLink],
  [/<t:(-?\d{1,12})(?::([tTdDfFsSR]))?>/y, (match) => timestamp(new Date(Number(match[1]) * 1000), match[2] ?? 'f')],
  [/\[((?:\\[^]|[^\]\\])+)\]\(<?(https?:\/\/[^\s)>]+)>?\)/y, labelledLink],
  [/<(https?:\/\/[^\s>]+)>/y, (match) => link(match[1], match[1])],
  [/https?:\/\/[^\s<]*[^\s<.,:;"')\]]/y, (match) => link(match[0], match[0])],
];

/**
 * The rules for whole lines, and then the inline rules.
 * @type {Rule[]}
 */
const BLOCKS = [
  [/^>>> ([^]*)/my, (match, context) => quote(match[1], context)],
  [/^(?:> .*\n?)+/my, (match, context) => quote(match[0].replace(/^> /gm, '').trimEnd(), context)],
  [/^(#{1,3}) (.+)\n?/my, heading],
  [/^-# (.+)\n?/my, (match, context) => element('small', {}, ...parseInline(match[1], context))],
  [/^ *[-*] (.+)\n?/my, listItem],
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
    /** @type {Node | string} */
    let node = text[at];
    let length = 1;
    for (const [pattern, build] of rules) {
      pattern.lastIndex = at;
      const match = pattern.exec(text);
      if (match) {
        node = build(match, context);
        length = match[0].length;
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
  const dateTime = date.toISOString();
  if (style === 'R') return element('time', { className: 'relative', dateTime }, relativeTime(date));
  return element('time', { dateTime }, date.toLocaleString([], TIME_STYLES[style]));
}

/** @param {Date} date */
function relativeTime(date) {
  const seconds = (date.getTime() - Date.now()) / 1000;
  const units = /** @type {const} */ ([
    ['year', 31536000], ['month', 2592000], ['day', 86400], ['hour', 3600], ['minute', 60],
  ]);
  const [unit, size] = units.find(([, length]) => Math.abs(seconds) >= length) ?? ['second', 1];
  return new Intl.RelativeTimeFormat().format(Math.round(seconds / size), unit);
}

/** Brings each "in 5 minutes" on the page up to date. */
export function refreshTimes() {
  for (const node of document.querySelectorAll('time.relative')) {
    const text = relativeTime(new Date(node.getAttribute('datetime') ?? ''));
    if (node.textContent !== text) node.textContent = text;
  }
}

/** @type {(text: string, context: Context) => HTMLElement} */
export const markdown = (text, context) => element('div', { className: 'markdown' }, ...parse(text, BLOCKS, context));
