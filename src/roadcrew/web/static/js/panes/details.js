// The right pane: this trip's versions, downloads, link and uploads.

import { change, onVersion } from "../actions.js";
import { button, toast } from "../controls.js";
import { fill, h } from "../dom.js";
import { icon } from "../icons.js";
import { fileAddress, state, watch } from "../state.js";
import { moment, t } from "../words.js";
import { uploads } from "./uploads.js";

/** @import { Child } from "../dom.js" */
/** @import { Conversation, Version } from "../types" */

const FORMATS = ["pdf", "html", "md", "ics", "gpx", "json"];

export function detailsPane() {
  const body = h("div", { class: "pane-body" });
  watch(["conversation", "crew"], () => {
    const { conversation } = state;
    const crew = conversation?.crew ?? state.crew;
    const current = conversation?.current;
    fill(
      body,
      conversation && current
        ? [
            part(
              t("versions"),
              h(
                "ol",
                { class: "versions" },
                conversation.versions.toReversed().map((one) => versionEntry(one, conversation)),
              ),
            ),
            part(
              t("downloads"),
              h(
                "div",
                { class: "downloads" },
                FORMATS.map((format) => download(fileAddress(current, format), format)),
              ),
            ),
            part(t("sharing"), sharing(conversation.share)),
          ]
        : part(
            t(crew === "trip" ? "versions" : "downloads"),
            otherDownloads() ?? h("p", { class: "none" }, t(`nothing_yet_${crew}`)),
          ),
      crew !== "story" && part(t("your_files"), uploads(crew === "trip")),
    );
  });
  return h("aside", { class: "pane right", "aria-label": t("toggle_right"), tabindex: -1 }, body);
}

/** @param {string} title @param {Child | Child[]} content */
function part(title, content) {
  return h("section", {}, h("h2", { class: "kicker" }, title), content);
}

/** @param {Version} version @param {Conversation} conversation */
function versionEntry({ version, changes, comment, created }, { current, confirmed }) {
  const label = [
    h("b", {}, t("version", { number: version })),
    version === confirmed && h("span", { class: "badge final" }, t("final")),
    h("small", {}, moment(new Date(created))),
    h("span", { class: "what" }, changes[0] || comment || t("first_plan")),
  ];
  const props = {
    class: "version",
    "aria-current": version === current,
    "data-key": `version ${version}`,
    title: changes.join("\n"),
  };
  return h(
    "li",
    {},
    button(label, () => onVersion("restore", version), props),
  );
}

/** Of the latest week or story. */
function otherDownloads() {
  const turn = state.conversation?.turns.findLast(({ outcome }) => outcome?.lunches || outcome?.story);
  const formats = turn?.kind === "story" ? ["txt"] : ["md", "ics", "json"];
  return (
    turn &&
    h(
      "div",
      { class: "downloads" },
      formats.map((format) => download(`/api/jobs/${turn.id}/files/${format}`, format)),
    )
  );
}

/** @param {string} href @param {string} format */
function download(href, format) {
  return h(
    "a",
    { class: "download", href, download: true },
    h("b", {}, format.toUpperCase()),
    " ",
    h("small", {}, t(`format_${format}`)),
  );
}

/** @param {string | null} secret */
function sharing(secret) {
  if (!secret)
    return button([icon("link"), t("make_link")], () => change("PUT", "/share"), { "data-key": "share" });
  const link = h("input", {
    readonly: true,
    value: `${location.origin}/#/shared/${secret}`,
    "aria-label": t("link"),
  });

  async function copy() {
    link.select();
    // Where the clipboard is not to be had, as over plain HTTP, the link is at least selected.
    await navigator.clipboard?.writeText(link.value).then(
      () => toast(t("copied")),
      () => {},
    );
  }

  return [
    link,
    h(
      "div",
      { class: "row" },
      button(t("copy"), copy, { "data-key": "share" }),
      button(t("withdraw"), () => change("DELETE", "/share")),
    ),
  ];
}
