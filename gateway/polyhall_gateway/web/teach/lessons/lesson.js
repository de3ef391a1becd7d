// A lesson under way: every table at once.

import { looksOnly } from "../../core/account.js";
import { div, h } from "../../core/dom.js";
import { heading } from "../../shared/layout.js";
import { gameWords } from "../../shared/strings.js";
import { button, confirmed, linkButton } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { guarded } from "../../ui/notices.js";
import { toDashboard } from "../layout.js";
import { t } from "../strings/index.js";
import { guestsLink } from "./guests.js";
import { LiveLesson } from "./live-lesson.js";
import { rejoinCards } from "./rejoins.js";
import { chooseDeviceChange, chooseSubstitute, lockButton, seatLatecomer } from "./seating.js";
import { startButton } from "./start-button.js";
import { tableTile } from "./table-tile.js";

/** @type {OpenScreen} */
export async function openLesson(screen, id) {
  const live = await LiveLesson.open(id, screen.signal);
  await live.follow(() => {
    const { lesson, spec, schoolClass, address } = live;
    const title = [spec.title, schoolClass?.name].filter(Boolean).join(" · ");
    const isOn = lesson.status !== "ended";
    const isRun = isOn && !looksOnly();
    const tables = lesson.tables.map((table) => tableTile(table, live));
    const code = [icon("screen"), t.lesson.code, h("strong", null, lesson.join_code)];
    screen.show(
      title,
      heading(
        title,
        toDashboard(),
        isRun && linkButton(code, `${address}/code`, { class: "code-link", key: "code" }),
        isRun && lockButton(live),
        guestsLink(lesson),
        linkButton([icon("bulb"), t.report.title], `${address}/report`, {
          class: !isOn && "primary",
        }),
      ),
      h(
        "div",
        { key: "bar", class: ["row spread lesson-bar", lesson.status] },
        h(
          "p",
          null,
          h("strong", null, t.lesson.statuses[lesson.status]),
          h("span", null, t.lesson.headcount(live.players.length, tables.length)),
          isOn && lesson.locked && h("span", { class: "chip" }, t.lock.locked),
        ),
        isRun && div("row", controls(live)),
      ),
      rejoinCards(live),
      tables.length
        ? h("ul", { class: "tiles lesson-tables" }, tables)
        : isRun && h("p", { class: "panel narrow" }, t.lesson.noTables),
      isRun && autoNextGame(live),
    );
  });
}

/** @param {LiveLesson} live */
function controls(live) {
  const { status } = live.lesson;
  const end = async () => {
    if (await confirmed(t.lesson.sure, t.lesson.endMeans, t.lesson.end)) await live.act("end");
  };
  const isPaused = status === "paused";
  return [
    (status === "waiting" || live.lesson.tables.some(({ view }) => view.status === "waiting")) &&
      startButton(live, () => live.act("start")),
    button(
      isPaused ? [icon("play"), t.lesson.resume] : [icon("pause"), t.lesson.pause],
      () => live.act(isPaused ? "resume" : "pause"),
      { class: status !== "waiting" && "primary", key: "pause" },
    ),
    button([icon("plus"), t.latecomer.title], () => seatLatecomer(live), { key: "seat" }),
    button([icon("robot"), t.substitute.title], () => chooseSubstitute(live), {
      key: "substitute",
    }),
    button([icon("screen"), gameWords.reissue.title], () => chooseDeviceChange(live), {
      key: "reissue",
      disabled: !live.busyTables.length,
    }),
    button([icon("flag"), t.lesson.end], end, { key: "end" }),
  ];
}

/** @param {LiveLesson} live */
function autoNextGame(live) {
  const checked = live.lesson.auto_next_game;
  const change = guarded(() => live.setAutoNextGame(!checked));
  // The tick follows the server's answer, so that a refusal does not leave it wrong.
  const onclick = (/** @type {MouseEvent} */ event) => {
    event.preventDefault();
    change(event);
  };
  const box = h("input", { type: "checkbox", checked, onclick });
  return h("label", { class: "auto-next", key: "auto-next" }, box, t.lesson.autoNextGame);
}
