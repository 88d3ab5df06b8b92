// What each agent is doing, or did.

import { api } from "../api.js";
import { button } from "../controls.js";
import { fill, h } from "../dom.js";
import { recall } from "../following.js";
import { icon } from "../icons.js";
import { state } from "../state.js";
import { hasWord, t } from "../words.js";

/** @import { Outcome, Progress, Step } from "../types" */

/** Steps that every job goes through, but that mean something only if an agent had a hand in them. */
const QUIET_STEPS = ["choose", "notes", "reviews", "save"];

/** @param {Progress} progress @param {boolean} isRunning */
export function stepList({ steps }, isRunning) {
  const running = isRunning && steps.at(-1);
  const shown = steps.filter((step) => step === running || step.calls || !QUIET_STEPS.includes(step.name));
  return h(
    "ol",
    { class: "steps" },
    shown.map((step) => stepLine(step, step === running)),
  );
}

/** @param {Step} step @param {boolean} isRunning */
function stepLine(step, isRunning) {
  return h(
    "li",
    {},
    isRunning ? h("span", { class: "spinner" }) : icon("check"),
    h("span", {}, stepName(step), toolNames(step)),
    step.calls > 0 && h("small", {}, usage(step)),
  );
}

/** The step in hand, and what the whole job has spent. @param {Progress} progress */
export function headline({ steps, waiting, isLost }) {
  const step = steps.at(-1);
  const calls = steps.reduce((sum, one) => sum + one.calls, 0);
  const tokens = steps.reduce((sum, one) => sum + one.tokens, 0);
  return [
    isLost ? t("reconnecting") : waiting || (step ? stepName(step) : t("starting")),
    ...(step ? toolNames(step) : []),
    calls > 0 && h("small", {}, usage({ calls, tokens })),
  ];
}

export function cancelButton() {
  return button(t("cancel_run"), () => api("POST", `/jobs/${state.progress?.job}/cancel`), {
    class: "button small",
  });
}

/** The steps of an ended job are fetched only if they are asked for. @param {string} job @param {Outcome} outcome */
export function record(job, outcome) {
  const steps = h("div");
  const spent = outcome.calls ? usage(outcome) : t("no_calls");
  return h(
    "details",
    { class: "record", ontoggle: async () => fill(steps, stepList(await recall(job), false)) },
    h("summary", {}, `${t("seconds", { seconds: outcome.seconds })} · ${spent}`),
    steps,
  );
}

/** @param {Step} step */
function stepName({ name, agent }) {
  const key = [`step_${state.conversation?.crew}_${name}`, `step_${name}`].find(hasWord);
  return key ? t(key) : [agent, name].filter(Boolean).join(": ");
}

/** @param {Step} step */
function toolNames({ tools }) {
  return [...new Set(tools)].map((tool) => h("code", { class: "tool" }, tool));
}

/** @param {{ calls: number, tokens: number }} spent */
function usage({ calls, tokens }) {
  return t("usage", { n: calls, tokens });
}
