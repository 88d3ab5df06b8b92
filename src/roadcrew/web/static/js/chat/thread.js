// The conversation, and the strip that shows its latest turn under the guide.

import { onVersion, start } from "../actions.js";
import { button, iconButton } from "../controls.js";
import { fill, h } from "../dom.js";
import { icon } from "../icons.js";
import { state, update, watch } from "../state.js";
import { t } from "../words.js";
import { fieldsCard, understoodNow } from "./fields.js";
import { changeLunchesButton, weekCard } from "./lunches.js";
import { cancelButton, headline, record, stepList } from "./progress.js";
import { storyCard } from "./story.js";
import { welcome } from "./welcome.js";

/** @import { Outcome, Turn } from "../types" */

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

  watch(["conversation", "crew"], () => {
    const { conversation } = state;
    const turns = conversation?.turns ?? [];
    const withFields = turns.findLast((turn) => turn.kind === "trip" && turn.outcome?.understood);
    const isEmpty = !turns.length && !conversation?.current;
    fill(past, isEmpty ? welcome() : turns.flatMap((turn) => exchange(turn, turn === withFields)));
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

/** @param {Turn} turn @param {boolean} withFields */
function exchange(turn, withFields) {
  const { said, outcome } = turn;
  const isIdle = Boolean(state.conversation?.turns.at(-1)?.outcome);
  return [
    said && h("p", { class: "said" }, said),
    withFields &&
      isIdle &&
      outcome?.understood &&
      fieldsCard(outcome.version ? (understoodNow() ?? outcome.understood) : outcome.understood, true),
    outcome &&
      h(
        "div",
        { class: `reply ${outcome.kind}` },
        reply(turn, outcome),
        outcome.kind === "done" && record(turn.id, outcome),
      ),
  ];
}

/** @param {Turn} turn @param {Outcome} outcome */
function reply(turn, { kind, text, title, version, changes, lunches, story }) {
  const { conversation } = state;
  if (kind !== "done") {
    const mayRepeat = (kind === "failed" || kind === "cancelled") && turn === conversation?.turns.at(-1);
    return [
      kind === "question" &&
        h("span", { class: "kicker" }, t(turn.kind === "revise" ? "editor" : "receptionist")),
      h("p", {}, text || t("cancelled")),
      turn.kind === "lunch" && changeLunchesButton(),
      mayRepeat && button(t("try_again"), () => start(`/jobs/${turn.id}/repeat`), { class: "button small" }),
    ];
  }
  if (!version) return [lunches && weekCard(lunches), story && storyCard(story)];
  const isCurrent = version === conversation?.current;
  const openGuide = button(
    [icon("trip"), h("span", {}, h("b", {}, title), h("small", {}, t("open_guide")))],
    () => update({ isOnChat: false }),
    { class: "card made" },
  );
  return [
    changes.length > 0
      ? h(
          "ul",
          { class: "changes" },
          changes.map((change) => h("li", {}, change)),
        )
      : openGuide,
    changes.length > 0 &&
      isCurrent &&
      button([icon("undo"), t("undo")], () => onVersion("undo", version), {
        class: "button small",
        "data-key": "undo",
      }),
    changes.length > 0 &&
      !isCurrent &&
      turn === conversation?.turns.at(-1) &&
      button(t("redo"), () => onVersion("restore", version), { class: "button small", "data-key": "undo" }),
  ];
}

/** The cancel button is built once, so that a click is never lost to a redraw. */
function liveCard() {
  const [fields, title, body] = [h("div"), h("p", { role: "status" }), h("div")];
  const card = h(
    "section",
    { class: "card crew" },
    h(
      "header",
      {},
      title,
      cancelButton(() => state.progress?.job),
    ),
    body,
  );
  const live = h("div", { class: "turns" }, fields, card);
  watch(["progress"], () => {
    const { progress } = state;
    live.hidden = !progress;
    if (!progress) return;
    fill(fields, progress.understood && fieldsCard(progress.understood, false));
    fill(title, h("span", { class: "kicker" }, t(progress.isLost ? "reconnecting" : "at_work")));
    fill(
      body,
      stepList(progress, true),
      progress.notes.map((note) => h("p", { class: "note" }, note)),
      progress.text && h("p", { class: "story-text" }, progress.text),
    );
  });
  return live;
}

export function latestStrip() {
  const status = h("p");
  const working = h(
    "div",
    { class: "strip working" },
    h("span", { class: "spinner" }),
    status,
    cancelButton(() => state.progress?.job),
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
      known = turn?.outcome && turn.outcome.kind !== "question" ? turn.id : "";
    }
    const outcome = turn?.outcome;
    const isNews = outcome && (outcome.kind !== "done" || outcome.changes.length > 0);
    const dismiss = () => {
      known = turn?.id ?? "";
      fill(ended);
    };
    if (!(turn && outcome && isNews && turn.id !== known)) return fill(ended);
    const isUndone = outcome.version && outcome.version !== state.conversation?.current;
    const content = h(
      "div",
      { class: `reply ${outcome.kind} ${isUndone ? "undone" : ""}`, tabindex: 0 },
      reply(turn, outcome),
    );
    fill(ended, h("div", { class: "strip" }, content, iconButton("close", t("dismiss"), dismiss)));
  });
  return h("div", { class: "latest", "aria-live": "polite" }, working, ended);
}
