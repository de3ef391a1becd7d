// Whoever is practising at this tab: a pupil, or anyone else for one sitting.

import { account } from "../core/account.js";
import { get, post } from "../core/api.js";
import { readSavedGame, saveOwnGame, unlessRefused } from "../core/game-access.js";
import { savedGame, saveGame } from "../core/games.js";
import { tab } from "../core/storage.js";
import { stageOf } from "../shared/growth/plant.js";

/** @import { Stage } from "../shared/growth/plant.js" */

const BACK = "#/practice";

/**
 * @typedef {object} Practiser
 * @property {boolean} isPupil
 * @property {Api.Progress} progress
 * @property {(asked: Api.PracticeRequest) => Promise<string>} start Gives the game's address.
 * @property {(() => Promise<string>) | null} carryOn The same, if one is unfinished.
 */

/**
 * @param {AbortSignal} signal
 * @returns {Promise<Practiser>}
 */
export async function readPractiser(signal) {
  const person = account();
  const isPupil = person?.teaches === false;
  /** @type {Api.Progress} */
  const progress = await (isPupil
    ? get(`/v1/people/${person.id}/progress`, { signal })
    : sittingProgress(signal));
  const unfinished = progress.unfinished_practice_id;

  /** @type {Practiser["start"]} */
  async function start(asked) {
    /** @type {Api.NewPractice} */
    const { id, game, token } = await post("/v1/practice", asked, {
      token: isPupil ? undefined : tab.get("sitting"),
    });
    saveGame({ id, game, seats: { 0: token }, back: BACK });
    if (unfinished) await close(unfinished).catch(() => null);
    const stages = progress.skills.map((skill) => [skill.id, stageOf(skill, progress)]);
    tab.set("stages-before", { id, stages: Object.fromEntries(stages) });
    return `#/game/${id}`;
  }

  /** @param {string} id */
  async function carryOn(id) {
    if (isPupil) await saveOwnGame(id, BACK, signal);
    return `#/game/${id}`;
  }

  /**
   * It would otherwise wait on their page for months. Its answers count all the same.
   * @param {string} id
   */
  async function close(id) {
    const token = isPupil ? await saveOwnGame(id, BACK, signal) : savedGame(id)?.seats[0];
    if (token) await post(`/v1/games/${id}/actions`, { action: { type: "resign" } }, { token });
  }

  const mayCarryOn = unfinished && (isPupil || savedGame(unfinished));
  return { isPupil, progress, start, carryOn: mayCarryOn ? () => carryOn(unfinished) : null };
}

/**
 * @typedef {object} Session
 * @property {number} right How many answers were, or 0 if this tab cannot tell.
 * @property {Partial<Record<Api.Skill, Stage>>} before Empty unless it began in this tab.
 */

/** @type {(id: string, signal: AbortSignal) => Promise<Session>} */
export async function readSession(id, signal) {
  const [saved, kept] = [savedGame(id), tab.get("stages-before")];
  const state = saved && (await readSavedGame(saved, signal))?.view.state;
  const right = state && "scores" in state ? state.scores[0] : 0;
  return { right, before: kept?.id === id ? kept.stages : {} };
}

/** The next person at this tab starts from nothing. */
export function endSitting() {
  tab.set("sitting", null);
  tab.set("stages-before", null);
}

/** @param {AbortSignal} signal */
async function sittingProgress(signal) {
  const read = () => get("/v1/sittings/current/progress", { token: tab.get("sitting"), signal });
  const known = tab.get("sitting") && (await unlessRefused(read()));
  if (known) return known;
  /** @type {Api.Sitting} */
  const { sitting_token } = await post("/v1/sittings", undefined, { token: null, signal });
  tab.set("sitting", sitting_token);
  return read();
}
