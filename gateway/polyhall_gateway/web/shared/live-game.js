// One game as this screen knows it: kept up to date, with the move being made and the one sent.

import { get, newKey, Problem, post } from "../core/api.js";
import { readingToken } from "../core/games.js";
import { tab } from "../core/storage.js";
import { reasonFor } from "../ui/notices.js";
import { seatNames } from "./seats.js";

/** @import { SavedGame } from "../core/games.js" */

/** @typedef {{seat: number | null, key: string, body: Api.ActRequest}} Sent */

export class LiveGame {
  /** @type {Api.LegalActions | null} Null unless a seat at this screen is to act. */
  legal = null;
  /** @type {string[]} What happened lately, oldest first. */
  recentEvents = [];
  /** @type {Problem | null} Why the last action was refused, until the draft changes. */
  problem = null;
  /** Draws the screen. */
  changed = () => {};
  /** @type {(refusal: Problem) => void} Called when an action finds that its token has ended. */
  tokenEnded = () => {};
  /** @type {string | null} The moment at which the action now on its way was sent. */
  #sentAt = null;
  #updates = Promise.resolve();

  /**
   * @param {{saved: SavedGame, spec: GameSpec, play: PlayModule, deck: Deck}} game
   * @param {Api.View} view
   * @param {AbortSignal} signal
   */
  constructor({ saved, spec, play, deck }, view, signal) {
    this.saved = saved;
    this.spec = spec;
    this.play = play;
    this.deck = deck;
    this.view = view;
    this.signal = signal;
    this.path = `/v1/games/${saved.id}`;
    this.ownSeats = Object.keys(saved.seats).map(Number);
  }

  get names() {
    return seatNames(this.spec, this.view.seats);
  }

  get isSharedScreen() {
    return this.ownSeats.length > 1;
  }

  get refusal() {
    return this.problem ? reasonFor(this.problem) : "";
  }

  get isSending() {
    return this.#sentAt !== null;
  }

  /** The seat at this screen that should act next, if any. */
  get awaitedSeat() {
    return this.#awaitedIn(this.view);
  }

  /**
   * The move being put together. It outlives a reload, and ends with the seat's part of the turn.
   * @returns {Record<string, any>}
   */
  get draft() {
    const saved = tab.get(`draft.${this.saved.id}`);
    return saved?.moment === this.#moment ? saved : {};
  }

  /** @param {Record<string, unknown>} changes */
  edit(changes) {
    // What was sent is fixed. But the feed may bring the next moment before the answer comes.
    if (this.#sentAt === this.#moment) return;
    tab.set(`draft.${this.saved.id}`, { ...this.draft, ...changes, moment: this.#moment });
    this.problem = null;
    this.changed();
  }

  /**
   * An answer that names its turn needs no version, so answers sent at one moment all count.
   * @param {Api.ActionInput} action
   */
  act(action) {
    const isTimeless = "turn" in action || action.type === "resign";
    const body = { action, expected_version: isTimeless ? null : this.view.version };
    return this.#send({ seat: this.view.seat, key: newKey(), body });
  }

  /** @param {Api.ActionInput} action */
  actAsHost(action) {
    return this.#send({ seat: null, key: newKey(), body: { action } });
  }

  /** Sends again an action that a reload cut short. Its key makes that safe. */
  async resend() {
    const sent = tab.get(`sent.${this.saved.id}`);
    if (sent) await this.#send(sent);
  }

  /** @returns {Promise<{action: Api.Action}>} What an expert would do in this seat. */
  hint() {
    return this.#read("/hint", this.view.seat, { endless: false });
  }

  /** Turns a shared screen to the seat that is awaited. */
  handOver() {
    return this.#inOrder(async () => this.#adopt(await this.#read("", this.awaitedSeat)));
  }

  /**
   * @param {number} version
   * @param {Api.View} [known] The view at that version, if it is to hand.
   */
  catchUp(version, known) {
    return this.#inOrder(async () => {
      if (version > this.view.version)
        await this.#adopt(known ?? (await this.#read("", this.view.seat)));
    });
  }

  /**
   * A GET below the game's path, as a seat. It waits out any outage, as the game's feed does.
   * @param {string} route
   * @param {number | null} seat
   */
  #read(route, seat, { endless = true } = {}) {
    const token = seat === null ? readingToken(this.saved) : this.saved.seats[seat];
    return get(this.path + route, { token, endless, signal: this.signal });
  }

  get #moment() {
    const { seat, state } = this.view;
    return [seat, state.turn, "phase" in state && state.phase].join();
  }

  /** @param {Api.View} view */
  #awaitedIn({ status, to_act, seats, seat }) {
    const awaited = to_act.filter((number) => this.ownSeats.includes(number) && !seats[number].ai);
    if (status !== "playing") return null;
    return awaited.find((number) => number === seat) ?? awaited[0] ?? null;
  }

  /** @param {() => Promise<void>} update */
  #inOrder(update) {
    this.#updates = this.#updates.then(update, update);
    return this.#updates;
  }

  /** @param {Api.View} latest */
  async #adopt(latest) {
    const { seat } = latest;
    const next = this.play.delaysHandOver?.(latest) ? seat : (this.#awaitedIn(latest) ?? seat);
    /** @type {Api.View} */
    const view = next === seat ? latest : await this.#read("", next);
    const isAwaited = view.seat !== null && this.#awaitedIn(view) === view.seat;
    this.legal = isAwaited ? await this.#read("/legal-actions", view.seat) : null;
    this.view = view;
    this.changed();
  }

  /** @param {Sent} sent */
  async #send(sent) {
    if (this.isSending) return;
    const { seat, key, body } = sent;
    const [storageKey, signal] = [`sent.${this.saved.id}`, this.signal];
    const token = seat === null ? this.saved.host : this.saved.seats[seat];
    tab.set(storageKey, sent);
    this.#sentAt = this.#moment;
    this.problem = null;
    this.changed();
    try {
      /** @type {Api.ActReply} */
      const reply = await post(`${this.path}/actions`, body, { token, key, signal, endless: true });
      tab.set(storageKey, null);
      await this.catchUp(reply.version, seat === null ? undefined : reply);
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      tab.set(storageKey, null);
      if (error.status === 401) this.tokenEnded(error);
      else this.problem = error;
    } finally {
      this.#sentAt = null;
      this.changed();
    }
  }
}
