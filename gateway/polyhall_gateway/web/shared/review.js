// Where a person is in a history, who was playing then, and what the analysis says of it.

import { get } from "../core/api.js";
import { reasonFor } from "../ui/notices.js";
import { eventIn } from "./history.js";
import { seatNames } from "./seats.js";

export class Review {
  /** @type {Api.GameAnalysis | null} */
  analysis = null;
  /** @type {Mistake[]} */
  mistakes = [];
  /** Why there will be no analysis. */
  trouble = "";
  isPlaying = false;
  showsBetterMove = false;
  /** On a projector, whether the teacher has asked for this step's ruling. */
  isRevealed = false;
  /** Called when there is something new to tell, once it has been drawn. */
  moved = () => {};
  #timer = 0;
  /** @type {Mistake | undefined} */
  #chosen;

  /**
   * @param {GameHistory} history
   * @param {URLSearchParams} place As the getter `place` writes it.
   * @param {() => void} changed
   */
  constructor(history, place, changed) {
    this.history = history;
    /** The versions that are shown. Starting one's own clock changes nothing on the table. */
    this.steps = history.entries
      .filter(({ action }) => action.type !== "ready")
      .map(({ version }) => version);
    this.version = this.#within(Math.trunc(Number(place.get("at"))) || 1);
    this.isProjected = place.get("view") === "projector";
    this.changed = changed;
    history.options.signal?.addEventListener("abort", () => clearTimeout(this.#timer));
  }

  /** The query of an address that leads here. */
  get place() {
    return `at=${this.version}${this.isProjected ? "&view=projector" : ""}`;
  }

  /** Which of the steps this is, from 1. */
  get step() {
    return this.stepAt(this.version);
  }

  /** The version of the last step. */
  get end() {
    return this.steps[this.steps.length - 1];
  }

  get entry() {
    return this.history.entries[this.version - 1];
  }

  get entriesSoFar() {
    return this.history.entries.slice(0, this.version);
  }

  get view() {
    return this.history.frames[this.version - 1].view;
  }

  /** The view in which this step was decided. */
  get viewBefore() {
    return this.history.frames[Math.max(0, this.version - 2)].view;
  }

  get names() {
    return this.namesAt(this.version);
  }

  get mistakesHere() {
    return this.mistakes.filter(({ version }) => version === this.version);
  }

  /** The clock can make several at one step. Then it is the one picked, or the reader's own. */
  get mistakeInQuestion() {
    const here = this.mistakesHere;
    const seat = this.#chosen?.version === this.version ? this.#chosen.seat : this.history.seat;
    return here.find((mistake) => mistake.seat === seat) ?? here.at(0);
  }

  /**
   * The step that shows a version.
   * @param {number} version
   */
  stepAt(version) {
    return this.steps.indexOf(this.#within(version)) + 1;
  }

  /**
   * Who held each seat at a version.
   * @param {number} version
   */
  namesAt(version) {
    const { spec, frames } = this.history;
    const { seats } = frames[version - 1].view;
    const shown = this.isProjected ? seats.map(({ ai, open }) => ({ ai, open })) : seats;
    return seatNames(spec, shown);
  }

  /**
   * Who last acted for each seat in the turn that a version ends, as a seat may change hands
   * between an answer and its ruling.
   * @param {number} version
   */
  actorsAt(version) {
    const { entries, replay } = this.history;
    const past = entries.slice(0, version);
    const start = past.slice(0, -1).findLast((entry) => eventIn([entry], replay.turnEvent));
    const names = this.namesAt(version);
    for (const entry of past.slice(start?.version)) {
      const actors = entry.seat === null ? eventIn([entry], "time_ran_out")?.seats : [entry.seat];
      for (const seat of actors ?? []) names[seat] = this.namesAt(entry.version)[seat];
    }
    return names;
  }

  /**
   * Such as "Ada: Missed a match".
   * @param {Mistake} mistake
   */
  titleOf({ version, seat, label }) {
    return `${this.namesAt(version)[seat]}: ${label}`;
  }

  /** @param {number} version */
  seek(version) {
    this.isPlaying = false;
    this.#moveTo(version);
  }

  /** @param {number} step */
  seekStep(step) {
    this.seek(this.steps[step - 1] ?? this.version);
  }

  /** @param {Mistake} mistake */
  seekMistake(mistake) {
    this.#chosen = mistake;
    this.seek(mistake.version);
  }

  /**
   * Goes to the start of the next turn, or of the one before.
   * @param {1 | -1} direction
   */
  seekTurn(direction) {
    const starts = this.history.entries
      .filter((entry) => eventIn([entry], this.history.replay.turnEvent))
      .map(({ version }) => version)
      .filter((version) => (version - this.version) * direction > 0);
    this.seek(direction > 0 ? (starts.at(0) ?? this.end) : (starts.at(-1) ?? 1));
  }

  togglePlaying() {
    if (this.isPlaying) return this.seek(this.version);
    this.isPlaying = true;
    this.#moveTo(this.steps[this.step] ?? 1);
  }

  toggleBetterMove() {
    this.showsBetterMove = !this.showsBetterMove;
    this.seek(this.version);
  }

  toggleProjector() {
    this.isProjected = !this.isProjected;
    this.#reveal(false);
  }

  toggleRuling() {
    this.#reveal(!this.isRevealed);
  }

  async analyse() {
    const { path, options, replay, goesOn } = this.history;
    const query = { wait: 15, so_far: goesOn };
    try {
      let answer = this.history.analysis;
      while (answer?.status !== "ready") {
        answer = await get(`${path}/analysis`, { ...options, query });
      }
      this.analysis = answer;
      // A game that goes on may have got further since its frames were read.
      this.mistakes = replay.mistakesIn(answer).filter(({ version }) => version <= this.end);
    } catch (error) {
      if (!options.signal?.aborted) this.trouble = reasonFor(error);
    }
    this.changed();
  }

  /** @param {boolean} isRevealed */
  #reveal(isRevealed) {
    this.isRevealed = isRevealed;
    this.showsBetterMove = isRevealed;
    this.seek(this.version);
    this.moved();
  }

  /** @param {number} version */
  #within(version) {
    return this.steps.findLast((each) => each <= version) ?? 1;
  }

  /** @param {number} wanted */
  #moveTo(wanted) {
    clearTimeout(this.#timer);
    const version = this.#within(wanted);
    this.isPlaying &&= version < this.end;
    if (this.isPlaying) {
      const seconds = this.history.replay.stepSeconds;
      this.#timer = setTimeout(() => this.#moveTo(this.steps[this.step]), seconds * 1000);
    }
    if (version === this.version) return this.changed();
    this.version = version;
    this.isRevealed = false;
    this.showsBetterMove = false;
    this.changed();
    this.moved();
  }
}
