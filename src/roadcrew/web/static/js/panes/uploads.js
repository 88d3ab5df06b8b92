// The files that a user gives: a confirmation, a marked PDF, a places table and travel notes.

import { correct, refresh, upload } from "../actions.js";
import { api, today } from "../api.js";
import { attempt, button, dialog, field, iconButton, select } from "../controls.js";
import { h } from "../dom.js";
import { icon } from "../icons.js";
import { here, state } from "../state.js";
import { language, t } from "../words.js";

/** @import { Upload } from "../types" */

const ACCEPTED = {
  marked: ".pdf,image/*",
  places: ".csv,.tsv,.xlsx,.json,.geojson,.kml,.kmz,.gpx,.txt,.osm,.pbf,.wiki,.wikitext,.gz",
  notes: ".txt,.md,.pdf",
};
const TEXT_FILE = /\.(csv|tsv|txt|md|wiki|wikitext)$/i;
const ENCODINGS = ["gbk", "big5", "shift_jis", "cp1252", "utf-16"];
const PREVIEW_BYTES = 400;

/** @param {boolean} isTrip */
export function uploads(isTrip) {
  const { conversation } = state;
  const kept = conversation?.uploads.filter((one) => ["places", "notes"].includes(one.kind)) ?? [];
  return [
    kept.length > 0 && h("ul", { class: "uploads" }, kept.map(uploadEntry)),
    kept.length > 0 &&
      Boolean(conversation?.current) &&
      button(t("plan_again"), () => correct({}, t("plan_again"))),
    isTrip &&
      button(
        [icon("fixed"), h("span", {}, t("add_booking"), h("small", {}, t("add_booking_hint")))],
        askBooking,
        {
          class: "chooser",
          "data-key": "booking",
        },
      ),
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
    else if (file)
      attempt(async () => ((await isLegible(file)) ? upload(file, kind) : askEncoding(file, kind)));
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

/** Whether it is UTF-8, or no text file. @param {File} file */
async function isLegible(file) {
  const isTooLarge = file.size > (state.session?.limits.upload_bytes ?? 0);
  return isTooLarge || !TEXT_FILE.test(file.name) || !(await file.text()).includes("\ufffd");
}

/** Nothing is guessed: the user picks the encoding in which the first lines can be read. @param {File} file @param {"places" | "notes" | "marked"} kind */
async function askEncoding(file, kind) {
  const start = await file.slice(0, PREVIEW_BYTES).arrayBuffer();
  const encoding = select(
    [...ENCODINGS, "utf-8"].map((name) => [name, t(`encoding_${name}`)]),
    language === "zh" ? "gbk" : "cp1252",
  );
  const preview = h("textarea", { rows: 5, readonly: true });
  const show = () => preview.replaceChildren(new TextDecoder(encoding.value).decode(start, { stream: true }));
  encoding.addEventListener("change", show);
  show();
  const submit = () => upload(file, kind, { encoding: encoding.value });
  const body = [field(t("encoding"), encoding, t("encoding_hint")), field(t("preview"), preview)];
  dialog(file.name, body, { label: t("add"), submit });
}

/** @param {File} file */
function askComment(file) {
  const comment = h("textarea", { rows: 3, maxlength: state.session?.limits.message_characters });
  const submit = () => upload(file, "marked", { comment: comment.value });
  dialog(file.name, [field(t("what_to_change"), comment, t("marked_hint"))], { label: t("apply"), submit });
}

function askBooking() {
  const text = h("textarea", { rows: 6, required: true });
  const file = h("input", { type: "file", accept: ".txt,.eml,.html,.htm,.ics,.pdf" });
  file.addEventListener("change", () => {
    text.disabled = Boolean(file.files?.length);
  });
  const submit = () => upload(file.files?.[0] ?? new File([text.value], ""), "booking", { today: today() });
  const body = [field(t("paste_booking"), text), field(t("or_file"), file, t("booking_privacy"))];
  dialog(t("add_booking"), body, { label: t("read_booking"), submit });
}
