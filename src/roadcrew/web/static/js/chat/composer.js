// The box that the user types in.

import { say } from "../actions.js";
import { attempt, iconButton } from "../controls.js";
import { h, onEnter } from "../dom.js";
import { state, watch } from "../state.js";
import { t } from "../words.js";

export function composer() {
  const text = h("textarea", { rows: 1, "aria-label": t("message"), onkeydown: onEnter(send) });
  const sender = iconButton("send", t("send"), send, { class: "icon-button send" });
  let isSending = false;

  /** What was typed is cleared only once the server has it. */
  async function send() {
    const typed = text.value;
    if (!typed.trim() || isSending || state.progress) return;
    isSending = true;
    if (await attempt(() => say(typed))) text.value = text.value.replace(typed, "");
    isSending = false;
  }

  watch(["conversation", "progress", "crew"], () => {
    const { conversation, progress } = state;
    const crew = conversation?.crew ?? state.crew;
    const last = conversation?.turns.at(-1)?.outcome;
    const isAsked = last?.kind === "question" || last?.options.length;
    const isMade = conversation?.current || conversation?.turns.some((turn) => turn.outcome?.kind === "done");
    const prompt = isAsked ? "prompt_answer" : isMade ? `prompt_revise_${crew}` : `prompt_${crew}`;
    text.placeholder = t(progress ? "at_work" : prompt);
    sender.disabled = Boolean(progress);
  });
  // The empty page is ready for typing, but not on a touch screen, whose keyboard would cover the suggestions.
  const isTouch = matchMedia("(pointer: coarse)").matches;
  watch(["conversation"], () => {
    if (!(isTouch || location.hash.startsWith("#/c/"))) queueMicrotask(() => text.focus());
  });
  return h("div", { class: "composer" }, text, sender);
}
