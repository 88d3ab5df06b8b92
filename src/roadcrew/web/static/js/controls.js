// Buttons, fields, dialogs and notices.

import { Refusal } from "./api.js";
import { h } from "./dom.js";
import { icon } from "./icons.js";
import { t } from "./words.js";

/** @import { Child, Props } from "./dom.js" */
/** @import { IconName } from "./icons.js" */

const TOAST_MILLISECONDS = 7000;

/** @param {string} text */
export function toast(text) {
  const notice = h("p", {}, text);
  document.getElementById("toasts")?.replaceChildren(notice);
  setTimeout(() => notice.remove(), TOAST_MILLISECONDS);
}

/**
 * Does something, and shows the server's refusal if there is one.
 * @param {() => unknown} act
 * @param {(reason: string) => void} [show]
 * @returns {Promise<boolean>} Whether it went through.
 */
export async function attempt(act, show = toast) {
  try {
    await act();
    return true;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    show(error.message);
    return false;
  }
}

/** @param {Child | Child[]} label @param {() => unknown} act @param {Props} [props] */
export function button(label, act, props = {}) {
  return h("button", { type: "button", class: "button", onclick: () => attempt(act), ...props }, label);
}

/** @param {IconName} name @param {string} label @param {() => unknown} act @param {Props} [props] */
export function iconButton(name, label, act, props = {}) {
  return button(icon(name), act, { class: "icon-button", "aria-label": label, title: label, ...props });
}

/** @param {string} label @param {HTMLElement} control @param {string} [hint] */
export function field(label, control, hint = "") {
  return h("label", { class: "field" }, h("span", {}, label), control, hint && h("small", {}, hint));
}

/** @param {[string, string][]} options Values, each with its label. @param {string} chosen */
export function select(options, chosen) {
  return h(
    "select",
    {},
    options.map(([value, label]) => h("option", { value, selected: value === chosen }, label)),
  );
}

/**
 * A modal form. It stays open, with the reason, if `submit` is refused.
 * @param {string} title
 * @param {Child[]} body
 * @param {{ label: string, submit: () => unknown, isDangerous?: boolean }} [action]
 */
export function dialog(title, body, action) {
  const problem = h("p", { class: "problem", role: "alert" });
  const look = action?.isDangerous ? "danger" : "primary";
  const submit = h("button", { class: `button ${look}` }, action?.label);
  const close = () => box.close();

  /** @param {SubmitEvent} event */
  async function onsubmit(event) {
    event.preventDefault();
    submit.disabled = true;
    if (action && (await attempt(action.submit, (reason) => problem.replaceChildren(reason)))) close();
    submit.disabled = false;
  }

  /** @type {HTMLDialogElement} */
  const box = h(
    "dialog",
    { "aria-label": title, onclose: () => box.remove() },
    h(
      "form",
      { onsubmit },
      h("h2", {}, title),
      h("div", { class: "dialog-body" }, body),
      problem,
      h("div", { class: "actions" }, button(t(action ? "cancel" : "close"), close), action && submit),
    ),
  );
  document.body.append(box);
  box.showModal();
  return { close };
}
