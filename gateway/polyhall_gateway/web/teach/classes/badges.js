// A class's badges, laid out to be printed and cut.

import { get, post } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { heading } from "../../shared/layout.js";
import { button, confirmed } from "../../ui/controls.js";
import { toast } from "../../ui/notices.js";
import { t } from "../strings/index.js";

/** @type {OpenScreen} */
export async function openBadges(screen, id) {
  const { signal } = screen;
  /** @type {[Api.ClassDetail, Api.Badges]} */
  const [schoolClass, { badges }] = await Promise.all([
    get(`/v1/classes/${id}`, { signal }),
    post(`/v1/classes/${id}/badges`, undefined, { signal }),
  ]);

  /** @param {Api.Badge} badge */
  async function replace({ person_id, name }) {
    if (!(await confirmed(t.badges.replaceFor(name), t.badges.oldOneEnds, t.badges.replace)))
      return;
    await post(`/v1/people/${person_id}/badge`);
    await openBadges(screen, id);
    toast(t.badges.replaced(name));
  }

  const cards = badges.map((badge) =>
    h(
      "li",
      { class: "stack badge", key: badge.person_id },
      h("span", { class: "badge-band" }, "Polyhall · ", schoolClass.name),
      h("img", { src: imageAddress(badge.qr, signal), alt: t.badges.codeOf(badge.name) }),
      h("strong", null, badge.name),
      badge.short_code && h("span", { class: "badge-code", translate: "no" }, badge.short_code),
      button(t.badges.replace, () => replace(badge), {
        class: "small quiet no-print",
        "aria-label": `${t.badges.replace}: ${badge.name}`,
      }),
    ),
  );
  screen.show(
    t.badges.title,
    heading(
      t.badges.title,
      [schoolClass.name, `#/teach/classes/${id}`],
      button(t.print, () => print(), { class: "primary" }),
    ),
    h("p", { class: "soft no-print" }, t.badges.how),
    h("ul", { class: "tiles badges" }, cards),
  );
}

/**
 * The Content-Security-Policy allows no `data:` address.
 * @param {string} dataUri
 * @param {AbortSignal} signal
 */
function imageAddress(dataUri, signal) {
  const drawing = decodeURIComponent(dataUri.slice(dataUri.indexOf(",") + 1));
  const address = URL.createObjectURL(new Blob([drawing], { type: "image/svg+xml" }));
  signal.addEventListener("abort", () => URL.revokeObjectURL(address));
  return address;
}
