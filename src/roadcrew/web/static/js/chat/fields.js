// The form that corrects what the receptionist understood.

import { correct } from "../actions.js";
import { dialog, field, select } from "../controls.js";
import { h } from "../dom.js";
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

/** The changes that were last sent, which the form offers again if they were refused. */
let sent = { turn: "", fields: {} };

/** @param {Understood} read @returns {Record<string, string>} */
export function worded({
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
  choose,
}) {
  /** @param {string[]} names */
  const series = (names) => names.join(t("comma"));
  return {
    destinations: choose ? destinations.join(" / ") || t("anywhere") : series(destinations),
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
  };
}

/** @param {string} id */
function interestLabel(id) {
  return state.session?.interests[id]?.[language] ?? id;
}

/** Only the fields that were changed are sent. @param {Understood} stored */
export function askCorrection(stored) {
  const last = state.conversation?.turns.at(-1);
  const refused = last?.id === sent.turn && last.outcome?.kind === "refused" ? sent.fields : {};
  const read = { ...stored, ...refused };
  const inputs = {
    destinations: h("input", { value: read.destinations.join("; "), required: !read.choose }),
    origin: h("input", { value: read.origin }),
    start: h("input", { type: "date", value: read.start, required: true }),
    days: h("input", {
      type: "number",
      value: read.days,
      min: 1,
      max: state.session?.limits.trip_days,
      required: true,
    }),
    people: h("input", {
      type: "number",
      value: read.people,
      min: 1,
      max: state.session?.limits.people,
      required: true,
    }),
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

  async function submit() {
    const changed = Object.entries(typed()).filter(
      ([name, now]) => name in refused || JSON.stringify(now) !== JSON.stringify(before.get(name)),
    );
    const texts = worded({ ...read, ...typed() });
    const said = changed.map(([name]) =>
      t("labelled", { label: t(`field_${name}`), text: texts[name] || "—" }),
    );
    if (!changed.length) return;
    const fields = Object.fromEntries(changed);
    await correct({ fields }, said.join("\n"));
    sent = { turn: state.conversation?.turns.at(-1)?.id ?? "", fields };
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
