// Text that is edited where it stands.

import { applyEdit } from "../actions.js";
import { attempt } from "../controls.js";
import { h, onEnter } from "../dom.js";
import { t } from "../words.js";

/**
 * Enter, or leaving it, saves. Escape puts it back.
 * @param {"p" | "h2" | "h3" | "span"} tag
 * @param {string} text
 * @param {{ target: string, part?: "title" } | false} subject As a rewrite edit names it; false for plain text.
 * @param {string} [look]
 */
export function editable(tag, text, subject, look = "") {
  if (!subject) return h(tag, { class: look }, text);
  const finish = onEnter(() => box.blur());
  const putBack = () => box.replaceChildren(text);

  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    finish(event);
    if (event.key !== "Escape") return;
    putBack();
    box.blur();
  }

  async function onblur() {
    const typed = box.textContent.replace(/\s+/g, " ").trim();
    if (document.activeElement === box) return; // The window lost the focus, not this.
    if (!typed || typed === text) return putBack();
    const save = () =>
      applyEdit(
        { op: "rewrite", ...subject, text: typed },
        t("said_text", { text: typed.slice(0, 200).toWellFormed() }),
      );
    await attempt(save); // If it is refused, what was typed stays, to be saved again.
  }

  /** @type {HTMLSpanElement} */
  const box = h(
    "span",
    {
      class: "editable",
      contenteditable: "plaintext-only",
      role: "textbox",
      spellcheck: "false",
      "aria-label": subject.part ? text : t("edit_text"),
      title: t("edit_text"),
      onkeydown,
      onblur,
    },
    text,
  );
  return h(tag, { class: look }, box);
}
