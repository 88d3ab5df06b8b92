// Zooms a map by its buttons, and pans it by dragging or with the arrow keys.

import { iconButton } from "../controls.js";
import { h } from "../dom.js";
import { t } from "../words.js";

const CLOSEST = 8;
const KEY_STEP = 30; // pixels
/** @type {Record<string, [number, number] | undefined>} */
const ARROWS = { ArrowLeft: [1, 0], ArrowRight: [-1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };

/** Pins and labels keep their size through the picture's --zoom. @param {SVGSVGElement} picture */
export function zoomControls(picture) {
  const { width, height } = picture.viewBox.baseVal;
  let [zoom, x, y] = [1, width / 2, height / 2];

  /** @param {number} right @param {number} down In pixels. */
  function pan(right, down) {
    const [across, tall] = [width / zoom, height / zoom];
    const unit = across / picture.clientWidth;
    x = Math.min(Math.max(x - right * unit, across / 2), width - across / 2);
    y = Math.min(Math.max(y - down * unit, tall / 2), height - tall / 2);
    picture.setAttribute("viewBox", `${x - across / 2} ${y - tall / 2} ${across} ${tall}`);
  }

  /** @param {number} factor */
  function zoomBy(factor) {
    zoom = Math.min(Math.max(zoom * factor, 1), CLOSEST);
    picture.style.setProperty("--zoom", String(zoom));
    picture.classList.toggle("is-zoomed", zoom > 1);
    pan(0, 0);
  }

  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    const way = ARROWS[event.key];
    if (!way || zoom === 1) return;
    event.preventDefault();
    pan(way[0] * KEY_STEP, way[1] * KEY_STEP);
  }

  let last = { clientX: 0, clientY: 0 };
  picture.addEventListener("pointerdown", (event) => {
    last = event;
  });
  picture.addEventListener("pointermove", (event) => {
    if (event.buttons && event.isPrimary) pan(event.clientX - last.clientX, event.clientY - last.clientY);
    last = event;
  });
  return h(
    "div",
    { class: "map-zoom", onkeydown },
    iconButton("plus", t("zoom_in"), () => zoomBy(2)),
    iconButton("minus", t("zoom_out"), () => zoomBy(0.5)),
  );
}
