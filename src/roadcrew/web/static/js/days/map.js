// Draws a day's map from the same drawing as the PDF's, in the page's own colours. The real map may cover it.

import { h, svg } from "../dom.js";
import { addLiveMap } from "./livemap.js";
import { zoomControls } from "./zooming.js";

/** @import { Day, Drawing, Guide, GuideMap, Spot } from "../types" */

const PIN_RADIUS = 7;
const SCALE_ROW = 20; // at the foot of a map, whose words zoom with the scale bar

/** @param {GuideMap} map @param {Day | null} day That sights may be added to. */
export function dayMap(map, day) {
  const { drawing, scenery_scale } = map;
  const { width, height } = drawing;
  const scenery = Object.entries(drawing.scenery).map(([kind, d]) =>
    svg("path", { class: kind, d, "vector-effect": "non-scaling-stroke" }),
  );
  const picture = svg(
    "svg",
    { viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": drawing.title },
    scenery.length ? svg("g", { transform: `scale(${scenery_scale})` }, scenery) : surveySheet(drawing),
    route(drawing),
    drawing.dots.map(([cx, cy]) => steady([cx, cy], svg("circle", { class: "dot", cx, cy, r: 1.6 }))),
    drawing.scale_bar > 0 &&
      svg("path", { class: "scale", d: `M9 ${height - 12}v3h${drawing.scale_bar}v-3` }),
    labels(drawing),
    drawing.pins.map(pin),
  );
  const figure = h("figure", { class: "map", "--tallness": height / width }, picture, zoomControls(picture));
  addLiveMap(figure, map, day);
  return figure;
}

/** Keeps its size, and its distance from the spot, at any zoom. @param {Spot} spot @param {SVGElement} element */
function steady([x, y], element) {
  element.classList.add("steady");
  element.style.transformOrigin = `${x}px ${y}px`;
  return element;
}

/** A line leads to the place, if the pin has stepped aside. @param {Drawing["pins"][number]} pin */
function pin({ id, number, kind, name, hollow, x, y, spot }) {
  const props = { class: `map-pin ${kind} ${hollow ? "hollow" : ""}`, "data-item": id || null };
  const parts = [
    svg("path", { d: `M${spot}L${x} ${y}` }),
    svg("circle", { cx: x, cy: y, r: PIN_RADIUS }),
    svg("text", { x, y: y + 2.7 }, number),
  ];
  return steady(spot, svg("g", props, svg("title", {}, name), parts));
}

/** Each stays with the nearest pin or dot. @param {Drawing} drawing */
function labels({ labels, pins, dots, height }) {
  const anchors = [...pins, ...dots.map((spot) => ({ x: spot[0], y: spot[1], spot }))];
  return labels.map(({ text, faint, box: [left, top, right, bottom] }) => {
    /** @param {{ x: number, y: number }} one */
    const gap = ({ x, y }) => Math.hypot(Math.max(left - x, 0, x - right), Math.max(top - y, 0, y - bottom));
    const [nearest] = anchors.toSorted((a, b) => gap(a) - gap(b));
    const label = svg(
      "text",
      { class: faint ? "label faint" : "label", x: (left + right) / 2, y: bottom - 2.4 },
      text,
    );
    return nearest && top < height - SCALE_ROW ? steady(nearest.spot, label) : label;
  });
}

/** For want of streets: squares half as long as the scale bar, and a glow round each sight. @param {Drawing} drawing */
function surveySheet({ width, height, scale_bar, pins }) {
  const square = scale_bar / 2 || 30;
  /** @param {number} extent */
  const steps = (extent) => Array.from({ length: Math.ceil(extent / square) }, (_, n) => 9 + n * square);
  const lines = [
    ...steps(width).map((x) => `M${x} 0V${height}`),
    ...steps(height).map((y) => `M0 ${height - y}H${width}`),
  ];
  const glows = pins
    .filter((pin) => pin.kind === "sight")
    .flatMap(({ spot: [cx, cy] }) => [26, 16].map((r) => svg("circle", { class: "glow", cx, cy, r })));
  return [svg("path", { class: "grid", d: lines.join("") }), ...glows];
}

/** @param {Drawing} drawing */
function route(drawing) {
  return drawing.route.map(({ start, bend, end, dotted }) =>
    svg("path", { class: dotted ? "route walk" : "route", d: `M${start}Q${bend} ${end}` }),
  );
}

/** The cover's ornament: the route of the fullest day. @param {Guide} guide */
export function routeSketch({ maps }) {
  const [{ drawing }] = maps.toSorted((a, b) => b.drawing.pins.length - a.drawing.pins.length);
  return svg(
    "svg",
    { class: "sketch", viewBox: `0 0 ${drawing.width} ${drawing.height}`, "aria-hidden": true },
    route(drawing),
    drawing.pins.flatMap(({ x: cx, y: cy }) => [
      svg("circle", { class: "glow", cx, cy, r: 24 }),
      svg("circle", { cx, cy, r: 4 }),
    ]),
  );
}

/** Pointing at a stop lights its pin, and the other way round. A click on a pin selects its row. @param {HTMLElement} day */
export function linkPinsToRows(day) {
  /** @param {Event} event */
  const itemAt = ({ target }) => (target instanceof Element ? target.closest("[data-item]") : null);
  /** @param {Event} event */
  function light(event) {
    const id = event.type === "pointerleave" ? null : itemAt(event)?.getAttribute("data-item");
    for (const one of day.querySelectorAll("[data-item]"))
      one.classList.toggle("is-lit", one.getAttribute("data-item") === id);
  }
  for (const kind of ["pointerover", "pointerleave", "focusin"]) day.addEventListener(kind, light);
  day.addEventListener("click", (event) => {
    const pin = itemAt(event);
    if (!pin?.matches(".map-pin")) return;
    for (const one of day.querySelectorAll("[data-item]"))
      one.classList.toggle("is-selected", one.getAttribute("data-item") === pin.getAttribute("data-item"));
    day.querySelector(".stop.is-selected")?.scrollIntoView({ block: "center" });
  });
}
