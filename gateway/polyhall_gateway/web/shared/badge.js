// A badge, as it is printed. Its looks are in badge.css.

import { h } from "../core/dom.js";
import { inLanguage } from "../core/language.js";
import { imageAddress } from "./image-address.js";

const codeOf = inLanguage({
  en: (/** @type {string} */ name) => `QR code that signs in ${name}`,
  es: (name) => `Código QR con el que entra ${name}`,
});

/**
 * An item for a list of the class `tiles badges`.
 * @param {Api.Badge} badge
 * @param {string} place The name of a class or a district.
 * @param {AbortSignal} signal
 * @param {Child[]} tools
 */
export function badgeCard(badge, place, signal, ...tools) {
  return h(
    "li",
    { class: "stack badge", key: badge.person_id },
    h("span", { class: "badge-band" }, "Polyhall · ", place),
    h("img", { src: imageAddress(badge.qr, signal), alt: codeOf(badge.label) }),
    h("strong", null, badge.label),
    badge.short_code && h("span", { class: "badge-code", translate: "no" }, badge.short_code),
    tools,
  );
}
