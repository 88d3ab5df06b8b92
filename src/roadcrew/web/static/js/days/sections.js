// The parts of a guide around its days.

import { h } from "../dom.js";
import { icon } from "../icons.js";
import { editable } from "./editable.js";

/** @import { Bar, Fact, Picture, Section, View } from "../types" */

/** @param {Fact} fact */
export function fact({ text, estimate, link }) {
  const props = { class: estimate ? "estimate" : null };
  return /^https?:\/\//.test(link)
    ? h("a", { ...props, href: link, target: "_blank", rel: "noreferrer" }, text)
    : h("span", props, text);
}

/** @param {Picture} photo @param {Record<string, string>} photos */
export function figure({ url, credit }, photos) {
  return h("figure", {}, h("img", { src: photos[url], alt: "" }), h("figcaption", {}, fact(credit)));
}

/** Failed checks and unmet wishes lie open. Warnings show their first line. @param {View} view */
export function alerts({ verdict, alerts }) {
  const problems = verdict.problems.map((text) => ({ text, id: "", lead: "", note: null }));
  const failed = problems.length
    ? [{ id: "failed", title: verdict.text, style: "list", entries: problems }]
    : [];
  return [...failed, ...alerts].map((one) =>
    h(
      "details",
      { class: `alert ${one.id}`, open: one.id !== "warnings" },
      h(
        "summary",
        {},
        icon("alert"),
        h("b", {}, one.title),
        h("span", {}, one.entries[0].text),
        h("small", {}, one.entries.length),
      ),
      entries(one, {}, false),
    ),
  );
}

/** @param {Section} one @param {Record<string, string>} photos @param {boolean} isEditable */
export function section(one, photos, isEditable) {
  return h(
    "section",
    { class: `part ${one.style}` },
    h("h3", {}, one.title),
    entries(one, photos, isEditable),
  );
}

/**
 * A passage of several paragraphs is revised by comment, since an edit replaces all of it.
 * @param {Section} one @param {Record<string, string>} photos @param {boolean} isEditable
 */
function entries(one, photos, isEditable) {
  const items = one.entries.map(({ id, lead, text, note, photo }) => {
    const isWhole = id !== "" && one.entries.filter((other) => other.id === id).length === 1;
    return h(
      "li",
      {},
      photo && figure(photo, photos),
      lead && h("b", { class: "kicker" }, lead),
      editable("span", text, isEditable && isWhole && { target: `passage:${id}` }),
      " ",
      note && h("small", {}, fact(note)),
    );
  });
  return h("ul", {}, items);
}

/** @param {View} view */
export function choice({ choice, labels }) {
  if (!choice) return null;
  const rows = choice.rows.map(({ cells: [name, ...cells], chosen, note }) =>
    h(
      "tbody",
      { class: chosen ? "chosen" : null },
      h(
        "tr",
        {},
        h(
          "th",
          { scope: "row" },
          name.text,
          " ",
          chosen && h("span", { class: "badge final" }, labels.chosen),
        ),
        cells.map((cell) => h("td", {}, fact(cell))),
      ),
      note && h("tr", {}, h("td", { colspan: choice.columns.length }, h("small", {}, note))),
    ),
  );
  const table = h(
    "table",
    {},
    h(
      "thead",
      {},
      h(
        "tr",
        {},
        choice.columns.map((text) => h("th", { scope: "col" }, text)),
      ),
    ),
    rows,
  );
  return h(
    "section",
    { class: "part choice" },
    h("h3", {}, choice.title),
    h("p", {}, choice.reason),
    h("div", { class: "scrolls", tabindex: 0, role: "group", "aria-label": choice.title }, table),
  );
}

/** @param {View} view */
export function budget({ budget, labels }) {
  /** @param {Bar} bar */
  const line = (bar) =>
    h(
      "tr",
      {},
      h(
        "th",
        { scope: "row" },
        bar.label,
        bar !== budget.total &&
          h(
            "span",
            { class: "bar" },
            h("i", { "--share": bar.sourced_share }),
            h("i", { "--share": bar.estimated_share }),
          ),
      ),
      h("td", {}, bar.sourced),
      h("td", { class: "estimate" }, bar.estimated),
      h("td", {}, bar.total),
    );
  const head = h(
    "tr",
    {},
    h("td"),
    [labels.sourced, labels.estimated, labels.total].map((text) => h("th", { scope: "col" }, text)),
  );
  return h(
    "section",
    { class: "part budget" },
    h("h3", {}, budget.title),
    h(
      "table",
      {},
      h("thead", {}, head),
      h("tbody", {}, budget.bars.map(line)),
      h("tfoot", {}, line(budget.total)),
    ),
    budget.notes.map((note) => h("p", {}, h("small", {}, note))),
  );
}
