/** @import { Language } from "./types" */

/** @type {Record<string, string>} */
let words = {};

/** @type {Language} */
export let language = "en";

/** @param {Language | ""} chosen Empty follows the browser. */
export async function loadWords(chosen) {
  language = chosen || (navigator.language.startsWith("zh") ? "zh" : "en");
  words = await (await fetch(`/static/words/${language}.json`)).json();
  document.documentElement.lang = tagOf(language);
}

/** @param {Language} code */
export function tagOf(code) {
  return code === "zh" ? "zh-Hans" : "en";
}

/**
 * A sentence in the page's language. With `n: 1`, its `KEY_one` form is taken if it has one.
 * @param {string} key
 * @param {Record<string, string | number>} [fields]
 */
export function t(key, fields = {}) {
  const sentence = (fields.n === 1 && words[`${key}_one`]) || (words[key] ?? key);
  return sentence.replace(/\{(\w+)\}/g, (_, name) => fields[name]?.toLocaleString(language) ?? "");
}

/** @param {string} key */
export function hasWord(key) {
  return key in words;
}

/** The time if it is today, and otherwise the date. @param {Date} when */
export function moment(when) {
  return when.toDateString() === new Date().toDateString()
    ? when.toLocaleTimeString(language, { hour: "2-digit", minute: "2-digit", hour12: false })
    : when.toLocaleDateString(language, { month: "short", day: "numeric" });
}
