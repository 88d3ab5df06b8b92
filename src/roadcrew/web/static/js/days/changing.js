// The dialogs that move, swap and add a stop. They do by keyboard all that dragging does.

import { applyEdit, revise } from "../actions.js";
import { api } from "../api.js";
import { attempt, button, dialog, field, select } from "../controls.js";
import { fill, h } from "../dom.js";
import { here } from "../state.js";
import { t } from "../words.js";

/** @import { Alternative, Day, Guide, Row } from "../types" */

/** @param {Row} row @param {Day} day @param {string | null} around */
export function moveEdit(row, day, around) {
  const where = [day.label, around].filter(Boolean).join(" ");
  return {
    edit: { op: "move", item: row.id, day: day.number, around },
    said: t("said_move", { name: row.name, where }),
  };
}

/** @param {Guide} guide @param {Day} day @param {Row} row */
export function askToMove({ view, stops }, day, row) {
  const { start, minutes } = stops[row.id];
  const days = select(
    view.days.map((one, index) => [String(index), `${one.label} · ${one.date}`]),
    String(day.number - 1),
  );
  const time = h("input", { type: "time", value: start, step: 300 });
  const length = h("input", { type: "number", value: minutes, min: 5, max: 720, required: true });

  function submit() {
    const to = view.days[Number(days.value)];
    const changes = to === day && time.value === start ? [] : [moveEdit(row, to, time.value || null)];
    const resize = { op: "resize", item: row.id, minutes: Number(length.value) };
    const resizes =
      resize.minutes === minutes
        ? []
        : [{ edit: resize, said: t("said_resize", { name: row.name, minutes: resize.minutes }) }];
    const all = [...changes, ...resizes];
    return (
      all.length && revise({ edits: all.map((one) => one.edit), said: all.map((one) => one.said).join("\n") })
    );
  }

  const fields = [
    field(t("day"), days),
    field(t("around"), time, t("around_hint")),
    field(t("minutes"), length),
  ];
  dialog(t("move_named", { name: row.name }), [h("div", { class: "form-grid" }, fields)], {
    label: t("apply"),
    submit,
  });
}

/** @param {Row} row */
export async function askToSwap(row) {
  const list = h("div", { class: "alternatives", "aria-live": "polite" }, h("span", { class: "spinner" }));
  const { close } = dialog(t("swap_named", { name: row.name }), [list]);

  /** @param {Alternative} other */
  function offer({ name, label, category, description, price, rating, km }) {
    const facts = [category, t("km_away", { km }), price, rating && `★ ${rating}`]
      .filter(Boolean)
      .join(" · ");
    const choose = () => {
      close();
      return applyEdit(
        { op: "replace", item: row.id, place: name },
        t("said_swap", { name: row.name, other: label }),
      );
    };
    return button(
      [h("b", {}, label), h("small", {}, facts), description && h("span", {}, description)],
      choose,
      { class: "card alternative" },
    );
  }

  async function load() {
    /** @type {Alternative[]} */
    const others = await api("GET", `${here()}/items/${row.id}/alternatives`);
    fill(list, others.length ? others.map(offer) : t("no_alternatives"));
  }
  await attempt(load, (reason) => fill(list, reason));
}

/** It suggests the city's sights that the trip has no room for. @param {Guide} guide @param {Day} day */
export function askToAdd({ view }, day) {
  const place = h("input", { required: true, maxlength: 200 });
  const submit = () =>
    applyEdit(
      { op: "add", place: place.value, day: day.number },
      t("said_add", { name: place.value, where: day.label }),
    );
  const others = view.guides.find(({ id, title }) => id === "also_see" && title.includes(day.city));
  const chips = others?.entries.map(({ text }) =>
    button(text, () => Object.assign(place, { value: text }).focus(), { class: "chip" }),
  );
  const body = [
    field(t("place_name"), place),
    others && h("fieldset", {}, h("legend", {}, others.title), h("div", { class: "row" }, chips)),
  ];
  dialog(`${t("add_place")} · ${day.label}`, body, { label: t("add"), submit });
}
