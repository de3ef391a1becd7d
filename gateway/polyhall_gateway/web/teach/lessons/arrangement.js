// A seating plan as data. Each function gives a new plan, with no empty seat and no empty table.

/** @typedef {string[]} Seat The ids of one pupil, or of a team. */
/** @typedef {{seats: Seat[], deck: string}} Table An empty `deck` is the lesson's own. */
/**
 * Where a pupil is moved: into another's place, into another's team, or to a seat of their own.
 * @typedef {{swapWith: string} | {teamWith: string} | {table: number}} Move
 */

export const LARGEST_TEAM = 6;

/**
 * @param {string[]} pupils
 * @param {number} teamSize
 * @returns {Seat[]}
 */
export function shuffledSeats(pupils, teamSize) {
  const lots = pupils.map((id) => ({ id, lot: Math.random() }));
  const drawn = lots.sort((one, other) => one.lot - other.lot).map(({ id }) => id);
  return inEvenParts(drawn, teamSize);
}

/**
 * Spreads these seats over the fewest tables. Each table keeps the deck that it had.
 * @param {Seat[]} seats
 * @param {number} tableSize
 * @param {Table[]} before
 * @returns {Table[]}
 */
export function spread(seats, tableSize, before) {
  const parts = inEvenParts(seats, tableSize);
  return parts.map((own, place) => ({ seats: own, deck: before[place]?.deck ?? "" }));
}

/**
 * Leaves out whoever is not present, seats whoever has no place, and moves nobody else.
 * @param {Table[]} tables
 * @param {string[]} present
 * @param {number} tableSize
 */
export function fitted(tables, present, tableSize) {
  const toSeat = new Set(present);
  const kept = keeping(tables, (id) => toSeat.delete(id));
  const standing = kept.flatMap(({ seats }) => seats.splice(tableSize));
  for (const seat of [...standing, ...[...toSeat].map((id) => [id])]) {
    const [roomiest] = [...kept].sort((one, other) => one.seats.length - other.seats.length);
    if (roomiest && roomiest.seats.length < tableSize) roomiest.seats.push(seat);
    else kept.push({ seats: [seat], deck: "" });
  }
  return kept;
}

/**
 * @param {Table[]} tables
 * @param {string} pupil
 * @param {Move} move A table one past the last is a new one.
 * @returns {Table[]}
 */
export function moved(tables, pupil, move) {
  if ("swapWith" in move) {
    const swaps = { [pupil]: move.swapWith, [move.swapWith]: pupil };
    return withSeats(tables, (seat) => seat.map((id) => swaps[id] ?? id));
  }
  const rest = withSeats([...tables, { seats: [], deck: "" }], (seat) =>
    seat.filter((id) => id !== pupil),
  );
  if ("table" in move) rest[move.table].seats.push([pupil]);
  else
    seatsOf(rest)
      .find((seat) => seat.includes(move.teamWith))
      ?.push(pupil);
  return keeping(rest, () => true);
}

/** @param {Table[]} tables */
export function seatsOf(tables) {
  return tables.flatMap(({ seats }) => seats);
}

/**
 * @param {Table[]} tables
 * @param {(id: string) => boolean} stays
 */
function keeping(tables, stays) {
  return withSeats(tables, (seat) => seat.filter(stays))
    .map(({ seats, deck }) => ({ seats: seats.filter((seat) => seat.length), deck }))
    .filter(({ seats }) => seats.length);
}

/** @type {(tables: Table[], change: (seat: Seat) => Seat) => Table[]} */
function withSeats(tables, change) {
  return tables.map(({ seats, deck }) => ({ seats: seats.map(change), deck }));
}

/**
 * In order, in the fewest parts, whose sizes differ by one at most.
 * @template Item
 * @param {Item[]} items
 * @param {number} most
 */
function inEvenParts(items, most) {
  const count = Math.ceil(items.length / most);
  const start = (/** @type {number} */ part) => Math.ceil((part * items.length) / count);
  return Array.from({ length: count }, (_, part) => items.slice(start(part), start(part + 1)));
}
