// What the server sends (state.go, actions.go), and how to ask for it.

/**
 * @typedef {{id: string, name: string}} Named
 * @typedef {{id: string, handle: string, name: string, isSimulated: boolean}} User
 * @typedef {{id: string, guildId: string, name: string, parentId: string}} Channel
 * @typedef {{servers: Named[], users: User[], channels: Channel[], roles: Named[]}} World
 * @typedef {{label: string, usage?: string, detail?: string, line: string, file?: boolean}} Suggestion
 * @typedef {{heading: string, suggestions?: Suggestion[], runnable: boolean}} Completion
 * @typedef {{name: string, description: string, size: number, picture: boolean, url: string}} Attachment
 * @typedef {{emoji: string, title: string, summary: string, example: string}} Card
 * @typedef {{name?: string}} Emoji
 * @typedef {{label: string, value: string, description: string, emoji?: Emoji, default: boolean}} SelectOption
 * @typedef {{ID: string, Title: string, Fields: TextInput[]}} Modal
 * @typedef {{modal?: Modal}} Answer
 * @typedef {{user: string, channel: string}} Seat Who the page speaks for, and where.
 */

/**
 * @typedef {object} Button
 * @property {2} type
 * @property {number} style
 * @property {string} label
 * @property {Emoji} [emoji]
 * @property {string} [custom_id]
 * @property {string} [url]
 * @property {boolean} disabled
 */

/**
 * @typedef {object} Select
 * @property {3} type
 * @property {string} custom_id
 * @property {string} placeholder
 * @property {number} [min_values]
 * @property {number} [max_values]
 * @property {SelectOption[]} options
 * @property {boolean} disabled
 */

/**
 * @typedef {object} TextInput
 * @property {string} label
 * @property {number} style
 * @property {string} [placeholder]
 * @property {string} [value]
 * @property {boolean} required
 * @property {number} [min_length]
 * @property {number} [max_length]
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

/**
 * What one user sees in one channel. newest has the id of the last message in each channel.
 * @typedef {object} View
 * @property {string} userId
 * @property {string} channelId
 * @property {Record<string, string>} newest
 * @property {Card[]} [cards]
 * @property {Message[]} [messages]
 * @property {boolean} mayAddStudents
 * @property {boolean} hasStudents Whether the simulated students have been added.
 */

/** @typedef {World & View} State */

const MAX_FILE_BYTES = 10 * 1024 * 1024;

/**
 * Calls one of the server's routes, with a POST if there is a body.
 * @param {Seat} seat
 * @param {string} route
 * @param {object} [body]
 */
async function callServer(seat, route, body) {
  const init = body && { method: 'POST', headers: { 'Content-Type': 'application/json' }, body: JSON.stringify(body) };
  const response = await fetch(`/playground/${route}?${new URLSearchParams(seat)}`, init).catch(() => {
    throw new Error('the playground is not running');
  });
  if (!response.ok) throw new Error((await response.text()).trim());
  return response.json();
}

/**
 * Reads a file into the JSON form of a bot.File.
 * @param {File} file
 * @returns {Promise<{Name: string, ContentType: string, Data: string}>}
 */
function encodeFile(file) {
  return new Promise((resolve, reject) => {
    if (file.size > MAX_FILE_BYTES) throw new Error('a file can be at most 10 MiB');
    const reader = new FileReader();
    reader.onload = () => {
      const base64 = String(reader.result).split('base64,')[1] ?? '';
      resolve({ Name: file.name, ContentType: file.type, Data: base64 });
    };
    reader.onerror = () => reject(new Error(`could not read ${file.name}`));
    reader.readAsDataURL(file);
  });
}

/** @type {(seat: Seat) => Promise<State>} */
export const loadState = (seat) => callServer(seat, 'state');

/** @type {(seat: Seat, line: string) => Promise<Completion>} */
export const complete = (seat, line) => callServer(seat, 'complete', { line });

/** @type {(seat: Seat, line: string, files: File[]) => Promise<Answer>} */
export async function run(seat, line, files) {
  const encoded = await Promise.all(files.map(encodeFile));
  return callServer(seat, 'run', { line, files: encoded });
}

/** @type {(seat: Seat, messageId: string, customId: string, values: string[]) => Promise<Answer>} */
export const press = (seat, messageId, customId, values) =>
  callServer(seat, 'press', { messageId, customId, values });

/** @type {(seat: Seat, messageId: string, modal: Modal, values: string[]) => Promise<Answer>} */
export const submit = (seat, messageId, modal, values) =>
  callServer(seat, 'submit', { messageId, modal, values });

/** @type {(seat: Seat) => Promise<Answer>} */
export const addStudents = (seat) => callServer(seat, 'simulate', {});
