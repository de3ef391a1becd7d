// Each pupil's fair score, and apart from it whatever was not their own first, unaided answer.

import { h } from "../../core/dom.js";
import { t } from "../strings/index.js";
import { idOf } from "./names.js";
import { pooled, scoreWithEvidence, sumOf } from "./scores.js";

/** @import { Diagnosed } from "./tomorrow.js" */

const APART = /** @type {const} */ (["accepting", "hinted", "later_tries"]);

/**
 * @typedef {object} Column
 * @property {string} title
 * @property {(pupils: Api.PupilReport[]) => Child} cell For one pupil, or for all of them.
 */

/**
 * @param {Api.PupilReport[]} pupils
 * @param {(pupil: Api.PupilReport) => Child} nameOf
 * @param {Diagnosed[]} diagnosed
 */
export function scoreTable(pupils, nameOf, diagnosed) {
  const columns = [...columnsFor(pupils), ...likelyColumn(diagnosed)];
  /** @type {(name: Child, of: Api.PupilReport[]) => Element} */
  const row = (name, of) => {
    const cells = columns.map(({ title, cell }) => h("td", { "data-title": title }, cell(of)));
    return h("tr", null, h("th", { scope: "row" }, name), cells);
  };
  const titles = [t.pupils(pupils.length), ...columns.map(({ title }) => title)];
  const headers = titles.map((title) => h("th", { scope: "col" }, title));
  const rows = pupils.map((pupil) => row(nameOf(pupil), [pupil]));
  return h(
    "table",
    { class: "report-table score-table", "aria-label": t.report.views.scores },
    h("thead", null, h("tr", null, headers)),
    h("tbody", null, rows),
    pupils.length > 1 && h("tfoot", null, row(t.report.everyone, pupils)),
  );
}

/**
 * The same for one pupil. Chances to challenge or claim depend on how well their tablemates play,
 * so their own turns are also given alone.
 * @param {Api.PupilReport} pupil
 */
export function scoreFacts(pupil) {
  const { right, answers } = pupil.own_turns;
  const ownTurns = { title: t.report.columns.ownTurns, cell: () => t.report.share(right, answers) };
  const columns = columnsFor([pupil]);
  if (answers > 0 && answers < pupil.own.answers) columns.splice(1, 0, ownTurns);
  const facts = columns.map(({ title, cell }) =>
    h("div", null, h("dt", null, title), h("dd", null, cell([pupil]))),
  );
  return h("dl", { class: "score-facts" }, facts);
}

/**
 * Those that have anything to show.
 * @param {Api.PupilReport[]} everyone
 */
function columnsFor(everyone) {
  const titles = t.report.columns;
  const hasOthers = everyone.some(({ other_games }) => other_games);
  /** @type {Column[]} */
  const columns = [
    {
      title: hasOthers ? titles.inLessons : titles.score,
      cell: (pupils) => scoreWithEvidence(pooled(pupils)),
    },
    { title: titles.otherGames, cell: otherGames },
    ...APART.map((footing) => ({
      title: titles[footing],
      cell: (/** @type {Api.PupilReport[]} */ pupils) => {
        const { right, answers } = sumOf(pupils.map((pupil) => pupil[footing]));
        return answers > 0 && t.report.share(right, answers);
      },
    })),
    {
      title: titles.unanswered,
      cell: (pupils) => pupils.reduce((sum, { unanswered }) => sum + unanswered, 0) || null,
    },
  ];
  return columns.filter(({ cell }) => cell(everyone));
}

/** @param {Api.PupilReport[]} pupils */
function otherGames(pupils) {
  const played = pupils.flatMap(({ other_games }) => other_games ?? []);
  const games = played.reduce((sum, each) => sum + each.games, 0);
  const scored = pooled(played);
  return games > 0 && (scored.own.answers ? scoreWithEvidence(scored) : t.report.games(games));
}

/**
 * A child who is wrong about one thing can still score 90%, so this stands beside the score.
 * @param {Diagnosed[]} diagnosed
 * @returns {Column[]}
 */
function likelyColumn(diagnosed) {
  const titlesOf = (/** @type {Diagnosed} */ { guessing, misconceptions }) =>
    guessing ? [t.tomorrow.guessing.title] : misconceptions.map(({ title }) => title);
  const likely = new Map(diagnosed.map((pupil) => [idOf(pupil), titlesOf(pupil)]));
  /** @type {Column["cell"]} */
  const cell = ([pupil, another]) =>
    !another && likely.get(idOf(pupil))?.map((title) => h("span", { class: "likely" }, title));
  return [...likely.values()].flat().length ? [{ title: t.report.columns.likely, cell }] : [];
}
