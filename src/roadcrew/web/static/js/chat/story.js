import { start } from "../actions.js";
import { button } from "../controls.js";
import { h } from "../dom.js";
import { icon } from "../icons.js";
import { here, state } from "../state.js";
import { t, tagOf } from "../words.js";

/** @import { Story } from "../types" */

/** @param {Story} story @param {string} version The id of its turn. */
export function storyCard({ title, language, sections, counted, problems, notes }, version) {
  const versions = state.conversation?.turns.filter((turn) => turn.outcome?.story) ?? [];
  const number = versions.findIndex((turn) => turn.id === version) + 1;
  const said = t("story_restore", { number });
  const restore = () => start(`${here()}/story`, { version, said });
  return h(
    "article",
    { class: "card story", lang: tagOf(language) },
    h("h2", {}, title),
    h("small", {}, `${t("story_version", { number })} · ${t(`story_length_${language}`, { counted })}`),
    number < versions.length && button([icon("undo"), said], restore, { class: "button small" }),
    problems.map((text) => h("p", { class: "alert" }, text)),
    sections.flatMap(({ heading, text }) => [
      heading && h("h3", {}, heading),
      h("p", { class: "story-text" }, text),
    ]),
    notes.map((text) => h("small", {}, text)),
  );
}
