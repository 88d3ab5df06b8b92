// Everything that the user can do to a conversation.

import { api, Refusal, today } from "./api.js";
import { attempt } from "./controls.js";
import { follow } from "./following.js";
import { here, state, update } from "./state.js";
import { t } from "./words.js";

/** @import { Conversation, Guide, Heading, Understood } from "./types" */

let stopFollowing = () => {};
/** Counts what has been asked for, so that a slow answer never overwrites a newer one. */
let latest = 0;

export async function listConversations() {
  const search = state.search;
  /** @type {Heading[]} */
  const headings = await api("GET", `/conversations?${new URLSearchParams({ search })}`);
  if (search === state.search) update({ headings });
}

/** @param {string} id Empty for the empty page. */
export async function open(id) {
  stopFollowing();
  const asked = ++latest;
  update({
    conversation: null,
    guide: null,
    brief: null,
    draft: null,
    progress: null,
    isOnChat: true,
    view: "days",
  });
  if (!id) return;
  /** @type {Conversation} */
  const conversation = await api("GET", `/conversations/${id}`);
  if (asked === latest) await show(conversation);
}

/** Shows a conversation as the server has it, and follows its job if one is running. @param {Conversation} conversation */
async function show(conversation) {
  const asked = ++latest;
  const { id, current } = conversation;
  const isSame = state.guide?.view.version === current;
  const path = `/conversations/${id}/versions/${current}`;
  const soFar = conversation.turns.findLast((turn) => turn.outcome?.understood)?.outcome?.understood ?? null;
  /** @type {[Guide | null, Understood | null]} */
  const [guide, brief] =
    current && !isSame
      ? await Promise.all([api("GET", path), api("GET", `${path}/brief`)])
      : [state.guide, current ? state.brief : soFar];
  if (asked !== latest) return;
  const running = conversation.turns.find((turn) => !turn.outcome);
  const isFirstSight = guide && !state.guide && !state.draft;
  const isAsking = conversation.turns.at(-1)?.outcome?.kind === "question" && !guide;
  update({ conversation, guide, brief, isOnChat: isAsking || (state.isOnChat && !isFirstSight) });
  if (running && running.id === state.progress?.job) return;
  stopFollowing();
  update({ progress: null, draft: null });
  if (running) stopFollowing = follow(running.id, () => attempt(refresh));
}

export async function refresh() {
  await Promise.all([state.conversation && change("GET", ""), listConversations()]);
}

/**
 * Calls a route that answers with the conversation.
 * @param {"GET" | "POST" | "PUT" | "PATCH" | "DELETE"} method
 * @param {string} path
 * @param {object} [sent]
 */
export async function change(method, path, sent) {
  /** @type {Conversation} */
  const conversation = await api(method, here() + path, sent);
  if (conversation.id === state.conversation?.id) await show(conversation);
}

/** Calls a route that starts a job. If it was refused, another tab may have got there first. @param {string} path @param {object} [sent] */
export async function start(path, sent) {
  try {
    await api("POST", path, sent);
  } finally {
    await refresh();
  }
}

/** The empty page gets its conversation only when something is first said or uploaded. */
export async function begin() {
  if (state.conversation) return;
  /** @type {Conversation} */
  const conversation = await api("POST", "/conversations", { crew: state.crew });
  if (state.conversation) return;
  history.pushState(null, "", `#/c/${conversation.id}`);
  update({ conversation });
}

/** @param {string} text @param {string} [said] Shown in its place. */
export async function say(text, said) {
  await begin();
  await start(`${here()}/messages`, { text, said, today: today() });
}

/** @param {{ fields?: object, drop?: string[], text?: string }} correction @param {string} said */
export function correct(correction, said) {
  return start(`${here()}/corrections`, {
    ...correction,
    said: said.slice(0, 500).toWellFormed(),
    today: today(),
  });
}

/** @param {object} revision Edits or marks, on the version that is shown. */
export function revise(revision) {
  return start(`${here()}/revisions`, { version: state.guide?.view.version, ...revision });
}

/** @param {object} edit @param {string} said */
export function applyEdit(edit, said) {
  return revise({ edits: [edit], said });
}

/** @param {"undo" | "restore" | "confirm"} verb @param {number} version */
export function onVersion(verb, version) {
  return change("POST", `/${verb}`, { version }).then(listConversations);
}

/** @param {File} file @param {"places" | "notes" | "marked" | "booking"} kind @param {Record<string, string>} [more] For the query. */
export async function upload(file, kind, more = {}) {
  const most = state.session?.limits.upload_bytes ?? 0;
  if (file.size > most) throw new Refusal(t("too_large", { megabytes: most / 1e6 }), 413);
  await begin();
  const route = { marked: "marked", booking: "bookings", places: "uploads", notes: "uploads" }[kind];
  const query = new URLSearchParams({ name: file.name, ...(route === "uploads" && { kind }), ...more });
  await start(`${here()}/${route}?${query}`, file);
}
