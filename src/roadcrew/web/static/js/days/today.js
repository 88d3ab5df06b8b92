// On the road: today's next stop, large enough to show a driver.

import { iconButton } from "../controls.js";
import { fill, h } from "../dom.js";
import { t } from "../words.js";
import { fact } from "./sections.js";

/** @import { Day } from "../types" */

/** The date and the time where the day is spent, as "2027-03-01" and "14:05". @param {Day} day */
function localNow({ zone }) {
  return new Date()
    .toLocaleString("sv", { timeZone: zone, dateStyle: "short", timeStyle: "short" })
    .split(" ");
}

/** @param {Day} day */
export function isToday(day) {
  return localNow(day)[0] === day.id;
}

/** Its arrows are for those who are ahead of the plan, or behind it. @param {Day} day */
export function nextStop(day) {
  const stops = day.rows.filter((row) => row.number);
  if (!stops.length) return null;
  const [, now] = localNow(day);
  const coming = stops.findIndex((row) => row.start >= now);
  const card = h("section", { class: "card next-stop", "aria-live": "polite" });

  /** @param {number} index */
  function show(index) {
    const { name, local_name, address, time, link } = stops[index];
    /** @param {"earlier" | "later"} way @param {number} to */
    const arrow = (way, to) =>
      iconButton(way, t(`${way}_stop`), () => show(to), { disabled: !stops[to], "data-key": way });
    fill(
      card,
      h(
        "header",
        {},
        h("span", { class: "kicker" }, `${t(index === coming ? "next_stop" : "today")} · ${time}`),
        arrow("earlier", index - 1),
        arrow("later", index + 1),
      ),
      h("p", { class: "local" }, local_name || name),
      address && h("p", { class: "address" }, address),
      h("p", { class: "facts" }, local_name && h("span", {}, name), link && fact(link)),
    );
  }

  show(coming < 0 ? stops.length - 1 : coming);
  return card;
}
