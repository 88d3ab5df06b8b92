// What the traveller has asked for, as a list that they can edit and remove from.

import { correct } from "../actions.js";
import { button, dialog, field, iconButton } from "../controls.js";
import { h } from "../dom.js";
import { icon } from "../icons.js";
import { state } from "../state.js";
import { t } from "../words.js";
import { askCorrection, worded } from "./fields.js";

/** @import { ListedWish, Understood } from "../types" */

const OUTLINE = ["destinations", "origin", "start", "days", "people", "children"];
const MARKS = /** @type {const} */ ({ met: "check", unmet: "close", unverified: "unsure", "": "dot" });

/** @param {Understood} read @param {boolean} isCorrectable */
export function briefCard(read, isCorrectable) {
  const texts = worded(read);
  const shown = OUTLINE.filter((name) => texts[name] || name === "destinations" || name === "days");
  const cell = (/** @type {string} */ name) =>
    h(
      "div",
      { class: texts[name] ? "" : "missing" },
      h("dt", {}, t(`field_${name}`)),
      h("dd", {}, texts[name] || t("needed")),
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
    h("dl", {}, shown.map(cell)),
    wishList(read, isCorrectable),
  );
}

/** Doubts and unmet wishes come first, since they wait for the traveller. @param {Understood} read @param {boolean} isCorrectable */
export function wishList({ listed, doubts, assumptions }, isCorrectable) {
  /** @type {ListedWish[]} */
  const unread = doubts.map((id) => ({ id, label: `“${id}”`, quote: id, status: "", reason: t("doubt") }));
  const lines = [
    ...unread.map((doubt) => line(doubt, "doubt", isCorrectable)),
    ...listed
      .toSorted((a, b) => Number(b.status === "unmet") - Number(a.status === "unmet"))
      .map((wish) => line(wish, wish.status, isCorrectable)),
  ];
  const assumed = assumptions.map((text) => h("li", {}, text));
  return [h("ul", { class: "wishes" }, lines), h("ul", { class: "assumptions" }, assumed)].filter(
    (list) => list.firstChild,
  );
}

/** @param {ListedWish} wish @param {string} look @param {boolean} isCorrectable */
function line(wish, look, isCorrectable) {
  const { id, label, quote, status, reason } = wish;
  const removing = t("remove_wish", { name: label });
  const mark = icon(look === "doubt" ? "alert" : MARKS[status]);
  return h(
    "li",
    { class: look },
    status ? h("span", { role: "img", "aria-label": t(`wish_${status}`) }, mark) : h("span", {}, mark),
    h("p", { title: quote || null }, label, reason && h("small", {}, reason)),
    isCorrectable &&
      h(
        "span",
        { class: "stop-tools" },
        iconButton("pencil", t("edit_wish", { name: label }), () => askRewording(wish)),
        iconButton("bin", removing, () => correct({ drop: [id] }, removing)),
      ),
  );
}

/** The new words are read as any message is, and take the old wish's place. @param {ListedWish} wish */
function askRewording({ id, label, quote }) {
  const most = state.session?.limits.message_characters;
  const text = h("input", { value: quote || label, required: true, maxlength: most });
  const submit = () =>
    text.value === text.defaultValue ||
    correct({ drop: [id], text: text.value }, t("said_reword", { name: label, text: text.value }));
  dialog(label, [field(t("reword"), text)], { label: t("apply"), submit });
}
