// The conversation: its past turns, and the crew at work.

import { fill, h } from "../dom.js";
import { state, watch } from "../state.js";
import { t } from "../words.js";
import { briefCard } from "./brief.js";
import { cancelButton, record, stepList } from "./progress.js";
import { lookOf, reply } from "./reply.js";
import { welcome } from "./welcome.js";

/** @import { Turn } from "../types" */

const NEAR_THE_END = 120; // pixels

export function thread() {
  const past = h("div", { class: "turns" });
  const live = liveCard();
  const scroller = h(
    "section",
    { class: "thread", tabindex: 0, "aria-label": t("tab_chat") },
    h("div", { class: "column" }, past, live),
  );
  const toEnd = () => state.conversation?.turns.length && scroller.scrollTo({ top: scroller.scrollHeight });

  watch(["conversation", "crew", "session"], () => {
    const { conversation } = state;
    const turns = conversation?.turns ?? [];
    const withBrief = turns.findLast((turn) => turn.kind === "trip" || !conversation?.current);
    const isEmpty = !turns.length && !conversation?.current;
    fill(past, isEmpty ? welcome() : turns.flatMap((turn) => exchange(turn, turn === withBrief)));
  });
  /** A long answer, such as a story, is read from its start. */
  const toLatest = () => [...past.querySelectorAll(".said")].at(-1)?.scrollIntoView();
  watch(["conversation"], () => requestAnimationFrame(toLatest));
  new ResizeObserver(() => past.querySelector(".week, .story") || toLatest()).observe(scroller);
  let height = 0;
  watch(["progress"], () => {
    if (scroller.scrollTop + scroller.clientHeight > height - NEAR_THE_END) toEnd();
    height = scroller.scrollHeight;
  });
  return scroller;
}

/** @param {Turn} turn @param {boolean} withBrief */
function exchange(turn, withBrief) {
  const { said, outcome } = turn;
  const isIdle = Boolean(state.conversation?.turns.at(-1)?.outcome);
  return [
    said && h("p", { class: "said" }, said),
    withBrief && isIdle && state.brief && briefCard(state.brief, true),
    outcome &&
      h(
        "div",
        { class: `reply ${lookOf(outcome)}` },
        reply(turn, outcome),
        outcome.kind === "done" && record(turn.id, outcome),
      ),
  ];
}

/** The cancel button is built once, so that a click is never lost to a redraw. */
function liveCard() {
  const [fields, title, body] = [h("div"), h("p", { role: "status" }), h("div")];
  const card = h("section", { class: "card crew" }, h("header", {}, title, cancelButton()), body);
  const live = h("div", { class: "turns" }, fields, card);
  watch(["progress"], () => {
    const { progress } = state;
    live.hidden = !progress;
    if (!progress) return;
    fill(fields, progress.understood && briefCard(progress.understood, false));
    fill(title, h("span", { class: "kicker" }, t(progress.isLost ? "reconnecting" : "at_work")));
    fill(
      body,
      stepList(progress, true),
      progress.waiting && h("p", { class: "note" }, progress.waiting),
      progress.notes.map((note) => h("p", { class: "note" }, note)),
      progress.text && h("p", { class: "story-text" }, progress.text),
    );
  });
  return live;
}
