// The latest turn, shown under the guide while the conversation is out of sight.

import { iconButton } from "../controls.js";
import { fill, h } from "../dom.js";
import { state, watch } from "../state.js";
import { t } from "../words.js";
import { cancelButton, headline } from "./progress.js";
import { lookOf, reply } from "./reply.js";

export function latestStrip() {
  const status = h("p");
  const working = h(
    "div",
    { class: "strip working" },
    h("span", { class: "spinner" }),
    status,
    cancelButton(),
  );
  const ended = h("div");
  /** A turn that had ended before the conversation was opened, or that was dismissed, is no news. */
  let [opened, known] = ["", ""];

  watch(["progress"], () => {
    working.hidden = !state.progress;
    if (state.progress) fill(status, headline(state.progress));
  });
  watch(["conversation"], () => {
    const turn = state.conversation?.turns.at(-1);
    if (opened !== (state.conversation?.id ?? "")) {
      opened = state.conversation?.id ?? "";
      known = turn?.outcome && lookOf(turn.outcome) !== "question" ? turn.id : "";
    }
    const outcome = turn?.outcome;
    const isNews = outcome && (outcome.kind !== "done" || outcome.version !== 1 || turn.kind === "revise");
    const dismiss = () => {
      known = turn?.id ?? "";
      fill(ended);
    };
    if (!(turn && outcome && isNews && turn.id !== known)) return fill(ended);
    const isUndone = outcome.version && outcome.version !== state.conversation?.current;
    const content = h(
      "div",
      { class: `reply ${lookOf(outcome)} ${isUndone ? "undone" : ""}`, tabindex: 0 },
      reply(turn, outcome),
    );
    fill(ended, h("div", { class: "strip" }, content, iconButton("close", t("dismiss"), dismiss)));
  });
  return h("div", { class: "latest", "aria-live": "polite" }, working, ended);
}
