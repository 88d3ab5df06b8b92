import { svg } from "./dom.js";

// Strokes on a grid of 24.
const CAR = "M4 17v-4.5L6.5 7h11l2.5 5.5V17zM4 12.5h16M6.5 17v2M17.5 17v2M7.5 14.8h.5M16 14.8h.5";
const BUS = "M7 4h10a2 2 0 0 1 2 2v12H5V6a2 2 0 0 1 2-2zM5 12h14M8 18v2M16 18v2M8 15h.5M15.5 15h.5";
const PATHS = {
  left: "M4 5h16v14H4zM9.5 5v14",
  right: "M4 5h16v14H4zM14.5 5v14",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  close: "M6 6l12 12M18 6L6 18",
  check: "M5 12.5l4.5 4.5L19 7.5",
  send: "M12 19V5M6 11l6-6 6 6",
  pencil: "M4 20l1-4L16 5l3 3L8 19zM14 7l3 3",
  bin: "M5 7h14M10 7V4h4v3M7 7l1 13h8l1-13",
  sliders: "M4 8h8M16 8h4M4 16h4M12 16h8M14 5.5v5M10 13.5v5",
  theme: "M20 14.5A8.2 8.2 0 0 1 9.5 4 8.2 8.2 0 1 0 20 14.5z",
  download: "M12 4v11M7.5 11l4.5 4.5 4.5-4.5M5 20h14",
  upload: "M12 16V5M7.5 9L12 4.5 16.5 9M5 20h14",
  link: "M10 14l4-4M11 7l1.5-1.5a4.2 4.2 0 0 1 6 6L17 13M13 17l-1.5 1.5a4.2 4.2 0 0 1-6-6L7 11",
  undo: "M8 5L4 9l4 4M4 9h10a5 5 0 0 1 0 10h-3",
  lock: "M6 11h12v9H6zM9 11V8a3 3 0 0 1 6 0v3",
  unlock: "M6 11h12v9H6zM9 11V7a3 3 0 0 1 6 0",
  swap: "M5 8h14M15 4l4 4-4 4M19 16H5M9 12l-4 4 4 4",
  grip: "M9 6v.5M15 6v.5M9 12v.5M15 12v.5M9 18v.5M15 18v.5",
  click: "M6 4l12 7.5-5.5 1.5-2.5 5.5z",
  box: "M4 6h16v12H4z",
  highlight: "M9 15l-3 3h5l1-1M8 12l7-8 5 4-7 8zM4 21h16",
  circle: "M15 5C8 4 3 8 3.5 13S10 20 15 18.5s7-6 4-10C17 6 13 6 10 7.5",
  trip: "M12 21s7-6 7-11a7 7 0 0 0-14 0c0 5 7 11 7 11zM12 7.5a2.5 2.5 0 1 0 .01 0z",
  lunch: "M4 12h16a8 8 0 0 1-16 0zM9 20h6M10 9l9-6M14 9l7-3",
  story: "M12 7c-2-2-5-2-8-2v13c3 0 6 0 8 2 2-2 5-2 8-2V5c-3 0-6 0-8 2zM12 7v13",
  liked: "M12 19S4 14.5 4 9.5a4.2 4.2 0 0 1 8-1.5 4.2 4.2 0 0 1 8 1.5c0 5-8 9.5-8 9.5z",
  disliked: "M12 4a8 8 0 1 0 .01 0zM6.5 6.5l11 11",
  walk: "M13 3a1.3 1.3 0 1 0 .01 0zM12.5 8.5L11 14l3.5 3 .5 4M10.5 16.5L8 21M7.5 12.5l1-3 4-1 2 3.5 3 1",
  car: CAR,
  taxi: `${CAR}M10.5 4.5h3`,
  transit: BUS,
  coach: BUS,
  train:
    "M9 3h6a3 3 0 0 1 3 3v8a3 3 0 0 1-3 3H9a3 3 0 0 1-3-3V6a3 3 0 0 1 3-3zM6 10.5h12M9.5 17L7 21M14.5 17l2.5 4M12 13.7v.2",
  flight:
    "M12 3c1 0 1.5 1.5 1.5 3v3.5L21 14v1.5l-7.5-2V18l2 2v1L12 20l-3.5 1v-1l2-2v-4.5L3 15.5V14l7.5-4.5V6c0-1.5.5-3 1.5-3z",
  ferry: "M6 18l-2-5 8-2.5 8 2.5-2 5M7 12V7h10v5M12 7V4M3 20q2.25-2 4.5 0t4.5 0 4.5 0 4.5 0",
  unsure: "M9 9a3 3 0 1 1 4.5 2.6c-1 .6-1.5 1.2-1.5 2.4M12 18v.3",
  dot: "M11 12a1 1 0 1 0 2 0 1 1 0 1 0-2 0",
  fixed: "M12 21a9 9 0 1 1 0-18 9 9 0 0 1 0 18zM12 7v5l3 2",
  earlier: "M15 5l-7 7 7 7",
  later: "M9 5l7 7-7 7",
  alert: "M12 4l9 16H3zM12 10v4M12 17v.3",
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {IconName} name */
export function icon(name) {
  return svg(
    "svg",
    { class: `icon icon-${name}`, viewBox: "0 0 24 24", "aria-hidden": true },
    svg("path", { d: PATHS[name] }),
  );
}
