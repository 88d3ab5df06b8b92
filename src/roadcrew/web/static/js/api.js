import { state } from "./state.js";
import { language, t } from "./words.js";

/** The server's reason, fit to be shown. */
export class Refusal extends Error {
  /** @param {string} message @param {number} status */
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

/** The POSTs that are under way. One that is sent twice, as by a double click, is sent once. */
const posting = /** @type {Map<string, Promise<unknown>>} */ (new Map());

/**
 * @template T
 * @param {"GET" | "POST" | "PUT" | "PATCH" | "DELETE"} method
 * @param {string} path Under /api.
 * @param {object} [sent] A file goes as it is, and anything else as JSON.
 * @returns {Promise<T>}
 */
export function api(method, path, sent) {
  const key = `${path} ${JSON.stringify(sent)}`;
  if (method !== "POST") return /** @type {Promise<T>} */ (request(method, path, sent));
  const answer = posting.get(key) ?? request(method, path, sent).finally(() => posting.delete(key));
  posting.set(key, answer);
  return /** @type {Promise<T>} */ (answer);
}

/** @param {string} method @param {string} path @param {object} [sent] @returns {Promise<unknown>} */
async function request(method, path, sent) {
  const isFile = sent instanceof Blob;
  const headers = {
    "accept-language": language,
    "content-type": `application/${isFile ? "octet-stream" : "json"}`,
  };
  const body = isFile ? sent : JSON.stringify(sent);
  const response = await fetch(`/api${path}`, { method, headers, body }).catch(() => {
    throw new Refusal(t("unreachable"), 0);
  });
  const answer = await response.json().catch(() => null);
  if (response.ok) return answer;
  if (response.status === 401 && state.session) location.reload(); // The token was revoked: ask for one.
  throw new Refusal(answer?.error ?? `${response.status} ${response.statusText}`, response.status);
}

/** The user's own date, which "tomorrow" is counted from. */
export function today() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}
