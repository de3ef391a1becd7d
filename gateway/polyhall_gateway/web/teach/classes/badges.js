// A class's badges, laid out to be printed and cut.

import { get, post } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { badgeCard } from "../../shared/badge.js";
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
  async function replace({ person_id, label: name }) {
    if (!(await confirmed(t.badges.replaceFor(name), t.badges.oldOneEnds, t.badges.replace)))
      return;
    await post(`/v1/people/${person_id}/badge`);
    await openBadges(screen, id);
    toast(t.badges.replaced(name));
  }

  const cards = badges.map((badge) =>
    badgeCard(
      badge,
      schoolClass.name,
      signal,
      button(t.badges.replace, () => replace(badge), {
        class: "small quiet no-print",
        "aria-label": `${t.badges.replace}: ${badge.label}`,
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
