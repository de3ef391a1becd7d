// A lesson that keeps itself up to date.

import { get, post, request, sleep } from "../../core/api.js";
import { poll } from "../../core/feed.js";
import { isOver } from "../../core/games.js";
import { listDecks } from "../../core/lists.js";
import { savedLessons } from "../../core/saved-tokens.js";
import { specOf } from "../../games/registry.js";
import { gameDeck, NO_DECK } from "../../shared/cards/deck.js";
import { announce } from "../../ui/notices.js";
import { t } from "../strings/index.js";
import { hasRobot, learners } from "./attendance.js";

/** However busy the tables are, they are read no more often than this. */
const SECONDS_BETWEEN_READS = 1;

export class LiveLesson {
  /** @type {Map<string, Deck>} By the deck's id. */
  #decks = new Map();
  /** @type {Api.DeckSummary[]} For their names, once some table has a deck of its own. */
  knownDecks = [];
  /** @type {Api.ClassDetail | null} */
  schoolClass = null;
  changed = () => {};
  #reads = 0;
  #latestShown = 0;

  /**
   * @param {string} id
   * @param {AbortSignal} signal
   */
  static async open(id, signal) {
    const options = { token: savedLessons.tokenOf(id), signal };
    /** @type {Api.Lesson} */
    const lesson = await get(`/v1/lessons/${id}`, options);
    const spec = specOf(lesson.game);
    const [{ thumbnail }] = await Promise.all([spec.loadBoard(), spec.loadStyles()]);
    const live = new LiveLesson(lesson, thumbnail, options);
    const classId = lesson.class_id;
    // A lesson outlives a class that has left the roster.
    const asking = classId && get(`/v1/classes/${classId}`, { signal }).catch(() => null);
    [live.schoolClass] = await Promise.all([asking || null, live.#loadDecks()]);
    return live;
  }

  /**
   * @param {Api.Lesson} lesson
   * @param {Thumbnail} thumbnail
   * @param {{token?: string, signal: AbortSignal}} options
   */
  constructor(lesson, thumbnail, options) {
    this.lesson = lesson;
    this.spec = specOf(lesson.game);
    this.thumbnail = thumbnail;
    this.options = options;
    this.path = `/v1/lessons/${lesson.id}`;
    this.address = `#/teach/lessons/${lesson.id}`;
  }

  /** The names of the people who have a seat. */
  get players() {
    const seated = learners(this).filter((each) => each.attendee && !hasRobot(each));
    return seated.map(({ name }) => name);
  }

  /**
   * Draws now, and after every change until the lesson ends.
   * @param {() => void} draw
   */
  async follow(draw) {
    this.changed = draw;
    draw();
    const from = { ...this.options, after: this.lesson.cursor };
    for await (const _ of poll(`${this.path}/events`, from, ({ cursor }) => cursor)) {
      await this.read();
      await sleep(SECONDS_BETWEEN_READS, this.options.signal);
    }
  }

  /** @param {Api.LessonActionRequest["action"]["type"]} type */
  async act(type) {
    await post(`${this.path}/actions`, { action: { type } }, { token: this.options.token });
    await this.read();
  }

  /**
   * Gives their table's number.
   * @param {Api.LatecomerRequest} latecomer
   */
  async seat(latecomer) {
    /** @type {Api.JoinReply} */
    const seated = await post(`${this.path}/seats`, latecomer, { token: this.options.token });
    await this.read();
    return this.lesson.tables.find(({ view }) => view.id === seated.id)?.number ?? 0;
  }

  /**
   * @param {Api.LessonTable} table
   * @param {number} seat
   * @param {Api.AiLevel | null} ai Null hands the seat back to its pupil.
   */
  async assign({ view, host_token }, seat, ai) {
    const action = { type: "assign_seat", seat, ai };
    await post(`/v1/games/${view.id}/actions`, { action }, { token: host_token });
    await this.read();
  }

  /** @param {Api.LessonTable} table Its game is over. */
  async openNextGame({ view }) {
    await post(`${this.path}/games`, { after: view.id }, { token: this.options.token });
    await this.read();
  }

  /** @param {boolean} isOn */
  async setAutoNextGame(isOn) {
    const body = { auto_next_game: isOn };
    await request("PATCH", this.path, { body, token: this.options.token });
    await this.read();
  }

  /** @param {Api.View} view */
  deckOf(view) {
    return this.#decks.get(deckIdIn(view)) ?? NO_DECK;
  }

  /** The tables whose games are not over. */
  get busyTables() {
    return this.lesson.tables.filter(({ view }) => !isOver(view));
  }

  async read() {
    const number = ++this.#reads;
    /** @type {Api.Lesson} */
    const lesson = await get(this.path, { ...this.options, endless: true });
    if (number < this.#latestShown) return;
    this.#latestShown = number;
    for (const news of newsBetween(this.lesson, lesson)) announce(news);
    this.lesson = lesson;
    await this.#loadDecks();
    this.changed();
  }

  async #loadDecks() {
    for (const { view, host_token, spectator_token } of this.lesson.tables) {
      const id = deckIdIn(view);
      if (this.#decks.has(id)) continue;
      const options = { ...this.options, token: host_token || spectator_token, endless: true };
      this.#decks.set(id, await gameDeck(this.spec, view.id, options));
      if (id === deckIdIn(this.lesson)) continue;
      this.knownDecks = await listDecks(this.options.signal, id).catch(() => this.knownDecks);
    }
  }
}

/** @param {Api.View | Api.Lesson} played */
export function deckIdIn({ options }) {
  return "deck" in options ? options.deck : "";
}

/**
 * Only the big news: every move at every table would drown a screen reader.
 * @param {Api.Lesson} before
 * @param {Api.Lesson} after
 */
function newsBetween(before, after) {
  const finished = after.tables.filter(
    ({ view }, place) =>
      view.status === "finished" && before.tables[place]?.view.status !== "finished",
  );
  const status = before.status === after.status ? [] : [t.lesson.statuses[after.status]];
  return [...status, ...finished.map(({ number }) => t.lesson.tableFinished(number))];
}
