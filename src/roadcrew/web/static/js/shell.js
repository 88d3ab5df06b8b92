// The three panes, and the bar above the middle one.

import { onVersion } from "./actions.js";
import { composer } from "./chat/composer.js";
import { latestStrip, thread } from "./chat/thread.js";
import { button, iconButton } from "./controls.js";
import { daysView } from "./days/view.js";
import { fill, h } from "./dom.js";
import { icon } from "./icons.js";
import { detailsPane, fileAddress } from "./panes/details.js";
import { historyPane } from "./panes/history.js";
import { pdfView } from "./pdf/view.js";
import { state, update, watch } from "./state.js";
import { t } from "./words.js";

/** @typedef {"left" | "right"} Side */

// Narrower than this, a pane lies over the page rather than beside it. shell.css has the same figures.
const ROOM = { left: matchMedia("(min-width: 900px)"), right: matchMedia("(min-width: 1200px)") };

export function shell() {
  const panes = { left: historyPane(), right: detailsPane() };
  const toggles = {
    left: iconButton("left", t("toggle_left"), () => toggle("left")),
    right: iconButton("right", t("toggle_right"), () => toggle("right")),
  };
  const guide = h("div", { class: "guide" });
  const stage = h(
    "div",
    { class: "stage" },
    thread(),
    guide,
    h("div", { class: "dock" }, latestStrip(), composer()),
  );
  const main = h(
    "main",
    { class: "middle" },
    h("header", { class: "topbar" }, toggles.left, titleAndTabs(), toggles.right),
    stage,
  );
  const root = h(
    "div",
    { class: "shell" },
    panes.left,
    main,
    panes.right,
    h("div", { class: "scrim", onclick: closeOverlays }),
  );

  /** @param {Side} side @param {boolean} isOpen */
  function set(side, isOpen) {
    panes[side].hidden = !isOpen;
    toggles[side].setAttribute("aria-expanded", String(isOpen));
    main.inert = overlays().length > 0;
    root.classList.toggle("is-covered", main.inert);
  }

  /** @param {Side} side */
  function toggle(side) {
    set(side, Boolean(panes[side].hidden));
    if (ROOM[side].matches) localStorage.setItem(side, panes[side].hidden ? "closed" : "open");
    else panes[side].focus();
  }

  function overlays() {
    return /** @type {Side[]} */ (["left", "right"]).filter(
      (side) => !panes[side].hidden && !ROOM[side].matches,
    );
  }

  function closeOverlays() {
    for (const side of overlays()) {
      set(side, false);
      toggles[side].focus();
    }
  }

  for (const side of /** @type {Side[]} */ (["left", "right"])) {
    const settle = () => set(side, ROOM[side].matches && localStorage.getItem(side) !== "closed");
    ROOM[side].onchange = settle;
    settle();
    panes[side].prepend(iconButton("close", t("close"), closeOverlays, { class: "icon-button pane-close" }));
  }
  root.addEventListener("keydown", (event) => event.key === "Escape" && closeOverlays());
  panes.left.addEventListener(
    "click",
    ({ target }) => target instanceof Element && target.closest("a") && closeOverlays(),
  );

  watch(["guide", "draft", "isOnChat"], () => {
    stage.classList.toggle("has-guide", Boolean(state.draft ?? state.guide));
    stage.classList.toggle("is-on-chat", state.isOnChat);
  });
  watch(["progress"], () => stage.classList.toggle("is-busy", Boolean(state.progress)));
  drawGuide(guide);
  return root;
}

/** A new version keeps the reader's place. @param {HTMLElement} holder */
function drawGuide(holder) {
  let shown = "";
  watch(["guide", "draft", "view", "session"], () => {
    const guide = state.draft ?? state.guide;
    const place = shown === `${state.conversation?.id} ${state.view}` ? holder.scrollTop : 0;
    const restore = () => holder.scrollTo({ top: place, behavior: "instant" });
    shown = `${state.conversation?.id} ${state.view}`;
    fill(
      holder,
      guide &&
        (state.view === "pdf" && !state.draft ? pdfView(guide, restore) : daysView(guide, !state.draft)),
    );
    restore();
  });
}

function titleAndTabs() {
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
