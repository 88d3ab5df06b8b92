/** @import { Conversation, Crew, Guide, Heading, Progress, Session, Understood } from "./types" */

export const state = {
  session: /** @type {Session | null} */ (null),
  headings: /** @type {Heading[]} */ ([]),
  search: "",
  /** Which crew the empty page offers. */
  crew: /** @type {Crew} */ ("trip"),
  conversation: /** @type {Conversation | null} */ (null),
  /** Of the job that is running in it. */
  progress: /** @type {Progress | null} */ (null),
  guide: /** @type {Guide | null} */ (null),
  /** What has been asked for: of the version that is shown, or so far. */
  brief: /** @type {Understood | null} */ (null),
  /** The checked timetable, while its prose is being written. */
  draft: /** @type {Guide | null} */ (null),
  view: /** @type {"days" | "pdf"} */ ("days"),
  /** Where there is room for only one of them: the conversation, rather than the guide. */
  isOnChat: true,
};

/** @typedef {keyof typeof state} Key */

/** @type {{ keys: Key[], draw: () => void }[]} */
let watchers = [];

/** @param {Partial<typeof state>} changes */
export function update(changes) {
  const changed = /** @type {Key[]} */ (Object.keys(changes)).filter((key) => changes[key] !== state[key]);
  Object.assign(state, changes);
  for (const { keys, draw } of watchers) if (keys.some((key) => changed.includes(key))) draw();
}

/** Draws now, and again whenever one of the keys changes. @param {Key[]} keys @param {() => void} draw */
export function watch(keys, draw) {
  watchers.push({ keys, draw });
  draw();
}

export function forgetWatchers() {
  watchers = [];
}

/** The open conversation's path in the API. */
export function here() {
  return `/conversations/${state.conversation?.id}`;
}

/** @param {number} version @param {string} format */
export function fileAddress(version, format) {
  return `/api${here()}/versions/${version}/files/${format}`;
}
