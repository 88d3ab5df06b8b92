// Drags a stop to another time or day, by mouse or by touch.

import { applyEdit } from "../actions.js";
import { attempt } from "../controls.js";
import { h } from "../dom.js";
import { t } from "../words.js";
import { moveEdit } from "./changing.js";

/** @import { Day, Guide, Row } from "../types" */
/** @typedef {{ element: Element, side: "before" | "after" | "on", day: Day, around: string | null, beside?: Row }} Drop */

// In pixels.
const SLACK = 6;
const SCROLL_EDGE = 70;
const SCROLL_STEP = 14;

/** A press that does not move stays a click. @param {HTMLElement} handle @param {Guide} guide @param {Day} day @param {Row} row */
export function makeDraggable(handle, guide, day, row) {
  handle.classList.add("handle");
  handle.addEventListener("pointerdown", (press) => {
    if (press.button !== 0) return;
    const [own, scroller] = [handle.closest(".stop"), handle.closest(".guide")];
    const ghost = h("div", { class: "ghost" });
    const drag = new AbortController();
    let pointer = press;
    /** @type {Drop | null} */
    let drop = null;

    function aim() {
      drop?.element.removeAttribute("data-drop");
      const under = document.elementFromPoint(pointer.clientX, pointer.clientY);
      drop = under && !own?.contains(under) ? dropAt(under, pointer.clientY, guide, day, row) : null;
      drop?.element.setAttribute("data-drop", drop.side);
      ghost.replaceChildren(drop ? editFor(row, drop).said : row.name);
      ghost.style.translate = `${pointer.clientX}px ${pointer.clientY}px`;
    }

    function scrollAtEdges() {
      if (drag.signal.aborted || !scroller) return;
      const { top, bottom } = scroller.getBoundingClientRect();
      const way =
        Number(pointer.clientY > bottom - SCROLL_EDGE) - Number(pointer.clientY < top + 2 * SCROLL_EDGE);
      if (way && !drop?.element.matches(".day-chip")) {
        scroller.scrollBy({ top: way * SCROLL_STEP, behavior: "instant" });
        aim();
      }
      requestAnimationFrame(scrollAtEdges);
    }

    /** @param {PointerEvent} event */
    function move(event) {
      pointer = event;
      if (!ghost.isConnected) {
        if (Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY) < SLACK) return;
        document.body.append(ghost);
        own?.classList.add("is-dragged");
        requestAnimationFrame(scrollAtEdges);
      }
      aim();
    }

    /** @param {boolean} isDropped */
    function end(isDropped) {
      drag.abort();
      if (!ghost.isConnected) return;
      ghost.remove();
      own?.classList.remove("is-dragged");
      drop?.element.removeAttribute("data-drop");
      // The click that ends a drag is not one.
      addEventListener("click", (click) => click.stopPropagation(), {
        capture: true,
        signal: AbortSignal.timeout(50),
      });
      if (!(isDropped && drop)) return;
      const { edit, said } = editFor(row, drop);
      attempt(() => applyEdit(edit, said));
    }

    const { signal } = drag;
    addEventListener("pointermove", move, { signal });
    addEventListener("pointerup", () => end(true), { signal });
    addEventListener("pointercancel", () => end(false), { signal });
    addEventListener("keydown", (event) => event.key === "Escape" && end(false), { signal });
  });
}

/** @param {Row} row @param {Drop} drop */
function editFor(row, { day, side, around, beside }) {
  if (!beside) return moveEdit(row, day, around);
  return {
    edit: { op: "move", item: row.id, [side]: beside.id },
    said: t(`said_${side}`, { name: row.name, other: beside.name }),
  };
}

/**
 * Before or after another stop, or anywhere in another day.
 * @param {Element} under @param {number} y @param {Guide} guide @param {Day} from @param {Row} row
 * @returns {Drop | null}
 */
function dropAt(under, y, { view, stops }, from, row) {
  const holder = under.closest("[data-day]");
  const day = view.days[Number(holder?.getAttribute("data-day")) - 1];
  if (!holder || !day) return null;
  const gap = under.closest(".transfer, .pause");
  const element =
    under.closest(".stop") ??
    (gap && [...holder.querySelectorAll(".stop")].find((one) => one.getBoundingClientRect().top > y));
  const other = element && stops[element.getAttribute("data-item") ?? ""];
  if (!element || !other || other === stops[row.id])
    return day === from ? null : { element: holder, side: "on", day, around: null };

  const { top, height } = element.getBoundingClientRect();
  const side = y < top + height / 2 || element.matches(".hotel") ? "before" : "after";
  const beside = day.rows.find(({ id }) => stops[id] === other);
  if (row.kind === "sight" && beside?.kind === "sight") return { element, side, day, around: null, beside };
  const own = stops[row.id];
  const edge = minutesOf(other.start) + (side === "after" ? other.minutes : 0);
  // What lies between moves up to fill the place that this stop leaves.
  const isLater = day === from && minutesOf(own.start) < edge;
  return { element, side, day, around: clockOf(isLater ? edge - own.minutes : edge) };
}

/** @param {string} clock */
function minutesOf(clock) {
  return Number(clock.slice(0, 2)) * 60 + Number(clock.slice(3));
}

/** @param {number} minutes */
function clockOf(minutes) {
  return [Math.floor(minutes / 60), minutes % 60].map((part) => String(part).padStart(2, "0")).join(":");
}
