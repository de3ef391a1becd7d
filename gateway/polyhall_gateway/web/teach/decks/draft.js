// A deck being built. The browser keeps it until it is saved, so that a reload loses nothing.

import { account } from "../../core/account.js";
import { get, post, request } from "../../core/api.js";
import { savedDecks } from "../../core/saved-tokens.js";
import { drafts } from "../../core/storage.js";
import { BLANK } from "../../shared/drawing/drawing.js";
import { t } from "../strings/index.js";
import { deckName } from "./names.js";

/**
 * @typedef {object} Content
 * @property {string} name
 * @property {Api.Polygon[]} polygons
 * @property {Api.Card[]} angle_cards
 * @property {Api.Card[]} side_cards
 * @property {number | null} [revision] Of the stored deck that this will replace.
 * @property {"square" | "triangular"} grid
 * @property {Api.Point[]} corners Of the polygon on the sheet.
 */

export class Draft {
  changed = () => {};
  /** @type {import("../../core/api.js").Problem | null} Why the sheet holds no polygon. */
  problem = null;

  /**
   * @param {string} id The deck to revise, or "" for a new one.
   * @param {string | null} from The deck that a new one starts as a copy of.
   * @param {AbortSignal} signal
   */
  static async open(id, from, signal) {
    const key = `deck.${id}.${from ?? ""}`;
    const source = id || encodeURIComponent(from ?? "");
    /** @type {[Api.Deck, Api.Deck | ""]} */
    const [standard, original] = await Promise.all([
      get("/v1/decks/standard", { signal }),
      source && get(`/v1/decks/${source}`, { signal }),
    ]);
    const { angle_cards, side_cards } = original || standard;
    /** @type {Content} */
    const content = drafts.get(key) ?? {
      name: original && (id ? original.name : t.builder.copyOf(deckName(original)).slice(0, 80)),
      polygons: original ? original.polygons : [],
      angle_cards,
      side_cards,
      revision: original && id ? original.revision : null,
      grid: "square",
      corners: [],
    };
    return new Draft(id, key, content, original ? [standard, original] : [standard]);
  }

  /**
   * @param {string} id
   * @param {string} key
   * @param {Content} content
   * @param {Api.Deck[]} sources Decks whose cards are on offer.
   */
  constructor(id, key, content, sources) {
    this.id = id;
    this.key = key;
    this.draft = content;
    this.sources = sources;
  }

  /** @param {Partial<Content>} changes */
  edit(changes) {
    drafts.set(this.key, Object.assign(this.draft, changes));
    this.problem = null;
    this.changed();
  }

  /**
   * Gives its label: the first free one of A to Z, then A2 and so on.
   * @param {Api.Point[]} vertices
   */
  addPolygon(vertices) {
    const { polygons } = this.draft;
    const labels = Array.from({ length: polygons.length + 1 }, (_, place) => {
      const round = Math.floor(place / 26);
      return String.fromCharCode(65 + (place % 26)) + (round ? round + 1 : "");
    });
    const id = labels.find((label) => polygons.every((polygon) => polygon.id !== label)) ?? "";
    this.edit({ polygons: [...polygons, { id, vertices }], ...BLANK });
    return id;
  }

  discard() {
    drafts.set(this.key, null);
  }

  /** Gives the stored deck's id. */
  async save() {
    const { name, polygons, angle_cards, side_cards, revision } = this.draft;
    // The server numbers the cards afresh, and writes their words.
    const bare = (/** @type {Api.Card} */ { kind, property, picks }) => ({ kind, property, picks });
    const piles = { angle_cards: angle_cards.map(bare), side_cards: side_cards.map(bare) };
    const body = { name: name.trim(), polygons, ...piles, revision };
    const token = account()?.token ?? savedDecks.tokenOf(this.id);
    /** @type {Api.NewDeck} */
    const { id, edit_token } = await (this.id
      ? request("PUT", `/v1/decks/${this.id}`, { body, token })
      : post("/v1/decks", body));
    if (edit_token) savedDecks.save({ id, token: edit_token });
    this.discard();
    return id;
  }
}
