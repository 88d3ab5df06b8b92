// Text that is edited where it stands.

import { applyEdit } from "../actions.js";
import { attempt } from "../controls.js";
import { h, onEnter } from "../dom.js";
import { here } from "../state.js";
import { t } from "../words.js";

/** What was typed and is not yet saved. It outlasts a refusal, and the redraw that a new version brings. */
const unsaved = /** @type {Map<string, string>} */ (new Map());

/**
 * Enter, or leaving it, saves. Escape puts it back.
 * @param {"p" | "h2" | "h3" | "span"} tag
 * @param {string} text
 * @param {{ target: string, part?: "title" } | false} subject As a rewrite edit names it; false for plain text.
 * @param {string} [look]
 */
export function editable(tag, text, subject, look = "") {
  if (!subject) return h(tag, { class: look }, text);
  const key = `${here()} ${subject.target} ${subject.part ?? "text"}`;
  const finish = onEnter(() => box.blur());

  /** @param {string | null} typed */
  function keep(typed) {
    if (typed === null) unsaved.delete(key);
    else unsaved.set(key, typed);
    box.classList.toggle("is-unsaved", typed !== null);
  }

  function putBack() {
    keep(null);
    box.replaceChildren(text);
  }

  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    finish(event);
    if (event.key !== "Escape") return;
    putBack();
    box.blur();
  }

  async function onblur() {
    await Promise.resolve(); // A redraw blurs it too, just before removing it.
    if (!box.isConnected || document.activeElement === box) return; // Or the window lost the focus.
    const typed = box.textContent.replace(/\s+/g, " ").trim();
    if (!typed || typed === text) return putBack();
    const said = t("said_text", { text: typed.slice(0, 200).toWellFormed() });
    keep(null);
    if (!(await attempt(() => applyEdit({ op: "rewrite", ...subject, text: typed }, said)))) keep(typed);
  }

  /** @type {HTMLSpanElement} */
  const box = h(
    "span",
    {
      class: unsaved.has(key) ? "editable is-unsaved" : "editable",
      contenteditable: "plaintext-only",
      role: "textbox",
      spellcheck: "false",
      "aria-label": subject.part ? text : t("edit_text"),
      title: t("edit_text"),
      "data-key": key,
      oninput: () => keep(box.textContent),
      onkeydown,
      onblur,
    },
    unsaved.get(key) ?? text,
  );
  return h(tag, { class: look }, box);
}
