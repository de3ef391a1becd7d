// How long a card game's clocks wait for each child to be ready.

/** A week, which is the most that the server allows. */
const AS_LONG_AS_IT_TAKES = 604_800;
/** Enough to read a round's results, and not so long that one who has left holds the others up. */
const WHILE_OTHERS_WAIT = 20;

/** @param {{seconds: number | null, opponents?: string}} choices A lesson's have no `opponents`. */
export function readySeconds({ seconds, opponents }) {
  if (!seconds) return undefined;
  return (opponents ?? "friends") === "friends" ? WHILE_OTHERS_WAIT : AS_LONG_AS_IT_TAKES;
}
