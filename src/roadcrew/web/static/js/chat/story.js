import { h } from "../dom.js";
import { t, tagOf } from "../words.js";

/** @import { Story } from "../types" */

/** @param {Story} story */
export function storyCard({ title, language, sections, counted, problems, notes }) {
  return h(
    "article",
    { class: "card story", lang: tagOf(language) },
    h("h2", {}, title),
    h("small", {}, t(`story_length_${language}`, { counted })),
    problems.map((text) => h("p", { class: "alert" }, text)),
    sections.flatMap(({ heading, text }) => [
      heading && h("h3", {}, heading),
      h("p", { class: "story-text" }, text),
    ]),
    notes.map((text) => h("small", {}, text)),
  );
}
