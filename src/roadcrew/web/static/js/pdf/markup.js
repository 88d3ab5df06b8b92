// The marks on one version's pages, each with what it caught and a comment box beside it.

import { revise } from "../actions.js";
import { api } from "../api.js";
import { attempt, button, iconButton, toast } from "../controls.js";
import { fill, h, onEnter, svg } from "../dom.js";
import { state } from "../state.js";
import { hasWord, t } from "../words.js";
import { ink } from "./pen.js";

/** @import { Guide, Layout, Mark, Region, Stroke, Target } from "../types" */

/** Marks are kept while their version is shown, through a change of view or a refused revision. */
const unsent = /** @type {WeakMap<Guide, Mark[]>} */ (new WeakMap());

export class Markup {
  summary = h("div", { class: "marks-summary" });
  /** @type {Map<number, { inks: SVGGElement, notes: HTMLElement, layout: Layout }>} */
  #sheets = new Map();
  /** @type {Mark | null} */
  #open = null;

  /** @param {Guide} guide @param {string} path Of its version in the API. */
  constructor(guide, path) {
    this.guide = guide;
    this.path = path;
    this.marks = unsent.get(guide) ?? [];
    unsent.set(guide, this.marks);
  }

  /** @param {number} page @param {HTMLElement} sheet @param {SVGSVGElement} overlay @param {Layout} layout */
  addSheet(page, sheet, overlay, layout) {
    this.#sheets.set(page, {
      inks: overlay.appendChild(svg("g")),
      notes: sheet.appendChild(h("div")),
      layout,
    });
    if (page === layout.pages) this.#show(null);
  }

  /** @param {Stroke} stroke */
  async add(stroke) {
    const most = state.session?.limits.changes ?? 0;
    if (this.marks.length >= most) return toast(t("too_many_marks", { most }));
    /** @type {{ targets: Target[], regions: Region[] }} */
    const caught = await api("POST", `${this.path}/marks`, stroke);
    if (!caught.targets.length)
      return stroke.shape === "click" ? this.#show(null) : toast(t("caught_nothing"));
    const mark = { ...stroke, ...caught, comment: "" };
    this.marks.push(mark);
    this.#show(mark);
  }

  /** @param {Target} target */
  nameOf({ kind, id, part }) {
    const { days, title, guides, sections, alerts, budget } = this.guide.view;
    const parts = [...guides, ...sections, ...alerts, { id: "budget", title: budget.title, entries: [] }];
    const name = {
      item: days.flatMap((day) => day.rows).find((row) => row.id === id)?.name,
      day: days.find((day) => day.id === id)?.label,
      passage: guides.find((one) => one.entries.some((entry) => entry.id === id))?.title,
      section: parts.find((one) => one.id === id)?.title,
    }[kind];
    return [name ?? title, hasWord(`part_${part}`) && t(`part_${part}`)].filter(Boolean).join(" · ");
  }

  /** @param {Mark | null} open The one whose comment box is open. */
  #show(open) {
    this.#open = open;
    for (const [page, { inks, notes, layout }] of this.#sheets) {
      const own = this.marks.filter((mark) => mark.page === page);
      const lit = this.marks.flatMap((mark) => mark.regions).filter((region) => region.page === page);
      fill(
        inks,
        lit.map(({ box: [x, y, right, bottom] }) =>
          svg("rect", { class: "caught", x: x - 3, y, width: right - x + 6, height: bottom - y, rx: 3 }),
        ),
        own.map(ink),
      );
      fill(
        notes,
        own.flatMap((mark) => [this.#badge(mark, layout), mark === open && this.#note(mark, layout)]),
      );
      notes.querySelector("textarea")?.focus({ preventScroll: true });
      notes.querySelector(".note-box")?.scrollIntoView({ block: "nearest" });
    }
    const n = this.marks.length;
    fill(
      this.summary,
      n
        ? [
            button(t("clear"), () => this.#remove(0, n), { class: "button small" }),
            button(t("apply_marks", { n }), () => this.#send(), { class: "button small primary" }),
          ]
        : h("small", {}, t("pdf_hint")),
    );
  }

  /** @param {Mark} mark @param {Layout} layout */
  #badge(mark, { width, height }) {
    const number = this.marks.indexOf(mark) + 1;
    const [x, y] = [Math.min(...mark.points.map(([x]) => x)), Math.min(...mark.points.map(([, y]) => y))];
    const props = {
      class: "mark-badge",
      "aria-label": t("mark", { number }),
      title: mark.comment,
      "--x": x / width,
      "--y": y / height,
    };
    return button(number, () => this.#show(mark === this.#open ? null : mark), props);
  }

  /** @param {Mark} mark @param {Layout} layout */
  #note(mark, { width, height }) {
    const apply = () => this.#send();
    const comment = h(
      "textarea",
      {
        rows: 2,
        "aria-label": t("what_to_change"),
        placeholder: t("what_to_change"),
        maxlength: state.session?.limits.message_characters,
      },
      mark.comment,
    );
    comment.addEventListener("input", () => Object.assign(mark, { comment: comment.value }));
    comment.addEventListener(
      "keydown",
      onEnter(() => attempt(apply)),
    );
    /** @param {string} text */
    const suggest = (text) =>
      button(text, () => this.#show(Object.assign(mark, { comment: text })), { class: "chip" });
    const isOnStops = mark.targets.some(
      ({ id, part }) => id in this.guide.stops && (!part || part === "pin"),
    );
    const discard = () => this.#remove(this.marks.indexOf(mark), 1);

    const xs = mark.points.map(([x]) => x);
    const below = Math.max(
      ...mark.points.map(([, y]) => y),
      ...mark.regions.filter(({ page }) => page === mark.page).map(({ box }) => box[3]),
    );
    /** @param {KeyboardEvent} event */
    const onkeydown = (event) => event.key === "Escape" && (mark.comment ? this.#show(null) : discard());
    return h(
      "div",
      {
        class: "note-box card",
        role: "group",
        "aria-label": t("mark", { number: this.marks.indexOf(mark) + 1 }),
        "--x": (Math.min(...xs) + Math.max(...xs)) / 2 / width,
        "--y": below / height,
        onkeydown,
      },
      h("header", {}, h("b", {}, this.#caught(mark)), iconButton("bin", t("discard_mark"), discard)),
      comment,
      isOnStops && h("div", { class: "row" }, t("quick_comments").split("|").map(suggest)),
      h(
        "div",
        { class: "actions" },
        button(t("mark_another"), () => this.#show(null), { class: "button small" }),
        button(t("apply"), apply, { class: "button small primary" }),
      ),
    );
  }

  /** @param {Mark} mark */
  #caught({ targets }) {
    return [...new Set(targets.map((target) => this.nameOf(target)))].join(t("comma"));
  }

  /** @param {number} index @param {number} count */
  #remove(index, count) {
    this.marks.splice(index, count);
    this.#show(null);
  }

  /** Marks with no comment of their own share the last one. */
  async #send() {
    const last = this.marks.findLast((mark) => mark.comment.trim());
    if (!last) {
      toast(t("comment_needed"));
      return this.#show(this.#open ?? this.marks[0]);
    }
    const said = this.marks
      .map((mark) => t("labelled", { label: this.#caught(mark), text: mark.comment.trim() || last.comment }))
      .join("\n");
    await revise({
      marks: this.marks.map(({ shape, page, points, comment }, index) => ({
        shape,
        page,
        points,
        comment: this.marks[index] === last ? "" : comment,
      })),
      comment: last.comment,
      said: said.slice(0, state.session?.limits.message_characters).toWellFormed(),
    });
    this.#show(null);
  }
}
