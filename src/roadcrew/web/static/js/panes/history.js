// The left pane: past conversations, and the way to the settings.

import { listConversations, refresh } from "../actions.js";
import { api } from "../api.js";
import { attempt, button, dialog, field, iconButton } from "../controls.js";
import { fill, h } from "../dom.js";
import { icon } from "../icons.js";
import { brand } from "../pages.js";
import { state, update, watch } from "../state.js";
import { toggleTheme } from "../theme.js";
import { moment, t } from "../words.js";
import { openSettings } from "./settings.js";

/** @import { Heading } from "../types" */

export function historyPane() {
  const list = h("ul", { class: "history" });
  const search = h("input", {
    type: "search",
    maxlength: 200,
    placeholder: t("search"),
    "aria-label": t("search"),
  });
  search.addEventListener("input", () => {
    update({ search: search.value });
    attempt(listConversations);
  });
  watch(["headings", "conversation"], () => {
    const none = h("li", { class: "none" }, t(state.search ? "nothing_found" : "no_history"));
    fill(list, state.headings.length ? state.headings.map(entry) : none);
  });

  const model = h("small");
  watch(["session"], () => {
    const { session } = state;
    fill(model, [
      session?.model === "none" ? t("no_model") : session?.model,
      session?.offline && ` · ${t("offline")}`,
    ]);
  });

  return h(
    "nav",
    { class: "pane left", "aria-label": t("history"), tabindex: -1 },
    brand(),
    h("a", { class: "button new", href: "#/" }, icon("plus"), t("new_conversation")),
    search,
    list,
    h(
      "div",
      { class: "pane-foot" },
      button([icon("sliders"), h("span", {}, t("settings"), model)], openSettings, {
        class: "settings-button",
      }),
      iconButton("theme", t("toggle_theme"), toggleTheme),
    ),
  );
}

/** @param {Heading} heading */
function entry(heading) {
  const { id, title, crew, updated } = heading;
  const current = id === state.conversation?.id ? "page" : null;
  return h(
    "li",
    {},
    h(
      "a",
      { href: `#/c/${id}`, "aria-current": current, "data-key": id, title },
      icon(crew),
      h("span", {}, title),
      h("small", {}, moment(new Date(updated * 1000))),
    ),
    h(
      "span",
      { class: "entry-tools" },
      iconButton("pencil", t("rename_named", { title }), () => askRename(heading), {
        "data-key": `rename ${id}`,
      }),
      iconButton("bin", t("delete_named", { title }), () => askDelete(heading)),
    ),
  );
}

/** @param {Heading} heading */
function askRename({ id, title }) {
  const name = h("input", { value: title, required: true, maxlength: 200 });
  const submit = () => api("PATCH", `/conversations/${id}`, { title: name.value }).then(refresh);
  dialog(t("rename"), [field(t("name"), name)], { label: t("save"), submit });
  name.select();
}

/** @param {Heading} heading */
function askDelete({ id, title }) {
  async function submit() {
    await api("DELETE", `/conversations/${id}`);
    if (id === state.conversation?.id) location.hash = "#/";
    await listConversations();
  }
  dialog(t("delete_named", { title }), [h("p", {}, t("delete_warning"))], {
    label: t("delete"),
    submit,
    isDangerous: true,
  });
}
