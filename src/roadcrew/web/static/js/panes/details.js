// The right pane: this trip's versions, downloads, link and uploads.

import { change, correct, onVersion, refresh, upload } from "../actions.js";
import { api } from "../api.js";
import { attempt, button, dialog, field, iconButton, toast } from "../controls.js";
import { fill, h } from "../dom.js";
import { icon } from "../icons.js";
import { here, state, watch } from "../state.js";
import { moment, t } from "../words.js";

/** @import { Child } from "../dom.js" */
/** @import { Conversation, Upload, Version } from "../types" */

const FORMATS = ["pdf", "html", "md", "ics", "gpx", "json"];
const ACCEPTED = {
  marked: ".pdf,image/*",
  places: ".csv,.tsv,.xlsx,.json,.geojson,.osm,.pbf,.wiki,.wikitext,.gz",
  notes: ".txt,.md,.pdf",
};

/** @param {number} version @param {string} format */
export function fileAddress(version, format) {
  return `/api${here()}/versions/${version}/files/${format}`;
}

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

/** @param {boolean} isTrip */
function uploads(isTrip) {
  const { conversation } = state;
  const kept = conversation?.uploads.filter((one) => one.kind !== "marked") ?? [];
  return [
    kept.length > 0 && h("ul", { class: "uploads" }, kept.map(uploadEntry)),
    kept.length > 0 &&
      Boolean(conversation?.current) &&
      button(t("plan_again"), () => correct({}, t("plan_again"))),
    Boolean(conversation?.current) && chooser("marked"),
    chooser("places"),
    isTrip && chooser("notes"),
  ];
}

/** @param {Upload} upload */
function uploadEntry({ id, name, kind }) {
  const remove = () => api("DELETE", `${here()}/uploads/${id}`).then(refresh);
  return h(
    "li",
    {},
    h("span", {}, name, h("small", {}, t(`upload_${kind}`))),
    iconButton("bin", t("delete_named", { title: name }), remove),
  );
}

/** @param {keyof typeof ACCEPTED} kind */
function chooser(kind) {
  const input = h("input", { type: "file", class: "unseen", accept: ACCEPTED[kind], "data-key": kind });
  input.addEventListener("change", () => {
    const file = input.files?.[0];
    if (file && kind === "marked") askComment(file);
    else if (file) attempt(() => upload(file, kind));
    input.value = "";
  });
  return h(
    "label",
    { class: "chooser" },
    input,
    icon("upload"),
    h("span", {}, t(`upload_${kind}`), h("small", {}, t(`upload_${kind}_hint`))),
  );
}

/** @param {File} file */
function askComment(file) {
  const comment = h("textarea", { rows: 3, maxlength: state.session?.limits.message_characters });
  const submit = () => upload(file, "marked", comment.value);
  dialog(file.name, [field(t("what_to_change"), comment, t("marked_hint"))], { label: t("apply"), submit });
}
