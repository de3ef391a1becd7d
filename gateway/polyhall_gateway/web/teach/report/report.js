// What each pupil understands, in a lesson or over all of a class's lessons.

import { get } from "../../core/api.js";
import { div, h } from "../../core/dom.js";
import { saveOwnGame } from "../../core/game-access.js";
import { saveGame } from "../../core/games.js";
import { go } from "../../core/router.js";
import { savedLessons } from "../../core/saved-tokens.js";
import { specOf } from "../../games/registry.js";
import { heading } from "../../shared/layout.js";
import { placeAmong } from "../../shared/lesson-games.js";
import { button, saveFile } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { guestsLink } from "../lessons/guests.js";
import { getWhenReady, notReadyPanel } from "../past-games.js";
import { t } from "../strings/index.js";
import { heatMap, legend, weakest } from "./heat-map.js";
import { showMoments } from "./moments.js";
import { otherGames } from "./other-games.js";

/** @import { Screen } from "../../core/router.js" */

/**
 * @typedef {object} Subject
 * @property {string} path Such as `/v1/lessons/ID`. Its screen has the same under `#/teach`.
 * @property {string} [token]
 * @property {string} name
 * @property {Child} [link] To stand beside its heading.
 * @property {boolean} [isLong] A year's moments take megabytes, so each cell asks for its own.
 * @property {(gameId: string, back: string, signal: AbortSignal) => unknown} saveToken For a replay.
 */

const SECONDS_TO_REPORT = 90;

/** @type {OpenScreen} */
export async function openLessonReport(screen, id) {
  const [path, token] = [`/v1/lessons/${id}`, savedLessons.tokenOf(id)];
  /** @type {Api.Lesson} */
  const lesson = await get(path, { token, signal: screen.signal });
  const { game, tables } = lesson;
  /** @type {Subject["saveToken"]} */
  const saveToken = (gameId, back, signal) => {
    const place = placeAmong(tables, gameId);
    if (!place) return saveOwnGame(gameId, back, signal);
    return saveGame({ id: gameId, game, ...place, back });
  };
  const name = specOf(game).title;
  await openReport(screen, { path, token, name, saveToken, link: guestsLink(lesson) });
}

/** @type {OpenScreen} */
export async function openClassReport(screen, id) {
  const path = `/v1/classes/${id}`;
  const { name } = await get(path, { signal: screen.signal });
  await openReport(screen, { path, name, isLong: true, saveToken: saveOwnGame });
}

/**
 * @param {Screen} screen
 * @param {Subject} subject
 */
async function openReport(screen, { path, token, name, link, isLong, saveToken }) {
  const options = { token, signal: screen.signal, seconds: SECONDS_TO_REPORT };
  const address = path.replace("/v1", "#/teach");
  const inWords = { ...options, query: { worded: true } };
  const download = async () => saveFile(await get(`${path}/report.csv`, inWords), t.report.file);
  const notReady = () => {
    const top = heading(t.report.heading, [name, address]);
    screen.show(t.report.title, top, notReadyPanel(t.report.notReady));
  };
  const query = { moments: !isLong };
  /** @type {Api.Report} */
  const report = await getWhenReady(`${path}/report`, { ...options, query }, notReady);

  /**
   * @param {Api.PupilReport} pupil
   * @param {Api.PropertyReport} cell
   * @param {AbortSignal} signal
   */
  async function withMoments({ person_id, guest_id }, cell, signal) {
    const query = { person_id, guest_id };
    /** @type {Api.Report} */
    const { pupils } = await get(`${path}/report`, { ...options, query, signal });
    return pupils[0]?.properties.find(({ id }) => id === cell.id);
  }

  /** @type {import("./heat-map.js").OpenCell} */
  const openCell = (title, pupil, cell) =>
    showMoments(
      title,
      (signal) => (isLong ? withMoments(pupil, cell, signal) : cell),
      (gameId, signal) => saveToken(gameId, `${address}/report`, signal),
    );
  const hasMarks = report.pupils.some(({ properties }) => properties.length);
  const others = otherGames(report);
  screen.show(
    t.report.title,
    heading(
      t.report.heading,
      [name, address],
      link,
      button([icon("turn"), t.report.refresh], () => go(location.hash)),
      hasMarks && button(t.report.download, download),
    ),
    hasMarks
      ? h(
          "section",
          { class: "panel stack" },
          div("row spread", h("p", null, t.report.how), legend()),
          weakest(report),
          heatMap(report, openCell),
        )
      : h("p", { class: "panel narrow" }, others ? t.report.other.only : t.report.empty),
    others,
  );
}
