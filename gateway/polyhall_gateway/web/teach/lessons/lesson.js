// A lesson under way: every table at once, or the join code for a projector.

import { div, h } from "../../core/dom.js";
import { go, goAfter } from "../../core/router.js";
import { heading, initial } from "../../shared/layout.js";
import { gameWords } from "../../shared/strings.js";
import { button, confirmed, linkButton } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { TO_DASHBOARD } from "../layout.js";
import { t } from "../strings/index.js";
import { LiveLesson } from "./live-lesson.js";
import { chooseDeviceChange, chooseSubstitute, seatLatecomer } from "./seating.js";
import { tableTile } from "./table-tile.js";

/** @type {OpenScreen} */
export async function openLesson(screen, id) {
  const live = await LiveLesson.open(id, screen.signal);
  await live.follow(() => {
    const { lesson, spec, schoolClass, address } = live;
    const title = [spec.title, schoolClass?.name].filter(Boolean).join(" · ");
    const isOn = lesson.status !== "ended";
    const tables = lesson.tables.map((table) => tableTile(table, live));
    const code = [icon("screen"), t.lesson.code, h("strong", null, lesson.join_code)];
    screen.show(
      title,
      heading(
        title,
        TO_DASHBOARD,
        isOn && linkButton(code, `${address}/code`, { class: "code-link", key: "code" }),
        spec.report &&
          linkButton([icon("bulb"), t.report.title], `${address}/report`, {
            class: !isOn && "primary",
          }),
      ),
      h(
        "div",
        { class: ["row spread lesson-bar", lesson.status] },
        h(
          "p",
          null,
          h("strong", null, t.lesson.statuses[lesson.status]),
          h("span", null, t.lesson.headcount(live.players.length, tables.length)),
        ),
        isOn && div("row", controls(live)),
      ),
      tables.length
        ? h("ul", { class: "tiles lesson-tables" }, tables)
        : isOn && h("p", { class: "panel narrow" }, t.lesson.noTables),
    );
  });
}

/** @type {OpenScreen} */
export async function openCode(screen, id) {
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

/**
 * @param {LiveLesson} live
 * @param {() => Promise<void>} start
 */
function startButton(live, start) {
  const attributes = { class: "primary", key: "start", disabled: !live.players.length };
  return button([icon("robot"), t.lesson.start], start, attributes);
}
