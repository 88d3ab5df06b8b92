// The style of the real map: tiles of the OpenMapTiles schema, in the page's colours and language.

import { h } from "../dom.js";
import { language } from "../words.js";

/** @import { GuideMap, Session, Spot } from "../types" */
/** @typedef {(name: string) => string} Palette */

// With no glyph server in the style, MapLibre draws labels in these fonts itself.
const FONTS = ["Segoe UI", "Roboto", "Noto Sans", "Arial", "PingFang SC", "Microsoft YaHei", "Lent Hanzi"];
const NAMES = {
  zh: ["name:zh-Hans", "name:zh", "name", "name:latin"],
  en: ["name:en", "name:latin", "name"],
};
const MAIN_ROADS = ["motorway", "trunk", "primary", "secondary"];
const LANDMARKS = ["attraction", "museum", "castle", "park", "railway", "zoo"];
const BEND = 0.14; // as on the drawn map, so that the way there and the way back stay apart

/** @param {Spot} at Latitude first, as the API gives it. @returns {Spot} */
export function lngLat([lat, lon]) {
  return [lon, lat];
}

/** A raster base map from the settings takes the place of the vector tiles. @param {Session} session @param {GuideMap} map @param {Element} figure Whose CSS variables hold the colours. */
export function styleOf(session, { drawing }, figure) {
  const colour = paletteOf(figure);
  const base = session.tiles
    ? { type: "raster", tiles: [session.tiles], tileSize: 256, maxzoom: 18 }
    : { type: "vector", tiles: [session.vector_tiles], maxzoom: 14 };
  const route = drawing.route.map(({ ends, dotted }) => feature("LineString", arc(ends), { dotted }));
  const stops = drawing.pins.map(({ at, name, x }) =>
    feature("Point", lngLat(at), { name, isEast: x > drawing.width / 2 }),
  );
  return {
    version: 8,
    sources: { base, route: collection(route), stops: collection(stops) },
    layers: [
      { id: "land", type: "background", paint: { "background-color": colour("land") } },
      ...(session.tiles ? [{ id: "raster", type: "raster", source: "base" }] : vectorLayers(colour)),
      ...dayLayers(colour),
    ],
  };
}

/** MapLibre cannot read light-dark(), so the browser works each colour out. @param {Element} figure @returns {Palette} */
function paletteOf(figure) {
  return (name) => {
    const probe = figure.appendChild(h("span", { hidden: true }));
    probe.style.setProperty("color", `var(--${name})`);
    const { color } = getComputedStyle(probe);
    probe.remove();
    return color;
  };
}

/** @param {Palette} colour */
function vectorLayers(colour) {
  /** @param {string} layer @param {string[] | null} classes */
  const from = (layer, classes) => ({
    id: `${layer} ${classes}`,
    source: "base",
    "source-layer": layer,
    filter: [
      "all",
      ["!=", ["get", "brunnel"], "tunnel"],
      !classes || ["in", ["get", "class"], ["literal", classes]],
    ],
  });
  /** @param {string} layer @param {string[] | null} classes @param {string} name */
  const fill = (layer, classes, name) => ({
    ...from(layer, classes),
    type: "fill",
    paint: { "fill-color": colour(name) },
  });
  /** @param {string} layer @param {string[] | null} classes @param {string} name @param {number} width In pixels at zoom 14. */
  const line = (layer, classes, name, width) => ({
    ...from(layer, classes),
    type: "line",
    layout: { "line-cap": "round", "line-join": "round" },
    paint: {
      "line-color": colour(name),
      "line-width": ["interpolate", ["exponential", 1.6], ["zoom"], 9, width / 4, 14, width, 18, width * 6],
    },
  });
  const name = ["coalesce", ...NAMES[language].map((key) => ["get", key])];
  /** @param {string} layer @param {string[] | null} classes @param {number} minzoom @param {object} [layout] */
  const label = (layer, classes, minzoom, layout) => ({
    ...from(layer, classes),
    ...lettering(colour, "muted", { "text-field": name, "text-size": 11, ...layout }),
    id: `label ${layer}`,
    minzoom,
  });
  return [
    fill("landcover", ["grass", "wood"], "park"),
    fill("water", null, "water"),
    line("waterway", null, "water", 2),
    { ...fill("building", null, "building"), minzoom: 13.5 },
    { ...line("transportation", ["path", "service", "track", "pier"], "street", 0.6), minzoom: 14 },
    line("transportation", ["minor", "tertiary"], "street", 2.4),
    line("transportation", ["rail"], "rail", 0.7),
    line("transportation", MAIN_ROADS, "main-road", 3.6),
    label("transportation_name", [...MAIN_ROADS, "tertiary", "minor"], 13, { "symbol-placement": "line" }),
    label("water_name", null, 10),
    label("poi", LANDMARKS, 15),
    label("place", ["city", "town", "village", "suburb", "quarter"], 4, {
      "text-size": 12,
      "text-letter-spacing": 0.08,
    }),
  ];
}

/** @param {Palette} colour */
function dayLayers(colour) {
  /** @param {boolean} dotted @param {object} paint */
  const route = (dotted, paint) => ({
    id: `route ${dotted}`,
    type: "line",
    source: "route",
    filter: ["==", ["get", "dotted"], dotted],
    layout: { "line-cap": "round" },
    paint: { "line-color": colour("sight"), ...paint },
  });
  /** A name goes on the side of its pin that is away from the map's edge. @param {boolean} isEast */
  const names = (isEast) => ({
    id: `names ${isEast}`,
    source: "stops",
    filter: ["==", ["get", "isEast"], isEast],
    ...lettering(colour, "ink", {
      "text-field": ["get", "name"],
      "text-size": 12,
      "text-variable-anchor": [isEast ? "right" : "left", "top", "bottom"],
      "text-radial-offset": 1.3,
    }),
  });
  // An unseen letter under each pin keeps the labels off it.
  const room = { "text-field": "M", "text-size": 20, "text-allow-overlap": true };
  return [
    route(false, { "line-width": 2.2 }),
    route(true, { "line-width": 3.2, "line-dasharray": [0, 1.8] }),
    names(true),
    names(false),
    { id: "room", source: "stops", ...lettering(colour, "ink", room), paint: { "text-opacity": 0 } },
  ];
}

/** @param {Palette} colour @param {string} ink @param {object} layout */
function lettering(colour, ink, layout) {
  return {
    type: "symbol",
    layout: { "text-font": FONTS, "text-max-width": 9, ...layout },
    paint: { "text-color": colour(ink), "text-halo-color": colour("land"), "text-halo-width": 1.4 },
  };
}

/** A curve, which does not claim to follow the streets. @param {[Spot, Spot]} ends */
function arc([[latA, lonA], [latB, lonB]]) {
  const stretch = Math.cos((latA * Math.PI) / 180);
  const [up, across] = [latB - latA, ((lonB - lonA + 540) % 360) - 180];
  return Array.from({ length: 17 }, (_, step) => {
    const along = step / 16;
    const aside = 2 * along * (1 - along) * BEND;
    return [lonA + along * across - (aside * up) / stretch, latA + along * up + aside * across * stretch];
  });
}

/** @param {string} type @param {unknown} coordinates @param {object} properties */
function feature(type, coordinates, properties) {
  return { type: "Feature", geometry: { type, coordinates }, properties };
}

/** @param {object[]} features */
function collection(features) {
  return { type: "geojson", data: { type: "FeatureCollection", features } };
}
