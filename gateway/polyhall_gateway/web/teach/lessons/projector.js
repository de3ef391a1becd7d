// A lesson as the whole room sees it.

import { div, h } from "../../core/dom.js";
import { go, goAfter } from "../../core/router.js";
import { initial } from "../../shared/layout.js";
import { linkButton } from "../../ui/controls.js";
import { t } from "../strings/index.js";
import { LiveLesson } from "./live-lesson.js";
import { startButton } from "./start-button.js";

/** @type {OpenScreen} */
export async function openProjector(screen, id) {
  const live = await LiveLesson.open(id, screen.signal);
  const start = () => goAfter(() => live.act("start").then(() => live.address));
  await live.follow(() => {
    const { lesson, players, address } = live;
    if (lesson.status === "ended") return go(address, { replace: true });
    const letters = [...lesson.join_code].map((letter) => h("span", null, letter));
    const spelled = { role: "img", "aria-label": [...lesson.join_code].join(" ") };
    const arrivals = players.map((name) => h("li", null, initial(name), name));
    screen.show(
      t.lesson.joinTitle,
      div(
        "stack projector",
        h("h1", null, t.lesson.goTo, " ", h("strong", null, location.host)),
        h("p", null, t.lesson.typeCode),
        h("div", { class: "code-tiles", ...spelled }, letters),
        h("p", { role: "status" }, t.lesson.arrived(players.length)),
        h("ul", { class: "plain name-list" }, arrivals),
        div(
          "row",
          linkButton(t.lesson.toTables, address),
          lesson.status === "waiting" && startButton(live, start),
        ),
      ),
    );
  });
}
