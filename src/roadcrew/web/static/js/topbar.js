// The title, the tabs and the button that confirms a trip.

import { onVersion } from "./actions.js";
import { button } from "./controls.js";
import { fill, h } from "./dom.js";
import { icon } from "./icons.js";
import { fileAddress, state, update, watch } from "./state.js";
import { t } from "./words.js";

export function titleAndTabs() {
  const bar = h("div", { class: "title-and-tabs" });
  watch(["conversation", "guide", "draft", "view", "isOnChat"], () => {
    const { conversation, guide, draft } = state;
    document.title = conversation?.title ? `${conversation.title} · Roadcrew` : "Roadcrew";
    fill(
      bar,
      h("h1", {}, conversation?.title || t("new_conversation")),
      (draft ?? guide) &&
        h(
          "div",
          { class: "segments", role: "group", "aria-label": t("views") },
          tab("chat"),
          tab("days"),
          tab("pdf"),
        ),
      guide && !draft && confirmButton(guide.view.version),
    );
  });
  return bar;
}

/** @param {"chat" | "days" | "pdf"} name */
function tab(name) {
  const choose = () => update(name === "chat" ? { isOnChat: true } : { isOnChat: false, view: name });
  return button(t(`tab_${name}`), choose, {
    class: `tab-${name} ${name === state.view ? "is-view" : ""}`,
    "aria-pressed": name === (state.isOnChat ? "chat" : state.view),
    "data-key": name,
    disabled: name === "pdf" && Boolean(state.draft),
  });
}

/** Confirming hands over the final PDF. @param {number} version */
function confirmButton(version) {
  const isFinal = state.conversation?.confirmed === version;
  const label = t(isFinal ? "final_pdf" : "confirm");

  async function confirm() {
    if (!isFinal) await onVersion("confirm", version);
    h("a", { href: fileAddress(version, "pdf"), download: true }).click();
  }

  const props = { class: "button primary confirm", "data-key": "confirm", "aria-label": label };
  return button([icon(isFinal ? "download" : "check"), h("span", {}, label)], confirm, props);
}
