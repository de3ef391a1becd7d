// A polygon on a turntable, and where the tools lie on it. It measures, and judges nothing.
// Places are in the turntable's own frame, with y downwards. Angles are in degrees, clockwise.

/** @typedef {{x: number, y: number}} Place */
/** @typedef {Place & {angle: number}} Pose */
/** @typedef {"hand" | "square" | "ruler"} Tool */

/** How far the polygon reaches from the middle, once it is magnified. */
export const REACH = 380;
/** The ruler's unit, on a question's sheet. */
const UNIT = 100;
/** A side this near to level settles there. */
const SETTLING_DEGREES = 7;
/** A tool that is dropped this near to a corner or a side slips into place. */
const PULL = { square: 170, ruler: 120 };

export class Turntable {
  /** @type {Tool} */
  tool = "hand";
  turn = 0;
  /** @type {Pose} */
  pose = { x: 0, y: 0, angle: 0 };
  /** @type {number | null} The corner or side that the tool lies on. */
  seat = null;
  /** @type {number[]} The last two sides that the ruler lay on, which keep a pencil line. */
  ruled = [];

  /** @param {Api.Point[]} vertices */
  constructor(vertices) {
    const [xs, ys] = [vertices.map(([x]) => x), vertices.map(([, y]) => -y)];
    const [left, top] = [xs, ys].map((all) => (Math.min(...all) + Math.max(...all)) / 2);
    const scale = REACH / Math.max(...xs.map((x, at) => Math.hypot(x - left, ys[at] - top)));
    const corners = xs.map((x, at) => ({
      x: (x - left) * scale,
      y: (ys[at] - top) * scale,
      letter: String.fromCharCode(65 + at),
    }));
    const area = corners.reduce((sum, { x, y }, at) => {
      const next = corners[(at + 1) % corners.length];
      return sum + x * next.y - y * next.x;
    }, 0);
    // Going clockwise, the inside is always on the right.
    if (area < 0) corners.reverse();
    this.unit = UNIT * scale;
    /** Each with the side that leaves it. */
    this.corners = corners.map((corner, at) => {
      const [back, ahead] = [
        corners[(at || corners.length) - 1],
        corners[(at + 1) % corners.length],
      ];
      const angle = bearing(corner, ahead);
      const letters = [corner.letter, ahead.letter];
      return {
        ...corner,
        angle,
        inside: wrapped(bearing(corner, back) - angle),
        length: distance(corner, ahead),
        // As the referee names it.
        side: (area < 0 ? letters.reverse() : letters).join(""),
      };
    });
  }

  /** @param {Tool} tool */
  take(tool) {
    this.tool = tool;
    this.ruled = [];
    this.seat = null;
    if (tool !== "hand") this.#lay(this.#nearest(this.fromScreen({ x: -REACH / 2, y: REACH })));
  }

  /**
   * The tool goes to the next corner or side. With none, the next side turns to the bottom.
   * @param {1 | -1} direction
   */
  step(direction) {
    const count = this.corners.length;
    if (this.tool === "hand") {
      const turns = this.#turnsToLevel().map((by) => wrapped(by * direction - 0.01) + 0.01);
      this.turn += direction * Math.min(...turns);
    } else if (this.seat === null) this.#lay(this.#nearest(this.pose));
    else this.#lay((this.seat + direction + count) % count);
  }

  /** After turning by hand. */
  settle() {
    const turns = this.#turnsToLevel().map((by) => wrapped(by + 45, 90) - 45);
    const [least] = turns.sort((one, other) => Math.abs(one) - Math.abs(other));
    if (Math.abs(least) < SETTLING_DEGREES) this.turn += least;
  }

  /**
   * The tool keeps its direction, so a ruler can be slid from one side to compare another.
   * @param {Place} place
   */
  slideTo({ x, y }) {
    this.pose = { x, y, angle: this.pose.angle };
    this.seat = null;
  }

  /**
   * The corner or side that the tool would slip into, if it were let go here.
   * @param {Place} place
   */
  targetAt(place) {
    if (this.tool === "hand") return null;
    const at = this.#nearest(place);
    return this.#gap(at, place) < PULL[this.tool] ? at : null;
  }

  /** @param {Place} place */
  dropAt(place) {
    const at = this.targetAt(place);
    if (at !== null) this.#lay(at);
  }

  /** @param {Place} place */
  fromScreen(place) {
    return moved({ x: 0, y: 0 }, bearing({ x: 0, y: 0 }, place) - this.turn, distance(place));
  }

  /** @param {number} at */
  #lay(at) {
    const { x, y, angle } = this.corners[at];
    // The short way round.
    this.pose = { x, y, angle: this.pose.angle + wrapped(angle - this.pose.angle + 180) - 180 };
    this.seat = at;
    if (this.tool === "ruler")
      this.ruled = [...this.ruled.filter((old) => old !== at), at].slice(-2);
  }

  /** For each side, the turn that brings it to the bottom. */
  #turnsToLevel() {
    return this.corners.map(({ angle }) => 180 - angle - this.turn);
  }

  /** @param {Place} place */
  #nearest(place) {
    const gaps = this.corners.map((_, at) => this.#gap(at, place));
    return gaps.indexOf(Math.min(...gaps));
  }

  /** @type {(at: number, place: Place) => number} */
  #gap(at, place) {
    const corner = this.corners[at];
    if (this.tool === "square") return distance(corner, place);
    const along =
      distance(corner, place) * Math.cos(radians(bearing(corner, place) - corner.angle));
    const foot = moved(corner, corner.angle, Math.max(0, Math.min(corner.length, along)));
    return distance(foot, place);
  }
}

/** @type {(from: Place, to: Place) => number} */
export const bearing = (from, to) => (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;

/** @type {(from: Place, to?: Place) => number} */
export const distance = (from, to = { x: 0, y: 0 }) => Math.hypot(to.x - from.x, to.y - from.y);

/** @type {(from: Place, angle: number, far: number) => Place} */
export const moved = ({ x, y }, angle, far) => ({
  x: x + far * Math.cos(radians(angle)),
  y: y + far * Math.sin(radians(angle)),
});

/** @type {(angle: number, whole?: number) => number} */
export const wrapped = (angle, whole = 360) => ((angle % whole) + whole) % whole;

const radians = (/** @type {number} */ angle) => (angle * Math.PI) / 180;
