// The settings dialog: the user's own preferences and, for the server's owner, its model and sources.

import { api } from "../api.js";
import { attempt, button, dialog, field, select } from "../controls.js";
import { fill, h } from "../dom.js";
import { state, update } from "../state.js";
import { applyTheme, savedTheme } from "../theme.js";
import { t } from "../words.js";

/** @import { Session, Settings, Trial } from "../types" */

export async function openSettings() {
  const before = state.session;
  if (!before) return;
  const own = preferencesForm(before);
  const server = before.user.is_owner ? serverForm(await api("GET", "/settings")) : null;

  async function submit() {
    const preferences = own.chosen();
    await (server ? server.save(preferences) : api("PUT", "/preferences", preferences));
    applyTheme(own.theme.value);
    /** @type {Session} */
    const session = await api("GET", "/session");
    // A page may load tiles only from the address that it was served with.
    const isStale =
      session.preferences.language !== before?.preferences.language ||
      session.tiles !== before.tiles ||
      session.vector_tiles !== before.vector_tiles;
    if (isStale) location.reload();
    else update({ session });
  }

  const signOut = () => api("DELETE", "/session").then(() => location.reload());
  const account = before.needs_tokens && button(t("sign_out", { name: before.user.name }), signOut);
  dialog(t("settings"), [own.element, ...(server?.elements ?? []), account], { label: t("save"), submit });
}

/** @param {Session} session */
function preferencesForm({ preferences, home_label }) {
  const language = select(
    [
      ["", t("automatic")],
      ["zh", "中文"],
      ["en", "English"],
    ],
    preferences.language,
  );
  const theme = select(
    [
      ["", t("automatic")],
      ["light", t("light")],
      ["dark", t("dark")],
    ],
    savedTheme(),
  );
  const home = h("input", { value: preferences.home, maxlength: 200 });
  const currency = h("input", {
    value: preferences.currency,
    maxlength: 3,
    placeholder: t("currency_example"),
  });
  return {
    element: group(
      t("you"),
      field(t("language"), language),
      field(t("theme"), theme),
      field(t("home_city"), home, home_label || t("home_hint")),
      field(t("currency"), currency, t("currency_hint")),
    ),
    theme,
    chosen: () => ({ language: language.value, home: home.value, currency: currency.value }),
  };
}

/** @param {Settings} settings */
function serverForm(settings) {
  const model = modelForm(settings);
  const online = h("input", {
    type: "checkbox",
    checked: !settings.offline,
    disabled: settings.is_held_offline,
  });
  const tiles = h("input", { value: settings.tiles, placeholder: "https://HOST/{z}/{x}/{y}.png" });
  const contact = h("input", { value: settings.contact, maxlength: 200 });
  const credit = h("input", { value: settings.tiles_credit, maxlength: 200 });
  return {
    elements: [
      model.element,
      group(
        t("sources"),
        h(
          "label",
          { class: "check wide" },
          online,
          t(settings.is_held_offline ? "held_offline" : "use_live_sources"),
        ),
        ...(settings.data.length
          ? [h("small", { class: "wide" }, t("server_files", { names: settings.data.join(", ") }))]
          : []),
        field(t("contact"), contact, t("contact_hint")),
        field(t("tiles"), tiles, t("tiles_hint")),
        field(t("tiles_credit"), credit),
        tester(t("test_sources"), () => api("POST", "/settings/test-sources")),
      ),
    ],
    /** @param {object} preferences */
    async save(preferences) {
      await api("PUT", "/settings", {
        ...model.chosen(),
        contact: contact.value,
        preferences,
        offline: !online.checked,
        tiles: tiles.value,
        tiles_credit: credit.value,
      });
    },
  };
}

/** A model's full name is its provider's, a slash and its own. @param {Settings} settings */
function modelForm(settings) {
  const [first, ...rest] = settings.model.split("/");
  const isListed = ["none", "local", ...settings.providers].includes(first);
  /** @type {[string, string][]} */
  const hosted = settings.providers.map((one) => [one, one]);
  const provider = select(
    [["none", t("provider_none")], ["local", t("provider_local")], ...hosted, ["", t("provider_other")]],
    isListed ? first : "",
  );
  const name = h("input", { value: isListed ? rest.join("/") : settings.model, spellcheck: "false" });
  const address = h("input", { value: settings.base_url, type: "url", placeholder: t("usual_address") });
  const key = h("input", { type: "password", autocomplete: "off" });
  const forget = h("input", { type: "checkbox" });
  const chosen = () => ({
    model: [provider.value, name.value.trim()].filter(Boolean).join("/"),
    base_url: address.value,
    key: key.value || (forget.checked ? "" : null),
  });
  const ofAny = [field(t("model_name"), name)];
  const ofHosted = [field(t("key"), key, t("key_hint")), field(t("model_address"), address)];
  const forgetting = h("label", { class: "check wide" }, forget, t("forget_key"));
  const savedProvider = provider.value;
  const test = tester(t("test_model"), async () => [await api("POST", "/settings/test-model", chosen())]);

  function showWhatApplies() {
    name.required = !["none", "local"].includes(provider.value);
    name.placeholder = t(name.required ? "model_name_hosted" : "model_name_local");
    for (const one of [...ofAny, test]) one.hidden = provider.value === "none";
    for (const one of ofHosted) one.hidden = !name.required;
    const hasKey =
      settings.has_key && provider.value === savedProvider && address.value === settings.base_url;
    key.placeholder = hasKey ? t("key_is_set") : "";
    forgetting.hidden = !hasKey;
    forget.checked &&= hasKey;
  }

  // What was typed for one provider, a key above all, is not for the next.
  provider.addEventListener("change", () => {
    for (const input of [name, address, key]) input.value = "";
    showWhatApplies();
  });
  address.addEventListener("input", showWhatApplies);
  showWhatApplies();
  return {
    element: group(t("model"), field(t("provider"), provider), ...ofAny, ...ofHosted, forgetting, test),
    chosen,
  };
}

/** @param {string} label @param {() => Promise<Trial[]>} test */
function tester(label, test) {
  const results = h("div", { class: "trials", role: "status" });
  /** @param {Trial} trial */
  const line = ({ name, status, detail }) =>
    h("p", { class: status }, h("b", {}, t(`trial_${status}`)), ` ${name} ${detail}`);

  function run() {
    fill(results, t("testing"));
    return attempt(
      async () => fill(results, (await test()).map(line)),
      (reason) => fill(results, reason),
    );
  }

  return h("div", { class: "tester wide" }, button(label, run), results);
}

/** @param {string} legend @param {HTMLElement[]} fields */
function group(legend, ...fields) {
  return h(
    "fieldset",
    {},
    h("legend", { class: "kicker" }, legend),
    h("div", { class: "form-grid" }, fields),
  );
}
