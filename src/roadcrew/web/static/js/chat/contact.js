// Asks the server's owner, once, for the contact that Wikimedia wants.

import { api } from "../api.js";
import { attempt, button, field } from "../controls.js";
import { h } from "../dom.js";
import { update } from "../state.js";
import { t } from "../words.js";

export function contactForm() {
  const input = h("input", { required: true, maxlength: 200, autocomplete: "email" });

  /** @param {string} contact Empty declines. */
  async function save(contact) {
    await api("PUT", "/settings/contact", { contact });
    update({ session: await api("GET", "/session") });
  }

  /** @param {Event} event */
  function onsubmit(event) {
    event.preventDefault();
    attempt(() => save(input.value));
  }

  return h(
    "form",
    { class: "card contact", onsubmit },
    field(t("contact"), input, t("contact_hint")),
    h(
      "div",
      { class: "row" },
      h("button", { class: "button small primary" }, t("save")),
      button(t("contact_decline"), () => save(""), { class: "button small" }),
    ),
  );
}
