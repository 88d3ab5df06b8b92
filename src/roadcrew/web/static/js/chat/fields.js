// What the receptionist understood, and the form that corrects it.

import { correct } from "../actions.js";
import { button, dialog, field, select } from "../controls.js";
import { h } from "../dom.js";
import { icon } from "../icons.js";
import { state } from "../state.js";
import { language, t } from "../words.js";

/** @import { Understood } from "../types" */

const PACES = ["relaxed", "normal", "packed"];
const TRANSPORTS = ["train", "flight", "coach", "car", "ferry"];
const USUAL_INTERESTS = [
  "history",
  "temple",
  "museum",
  "art",
  "nature",
  "garden",
  "old_street",
  "shopping",
  "family",
  "nightlife",
];
const SEPARATOR = /[;；、]/;

/** As of the version that is shown, which a revision may have changed. */
export function understoodNow() {
  const { turns, current } = state.conversation ?? {};
  return turns?.findLast(({ outcome }) => outcome?.version === current)?.outcome?.understood;
}

/** @param {Understood} read @param {boolean} isCorrectable */
export function fieldsCard(read, isCorrectable) {
  const shown = Object.entries(worded(read)).filter(
    ([name, text]) => text || name === "destinations" || name === "days",
  );
  return h(
    "section",
    { class: "card fields" },
    h(
      "header",
      {},
      h("h2", { class: "kicker" }, t("understood")),
      isCorrectable &&
        button([icon("pencil"), t("correct")], () => askCorrection(read), {
          class: "button small",
          "data-key": "correct",
        }),
    ),
    h(
      "dl",
      {},
      shown.map(([name, text]) =>
        h(
          "div",
          { class: text ? "" : "missing" },
          h("dt", {}, t(`field_${name}`)),
          h("dd", {}, text || t("needed")),
        ),
      ),
    ),
    read.assumptions.length > 0 &&
      h(
        "ul",
        { class: "assumptions" },
        read.assumptions.map((text) => h("li", {}, text)),
      ),
  );
}

/** @param {Understood} read @returns {Record<string, string>} */
function worded({
  origin,
  destinations,
  start,
  days,
  people,
  children,
  budget,
  pace,
  transport,
  interests,
  must_see,
  wishes,
}) {
  /** @param {string[]} names */
  const series = (names) => names.join(t("comma"));
  return {
    destinations: series(destinations),
    origin,
    start: new Date(`${start}T12:00`).toLocaleDateString(language, { dateStyle: "medium" }),
    days: days ? t("days", { n: days }) : "",
    people: t("people", { n: people }),
    children: children ? String(children) : "",
    budget: budget ? `${Number(budget.amount).toLocaleString(language)} ${budget.currency}` : "",
    pace: t(`pace_${pace}`),
    transport: transport ? t(`transport_${transport}`) : "",
    interests: series(interests.map(interestLabel)),
    must_see: series(must_see),
    wishes: series(wishes),
  };
}

/** @param {string} id */
function interestLabel(id) {
  return state.session?.interests[id]?.[language] ?? id;
}

/** Only the fields that were changed are sent. @param {Understood} read */
export function askCorrection(read) {
  const inputs = {
    destinations: h("input", { value: read.destinations.join("; "), required: true }),
    origin: h("input", { value: read.origin }),
    start: h("input", { type: "date", value: read.start, required: true }),
    days: h("input", {
      type: "number",
      value: read.days,
      min: 1,
      max: state.session?.limits.trip_days,
      required: true,
    }),
    people: h("input", { type: "number", value: read.people, min: 1, required: true }),
    children: h("input", { type: "number", value: read.children, min: 0, required: true }),
    budget: h("input", {
      type: "number",
      value: read.budget && Number(read.budget.amount),
      min: 1,
      step: "any",
    }),
    currency: h("input", { value: read.currency, pattern: "[A-Za-z]{3}", required: true }),
    must_see: h("input", { value: read.must_see.join("; ") }),
    pace: select(
      PACES.map((pace) => [pace, t(`pace_${pace}`)]),
      read.pace,
    ),
    transport: select(
      ["", ...TRANSPORTS].map((mode) => [mode, t(`transport_${mode || "any"}`)]),
      read.transport ?? "",
    ),
  };
  const leaveAnAdult = () => inputs.children.setAttribute("max", String(Number(inputs.people.value) - 1));
  inputs.people.addEventListener("input", leaveAnAdult);
  leaveAnAdult();
  const interests = [...new Set([...read.interests, ...USUAL_INTERESTS])].map((value) =>
    h("input", { type: "checkbox", class: "unseen", value, checked: read.interests.includes(value) }),
  );
  /** @param {HTMLInputElement} input */
  const names = (input) =>
    input.value
      .split(SEPARATOR)
      .map((name) => name.trim())
      .filter(Boolean);
  const typed = () => ({
    destinations: names(inputs.destinations),
    origin: inputs.origin.value.trim(),
    start: inputs.start.value,
    days: Number(inputs.days.value),
    people: Number(inputs.people.value),
    children: Number(inputs.children.value),
    pace: inputs.pace.value,
    transport: inputs.transport.value || null,
    budget: inputs.budget.value
      ? { amount: inputs.budget.value, currency: inputs.currency.value.toUpperCase() }
      : null,
    must_see: names(inputs.must_see),
    interests: interests.filter((box) => box.checked).map((box) => box.value),
  });
  const before = new Map(Object.entries(typed()));

  function submit() {
    const changed = Object.entries(typed()).filter(
      ([name, now]) => JSON.stringify(now) !== JSON.stringify(before.get(name)),
    );
    const texts = worded({ ...read, ...typed() });
    const said = changed.map(([name]) =>
      t("labelled", { label: t(`field_${name}`), text: texts[name] || "—" }),
    );
    return changed.length && correct(Object.fromEntries(changed), said.join("\n"));
  }

  const hints = new Map([
    ["destinations", t("several_hint")],
    ["must_see", t("several_hint")],
  ]);
  const body = [
    h(
      "div",
      { class: "form-grid paired" },
      Object.entries(inputs).map(([name, input]) => field(t(`field_${name}`), input, hints.get(name))),
    ),
    h(
      "fieldset",
      {},
      h("legend", {}, t("field_interests")),
      h(
        "div",
        { class: "row" },
        interests.map((box) => h("label", { class: "chip" }, box, interestLabel(box.value))),
      ),
    ),
  ];
  dialog(t("correct_title"), body, { label: t("apply"), submit });
}
