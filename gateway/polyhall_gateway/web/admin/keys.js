// The keys by which other programs act for the district.

import { post, request } from "../core/api.js";
import { div, h } from "../core/dom.js";
import { listOf } from "../core/language.js";
import { everyPage } from "../core/lists.js";
import { dateOf, heading } from "../shared/layout.js";
import { ask, nameField } from "../ui/asking.js";
import { button, confirmed, dialog } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { reasonFor, toast } from "../ui/notices.js";
import { copyable } from "./parts/copyable.js";
import { listRow, rowList } from "./parts/rows.js";
import { t } from "./strings/index.js";

/** @type {Api.Scope[]} From the least that a key may do to the most. */
const SCOPES = ["export", "oversee", "roster", "play", "teach", "admin"];

class NothingAllowed extends Error {}

/** @type {OpenAdminScreen} */
export async function openKeys(screen, id, me) {
  /** @type {Api.ApiKey[]} */
  const keys = await everyPage("/v1/keys", "keys", { signal: screen.signal });
  const again = () => openKeys(screen, id, me);
  const words = t.keys;

  async function make() {
    const made = await askForKey();
    if (!made) return;
    // Before anything else that could fail: this is the only sight of it.
    const showing = dialog(words.made(made.name), copyable(words.key, made.token, words.once));
    await Promise.all([showing, again()]);
  }

  /** @param {Api.ApiKey} key */
  function keyRow({ id, name, scopes, created_at, revoked_at }) {
    async function revoke() {
      if (!(await confirmed(words.revokeFor(name), words.revokeDoes, words.revoke))) return;
      await request("DELETE", `/v1/keys/${id}`);
      await again();
      toast(words.wasRevoked(name));
    }
    const picture = h("span", { class: "initial class-emblem" }, icon("key"));
    const when = revoked_at
      ? words.revokedOn(dateOf(revoked_at))
      : words.madeOn(dateOf(created_at));
    const details = [listOf(scopes.map((scope) => words.scopes[scope][0])), when];
    const look = { class: "quiet small", "aria-label": `${words.revoke}: ${name}` };
    // Whoever has signed in with a key may have no other way in.
    const tool =
      id === me.key_id
        ? h("span", { class: "chip right" }, words.inUse)
        : button(words.revoke, revoke, look);
    return listRow({ key: id, picture, name, details }, !revoked_at && tool);
  }

  const live = keys.filter((key) => !key.revoked_at).map(keyRow);
  const revoked = keys.filter((key) => key.revoked_at).map(keyRow);
  screen.show(
    words.title,
    heading(words.title, null, button([icon("plus"), words.make], make, { class: "primary" })),
    div(
      "panel stack",
      h("p", { class: "soft" }, words.why),
      rowList(live) || h("p", null, words.none),
      revoked.length > 0 &&
        h("details", null, h("summary", null, words.revoked(revoked.length)), rowList(revoked)),
    ),
  );
}

/** @returns {Promise<Api.NewApiKey | null>} */
function askForKey() {
  const words = t.keys;
  /** @param {Api.Scope} scope */
  const tick = (scope) => {
    const [name, meaning] = words.scopes[scope];
    const text = h("span", { class: "tile-words" }, name, h("small", null, meaning));
    return h("label", { class: "tick" }, h("input", { type: "checkbox", name: scope }), text);
  };
  const fields = () => [
    nameField(words.name, "", { maxlength: 80 }),
    h("fieldset", null, h("legend", null, words.may), SCOPES.map(tick)),
  ];
  const explain = (/** @type {unknown} */ error) =>
    error instanceof NothingAllowed ? words.tickOne : reasonFor(error);
  return ask({ title: words.make, yes: words.makeIt, explain }, fields, async (values) => {
    const scopes = values.admin ? ["admin"] : SCOPES.filter((scope) => values[scope]);
    if (!scopes.length) throw new NothingAllowed();
    return post("/v1/keys", { name: values.name.trim(), scopes });
  });
}
