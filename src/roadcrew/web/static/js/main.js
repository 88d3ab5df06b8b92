// Decides which page the address calls for.

import { listConversations, open } from "./actions.js";
import { api, Refusal } from "./api.js";
import { attempt } from "./controls.js";
import { fill } from "./dom.js";
import { lendMissingFont } from "./fonts.js";
import { noticePage, sharedPage, signInPage } from "./pages.js";
import { shell } from "./shell.js";
import { forgetWatchers, state, update } from "./state.js";
import { applyTheme } from "./theme.js";
import { language, loadWords } from "./words.js";

/** @import { Session } from "./types" */

const app = /** @type {HTMLElement} */ (document.getElementById("app"));

async function boot() {
  forgetWatchers();
  update({ session: null });
  await loadWords("");
  const secret = location.hash.match(/^#\/shared\/([\w-]+)/)?.[1];
  try {
    if (secret) return fill(app, await sharedPage(secret));
    /** @type {Session} */
    const session = await api("GET", "/session");
    if (session.preferences.language !== language) await loadWords(session.preferences.language);
    update({ session });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return fill(app, error.status === 401 ? signInPage() : noticePage(error.message));
  }
  fill(app, shell());
  await Promise.all([route(), attempt(listConversations)]);
}

async function route() {
  if (!state.session || location.hash.startsWith("#/shared/")) return boot();
  const id = location.hash.match(/^#\/c\/([\w-]+)/)?.[1] ?? "";
  if (!(await attempt(() => open(id)))) history.replaceState(null, "", "#/");
}

applyTheme();
lendMissingFont();
addEventListener("hashchange", route);
await boot();
