// Who is signed in.

import { device, tab } from "./storage.js";

/**
 * @typedef {object} Account
 * @property {string} token
 * @property {string} [id] The person's or the key's. Release 0.1 kept none.
 * @property {string} name
 * @property {boolean} teaches
 * @property {boolean} [oversees] Whether the admin's area has anything for them.
 */

const changes = new EventTarget();

/** @returns {Account | null} */
export function account() {
  return tab.get("account") ?? device.get("account");
}

/**
 * Pupils share machines, so a pupil's sign-in ends with the tab.
 * @param {Account | null} person Null drops the account, and keeps the games under way.
 */
export function setAccount(person) {
  device.set("account", person?.teaches ? person : null);
  tab.set("account", person?.teaches ? null : person);
  changes.dispatchEvent(new Event("change"));
}

/**
 * An admin or a principal, or a key that may do all that an admin does.
 * @param {Api.Me} me
 */
export function oversees({ role, scopes }) {
  return scopes.includes("admin") || String(role) === "principal";
}

/** Leaves nothing for the next person at this machine, but the language. */
export function signOut() {
  const [language, isInEveryTab] = [device.get("language"), Boolean(device.get("account"))];
  device.clear();
  tab.clear();
  device.set("language", language);
  if (isInEveryTab) {
    device.set("signing-out", true);
    device.set("signing-out", null);
  }
  changes.dispatchEvent(new Event("change"));
}

/** Where to keep what is someone's own. A signed-in pupil's ends with the tab, as they do. */
export function ownStorage() {
  return account()?.teaches === false ? tab : device;
}

/** @param {() => void} listener */
export function whenAccountChanges(listener) {
  changes.addEventListener("change", listener);
}

/**
 * Or when the session has expired there. Only signing out takes this tab's own tokens too.
 * @param {() => void} listener
 */
export function whenSignedOutInAnotherTab(listener) {
  addEventListener("storage", ({ key, newValue }) => {
    if (newValue !== null || tab.get("account")) return;
    if (key === "polyhall.signing-out") tab.clear();
    if (key === "polyhall.signing-out" || key === "polyhall.account") listener();
  });
}
