// The files that a user gives: a confirmation, a marked PDF, a places table and travel notes.

import { correct, refresh, upload } from "../actions.js";
import { api } from "../api.js";
import { attempt, button, dialog, field, iconButton } from "../controls.js";
import { h } from "../dom.js";
import { icon } from "../icons.js";
import { here, state } from "../state.js";
import { t } from "../words.js";

/** @import { Upload } from "../types" */

const ACCEPTED = {
  marked: ".pdf,image/*",
  places: ".csv,.tsv,.xlsx,.json,.geojson,.kml,.kmz,.gpx,.txt,.osm,.pbf,.wiki,.wikitext,.gz",
  notes: ".txt,.md,.pdf",
};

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

function askBooking() {
  const text = h("textarea", { rows: 6, required: true });
  const file = h("input", { type: "file", accept: ".txt,.eml,.html,.htm,.ics,.pdf" });
  file.addEventListener("change", () => {
    text.disabled = Boolean(file.files?.length);
  });
  const submit = () => upload(file.files?.[0] ?? new File([text.value], ""), "booking");
  const body = [field(t("paste_booking"), text), field(t("or_file"), file, t("booking_privacy"))];
  dialog(t("add_booking"), body, { label: t("read_booking"), submit });
}
