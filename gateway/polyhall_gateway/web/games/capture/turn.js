// What a seat is asked in each phase of Polygon Capture.

import { h } from "../../core/dom.js";
import { actionButton, hintButton, hintNote } from "../../shared/actions.js";
import { PILES, polygonTile } from "../../shared/cards/cards.js";
import { chosenPicks, pickMenus, pickText } from "../../shared/cards/picks.js";
import { flipPrompt } from "../../shared/cards/turn.js";
import { withTerms } from "../../shared/reading/terms.js";
import { icon } from "../../ui/icons.js";
import { captureText } from "./narration.js";
import { t } from "./strings.js";

/**
 * @param {LiveGame} live
 * @param {Api.PolygonCaptureState} state
 * @param {Api.PolygonCaptureLegalActions | null} legal
 */
export function captureTurn(live, { capture, captured, centre, player, turn }, legal) {
  const taken = capture && bidOnShow(live, capture);
  if (!legal?.actions.length) return { controls: taken };
  if (legal.actions.includes("flip")) return flipPrompt(live);

  const { polygon } = live.draft;
  const picks = chosenPicks(live, legal.picks);
  const bid = legal.polygons.includes(polygon) && picks ? { polygon, picks } : false;
  const owner = captured.findIndex((pile) => pile.includes(polygon));
  const steals = legal.polygons.some((id) => !centre.includes(id));
  const help =
    steals && h("small", null, owner < 0 ? t.maySteal : t.stealing(polygon, live.names[owner]));
  const main = { class: "primary", key: "bid" };
  /** @type {(...buttons: Element[]) => Child} */
  const answers = (...buttons) => [
    h("div", { class: "answers", key: `${turn} ${live.view.seat}` }, buttons),
    hintButton(live, draftOf),
    hintNote(live),
  ];

  if (legal.actions.includes("capture")) {
    const taking = bid && { type: /** @type {const} */ ("capture"), ...bid };
    const buttons = answers(
      actionButton(live, t.capture(polygon), taking, main),
      actionButton(live, t.noMatch, { type: "no_match" }, { key: "no match" }),
    );
    return { task: t.findMatch, controls: [help, pickMenus(live, legal.picks), buttons] };
  }

  const agree = [icon("check"), t.agree];
  const accepting = actionButton(live, agree, { type: "accept", turn }, { key: "accept" });
  if (capture) {
    const doubt = [icon("flag"), t.challenge];
    const challenging = actionButton(live, doubt, { type: "challenge", turn }, { key: "doubt" });
    return { task: t.isItRight, controls: [taken, answers(accepting, challenging)] };
  }
  const claim = bid && { type: /** @type {const} */ ("claim"), ...bid, turn };
  return {
    task: t.isNoMatchRight(live.names[player]),
    controls: [
      h("p", { class: "soft" }, t.claimHelp),
      help,
      pickMenus(live, legal.picks),
      answers(accepting, actionButton(live, t.claim(polygon), claim, main)),
    ],
  };
}

/** @param {Api.Action} action */
function draftOf(action) {
  const hint = "polygon" in action ? t.lookAt(action.polygon) : t.hints[action.type];
  return { polygon: null, ...action, hint };
}

/**
 * The polygon that was just taken, large and with no marks.
 * @param {LiveGame} live
 * @param {Api.Bid} bid
 */
function bidOnShow(live, bid) {
  const { polygon, picks } = bid;
  const picked = PILES.map((pile) => {
    const property = picks?.[pile];
    return property && h("p", null, withTerms(t.picked(pickText(live, pile, property))));
  });
  const caption = h("div", null, h("p", null, captureText(bid, live.names)), picked);
  return h("div", { class: "bid", key: "taken" }, polygonTile(live.deck, polygon), caption);
}
