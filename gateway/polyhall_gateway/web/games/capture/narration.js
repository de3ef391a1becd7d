// A turn and its ruling, in words.

import { flipText } from "../../shared/cards/flip-text.js";
import { gameWords } from "../../shared/strings.js";
import { t } from "./strings.js";

/** @type {GameSpec["narrate"]} */
export function narrate(event, game) {
  const { names } = game;
  if (event.type === "cards_flipped") return flipText(event, game);
  if (event.type === "polygon_captured") return captureText(event, names);
  if (event.type === "no_match_called") return t.saysNoMatch(names[event.seat]);
  if (event.type !== "turn_ruled") return null;
  const lines = rulingLines(event, names);
  return lines.flatMap(({ text, bid }) => [text, ...(bid ? reasonsFor(bid) : [])]).join(" ");
}

/**
 * @param {Api.TurnRuled} ruling
 * @param {string[]} names
 */
export function rulingLines({ player, capture, responses, transfers, missed }, names) {
  /** @type {{text: string, bid?: Api.JudgedBid | null}[]} */
  const lines = [];
  const choice = capture ? captureText(capture, names) : t.saidNoMatch(names[player]);
  lines.push({ text: choice, bid: capture });
  for (const { seat, kind, claim, right, penalised } of responses) {
    if (claim) lines.push({ text: claimText(claim, names), bid: claim });
    if (kind === "silence") lines.push({ text: gameWords.outOfTime(names[seat]) });
    if (kind === "challenge") lines.push({ text: t.challenged(names[seat], right) });
    if (penalised) lines.push({ text: t.penalised(names[seat]) });
  }
  for (const { polygon, to_seat } of transfers) {
    const receiver = to_seat === capture?.owner ? t.goesBackTo : t.goesTo;
    lines.push({
      text: to_seat === null ? t.goesBack(polygon) : receiver(polygon, names[to_seat]),
    });
  }
  if (capture && !capture.right && !transfers.length) lines.push({ text: t.unchallenged });
  const isClaimed = responses.some(({ claim }) => claim);
  if (!capture && responses.length && !isClaimed) lines.push({ text: t.unclaimed });
  if (missed) lines.push({ text: t.missed(missed.polygon), bid: missed });
  return lines;
}

/** @type {(bid: Pick<Api.Bid, "seat" | "polygon" | "owner">, names: string[]) => string} */
export function captureText({ seat, polygon, owner }, names) {
  const name = names[seat];
  return owner === null ? t.took(name, polygon) : t.stole(name, polygon, names[owner]);
}

/** @type {typeof captureText} */
function claimText({ seat, polygon, owner }, names) {
  const name = names[seat];
  return owner === null ? t.claimed(name, polygon) : t.claimedFrom(name, polygon, names[owner]);
}

/** @param {Api.JudgedBid} bid */
function reasonsFor({ right, verdicts }) {
  return [
    `${right ? gameWords.right : gameWords.wrong}.`,
    ...verdicts.map((each) => each.sentence),
  ];
}
