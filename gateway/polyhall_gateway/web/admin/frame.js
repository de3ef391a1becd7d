// The menu that stands beside each of the admin's screens.

import { oversees } from "../core/account.js";
import { Problem } from "../core/api.js";
import { div, h } from "../core/dom.js";
import { icon } from "../ui/icons.js";
import { t } from "./strings/index.js";

/** @import { Screen } from "../core/router.js" */
/** @typedef {(screen: Screen, id: string, me: Api.Me) => Promise<void>} OpenAdminScreen */
/**
 * @typedef {object} Section
 * @property {string} part What follows `#/admin/` in the addresses of its screens.
 * @property {string[]} [also] Other parts, whose screens have no place of their own in the menu.
 * @property {string} title
 * @property {Parameters<typeof icon>[0]} emblem
 * @property {boolean} [forPrincipals] They see it too, and change nothing.
 */

/**
 * Whether they may change what they see.
 * @param {Api.Me} me
 */
export function isAdmin({ scopes }) {
  return scopes.includes("admin");
}

/**
 * @param {Section} section
 * @param {Api.Me} me
 */
export function mayOpen({ forPrincipals = false }, me) {
  return isAdmin(me) || (forPrincipals && oversees(me));
}

/**
 * @param {Section} section
 * @param {string} part
 */
export function holds(section, part) {
  return [section.part, ...(section.also ?? [])].includes(part);
}

export function notAllowed() {
  return new Problem({ status: 403, code: "forbidden", detail: t.frame.notAllowed });
}

/**
 * The same screen, which draws the menu beside whatever it shows.
 * @param {Screen} screen
 * @param {Section[]} sections
 * @param {Api.Me} me
 * @returns {Screen}
 */
export function framed(screen, sections, me) {
  const [, here = ""] = screen.path;
  /** @param {Section} section */
  const link = (section) => {
    const { part, title, emblem } = section;
    const current = holds(section, here) ? "page" : null;
    const href = part ? `#/admin/${part}` : "#/admin";
    return h("a", { href, "aria-current": current }, icon(emblem), title);
  };
  const menu = () =>
    h(
      "nav",
      { class: "admin-menu no-print", "aria-label": t.frame.menu },
      h("strong", null, me.district.name),
      sections.map(link),
    );
  return {
    ...screen,
    show: (title, ...content) => screen.show(title, div("admin", menu(), div("stack", content))),
  };
}
