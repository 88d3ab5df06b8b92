// The three panes, of which the outer two fold away.

import { composer } from "./chat/composer.js";
import { latestStrip } from "./chat/strip.js";
import { thread } from "./chat/thread.js";
import { iconButton } from "./controls.js";
import { h } from "./dom.js";
import { guideHolder } from "./guide.js";
import { detailsPane } from "./panes/details.js";
import { historyPane } from "./panes/history.js";
import { state, watch } from "./state.js";
import { titleAndTabs } from "./topbar.js";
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
  const stage = h(
    "div",
    { class: "stage" },
    thread(),
    guideHolder(),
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
  // What a pane has started is answered on the page beneath it.
  let lastTurn = "";
  watch(["conversation"], () => {
    const turn = state.conversation?.turns.at(-1)?.id ?? "";
    if (turn !== lastTurn) closeOverlays();
    lastTurn = turn;
  });
  return root;
}
