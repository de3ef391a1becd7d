// What a new assignment has its pupils do: practice, or any game alone or against a robot.

import { h } from "../../core/dom.js";
import { GAMES, specOf } from "../../games/registry.js";
import { shortDeckWarning } from "../../shared/cards/short-deck.js";
import { allows, optionsFor, settingChoices, yesOrNo } from "../../shared/options.js";
import { LEVELS, levelName } from "../../shared/seats.js";
import { gameWords } from "../../shared/strings.js";
import { choicesFor, field, menu, severalFor } from "../../ui/controls.js";
import { deckName } from "../decks/names.js";
import { lessonSettings } from "../lessons/plan-draft.js";
import { activityArt, activityName, SKILLS, skillNames } from "./describing.js";
import { LONGEST_TITLE } from "./questions.js";
import { t } from "./strings.js";

/**
 * A game's own settings are in it too, each under its key.
 * @typedef {{game: Api.GameKind | null, questions: number, practised: string[],
 *   opponents: "alone" | "robot", level: Api.AiLevel} & Choices} Activity
 */

const LENGTHS = [5, 10, 15, 20];
const ACTIVITIES = [null, ...GAMES.map(({ kind }) => kind)];

/** @type {Activity} */
export const USUAL_ACTIVITY = {
  game: null,
  questions: 10,
  practised: [],
  opponents: "alone",
  level: "easy",
  deck: "standard",
  seconds: null,
  hints: false,
};

/**
 * Games may share a setting's key and not its values, and a deck may have gone since a reload.
 * @param {Activity} activity
 * @param {Api.DeckSummary[]} decks
 */
export function mendActivity(activity, decks) {
  for (const setting of activity.game ? specOf(activity.game).settings : []) {
    if (!allows(setting, activity[setting.key])) activity[setting.key] = setting.usual;
  }
  if (!decks.some(({ id }) => id === activity.deck)) activity.deck = USUAL_ACTIVITY.deck;
  activity.practised = SKILLS.values.filter((skill) => activity.practised.includes(skill));
}

/**
 * @param {Activity} activity
 * @param {() => void} changed
 */
export function activityChoice(activity, changed) {
  /** @param {Api.GameKind | null} game */
  const label = (game) => [activityArt(game), activityName(game)];
  return choicesFor(activity, changed)("game", t.form.what, ACTIVITIES, label);
}

/**
 * @param {Activity} activity
 * @param {Api.DeckSummary[]} decks
 * @param {() => void} changed
 */
export function activitySettings(activity, decks, changed) {
  const choice = choicesFor(activity, changed);
  if (!activity.game) {
    return [
      choice("questions", t.form.rounds, LENGTHS),
      severalFor(activity, changed)("practised", t.form.skills, SKILLS.values, SKILLS.label),
      h("small", { key: "skills" }, t.form.skillsHelp),
    ];
  }
  const spec = specOf(activity.game);
  const robots = robotsIn(activity, spec);
  const onchange = (/** @type {{target: HTMLSelectElement}} */ { target }) => {
    activity.deck = target.value;
    changed();
  };
  const names = decks.map((deck) => [deck.id, deckName(deck)]);
  const deck = decks.find(({ id }) => id === activity.deck);
  const opponents = (/** @type {Activity["opponents"]} */ who) => t.form.opponents[who];
  return [
    spec.seats.fewest === 1 && choice("opponents", t.form.how, ["alone", "robot"], opponents),
    robots.length > 0 && choice("level", gameWords.level, LEVELS, levelName),
    spec.hasDeck && [
      field(t.form.deck, menu(names, { onchange, key: "deck" }, activity.deck)),
      shortDeckWarning(spec, deck, robots.length + 1, activity),
    ],
    settingChoices(lessonSettings(spec), activity, changed),
    choice("hints", gameWords.hints, [true, false], yesOrNo),
    h("small", { key: "clock" }, t.form.noClock),
  ];
}

/**
 * The title that it has if none is typed.
 * @param {Activity} activity
 */
export function usualTitle({ game, practised }) {
  const title =
    game || !practised.length ? activityName(game) : t.practiceOf(skillNames(practised));
  return title.length > LONGEST_TITLE ? t.practice : title;
}

/**
 * Its part of the request.
 * @param {Activity} activity
 */
export function activityBody(activity) {
  const { game, questions, practised } = activity;
  if (!game) return { practice: { rounds: questions, skills: practised } };
  const spec = specOf(game);
  const robots = robotsIn(activity, spec);
  const options = optionsFor(spec, { ...activity, opponents: robots.length ? "robot" : "alone" });
  return { game, options, opponents: robots };
}

/**
 * @param {Activity} activity
 * @param {GameSpec} spec
 * @returns {Api.AiLevel[]}
 */
function robotsIn({ opponents, level }, { seats }) {
  return Array(Math.max(seats.fewest - 1, opponents === "robot" ? 1 : 0)).fill(level);
}
