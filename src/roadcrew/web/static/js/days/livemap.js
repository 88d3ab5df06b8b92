// The real map, laid over the drawn one once its tiles have come. If they do not, the drawn one stays.

import { applyEdit } from "../actions.js";
import { api } from "../api.js";
import { attempt, button, iconButton } from "../controls.js";
import { fill, h } from "../dom.js";
import { here, state } from "../state.js";
import { language, t } from "../words.js";
import { lngLat, styleOf } from "./basemap.js";

/** @import { Day, GuideMap, LeftOut, Session } from "../types" */
/** @typedef {typeof import("../../vendor/maplibre/maplibre-gl.mjs")} Library */
/** @typedef {InstanceType<Library["Map"]>} LibreMap */

const MERCATOR_LIMIT = 85;
const CREDITS = [
  ["OpenFreeMap", "https://openfreemap.org"],
  ["© OpenMapTiles", "https://www.openmaptiles.org/"],
  ["© OpenStreetMap", "https://www.openstreetmap.org/copyright"],
];

/** @type {Promise<Library> | undefined} */
let library;
/** The maps that are on show, each as the function that draws it anew. @type {Set<() => void>} */
const shown = new Set();
const restyle = () => {
  for (const redraw of [...shown]) redraw();
};
new MutationObserver(restyle).observe(document.documentElement, { attributeFilter: ["data-theme"] });
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", restyle);

/**
 * A browser allows few WebGL maps at once, so one exists only while its figure is in view.
 * @param {HTMLElement} figure
 * @param {GuideMap} map
 * @param {Day | null} day That sights may be added to.
 */
export function addLiveMap(figure, map, day) {
  const { session } = state;
  const [south, , north] = map.bounds;
  if (!(session?.tiles || session?.vector_tiles) || Math.max(north, -south) > MERCATOR_LIMIT) return;
  let isInView = false;
  let close = () => {};

  async function redraw() {
    const loaded = isInView ? await loadLibrary().catch(() => null) : null;
    close();
    close = () => {};
    shown.delete(redraw);
    if (!(loaded && isInView && session && figure.isConnected)) return;
    close = open(loaded, figure, session, map, day);
    shown.add(redraw);
  }

  new IntersectionObserver((entries) => {
    isInView = Boolean(entries.at(-1)?.isIntersecting);
    redraw();
  }).observe(figure);
}

function loadLibrary() {
  library ??= (async () => {
    const sheet = h("link", { rel: "stylesheet", href: "/static/vendor/maplibre/maplibre-gl.css" });
    const styled = new Promise((resolve) => sheet.addEventListener("load", resolve));
    document.head.prepend(sheet);
    // A label that is drawn before its font has come stays a box.
    const lettered = language === "zh" && document.fonts.load('1em "Lent Hanzi"', "汉");
    return (await Promise.all([import("../../vendor/maplibre/maplibre-gl.mjs"), styled, lettered]))[0];
  })();
  return library;
}

/**
 * @param {Library} maplibre
 * @param {HTMLElement} figure
 * @param {Session} session
 * @param {GuideMap} guideMap
 * @param {Day | null} day
 * @returns {() => void} Takes the map away again.
 */
function open(maplibre, figure, session, guideMap, day) {
  const [south, west, north, east] = guideMap.bounds;
  const container = h("div");
  const layer = figure.appendChild(h("div", { class: "live-map" }, container));
  /** @type {LibreMap} */
  let map;
  try {
    map = new maplibre.Map({
      container,
      style: styleOf(session, guideMap, figure),
      bounds: [west, south, east, north],
      maxZoom: 18,
      maxPitch: 0,
      dragRotate: false,
      attributionControl: false,
      cooperativeGestures: true,
      // The page sends no Referer elsewhere, but OpenStreetMap's tile servers require one.
      transformRequest: (/** @type {string} */ url) => ({ url, referrerPolicy: "strict-origin" }),
      locale: {
        "Map.Title": guideMap.drawing.title,
        "CooperativeGesturesHandler.WindowsHelpText": t("map_scroll", { key: "Ctrl" }),
        "CooperativeGesturesHandler.MacHelpText": t("map_scroll", { key: "⌘" }),
        "CooperativeGesturesHandler.MobileHelpText": t("map_two_fingers"),
      },
    });
  } catch {
    layer.remove(); // no WebGL
    return () => {};
  }
  map.touchZoomRotate.disableRotation();

  function close() {
    if (layer.parentNode) map.remove();
    layer.remove();
    figure.classList.remove("is-live");
  }

  let hasTiles = false;
  map.on("sourcedata", ({ sourceId, tile }) => {
    hasTiles ||= sourceId === "base" && Boolean(tile);
  });
  map.on("error", () => figure.classList.contains("is-live") || setTimeout(close));
  map.once("idle", () => {
    if (!hasTiles) return setTimeout(close);
    figure.classList.add("is-live");
    addStops(maplibre, map, guideMap, figure.clientWidth / guideMap.drawing.width);
    if (day)
      attempt(
        () => addLeftOut(maplibre, map, layer, day),
        () => {},
      );
  });
  const credits = CREDITS.map(([name, href]) => h("a", { href, target: "_blank", rel: "noopener" }, name));
  layer.append(
    h(
      "div",
      { class: "map-zoom" },
      iconButton("plus", t("zoom_in"), () => map.zoomIn()),
      iconButton("minus", t("zoom_out"), () => map.zoomOut()),
    ),
    h("p", { class: "map-credit" }, session.tiles ? session.tiles_credit : credits),
  );
  return close;
}

/**
 * Pins that would overlap step aside as on the drawn map, and return to their places as it is zoomed in.
 * @param {Library} maplibre
 * @param {LibreMap} map
 * @param {GuideMap} guideMap
 * @param {number} scale Pixels a drawing unit.
 */
function addStops(maplibre, map, { drawing }, scale) {
  const opening = map.getZoom();
  for (const { id, number, kind, name, hollow, x, y, spot, at } of drawing.pins) {
    const props = { class: `map-pin ${kind} ${hollow ? "hollow" : ""}`, title: name };
    const element = id
      ? h("button", { ...props, type: "button", "data-item": id, "aria-label": `${number} ${name}` }, number)
      : h("span", { ...props, role: "img", "aria-label": name }, number);
    const marker = new maplibre.Marker({ element }).setLngLat(lngLat(at)).addTo(map);
    const stepAside = () => {
      const share = scale * Math.min(1, Math.max(0, 1 - (map.getZoom() - opening) / 2));
      marker.setOffset([(x - spot[0]) * share, (y - spot[1]) * share]);
    };
    map.on("zoom", stepAside);
    stepAside();
  }
}

/** @param {Library} maplibre @param {LibreMap} map @param {HTMLElement} layer @param {Day} day */
async function addLeftOut(maplibre, map, layer, day) {
  /** @type {LeftOut[]} */
  const sights = await api("GET", `${here()}/days/${day.number}/left-out`);
  if (!layer.parentNode) return;
  const card = layer.appendChild(h("div", { class: "map-card card", role: "status" }));

  /** @param {LeftOut} sight */
  function offer({ name, label, category }) {
    const said = t("said_add", { name: label, where: day.label });
    const add = () => applyEdit({ op: "add", place: name, day: day.number }, said);
    const adding = button(t("add_to", { where: day.label }), add, { class: "button small primary" });
    fill(
      card,
      h("p", {}, h("b", {}, label), h("small", {}, category)),
      adding,
      iconButton("close", t("close"), () => fill(card)),
    );
    adding.focus({ preventScroll: true });
  }

  for (const sight of sights) {
    const props = {
      class: "left-out",
      title: sight.label,
      "aria-label": t("left_out", { name: sight.label }),
    };
    const element = button("+", () => offer(sight), props);
    new maplibre.Marker({ element }).setLngLat(lngLat(sight.at)).addTo(map);
  }
}
