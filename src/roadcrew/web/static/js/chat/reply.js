// What a crew answered: a question, an answer, a refusal, a list of changes, or the thing that it made.

import { onVersion, say, start } from "../actions.js";
import { button } from "../controls.js";
import { h } from "../dom.js";
import { icon } from "../icons.js";
import { state, update } from "../state.js";
import { t } from "../words.js";
import { changeLunchesButton, weekCard } from "./lunches.js";
import { storyCard } from "./story.js";

/** @import { Outcome, Turn } from "../types" */

/** A refusal that offers a way out reads as a question. @param {Outcome} outcome */
export function lookOf({ kind, options }) {
  return options.length ? "question" : kind;
}

/** @param {Turn} turn @param {Outcome} outcome */
export function reply(turn, outcome) {
  const { kind, text, title, version, changes, lunches, story } = outcome;
  if (kind !== "done") return unfinished(turn, outcome);
  if (!version) return [lunches && weekCard(lunches), story && storyCard(story, turn.id)];
  if (turn.kind === "trip" && !changes.length) return [guideCard(title)];
  const lines = changes.map((change) => h("li", {}, change));
  return [
    h("div", {}, h("ul", { class: "changes" }, lines), text && h("p", {}, text)),
    undoOrRedo(turn, version),
  ];
}

/** @param {Turn} turn @param {Outcome} outcome */
function unfinished(turn, { kind, text, options }) {
  const mayRepeat = (kind === "failed" || kind === "cancelled") && isLast(turn);
  const asker = state.conversation?.current ? "editor" : "receptionist";
  const repeat = () => start(`/jobs/${turn.id}/repeat`);
  const offered = isLast(turn) ? options : [];
  const remedies = [
    ...offered.map((label, n) => button(label, () => say(String(n + 1), label), { class: "button option" })),
    offered.length > 0 &&
      Boolean(state.conversation?.current) &&
      button(t("never_mind"), () => say(t("never_mind")), { class: "button quiet" }),
    mayRepeat && button(t("try_again"), repeat, { class: "button small" }),
    turn.kind === "lunch" && changeLunchesButton(),
  ];
  return [
    kind === "question" && h("span", { class: "kicker" }, t(asker)),
    h("p", {}, text || t("cancelled")),
    remedies.some(Boolean) && h("div", { class: "row" }, remedies),
  ];
}

/** @param {string} title */
function guideCard(title) {
  const label = h("span", {}, h("b", {}, title), h("small", {}, t("open_guide")));
  return button([icon("trip"), label], () => update({ isOnChat: false }), { class: "card made" });
}

/** @param {Turn} turn @param {number} version The one that it made. */
function undoOrRedo(turn, version) {
  const props = { class: "button small", "data-key": "undo" };
  const maker = state.conversation?.turns.find(({ outcome }) => outcome?.version === version);
  if (turn !== maker || version === 1) return null; // It went back to an older version.
  if (version === state.conversation?.current)
    return button([icon("undo"), t("undo")], () => onVersion("undo", version), props);
  return isLast(turn) && button(t("redo"), () => onVersion("restore", version), props);
}

/** @param {Turn} turn */
function isLast(turn) {
  return turn === state.conversation?.turns.at(-1);
}
