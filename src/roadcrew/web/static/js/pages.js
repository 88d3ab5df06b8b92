// The pages that stand alone: a shared trip, signing in, and a notice.

import { api } from "./api.js";
import { attempt, field } from "./controls.js";
import { daysView, showToday } from "./days/view.js";
import { h } from "./dom.js";
import { icon } from "./icons.js";
import { t } from "./words.js";

/** @import { Guide } from "./types" */

export function brand() {
  return h("a", { class: "brand", href: "#/" }, h("img", { src: "/static/icon.svg", alt: "" }), "Roadcrew");
}

/** @param {string} secret */
export async function sharedPage(secret) {
  /** @type {Guide} */
  const guide = await api("GET", `/shared/${secret}`);
  document.title = `${guide.view.title} · Roadcrew`;
  const downloads = ["pdf", "ics"].map((format) =>
    h(
      "a",
      { class: "button", href: `/api/shared/${secret}/files/${format}`, download: true },
      icon("download"),
      t(`format_${format}`),
    ),
  );
  const holder = h("div", { class: "guide", tabindex: 0 }, daysView(guide, false));
  showToday(holder);
  return h(
    "main",
    { class: "shared" },
    h("header", { class: "topbar" }, h("h1", {}, t("read_only")), downloads),
    holder,
  );
}

export function signInPage() {
  const token = h("input", { type: "password", required: true, autocomplete: "current-password" });
  const problem = h("p", { class: "problem", role: "alert" });

  /** @param {SubmitEvent} event */
  async function onsubmit(event) {
    event.preventDefault();
    const signIn = () => api("POST", "/session", { token: token.value });
    if (await attempt(signIn, (reason) => problem.replaceChildren(reason))) location.reload();
  }

  return alone(
    h(
      "form",
      { onsubmit },
      field(t("token"), token, t("token_hint")),
      problem,
      h("button", { class: "button primary" }, t("sign_in")),
    ),
  );
}

/** @param {string} text */
export function noticePage(text) {
  return alone(h("p", {}, text));
}

/** @param {HTMLElement} content */
function alone(content) {
  return h("main", { class: "alone" }, h("div", {}, h("h1", {}, brand()), content));
}
