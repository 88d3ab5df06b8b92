// The empty page, which suggests requests.

import { say } from "../actions.js";
import { button } from "../controls.js";
import { h, svg } from "../dom.js";
import { icon } from "../icons.js";
import { openSettings } from "../panes/settings.js";
import { state, update } from "../state.js";
import { t } from "../words.js";
import { contactForm } from "./contact.js";
import { lunchForm } from "./lunches.js";

/** @import { Crew } from "../types" */

/** @type {Crew[]} */
const CREWS = ["trip", "lunch", "story"];

export function welcome() {
  const crew = state.conversation?.crew ?? state.crew;
  return h(
    "div",
    { class: "welcome" },
    route(),
    h("h2", {}, t(`welcome_${crew}`)),
    h("p", {}, t(`welcome_${crew}_more`)),
    !state.conversation &&
      h("div", { class: "segments", role: "group", "aria-label": t("crews") }, CREWS.map(crewButton)),
    waysToBegin(crew),
    crew === "trip" && state.session?.asks_contact && contactForm(),
  );
}

/** @param {Crew} crew */
function waysToBegin(crew) {
  if (crew === "lunch") return lunchForm();
  if (crew === "story" && state.session?.model === "none")
    return [
      h("p", {}, t("needs_model")),
      state.session.user.is_owner && button(t("choose_model"), openSettings, { class: "button primary" }),
    ];
  const suggestions = t(`suggestions_${crew}`)
    .split("\n")
    .map((line) => line.split("|"))
    .map(([topic, text]) =>
      button([h("span", { class: "kicker" }, topic), text], () => say(text), { class: "suggestion" }),
    );
  return h("div", { class: "suggestions" }, suggestions);
}

/** @param {Crew} crew */
function crewButton(crew) {
  return button([icon(crew), t(`crew_${crew}`)], () => update({ crew }), {
    class: "",
    "aria-pressed": crew === state.crew,
    "data-key": crew,
  });
}

function route() {
  const stops = [
    [16, 50],
    [92, 18],
    [168, 46],
    [244, 16],
  ];
  return svg(
    "svg",
    { class: "flourish", viewBox: "0 0 260 66", "aria-hidden": true },
    svg("path", { d: "M16 50Q48 12 92 18T168 46Q216 58 244 16" }),
    stops.map(([cx, cy], n) =>
      svg("g", {}, svg("circle", { cx, cy, r: 11 }), svg("text", { x: cx, y: cy + 4 }, n + 1)),
    ),
  );
}
