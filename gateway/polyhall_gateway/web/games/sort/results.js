// A round after its ruling: the polygons in their two trays, and why each miss was one.

import { div, h } from "../../core/dom.js";
import { listOf } from "../../core/language.js";
import { outlinePicture } from "../../shared/polygons/outlines.js";
import { explainedPolygon } from "../../shared/polygons/polygon.js";
import { readAloudButton } from "../../shared/reading/read-aloud.js";
import { gameWords } from "../../shared/strings.js";
import { icon } from "../../ui/icons.js";
import { words } from "./round-strings.js";
import { lookButton, opensBench, sheetFace } from "./sheets.js";
import { t } from "./strings.js";
import { nounsOf } from "./wording.js";

/** @import { Specimen } from "./sheets.js" */

/**
 * @typedef {object} Round
 * @property {Api.Question} question
 * @property {Api.QuestionRuled} ruling
 * @property {Api.Contrast[]} contrasts
 */
/** @typedef {Api.SortAnswer & {name?: string}} Answer With no name, it is the reader's own. */
/** @typedef {Specimen & {id: string, fits: boolean, missedBy: Answer[]}} Judged */

/**
 * @param {Api.SortState} state
 * @returns {Round | null}
 */
export function lastRound({ last_question, last_ruling, last_contrasts: contrasts }) {
  return (
    last_question && last_ruling && { question: last_question, ruling: last_ruling, contrasts }
  );
}

/**
 * @param {Round} round
 * @param {Answer[]} answers
 * @returns {Judged[]}
 */
function judged({ question, ruling }, answers) {
  if (question.kind !== "pick") return [];
  return ruling.polygons.map((ruled, place) => {
    const missedBy = answers.filter(({ polygons }) => polygons.includes(ruled.id) !== ruled.fits);
    return { ...question.polygons[place], ...ruled, missedBy };
  });
}

/**
 * The right answer, and how these answers compare with it.
 * @param {LiveGame | Review} game
 * @param {Round} round
 * @param {Answer[]} answers
 */
export function outcomeOf(game, round, answers) {
  if (round.question.kind === "relate") return relation(game, round, answers);
  const polygons = judged(round, answers);
  /** @param {boolean} fits */
  function tray(fits) {
    const held = polygons.filter((polygon) => polygon.fits === fits);
    const sheets = held.map((polygon) => sortedSheet(game, round, polygon, answers.length > 0));
    return h(
      "div",
      { class: ["tray", fits && "fitting"], style: { "flex-grow": held.length } },
      h("h2", null, fits ? words.trays.fit : words.trays.unfit),
      held.length ? h("ul", { class: "plain" }, sheets) : h("p", null, words.none),
    );
  }
  return div("trays", tray(true), tray(false));
}

/**
 * @param {LiveGame | Review} game
 * @param {Round} round
 * @param {Judged} polygon
 * @param {boolean} isAnswered
 */
function sortedSheet(game, { question }, polygon, isAnswered) {
  const isMissed = polygon.missedBy.length > 0;
  // A tick or a cross would seem to say whether it fits.
  const badge = h(
    "span",
    { class: ["sheet-tick", isMissed ? "wrong" : "right"] },
    icon(isMissed ? "help" : "star"),
    h("span", { class: "visually-hidden" }, isMissed ? gameWords.wrong : gameWords.right),
  );
  const own = { class: ["sort-sheet", isMissed && "is-missed"], "data-polygon": polygon.id };
  const face = [sheetFace(game, polygon), isAnswered && badge];
  const sheet = h("button", { ...own, ...opensBench(question, polygon) }, face);
  return h("li", { key: polygon.id }, sheet);
}

/**
 * Each misjudged polygon, beside one much like it from the other tray.
 * @param {LiveGame | Review} game
 * @param {Round} round
 * @param {Answer[]} answers
 */
export function missesIn(game, round, answers) {
  const { question, contrasts } = round;
  const title = (/** @type {{id?: string, fits: boolean}} */ { id, fits }) =>
    (fits ? words.fits : words.doesNotFit)(id);
  return judged(round, answers)
    .filter(({ missedBy }) => missedBy.length)
    .map((polygon) => {
      const twin = contrasts.find((contrast) => contrast.polygon === polygon.id);
      const compare = h("span", { class: "chip" }, words.compare);
      return h(
        "div",
        { class: "panel contrast", key: `${round.ruling.turn} ${polygon.id}` },
        exhibit(game, question, polygon, title(polygon), whoMissed(polygon)),
        twin && exhibit(game, question, twin, title(twin), compare),
        readAloudButton(".contrast", "ruling"),
      );
    });
}

/** @param {Judged} polygon */
function whoMissed({ fits, missedBy }) {
  const names = listOf(missedBy.flatMap(({ name }) => name ?? []));
  const [own, by] = fits ? [words.youLeft, words.leftBy] : [words.youMarked, words.markedBy];
  return h("span", { class: "chip wrong" }, names ? by(names) : own);
}

/**
 * @param {LiveGame | Review} game
 * @param {Round} round
 * @param {Answer[]} answers
 */
function relation(game, { question, ruling }, answers) {
  const { truth, example, counter_example: counter } = ruling;
  const [subject, wider] = [question.terms[0].text, nounsOf(question)[1]];
  const chips = answers.map(({ name, answer }) => {
    const said = frequencyText(answer);
    const look = ["chip", answer === truth ? "right" : "wrong"];
    const mark = icon(answer === truth ? "check" : "cross");
    return h("span", { class: look }, mark, name ? words.said(name, said) : words.youSaid(said));
  });
  /** That each is of the subject goes without saying. */
  const shown = (/** @type {Api.Exhibit} */ polygon) => {
    const title = (polygon.fits ? words.isOne : words.isNotOne)(subject, wider);
    return exhibit(game, question, { ...polygon, verdicts: polygon.verdicts.slice(1) }, title);
  };
  return h(
    "div",
    { class: "panel contrast", key: `${ruling.turn}` },
    div("row truth", h("h2", null, words.relation(subject, frequencyText(truth), wider)), chips),
    example && shown(example),
    counter && shown(counter),
    readAloudButton(".contrast", "ruling"),
  );
}

/** @param {Api.Frequency | null} answer */
export function frequencyText(answer) {
  return answer ? t.frequencies[answer].toLowerCase() : "";
}

/**
 * A marked polygon with the referee's sentences.
 * @param {LiveGame | Review} game
 * @param {Api.Question} question
 * @param {Specimen & {fits: boolean}} polygon
 * @param {string} title
 * @param {Child} [note]
 */
export function exhibit(game, question, polygon, title, note) {
  return h(
    "div",
    { class: ["specimen", polygon.fits && "fitting"] },
    div("row", h("h3", null, title), note),
    explainedPolygon(outlinePicture(game, polygon.vertices), polygon.verdicts ?? []),
    lookButton(question, polygon),
  );
}
