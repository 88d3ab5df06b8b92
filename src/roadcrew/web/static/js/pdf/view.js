// The PDF's real pages, with the tools that mark them.

import { api } from "../api.js";
import { attempt, button, iconButton } from "../controls.js";
import { fill, h, svg } from "../dom.js";
import { icon } from "../icons.js";
import { here } from "../state.js";
import { t } from "../words.js";
import { Markup } from "./markup.js";
import { takePen } from "./pen.js";

/** @import { Guide, Layout, Region, Shape } from "../types" */

/** @type {Shape[]} */
const SHAPES = ["click", "box", "highlight", "circle"];
const ZOOMS = [0.5, 0.75, 1, 1.25, 1.5, 2, 3];
const SHARPEST = 5; // pixels to the point

// These outlast a version. With "click", a finger scrolls the pages; with the others it draws.
/** @type {Shape} */
let tool = matchMedia("(pointer: coarse)").matches ? "click" : "circle";
let zoom = 1;

/** @param {Guide} guide @param {() => void} onLaidOut */
export function pdfView(guide, onLaidOut) {
  const path = `${here()}/versions/${guide.view.version}`;
  const pages = h(
    "div",
    { class: "pages", "data-tool": tool, "--zoom": zoom },
    h("p", { class: "row none", role: "status" }, h("span", { class: "spinner" }), t("typesetting")),
  );
  const markup = new Markup(guide, path);

  async function load() {
    /** @type {Layout} */
    const layout = await api("GET", `${path}/pages`);
    fill(
      pages,
      Array.from({ length: layout.pages }, (_, index) => sheet(path, layout, index + 1, markup)),
    );
    if (pages.isConnected) onLaidOut();
  }

  attempt(load, (reason) => fill(pages, reason));
  return h("div", { class: "pdf" }, toolbar(pages, markup), pages);
}

/** @param {HTMLElement} pages @param {Markup} markup */
function toolbar(pages, markup) {
  const controls = h("div", { class: "pdf-controls" });

  /** @param {Shape} shape */
  function choose(shape) {
    tool = shape;
    draw();
  }

  /** What is in the middle of the window stays there. @param {number} next */
  function zoomTo(next) {
    const scroller = pages.closest(".guide");
    const middle = scroller ? scroller.scrollTop + scroller.clientHeight / 2 : 0;
    const ratio = next / zoom;
    zoom = next;
    draw();
    scroller?.scrollTo({ top: middle * ratio - scroller.clientHeight / 2, behavior: "instant" });
    pages.scrollLeft = (pages.scrollWidth - pages.clientWidth) / 2;
  }

  function draw() {
    const step = ZOOMS.indexOf(zoom);
    pages.dataset.tool = tool;
    pages.style.setProperty("--zoom", String(zoom));
    const tools = SHAPES.map((shape) =>
      button([icon(shape), h("span", {}, t(`tool_${shape}`))], () => choose(shape), {
        class: "",
        "aria-pressed": shape === tool,
        "aria-label": t(`tool_${shape}`),
        "data-key": shape,
      }),
    );
    fill(
      controls,
      h("div", { class: "segments", role: "group", "aria-label": t("tools") }, tools),
      iconButton("minus", t("zoom_out"), () => zoomTo(ZOOMS[step - 1]), {
        disabled: step === 0,
        "data-key": "out",
      }),
      button(`${zoom * 100}%`, () => zoomTo(1), { class: "zoom", title: t("zoom_fit"), "data-key": "fit" }),
      iconButton("plus", t("zoom_in"), () => zoomTo(ZOOMS[step + 1]), {
        disabled: step === ZOOMS.length - 1,
        "data-key": "in",
      }),
    );
  }

  draw();
  return h("div", { class: "pdf-toolbar" }, controls, markup.summary);
}

/** @param {string} path @param {Layout} layout @param {number} page @param {Markup} markup */
function sheet(path, layout, page, markup) {
  const image = h("img", { alt: t("page", { page }), loading: "lazy", draggable: "false" });
  const stops = layout.regions.filter(
    (one) => one.page === page && one.target.kind === "item" && !one.target.part && !one.minor,
  );
  const overlay = svg(
    "svg",
    { viewBox: `0 0 ${layout.width} ${layout.height}` },
    stops.map((region) => keyboardTarget(region, markup)),
  );
  const element = h(
    "div",
    { class: "sheet", "data-page": page, "--ratio": layout.width / layout.height },
    image,
    overlay,
  );
  markup.addSheet(page, element, overlay, layout);
  takePen(
    overlay,
    page,
    () => tool,
    (stroke) => attempt(() => markup.add(stroke)),
  );

  // The picture has at least a pixel for each of the screen's, at any zoom.
  let scale = 0;
  new ResizeObserver(() => {
    const needed = Math.min(
      SHARPEST,
      Math.ceil((element.clientWidth * Math.max(devicePixelRatio, 1.5)) / layout.width),
    );
    if (needed <= scale) return;
    scale = needed;
    image.src = `/api${path}/pages/${page}?scale=${scale}`;
  }).observe(element);
  return element;
}

/** Tab reaches each stop on the page, and Enter marks it. @param {Region} region @param {Markup} markup */
function keyboardTarget({ page, target, box: [left, top, right, bottom] }, markup) {
  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    attempt(() =>
      markup.add({
        shape: "box",
        page,
        points: [
          [left, top],
          [right, bottom],
        ],
      }),
    );
  }
  const box = { x: left, y: top, width: right - left, height: bottom - top };
  return svg("rect", {
    class: "reachable",
    ...box,
    tabindex: 0,
    role: "button",
    "aria-label": markup.nameOf(target),
    onkeydown,
  });
}
