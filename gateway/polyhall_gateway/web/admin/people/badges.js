// One person's badge, to print or to send, or a sheet of the staff's.

import { post } from "../../core/api.js";
import { div, h } from "../../core/dom.js";
import { badgeCard } from "../../shared/badge.js";
import { heading } from "../../shared/layout.js";
import { button, linkButton, saveFile } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { addressWarning } from "../parts/address-warning.js";
import { copyable } from "../parts/copyable.js";
import { t } from "../strings/index.js";

/** @type {OpenAdminScreen} */
export async function openBadges(screen, _, me) {
  const { signal } = screen;
  const person_ids = screen.path[2].split(",");
  /** @type {Api.Badges} */
  const { badges } = await post("/v1/badges", { person_ids }, { signal });
  const cards = badges.map((badge) => badgeCard(badge, me.district.name, signal));
  const sheet = h("ul", { class: "tiles badges" }, cards);
  const printing = button(t.badges.print, () => print(), { class: "primary" });
  if (badges.length > 1) {
    return screen.show(
      t.badges.many,
      heading(t.badges.many, [t.people.title, "#/admin/people"], printing),
      h("p", { class: "soft no-print" }, t.badges.howMany),
      addressWarning(me),
      sheet,
    );
  }

  const [badge] = badges;
  const isOwn = badge.person_id === me.person?.id;
  const isWelcome = isOwn && screen.query.has("welcome");
  const title = isWelcome ? t.badges.welcome : isOwn ? t.badges.own : t.badges.of(badge.name);
  const save = () => {
    const text = `${t.badges.inFile(badge.name, me.district.name)}\n\n${badge.url}\n`;
    saveFile(new Blob([text], { type: "text/plain" }), t.badges.fileName);
  };
  screen.show(
    title,
    heading(title, isWelcome ? null : [badge.name, `#/admin/people/${badge.person_id}`]),
    addressWarning(me),
    div(
      "one-badge",
      sheet,
      div(
        "panel stack no-print",
        h("p", null, isOwn ? t.badges.howOwn : t.badges.how(badge.name)),
        div("row", printing, button([icon("download"), t.badges.save], save)),
        copyable(t.badges.link, badge.url, t.badges.secret),
        isWelcome && div("row end", linkButton([t.badges.goOn, icon("next")], "#/admin")),
      ),
    ),
  );
}
