// The lunch crew's form, and the week that it gives.

import { begin, say, start } from "../actions.js";
import { today } from "../api.js";
import { attempt, button, dialog, field, iconButton } from "../controls.js";
import { fact } from "../days/sections.js";
import { h } from "../dom.js";
import { icon } from "../icons.js";
import { here, state } from "../state.js";
import { language, t, tagOf } from "../words.js";

/** @import { LunchAsked, LunchDay, Lunches, Preference } from "../types" */

/** @type {LunchAsked} */
const USUAL = { near: "", budget: "", walk: 10, start: null, at: "12:00", break_minutes: 60, wishes: "" };

/** What was last typed, which outlasts a redraw and a refusal. */
let lastAsked = USUAL;

/** What is left out stays as it is in the last week. @param {object} changed @param {string} said */
async function ask(changed, said) {
  await begin();
  await start(`${here()}/lunches`, { ...changed, said, language, today: today() });
}

/** @param {LunchAsked} asked @param {string} [held] What was told before, and still holds. */
function fieldsOf(asked, held = "") {
  const near = h("input", { value: asked.near, required: true, maxlength: 200 });
  const budget = h("input", { value: asked.budget, placeholder: t("lunch_budget_example") });
  const walk = h("input", { value: asked.walk, type: "number", min: 1, required: true });
  const first = h("input", { value: asked.start, type: "date" });
  const at = h("input", { value: asked.at, type: "time", required: true });
  const length = h("input", { value: asked.break_minutes, type: "number", min: 1, required: true });
  const wishes = h("input", { value: asked.wishes, placeholder: t("lunch_wishes_example") });
  const grid = h(
    "div",
    { class: "form-grid" },
    h("div", { class: "wide" }, field(t("lunch_near"), near, t("lunch_near_hint"))),
    field(t("lunch_budget"), budget),
    field(t("lunch_walk"), walk),
    field(t("lunch_start"), first),
    field(t("lunch_at"), at),
    field(t("lunch_break"), length),
    h("div", { class: held && "wide" }, field(t("lunch_wishes"), wishes, held && t("lunch_held", { held }))),
  );

  function read() {
    const typed = { near: near.value, budget: budget.value, wishes: wishes.value };
    const times = {
      walk: Number(walk.value),
      start: first.value || null,
      at: at.value,
      break_minutes: Number(length.value),
    };
    lastAsked = { ...typed, ...times };
    return lastAsked;
  }
  grid.addEventListener("input", read);
  const submit = () => ask(read(), [near.value, budget.value, wishes.value].filter(Boolean).join(" · "));
  return { grid, submit };
}

export function lunchForm() {
  const { grid, submit } = fieldsOf(lastAsked);
  /** @param {SubmitEvent} event */
  function onsubmit(event) {
    event.preventDefault();
    attempt(submit);
  }
  return h(
    "form",
    { class: "card lunch-form", onsubmit },
    grid,
    h("button", { class: "button primary" }, t("plan_lunches")),
  );
}

/** @param {Lunches} [week] */
export function changeLunchesButton(week) {
  function open() {
    const held = week?.view.preferences.map(({ label }) => label).join(" · ");
    const { grid, submit } = fieldsOf(week ? { ...week.asked, wishes: "" } : lastAsked, held);
    dialog(t("correct_title"), [grid], { label: t("plan_lunches"), submit });
  }
  return button([icon("pencil"), t("correct_title")], open, { class: "button small" });
}

/** @param {Preference} preference */
function preferenceRow({ id, label }) {
  const said = t("remove_wish", { name: label });
  return h(
    "li",
    {},
    label,
    iconButton("close", said, () => ask({ forget: [id] }, said)),
  );
}

/** A place can be liked or banned on any card. The rest changes the last week, so only its card has it. @param {Lunches} week */
export function weekCard(week) {
  const { view, places, language } = week;
  const isLast =
    week === state.conversation?.turns.findLast((turn) => turn.outcome?.lunches)?.outcome?.lunches;

  /** @param {"liked" | "disliked"} taste @param {number} index */
  function tasteButton(taste, index) {
    const label = t(taste, { name: view.days[index].name });
    return iconButton(taste, label, () => ask({ [taste]: [places[index]] }, label));
  }

  /** @param {LunchDay} day */
  function swapButton({ id, date }) {
    const label = t("lunch_swap", { date });
    return isLast && id && iconButton("swap", label, () => ask({ swap: [id] }, label));
  }

  const nextWeek = button(t("lunch_next"), () => say(t("lunch_next")), { class: "button small" });
  const days = view.days.map((day, index) =>
    h(
      "li",
      {},
      h("span", { class: "kicker" }, day.date),
      h(
        "div",
        {},
        h("h3", {}, fact({ text: day.name, link: day.link, estimate: false })),
        h("p", { class: "facts" }, day.facts),
        [day.why, day.order].map((text) => h("p", { class: "why" }, text)),
        day.tips.map((text) => h("p", { class: "tip" }, text)),
        h(
          "p",
          { class: "facts" },
          h("span", {}, day.backup),
          day.sources.map((link) => fact({ text: URL.parse(link)?.hostname ?? link, link, estimate: false })),
        ),
      ),
      h(
        "div",
        { class: "stop-tools" },
        swapButton(day),
        tasteButton("liked", index),
        tasteButton("disliked", index),
      ),
    ),
  );
  return h(
    "article",
    { class: "card week", lang: tagOf(language) },
    h("header", {}, h("h2", {}, view.title), h("p", {}, view.subtitle)),
    view.changes.map((text) => h("p", { class: "changed" }, text)),
    view.alerts.map((text) => h("p", { class: "alert" }, text)),
    h("ol", {}, days),
    h(
      "footer",
      {},
      isLast && h("ul", { class: "preferences" }, view.preferences.map(preferenceRow)),
      h(
        "ul",
        {},
        view.notes.map((text) => h("li", {}, text)),
      ),
      isLast && h("div", { class: "row" }, changeLunchesButton(week), nextWeek),
    ),
  );
}
