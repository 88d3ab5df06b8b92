// The guide as a page: its cover, then each day's timeline beside a map.

import { wishList } from "../chat/brief.js";
import { askCorrection } from "../chat/fields.js";
import { button } from "../controls.js";
import { h } from "../dom.js";
import { icon } from "../icons.js";
import { state } from "../state.js";
import { t, tagOf } from "../words.js";
import { askToAdd } from "./changing.js";
import { editable } from "./editable.js";
import { dayMap, linkPinsToRows, routeSketch } from "./map.js";
import { rowsOf } from "./rows.js";
import { alerts, budget, choice, fact, figure, section } from "./sections.js";
import { isToday, nextStop } from "./today.js";

/** @import { Day, Guide, Section, Understood } from "../types" */

/** @param {Guide} guide @param {boolean} isEditable */
export function daysView(guide, isEditable) {
  const { view } = guide;
  const last = view.sections.filter(({ id }) => !(isEditable && id === "wishes"));
  const days = view.days.map((day) => daySection(guide, day, isEditable));
  const closing = h(
    "div",
    { class: "closing" },
    budget(view),
    [...view.guides, ...last].map((one) => section(one, guide.photos, isEditable)),
    h("p", { class: "legend" }, `${view.labels.legend} ${view.labels.version}`),
  );
  return h(
    "article",
    { class: `days ${view.tone}`, lang: tagOf(view.language) },
    cover(guide, isEditable),
    h(
      "div",
      { class: "opening" },
      view.summary && editable("p", view.summary, isEditable && { target: "" }, "summary"),
      isEditable && state.brief && wishes(state.brief),
      alerts({ ...view, alerts: isEditable ? beyondTheList(view.alerts) : view.alerts }),
      view.choice && choice(view),
    ),
    dayChips(guide, [...days, closing]),
    days,
    closing,
  );
}

/** @param {Element} holder Of a guide that has just been opened. */
export function showToday(holder) {
  requestAnimationFrame(() => holder.querySelector(".is-today")?.scrollIntoView({ behavior: "instant" }));
}

/** @param {Guide} guide @param {boolean} isEditable */
function cover(guide, isEditable) {
  const { view, photos } = guide;
  const read = isEditable && state.brief;
  const isSound = view.verdict.state === "passed";
  return h(
    "header",
    { class: "cover" },
    view.photo ? figure(view.photo, photos) : routeSketch(guide),
    h("p", { class: "kicker" }, `${view.where} · ${view.dates}`),
    editable("h2", view.title, isEditable && { target: "", part: "title" }),
    h(
      "dl",
      { class: "figures" },
      view.figures.map(({ label, value, note }) =>
        h("div", {}, h("dt", {}, label), h("dd", {}, value, h("small", {}, note))),
      ),
    ),
    h(
      "div",
      { class: "row" },
      h(
        "span",
        { class: `verdict ${view.verdict.state}` },
        guide === state.draft ? t("draft") : [icon(isSound ? "check" : "alert"), view.verdict.text],
      ),
      read &&
        button([icon("pencil"), t("correct_title")], () => askCorrection(read), {
          class: "on-cover",
          "data-key": "correct",
        }),
    ),
  );
}

/** Without what the list of wishes already says. @param {Section[]} sections */
function beyondTheList(sections) {
  const reasons = state.brief?.listed.map(({ reason }) => reason).filter(Boolean) ?? [];
  const isNew = (/** @type {string} */ text) =>
    !reasons.some((one) => one.includes(text) || text.includes(one));
  return sections
    .map((one) =>
      one.id === "unmet" ? { ...one, entries: one.entries.filter(({ text }) => isNew(text)) } : one,
    )
    .filter(({ id, entries }) => id !== "doubts" && entries.length > 0);
}

/** @param {Understood} brief */
function wishes(brief) {
  const list = wishList(brief, true);
  return (
    list.length > 0 &&
    h("section", { class: "card asked" }, h("h3", { class: "kicker" }, t("your_wishes")), list)
  );
}

/** Jumps to a day, shows which is in view, and takes a stop that is dropped on it. @param {Guide} guide @param {Element[]} sections */
function dayChips({ view }, sections) {
  const chips = sections.map((target, index) => {
    const day = view.days.at(index);
    const label = day
      ? [h("b", {}, day.label), h("small", {}, isToday(day) ? t("today") : day.date)]
      : h("b", {}, view.budget.title);
    return button(label, () => target.scrollIntoView(), {
      class: "day-chip",
      "data-day": day?.number,
      "aria-current": index === 0,
    });
  });
  const bar = h("nav", { class: "day-chips", "aria-label": t("tab_days") }, chips);
  const observer = new IntersectionObserver(
    (entries) => {
      const seen = entries.findLast((entry) => entry.isIntersecting)?.target;
      const current = seen && chips[sections.indexOf(seen)];
      if (!current) return;
      for (const chip of chips) chip.ariaCurrent = String(chip === current);
      bar.scrollLeft = current.offsetLeft - (bar.clientWidth - current.offsetWidth) / 2;
    },
    { rootMargin: "-30% 0px -69%" },
  );
  for (const one of sections) observer.observe(one);
  return bar;
}

/** @param {Guide} guide @param {Day} day @param {boolean} isEditable */
function daySection(guide, day, isEditable) {
  const element = h(
    "section",
    { class: isToday(day) ? "day is-today" : "day", "data-day": day.number },
    h(
      "header",
      {},
      h("span", { class: "number", "aria-hidden": true }, String(day.number).padStart(2, "0")),
      h(
        "div",
        {},
        h("p", { class: "kicker" }, [day.label, day.date, day.city].filter(Boolean).join(" · ")),
        editable("h3", day.title, isEditable && { target: day.id, part: "title" }),
      ),
      day.summary && editable("p", day.summary, isEditable && { target: day.id }, "summary"),
      h(
        "p",
        { class: "facts" },
        fact(day.weather),
        day.occasions.map(fact),
        day.figures.map((text) => h("span", {}, text)),
      ),
      isToday(day) && nextStop(day),
    ),
    dayMap(guide.maps[day.number - 1], isEditable ? day : null),
    h(
      "div",
      { class: "stops" },
      h("ol", { class: "timeline" }, rowsOf(guide, day, isEditable)),
      isEditable &&
        button([icon("plus"), t("add_place")], () => askToAdd(guide, day), {
          class: "add-stop",
          "data-key": `add ${day.id}`,
        }),
    ),
  );
  linkPinsToRows(element);
  return element;
}
