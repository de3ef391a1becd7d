// A lesson as the whole room sees it: the way in, and how far each table is. It shows no score,
// winner or ruling, and leads to a screen that does only when the teacher asks.

import { get } from "../../core/api.js";
import { div, h } from "../../core/dom.js";
import { isOver } from "../../core/games.js";
import { imageAddress } from "../../shared/image-address.js";
import { initial } from "../../shared/layout.js";
import { gameWords } from "../../shared/strings.js";
import { linkButton } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { t } from "../strings/index.js";
import { LiveLesson } from "./live-lesson.js";
import { askingNote } from "./rejoins.js";
import { startButton } from "./start-button.js";

const THIS_MACHINE = ["localhost", "127.0.0.1", "[::1]"];

/** @type {OpenScreen} */
export async function openProjector(screen, id) {
  const live = await LiveLesson.open(id, screen.signal);
  // No pupil's device can reach this machine by its name for itself.
  const query = { site: THIS_MACHINE.includes(location.hostname) ? null : location.origin };
  /** @type {Api.LessonInvitation} */
  const invitation = await get(`${live.path}/invitation`, { ...live.options, query });
  const qr = imageAddress(invitation.qr, screen.signal);
  await live.follow(() => {
    const { status, tables } = live.lesson;
    const isArriving = status === "waiting" || !tables.length;
    const canStart = status === "waiting" || tables.some(({ view }) => view.status === "waiting");
    const buttons = div(
      "row",
      linkButton(t.lesson.toTables, live.address, { class: !isArriving && "quiet small" }),
      askingNote(live),
      canStart && startButton(live, () => live.act("start")),
    );
    const shown =
      status === "ended"
        ? h("h1", null, t.projector.ended)
        : [wayIn(live.lesson, { ...invitation, qr }), isArriving ? arrivals(live) : progress(live)];
    const look = ["stack projector", status !== "ended" && !isArriving && "under-way"];
    screen.show(t.lesson.joinTitle, h("div", { class: look }, shown, buttons));
  });
}

/**
 * @param {Api.Lesson} lesson
 * @param {Api.LessonInvitation} invitation
 */
function wayIn({ join_code, locked }, { url, qr }) {
  const letters = [...join_code].map((letter) => h("span", null, letter));
  const spelled = { role: "img", "aria-label": [...join_code].join(" ") };
  return div(
    "way-in",
    div(
      "stack",
      h("h1", null, t.lesson.goTo, " ", h("strong", null, new URL(url).host)),
      h("p", null, locked ? t.projector.locked : t.lesson.typeCode),
      h("div", { class: "code-tiles", ...spelled }, letters),
    ),
    h("img", { src: qr, alt: t.projector.qr }),
  );
}

/** @param {LiveLesson} live */
function arrivals({ players }) {
  const names = players.map((name) => h("li", null, initial(name), name));
  return [
    h("p", { role: "status" }, t.lesson.arrived(players.length)),
    h("ul", { class: "plain name-list" }, names),
  ];
}

/** @param {LiveLesson} live */
function progress(live) {
  const { status, tables } = live.lesson;
  const tiles = tables.map(({ number, view }) => {
    const isUnderWay = !isOver(view) && view.status !== "waiting";
    const names = view.seats.flatMap(({ name, ai }) => (name && !ai ? [name] : []));
    const stage = isUnderWay
      ? live.thumbnail(view, live.deckOf(view)).progress
      : [view.status === "finished" && icon("check"), gameWords.statuses[view.status]];
    return h(
      "li",
      { class: view.status, key: number },
      h("h2", null, t.lesson.table(number)),
      h("p", { class: "stage" }, stage),
      names.map((name) => h("p", null, name)),
    );
  });
  const style = { "--across": Math.ceil(Math.sqrt(tables.length * 1.6)) };
  return [
    status === "paused" &&
      h("p", { class: "all-paused", key: "paused" }, icon("pause"), t.projector.paused),
    h("ul", { class: "plain projected-tables", style, key: "tables" }, tiles),
  ];
}
