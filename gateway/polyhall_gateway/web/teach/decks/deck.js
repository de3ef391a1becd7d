// A stored deck: how well it will play, its polygons and its cards.

import { account } from "../../core/account.js";
import { get, post, request } from "../../core/api.js";
import { div, h, section } from "../../core/dom.js";
import { language } from "../../core/language.js";
import { everyPage } from "../../core/lists.js";
import { goAfter } from "../../core/router.js";
import { savedDecks } from "../../core/saved-tokens.js";
import { drafts } from "../../core/storage.js";
import { GAMES } from "../../games/registry.js";
import { PILES, playingCard, polygonTile } from "../../shared/cards/cards.js";
import { fetchDeck } from "../../shared/cards/deck.js";
import { heading } from "../../shared/layout.js";
import { button, confirmed, linkButton } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { TO_DASHBOARD } from "../layout.js";
import { openToPrint } from "../printing.js";
import { t } from "../strings/index.js";
import { deckName, isBuiltIn } from "./names.js";
import { shortfalls, USUAL_TABLE } from "./shortness.js";
import { draftKey, spareCardsKey, unsavedChangesNote } from "./unsaved.js";

/** Past this share of flips with no match, a game drags. */
const TOO_MANY_BLANKS = 0.5;

/** @type {OpenScreen} */
export async function openDeck(screen, id) {
  const { signal } = screen;
  const path = `/v1/decks/${encodeURIComponent(id)}`;
  const [deck, report, isMine] = await Promise.all([
    fetchDeck(path, `${path}/pictures`, { signal }),
    /** @type {Promise<Api.DeckReport>} */ (get(`/v1/decks/${id}/report`, { signal })),
    mayChange(id, signal),
  ]);
  const name = deckName(deck);

  async function remove() {
    if (!(await confirmed(t.deck.sure(name), t.deck.gamesKeepIt, t.deck.remove))) return;
    await goAfter(removed, { replace: true });
  }

  async function removed() {
    await request("DELETE", `/v1/decks/${id}`, { token: savedDecks.tokenOf(id) });
    savedDecks.drop(id);
    for (const key of [draftKey(id), spareCardsKey(id)]) drafts.set(key, null);
    return "#/teach";
  }

  const cards = PILES.flatMap((pile) =>
    deck[`${pile}_cards`].map((card) => {
      const matches = report.cards.find((entry) => entry.card === card.id)?.polygons ?? [];
      const count = h("small", null, t.deck.matches(matches.length));
      return h("li", null, playingCard(pile, card), count);
    }),
  );
  const polygons = deck.polygons.map((polygon) => polygonTile(deck, polygon.id));
  screen.show(
    name,
    heading(
      name,
      TO_DASHBOARD,
      isMine && button(t.deck.remove, remove, { class: "quiet" }),
      isMine && linkButton(t.deck.edit, `#/teach/decks/${id}/edit`),
      linkButton(t.deck.copy, `#/teach/new-deck?from=${id}`),
      button(t.print, () => printDeck(id)),
      linkButton(t.deck.tryIt, `#/new/${GAMES.find(({ hasDeck }) => hasDeck)?.kind}?deck=${id}`),
      linkButton([icon("play"), t.dashboard.start], `#/teach/new-lesson?deck=${id}`, {
        class: "primary",
      }),
    ),
    unsavedChangesNote(id),
    div(
      "stack deck-top",
      h(
        "div",
        { class: "tiles deck-polygons", role: "group", "aria-label": t.deck.polygons },
        polygons,
      ),
      section("panel stack", t.deck.report, findings(deck, report)),
    ),
    h("h2", null, t.deck.cards),
    h("ul", { class: "tiles deck-cards" }, cards),
  );
}

/**
 * @param {string} id
 * @param {AbortSignal} signal
 */
async function mayChange(id, signal) {
  if (isBuiltIn({ id })) return false;
  if (!account()) return Boolean(savedDecks.tokenOf(id));
  /** @type {[Api.Me, Api.DeckSummary[]]} */
  const [me, decks] = await Promise.all([
    get("/v1/me", { signal }),
    everyPage("/v1/decks", "decks", { query: { mine: true }, signal }),
  ]);
  return me.scopes.includes("admin") || decks.some((deck) => deck.id === id);
}

/** @param {string} id */
async function printDeck(id) {
  const { ticket } = await post(`/v1/decks/${id}/tickets`);
  openToPrint(`/v1/decks/${id}/printable?${new URLSearchParams({ ticket, lang: language })}`);
}

/**
 * @param {Api.Deck} deck
 * @param {Api.DeckReport} report
 */
function findings(deck, report) {
  const cards = [...deck.angle_cards, ...deck.side_cards];
  const textsOf = (/** @type {string[]} */ ids) =>
    cards.filter(({ id }) => ids.includes(id)).map(({ text, id }) => text ?? id);
  const share = report.no_match_share;
  const misses = report.close_calls.flatMap(({ polygon, near_misses }) =>
    near_misses.map(({ sentence }) => `${polygon}: ${sentence}`),
  );
  const short = shortfalls(deck).map((text) => line(false, text));
  const lines = [
    short.length ? short : line(true, t.deck.longEnough(USUAL_TABLE)),
    line(share <= TOO_MANY_BLANKS, t.deck.blankFlips(Math.round(share * 100))),
    check(t.deck.checks.nothing, textsOf(report.match_nothing)),
    check(t.deck.checks.everything, textsOf(report.match_everything)),
    check(t.deck.checks.captured, report.never_captured),
    check(t.deck.checks.close, misses),
  ];
  return h("ul", { class: "plain deck-findings" }, lines);
}

/**
 * @param {{fine: string, faulty: (count: number) => string}} sentences
 * @param {string[]} faults
 */
function check({ fine, faulty }, faults) {
  if (!faults.length) return line(true, fine);
  const items = faults.map((fault) => h("li", null, fault));
  const summary = h("summary", null, faulty(faults.length));
  return line(false, h("details", null, summary, h("ul", null, items)));
}

/** @type {(isFine: boolean, content: string | Element) => Element} */
const line = (isFine, content) =>
  h("li", { class: isFine ? "fine" : "faulty" }, icon(isFine ? "check" : "flag"), content);
