// Draws one message: its text, embeds, files and controls.
import { control } from './controls.js';
import { element } from '../../../web/assets/dom.js';
import { markdown } from './markdown.js';

/** @import {Attachment, Embed, Message} from './api.js' */
/** @import {Context} from './markdown.js' */

/**
 * @param {Message} message
 * @param {Context} context
 * @param {import('./controls.js').Press} press
 * @returns {Node[]}
 */
export function messageParts(message, context, press) {
  const { embeds = [], files = [], rows = [] } = message;
  const embeddedUrls = embeds.flatMap((data) => [data.image?.url, data.thumbnail?.url]);
  const filesOutsideEmbeds = files.filter((file) => !embeddedUrls.includes(`attachment://${file.name}`));
  return [
    element('img', { src: '/web/assets/logo.svg', alt: '', width: 40, height: 40 }),
    element('div', {},
      heading(message, context),
      message.loading && element('i', { className: 'aside' }, 'Recess is thinking…'),
      message.content !== '' && markdown(message.content, context),
      ...filesOutsideEmbeds.map((file) => (file.picture ? picture(file, '') : downloadLink(file))),
      ...embeds.map((data) => embed(data, files, context)),
      ...rows.map((row) => element('div', { className: 'row' }, ...row.map((item) => control(item, press)))),
      message.private && element('p', { className: 'aside' }, 'Only you can see this'),
    ),
  ];
}

/** @type {(message: Message, context: Context) => Node} */
function heading(message, { world }) {
  const user = world.users.find((u) => u.id === message.userId);
  return element('header', {},
    element('b', {}, 'Recess'),
    element('span', { className: 'badge' }, 'APP'),
    element('span', {}, new Date(message.sent).toLocaleTimeString([], { timeStyle: 'short' })),
    user && (message.command
      ? element('span', {}, `${user.name} used `, element('span', { className: 'typed' }, message.command))
      : element('span', {}, `to ${user.name}`)),
  );
}

/** @type {(data: Embed, files: Attachment[], context: Context) => Node} */
function embed(data, files, context) {
  /** @type {(url: string | undefined, kind: string) => Node | undefined} */
  const attachedPicture = (url, kind) => {
    const file = files.find((f) => url === `attachment://${f.name}`);
    return file && picture(file, kind);
  };
  const fields = data.fields?.map((field) => element('div', { className: field.inline ? 'inline' : '' },
    element('b', {}, markdown(field.name, context)), markdown(field.value, context)));
  const time = data.timestamp && new Date(data.timestamp).toLocaleString();
  const footer = [data.footer?.text, time].filter(Boolean).join(' • ');
  const title = data.url ? `[${data.title}](${data.url})` : data.title ?? '';
  const node = element('div', { className: 'embed' },
    data.author && element('b', {}, data.author.name),
    data.title && element('div', { className: 'title' }, markdown(title, context)),
    attachedPicture(data.thumbnail?.url, 'thumbnail'),
    data.description && markdown(data.description, context),
    fields && element('div', { className: 'fields' }, ...fields),
    attachedPicture(data.image?.url, ''),
    footer !== '' && element('p', { className: 'aside' }, footer),
  );
  if (data.color) node.style.setProperty('--stripe', `#${data.color.toString(16).padStart(6, '0')}`);
  return node;
}

/** @type {(file: Attachment, kind: string) => Node} */
function picture(file, kind) {
  const image = element('img', { src: file.url, alt: file.description || file.name });
  return element('a', { className: `picture ${kind}`, href: file.url, target: '_blank' }, image);
}

/** @param {Attachment} file */
function downloadLink(file) {
  const size = file.size < 1024 ? `${file.size} bytes` : `${Math.round(file.size / 1024)} KB`;
  return element('a', { className: 'download', href: file.url, download: file.name },
    element('b', {}, file.name), element('span', { className: 'aside' }, `Download · ${size}`));
}
