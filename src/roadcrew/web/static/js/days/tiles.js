// A base map from a tile server, laid under a day's route.

import { svg } from "../dom.js";

/** @import { Box } from "../types" */

const TILES_ACROSS = 2;
const DEEPEST_ZOOM = 18;
const MERCATOR_LIMIT = 85;

/**
 * It shows only once every tile has come: until then, and if one fails, the drawn map serves.
 * @param {string} template With {z}, {x} and {y}.
 * @param {Box} bounds South, west, north, east.
 * @param {number} width
 * @param {number} height
 * @param {() => void} onShown
 */
export function baseMap(template, [south, west, north, east], width, height, onShown) {
  if (south < -MERCATOR_LIMIT || north > MERCATOR_LIMIT) return null;
  const zoom = Math.min(
    DEEPEST_ZOOM,
    Math.max(0, Math.round(Math.log2((360 * TILES_ACROSS) / (east - west)))),
  );
  const count = 2 ** zoom;
  /** @param {number} lon */
  const column = (lon) => ((lon + 180) / 360) * count;
  /** @param {number} lat */
  const row = (lat) => ((1 - Math.asinh(Math.tan((lat * Math.PI) / 180)) / Math.PI) / 2) * count;
  const [left, right, top, bottom] = [column(west), column(east), row(north), row(south)];
  const size = { width: width / (right - left), height: height / (bottom - top) };

  const layer = svg("g", { class: "tiles", visibility: "hidden" });
  let loaded = 0;
  const onload = () => {
    if (++loaded < layer.childElementCount) return;
    layer.removeAttribute("visibility");
    onShown();
  };
  for (let x = Math.floor(left); x < right; x++) {
    for (let y = Math.floor(top); y < bottom; y++) {
      const href = template
        .replace("{z}", `${zoom}`)
        .replace("{x}", `${(x + count) % count}`)
        .replace("{y}", `${y}`);
      layer.append(
        svg("image", {
          onload,
          href,
          x: (x - left) * size.width,
          y: (y - top) * size.height,
          ...size,
          preserveAspectRatio: "none",
        }),
      );
    }
  }
  return layer;
}
