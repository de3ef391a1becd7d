// The report of a game that marks no decisions: results, and the moves that are worth going over.

import { div, h, section } from "../../core/dom.js";
import { levelName } from "../../shared/seats.js";
import { gameWords } from "../../shared/strings.js";
import { icon } from "../../ui/icons.js";
import { t } from "../strings/index.js";
import { card } from "./cards.js";
import { nameList, rowName } from "./names.js";

/** @import { ReportPage } from "./page.js" */
/** @typedef {NonNullable<ReportWords["mistakes"]>} MistakeWords */

/**
 * A card for each kind of mistake, the commonest first.
 * @param {ReportPage} page
 * @param {Api.Report} report
 * @param {MistakeWords} told
 */
export function mistakeCards(page, { pupils, analysing }, told) {
  const kinds = Object.entries(told).map(([kind, words]) => {
    const made = (/** @type {Api.PupilReport} */ pupil) =>
      mistakesOf(pupil.played).filter((mistake) => mistake.kind === kind);
    const makers = pupils.filter((pupil) => made(pupil).length);
    return { kind, words, makers, example: makers.flatMap(made)[0] };
  });
  const cards = kinds
    .filter(({ example }) => example)
    .sort((one, other) => other.makers.length - one.makers.length)
    .map(({ kind, words, makers, example }) => {
      const label = [icon("screen"), t.tomorrow.showClass];
      return card({
        id: kind,
        lead: t.tomorrow.someOf(makers.length, pupils.length),
        ...words,
        names: nameList(makers, page.classId),
        actions: page.replayLink(label, { ...example, view: "projector" }, { class: "no-print" }),
      });
    });
  if (cards.length) return div("next-steps", cards);
  const isChecked = pupils.some(({ played }) => played.some(({ analysed }) => analysed));
  return !analysing && h("p", { class: "panel" }, isChecked ? t.played.none : t.played.whenOver);
}

/**
 * @param {ReportPage} page
 * @param {Api.Report} report
 * @param {MistakeWords} told
 */
export function playedPanel(page, { pupils, analysing }, told) {
  const words = t.played;
  const titles = [t.pupils(pupils.length), words.games, words.moves, words.toGoOver];
  const headers = titles.map((title) => h("th", { scope: "col" }, title));
  const rows = pupils.map((pupil) => {
    const { played } = pupil;
    const games = played.map(({ game_id, result, against_ai }) => {
      const robot = against_ai && gameWords.robot(levelName(against_ai));
      const label = [words.results[result], robot].filter(Boolean).join(" · ");
      return page.replayLink(label, { game_id }, { class: "small quiet" });
    });
    const mistakes = mistakesOf(played).map((mistake) => {
      const label = `${gameWords.turn(mistake.turn)}: ${told[mistake.kind].title}`;
      return page.replayLink([icon("play"), label], mistake, { class: "small quiet" });
    });
    const cells = [
      div("row", games),
      played.reduce((sum, { moves }) => sum + moves, 0),
      mistakes.length > 0 && div("row", mistakes),
    ].map((cell, place) => h("td", { "data-title": titles[place + 1] }, cell));
    return h("tr", null, h("th", { scope: "row" }, rowName(pupil, page.classId)), cells);
  });
  return section(
    "panel stack pupils-report",
    t.report.pupils,
    h("p", { class: "soft" }, pupils.length ? words.noScore : t.report.empty),
    h("p", { role: "status" }, analysing > 0 && words.analysing(analysing)),
    pupils.length > 0 &&
      h(
        "table",
        { class: "report-table score-table played-table", "aria-label": words.games },
        h("thead", null, h("tr", null, headers)),
        h("tbody", null, rows),
      ),
  );
}

/** @param {Api.PlayedGame[]} played */
function mistakesOf(played) {
  return played.flatMap(({ game_id, mistakes }) => mistakes.map((each) => ({ ...each, game_id })));
}
