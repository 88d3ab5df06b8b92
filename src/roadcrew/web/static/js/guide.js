// Holds the trip's guide, as days or as its PDF.

import { isToday } from "./days/today.js";
import { daysView, showToday } from "./days/view.js";
import { fill, h } from "./dom.js";
import { pdfView } from "./pdf/view.js";
import { state, update, watch } from "./state.js";

/** A new version keeps the reader's place, unless all that changed lies out of sight. */
export function guideHolder() {
  const holder = h("div", { class: "guide" });
  let [shown, newest] = ["", 0];
  watch(["guide", "draft", "view", "session"], () => {
    const { conversation, draft, view } = state;
    const guide = draft ?? state.guide;
    const isSame = shown === `${conversation?.id} ${view}`;
    const place = isSame ? holder.scrollTop : 0;
    const restore = () => holder.scrollTo({ top: place, behavior: "instant" });
    fill(holder, guide && (view === "pdf" && !draft ? pdfView(guide, restore) : daysView(guide, !draft)));
    restore();
    if (isSame && guide && guide.view.version > newest) revealChange(holder);
    if (guide && !isSame) showToday(holder);
    shown = guide ? `${conversation?.id} ${view}` : "";
    newest = conversation?.versions.at(-1)?.version ?? 0;
  });
  // A phone's tab stays open for days, while the next stop moves on.
  document.addEventListener("visibilitychange", () => {
    const { guide, view } = state;
    if (!document.hidden && view === "days" && guide?.view.days.some(isToday))
      update({ guide: { ...guide } });
  });
  return holder;
}

/** @param {HTMLElement} holder */
function revealChange(holder) {
  const frame = holder.getBoundingClientRect();
  const changed = [...holder.querySelectorAll(".is-changed")];
  const isSeen = changed
    .map((stop) => stop.getBoundingClientRect())
    .some(({ top, bottom }) => bottom > frame.top && top < frame.bottom);
  if (!isSeen && !holder.querySelector(".editable:focus")) changed[0]?.scrollIntoView({ block: "center" });
}
