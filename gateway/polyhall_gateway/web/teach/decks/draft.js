// A deck being built. The browser keeps it until it is saved, and all tabs work on the same one.

import { account } from "../../core/account.js";
import { get, Problem, post, request } from "../../core/api.js";
import { savedDecks } from "../../core/saved-tokens.js";
import { drafts, whenStoredElsewhere } from "../../core/storage.js";
import { BLANK } from "../../shared/drawing/drawing.js";
import { t } from "../strings/index.js";
import { deckName } from "./names.js";
import { draftKey, spareCardsKey } from "./unsaved.js";

/**
 * @typedef {object} Content
 * @property {string} name
 * @property {Api.Polygon[]} polygons
 * @property {Api.Card[]} angle_cards
 * @property {Api.Card[]} side_cards
 * @property {Partial<Record<Api.Pile, Api.Card[]>>} [spare] Cards that have been in it.
 * @property {Api.Polygon[]} [removed] Latest last.
 * @property {number | null} [revision] Of the stored deck that this will replace.
 * @property {"square" | "triangular"} grid
 * @property {Api.Point[]} corners Of the polygon on the sheet.
 */

export class Draft {
  changed = () => {};
  /** @type {Problem | null} Why the sheet holds no polygon. */
  problem = null;
  /** The browser has refused to keep it, so it ends with the page. */
  isAtRisk = false;

  /**
   * @param {string} id The deck to revise, or "" for a new one.
   * @param {string | null} from The deck that a new one starts as a copy of.
   * @param {AbortSignal} signal
   */
  static async open(id, from, signal) {
    const key = draftKey(id, from);
    const source = id || encodeURIComponent(from ?? "");
    const unlessGone = (/** @type {unknown} */ error) => {
      if (isGone(error) && drafts.get(key)) return "";
      throw error;
    };
    /** @type {[Api.Deck, Api.Deck | "", Api.PropertyCatalogue]} */
    const [standard, original, { properties }] = await Promise.all([
      get("/v1/decks/standard", { signal }),
      source && get(`/v1/decks/${source}`, { signal }).catch(unlessGone),
      get("/v1/geometry/properties", { signal }),
    ]);
    const { angle_cards, side_cards } = original || standard;
    /** @type {Content} */
    const content = drafts.get(key) ?? {
      name: original && (id ? original.name : t.builder.copyOf(deckName(original)).slice(0, 80)),
      polygons: original ? original.polygons : [],
      angle_cards,
      side_cards,
      spare: drafts.get(spareCardsKey(id)) ?? {},
      revision: original && id ? original.revision : null,
      grid: "square",
      corners: [],
    };
    return new Draft(id, key, content, original ? [standard, original] : [standard], properties);
  }

  /**
   * @param {string} id
   * @param {string} key
   * @param {Content} content
   * @param {Api.Deck[]} sources Decks whose cards are on offer.
   * @param {Api.CatalogueEntry[]} catalogue
   */
  constructor(id, key, content, sources, catalogue) {
    this.id = id;
    this.key = key;
    this.draft = content;
    this.sources = sources;
    this.catalogue = catalogue;
    this.isStored = Boolean(drafts.get(key));
  }

  /** @param {Partial<Content>} changes */
  edit(changes) {
    this.isAtRisk = !drafts.set(this.key, Object.assign(this.draft, changes));
    this.isStored = true;
    this.problem = null;
    this.changed();
  }

  /**
   * @param {() => void} ended Called if another tab saves it or starts over.
   * @param {AbortSignal} signal
   */
  followOtherTabs(ended, signal) {
    const look = () => {
      const stored = drafts.get(this.key);
      if (!stored) return this.isStored && ended();
      if (JSON.stringify(stored) === JSON.stringify(this.draft)) return;
      [this.draft, this.isStored, this.problem] = [stored, true, null];
      this.changed();
    };
    whenStoredElsewhere(look, signal);
    // A page that the browser had put to sleep has heard nothing.
    document.addEventListener("visibilitychange", look, { signal });
  }

  /**
   * Moves the sheet's polygon into the deck, and gives its label.
   * @param {Api.Point[]} vertices
   * @param {Api.Point[]} corners What was on the sheet. Anything drawn since then stays.
   */
  addPolygon(vertices, corners) {
    const id = this.#freeLabel();
    const sheet = String(corners) === String(this.draft.corners) ? BLANK : {};
    this.edit({ polygons: [...this.draft.polygons, { id, vertices }], ...sheet });
    return id;
  }

  /** @param {Api.Polygon} polygon */
  remove(polygon) {
    const { polygons, removed = [] } = this.draft;
    const others = polygons.filter(({ id }) => id !== polygon.id);
    this.edit({ polygons: others, removed: [...removed, polygon] });
  }

  /** Undoes the latest removal. */
  putBack() {
    const { polygons, removed = [] } = this.draft;
    const back = removed.slice(-1).map(({ id, vertices }) => {
      const isTaken = polygons.some((other) => other.id === id);
      return { id: isTaken ? this.#freeLabel() : id, vertices };
    });
    this.edit({ polygons: [...polygons, ...back], removed: removed.slice(0, -1) });
  }

  discard() {
    drafts.set(this.key, null);
    [this.isStored, this.isAtRisk] = [false, false];
  }

  /** Gives the stored deck's id. What was changed meanwhile becomes a draft of that deck. */
  async save() {
    const { name, polygons, angle_cards, side_cards, revision, spare } = this.draft;
    const sent = JSON.stringify(this.draft);
    // The server numbers the cards afresh, and writes their words.
    const bare = (/** @type {Api.Card} */ { kind, property, picks }) => ({ kind, property, picks });
    const piles = { angle_cards: angle_cards.map(bare), side_cards: side_cards.map(bare) };
    const body = { name: name.trim(), polygons, ...piles, revision };
    const token = account()?.token ?? savedDecks.tokenOf(this.id);
    /** @type {Api.NewDeck} */
    const saved = await (this.id
      ? request("PUT", `/v1/decks/${this.id}`, { body, token })
      : post("/v1/decks", body));
    const { id, edit_token } = saved;
    if (edit_token) savedDecks.save({ id, token: edit_token });
    this.discard();
    drafts.set(spareCardsKey(id), spare?.angle || spare?.side ? spare : null);
    if (JSON.stringify(this.draft) !== sent) {
      drafts.set(draftKey(id), { ...this.draft, revision: saved.revision });
    }
    return id;
  }

  /** The first of A to Z, then A2 and so on. */
  #freeLabel() {
    const { polygons } = this.draft;
    const labels = Array.from({ length: polygons.length + 1 }, (_, place) => {
      const round = Math.floor(place / 26);
      return String.fromCharCode(65 + (place % 26)) + (round ? round + 1 : "");
    });
    return labels.find((label) => polygons.every((polygon) => polygon.id !== label)) ?? "";
  }
}

/** @param {unknown} error */
export function isGone(error) {
  return error instanceof Problem && error.reason === "no_such_deck";
}
