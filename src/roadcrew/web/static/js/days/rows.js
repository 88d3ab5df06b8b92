// The rows of a day's timeline.

import { applyEdit } from "../actions.js";
import { iconButton } from "../controls.js";
import { h } from "../dom.js";
import { icon } from "../icons.js";
import { state } from "../state.js";
import { t } from "../words.js";
import { askToMove, askToSwap } from "./changing.js";
import { makeDraggable } from "./dragging.js";
import { editable } from "./editable.js";
import { fact, figure } from "./sections.js";

/** @import { Day, Guide, Row } from "../types" */

/** @param {Guide} guide @param {Day} day @param {boolean} isEditable */
export function rowsOf(guide, day, isEditable) {
  const made = state.conversation?.turns.findLast(({ outcome }) => outcome?.version === guide.view.version);
  const changed = (isEditable && made?.outcome?.items) || [];
  return day.rows.flatMap((row, index) => [
    row.pause && h("li", { class: "pause" }, h("p", {}, row.pause)),
    row.kind === "transfer"
      ? transfer(row, guide, day.rows[index + 1]?.id in guide.stops)
      : stop(guide, day, row, isEditable, changed.includes(row.id)),
  ]);
}

/**
 * @param {Row} row
 * @param {Guide} guide
 * @param {boolean} isToNextStop If so, there is no need to say where to.
 */
function transfer(row, guide, isToNextStop) {
  const lines = guide.lines?.[row.id] ?? [];
  const facts = [...row.facts, ...(row.cost ? [row.cost] : [])];
  return h(
    "li",
    { class: lines.length ? "transfer rides" : "transfer" },
    icon(guide.modes[row.id]),
    h(
      "p",
      { class: "facts", title: row.name },
      h("span", {}, `${row.time} ${isToNextStop ? row.label : row.name}`),
      lines.map((line) => h("b", { class: "line" }, line)),
      facts.map(({ text }) => h("span", {}, text)),
    ),
    tips(row),
  );
}

/** @param {Guide} guide @param {Day} day @param {Row} row @param {boolean} isEditable @param {boolean} isChanged */
function stop(guide, day, row, isEditable, isChanged) {
  const isPlace = row.id in guide.stops;
  const kind = row.kind !== "sight" && h("span", { class: "kicker" }, row.label);
  const badges = [
    isChanged && h("span", { class: "badge final" }, t("changed")),
    ...row.badges.map((text) => h("span", { class: "badge" }, text)),
  ];
  return h(
    "li",
    { class: `stop ${row.kind} ${isChanged ? "is-changed" : ""}`, "data-item": row.id },
    h("span", { class: "pin", "aria-hidden": true }, row.number || icon(guide.modes[row.id] ?? "fixed")),
    h(
      "div",
      { class: "card" },
      h(
        "div",
        { class: "stop-head" },
        h(
          "span",
          { class: `when ${row.time_is_estimate ? "estimate" : ""}` },
          row.time,
          row.until && ` – ${row.until}`,
        ),
        kind,
        badges,
        row.cost && h("span", { class: guide.paid?.includes(row.id) ? "cost paid" : "cost" }, fact(row.cost)),
      ),
      row.photo && figure(row.photo, guide.photos),
      h("h4", {}, row.name, " ", row.local_name && h("small", {}, row.local_name)),
      row.why && editable("p", row.why, isEditable && isPlace && { target: row.id }, "why"),
      tips(row),
      h(
        "div",
        { class: "stop-foot" },
        h(
          "p",
          { class: "facts" },
          [
            ...row.facts,
            ...row.sources,
            ...(row.link ? [{ ...row.link, text: `${row.link.text}\u00a0↗` }] : []),
          ].map(fact),
        ),
        isEditable && isPlace && tools(guide, day, row),
      ),
    ),
  );
}

/** @param {Row} row */
function tips(row) {
  return row.tips.map((tip) => h("p", { class: "tip" }, tip));
}

/** @param {Guide} guide @param {Day} day @param {Row} row */
function tools(guide, day, row) {
  const { id: item, name } = row;
  const { locked } = guide.stops[item];
  const lockLabel = t(locked ? "unlock_named" : "lock_named", { name });
  const removeLabel = t("remove_named", { name });
  const handle = iconButton("grip", t("move_named", { name }), () => askToMove(guide, day, row), {
    "data-key": `move ${item}`,
  });
  makeDraggable(handle, guide, day, row);
  return h(
    "div",
    { class: "stop-tools" },
    iconButton("swap", t("swap_named", { name }), () => askToSwap(row), { "data-key": `swap ${item}` }),
    iconButton(
      locked ? "lock" : "unlock",
      lockLabel,
      () => applyEdit({ op: "lock", item, locked: !locked }, lockLabel),
      { "data-key": `lock ${item}` },
    ),
    row.kind === "sight" &&
      iconButton("bin", removeLabel, () => applyEdit({ op: "remove", item }, removeLabel)),
    row.kind !== "hotel" && handle,
  );
}
