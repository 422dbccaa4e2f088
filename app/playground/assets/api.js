// What the server sends (state.go, actions.go), and how to ask for it.

/**
 * @typedef {{id: string, name: string}} Named
 * @typedef {{id: string, handle: string, name: string}} User
 * @typedef {{id: string, guildId: string, name: string, parentId: string}} Channel
 * @typedef {{servers: Named[], users: User[], channels: Channel[], roles: Named[]}} World
 * @typedef {{label: string, usage?: string, detail?: string, line: string}} Suggestion
 * @typedef {{heading: string, suggestions?: Suggestion[], runnable: boolean}} Completion
 * @typedef {{name: string, description: string, size: number, picture: boolean, url: string}} Attachment
 * @typedef {{name?: string}} Emoji
 * @typedef {{type: 2, style: number, label: string, emoji?: Emoji, custom_id?: string, url?: string, disabled: boolean}} Button
 * @typedef {{label: string, value: string, description: string, emoji?: Emoji, default: boolean}} SelectOption
 * @typedef {{type: 3, custom_id: string, placeholder: string, min_values?: number, max_values?: number, options: SelectOption[], disabled: boolean}} Select
 * @typedef {{label: string, style: number, placeholder?: string, value?: string, required: boolean, min_length?: number, max_length?: number}} TextInput
 * @typedef {{ID: string, Title: string, Fields: TextInput[]}} Modal
 * @typedef {{modal?: Modal}} Answer
 * @typedef {{user: string, channel: string}} Seat Who the page speaks for, and where.
 */

/**
 * @typedef {object} Embed
 * @property {string} [title]
 * @property {string} [url]
 * @property {string} [description]
 * @property {number} [color]
 * @property {string} [timestamp]
 * @property {{name: string}} [author]
 * @property {{name: string, value: string, inline?: boolean}[]} [fields]
 * @property {{url: string}} [image]
 * @property {{url: string}} [thumbnail]
 * @property {{text: string}} [footer]
 */

/**
 * @typedef {object} Message
 * @property {string} id
 * @property {number} version
 * @property {number} sent
 * @property {string} userId
 * @property {string} command
 * @property {boolean} private
 * @property {boolean} loading
 * @property {string} content
 * @property {Embed[]} [embeds]
 * @property {(Button | Select)[][]} [rows]
 * @property {Attachment[]} [files]
 */

/** @typedef {World & {userId: string, channelId: string, newest: Record<string, string>, commands?: Suggestion[], messages?: Message[]}} State */

/**
 * @param {Seat} seat
 * @param {string} route
 * @param {object} [body]
 */
async function call(seat, route, body) {
  const init = body && { method: 'POST', headers: { 'Content-Type': 'application/json' }, body: JSON.stringify(body) };
  const response = await fetch(`/playground/${route}?${new URLSearchParams(seat)}`, init).catch(() => {
    throw new Error('the playground is not running');
  });
  if (!response.ok) throw new Error((await response.text()).trim());
  return response.json();
}

/**
 * @param {File} file
 * @returns {Promise<{Name: string, ContentType: string, Data: string}>}
 */
function encode(file) {
  return new Promise((resolve, reject) => {
    if (file.size > 10 << 20) throw new Error('a file can be at most 10 MiB');
    const reader = new FileReader();
    reader.onload = () => resolve({ Name: file.name, ContentType: file.type, Data: String(reader.result).split('base64,')[1] ?? '' });
    reader.onerror = () => reject(new Error(`could not read ${file.name}`));
    reader.readAsDataURL(file);
  });
}

/** @type {(seat: Seat) => Promise<State>} */
export const loadState = (seat) => call(seat, 'state');

/** @type {(seat: Seat, line: string) => Promise<Completion>} */
export const complete = (seat, line) => call(seat, 'complete', { line });

/** @type {(seat: Seat, line: string, files: File[]) => Promise<Answer>} */
export const run = async (seat, line, files) => call(seat, 'run', { line, files: await Promise.all(files.map(encode)) });

/** @type {(seat: Seat, messageId: string, customId: string, values: string[]) => Promise<Answer>} */
export const press = (seat, messageId, customId, values) => call(seat, 'press', { messageId, customId, values });

/** @type {(seat: Seat, messageId: string, modal: Modal, values: string[]) => Promise<Answer>} */
export const submit = (seat, messageId, modal, values) => call(seat, 'submit', { messageId, modal, values });
