import { h } from "../../core/dom.js";
import { t } from "../strings/index.js";

/**
 * Badges and sign-in lead to the address that the server was told is its own, which may be wrong.
 * @param {Api.Me} me
 */
export function addressWarning({ district }) {
  const { origin } = new URL(district.redirect_uri, location.href);
  const text = origin !== location.origin && t.otherAddress(origin, location.origin);
  return text && h("p", { class: "notice no-print", key: "address" }, text);
}
