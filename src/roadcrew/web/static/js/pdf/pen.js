// Turns a mouse, a finger or a stylus into strokes on a page, in PDF points.

import { svg } from "../dom.js";
import { state } from "../state.js";

/** @import { Shape, Spot, Stroke } from "../types" */

const FINEST = 1.5; // points between two that are kept

/** @param {SVGSVGElement} overlay @param {number} page @param {() => Shape} tool @param {(stroke: Stroke) => Promise<unknown>} onStroke */
export function takePen(overlay, page, tool, onStroke) {
  /** @param {PointerEvent} event @returns {Spot} */
  function spotOf({ clientX, clientY }) {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(overlay.getScreenCTM()?.inverse());
    return [Math.round(x * 10) / 10, Math.round(y * 10) / 10];
  }

  overlay.addEventListener("pointerdown", (press) => {
    if (press.button !== 0 || !press.isPrimary) return;
    press.preventDefault();
    overlay.setPointerCapture(press.pointerId);
    const drawing = new AbortController();
    /** @type {Stroke} */
    const stroke = { shape: tool(), page, points: [spotOf(press)] };
    const trace = overlay.appendChild(svg("g"));

    /** @param {PointerEvent} event */
    function move(event) {
      const [spot, last] = [spotOf(event), stroke.points[stroke.points.length - 1]];
      const isFull = stroke.points.length >= (state.session?.limits.mark_points ?? 0);
      if (
        !event.isPrimary ||
        stroke.shape === "click" ||
        isFull ||
        Math.hypot(spot[0] - last[0], spot[1] - last[1]) < FINEST
      )
        return;
      stroke.points = stroke.shape === "box" ? [stroke.points[0], spot] : [...stroke.points, spot];
      trace.replaceChildren(ink(stroke));
    }

    /** The trace stays until the mark itself is drawn. @param {boolean} isKept */
    async function end(isKept) {
      drawing.abort();
      if (isKept) await onStroke(stroke.points.length > 1 ? stroke : { ...stroke, shape: "click" });
      trace.remove();
    }

    const { signal } = drawing;
    overlay.addEventListener("pointermove", move, { signal });
    overlay.addEventListener("pointerup", () => end(true), { signal });
    overlay.addEventListener("pointercancel", () => end(false), { signal });
  });
}

/** @param {Stroke} stroke */
export function ink({ shape, points }) {
  const [[x, y], [x2, y2] = [x, y]] = points;
  if (shape === "click") return svg("circle", { class: "ink", cx: x, cy: y, r: 4 });
  return svg("path", {
    class: `ink ${shape}`,
    d: shape === "box" ? `M${x} ${y}H${x2}V${y2}H${x}z` : `M${points.join("L")}`,
  });
}
