// A drawing so far: its ink, the corners that come of it, and the way back.

import { Problem, post } from "../../core/api.js";
import { distance, fittedToSheet, PAPERS } from "./paper.js";
import { cornersTraced, dotsTraced } from "./tracing.js";

/**
 * @typedef {object} Marks
 * @property {Api.Point[]} corners
 * @property {Api.Point[][]} ink The strokes that the corners came from. On a grid, their dots.
 */
/** @typedef {Marks & {past: Marks[]}} Kept */
/**
 * Whatever keeps the drawing, and shows it again when it changes.
 * @typedef {object} DrawingOwner
 * @property {Partial<Kept>} draft
 * @property {(changes: Partial<Kept>) => void} edit
 * @property {() => void} changed
 * @property {AbortSignal} [signal]
 */

/** @type {Kept} */
export const BLANK = { corners: [], ink: [], past: [] };

const MOST_CORNERS = 40;
const MOST_UNDONE = 40;

export class Drawing {
  /** @type {{ink: string, problem: Problem} | null} */
  #unread = null;
  /** Whether the polygon has had its verdict, so that the next line starts another. */
  isJudged = false;

  /**
   * @param {DrawingOwner} owner
   * @param {Api.Grid} grid
   * @param {string | null} [token] Whose quota straightening spends.
   */
  constructor(owner, grid, token) {
    this.owner = owner;
    this.token = token;
    this.paper = PAPERS[grid];
    this.isFreehand = grid === "none";
    this.straighten();
  }

  get corners() {
    return this.owner.draft.corners ?? [];
  }

  get ink() {
    return this.owner.draft.ink ?? [];
  }

  get isBlank() {
    return !this.corners.length && !this.ink.length;
  }

  /** Whether there is ink that has not become a polygon. */
  get isRough() {
    return this.isFreehand && this.ink.length > 0 && !this.corners.length;
  }

  /** Why it has not, once that is known. */
  get problem() {
    const isCurrent = this.isRough && this.#unread?.ink === JSON.stringify(this.ink);
    return isCurrent ? this.#unread?.problem : undefined;
  }

  /** @param {Api.Point} spot */
  addCorner(spot) {
    const { corners, ink } = this;
    const isTaken = corners.some((corner) => distance(corner, spot) < 0.01);
    if (isTaken || corners.length >= MOST_CORNERS) return;
    // Tracing may go on from the new corner.
    const joined = this.isFreehand || !ink.length ? [] : [[...corners, spot]];
    this.#change({ corners: [...corners, spot], ink: joined });
  }

  /** @param {Api.Point[]} corners */
  moveCorners(corners) {
    this.#change({ corners, ink: this.isFreehand ? this.ink : [] });
  }

  /** @param {Api.Point[]} stroke Places on the sheet. */
  addStroke(stroke) {
    const before = this.isJudged ? BLANK : this;
    if (this.isFreehand) return this.#change({ corners: [], ink: [...before.ink, stroke] });
    const dots = dotsTraced(this.paper, stroke);
    if (dots.length < 2) return this.addCorner(dots[0]);
    const ink = [...(before.ink.length ? before.ink : [before.corners]), dots];
    this.#change({ corners: cornersTraced(ink).slice(0, MOST_CORNERS), ink });
  }

  /** Takes back a stroke, a tap or a drag. Corners that were given, as by a hint, go one by one. */
  undo() {
    const past = this.owner.draft.past ?? [];
    const before = past.at(-1) ?? { corners: this.corners.slice(0, -1), ink: [] };
    this.owner.edit({ ...before, past: past.slice(0, -1) });
    this.straighten();
  }

  /** Asks the server what polygon the ink means, and waits out any outage. */
  async straighten() {
    if (!this.isRough) return;
    const [strokes, asked] = [this.ink, JSON.stringify(this.ink)];
    const { token, owner } = this;
    const isStillWanted = () => this.isRough && JSON.stringify(this.ink) === asked;
    this.#unread = null;
    try {
      const options = { token, signal: owner.signal, endless: true, seconds: 8 };
      /** @type {Api.Recognition} */
      const { vertices } = await post("/v1/geometry/recognize", { strokes }, options);
      if (isStillWanted()) owner.edit({ corners: fittedToSheet(vertices) });
    } catch (problem) {
      if (owner.signal?.aborted) return;
      if (!(problem instanceof Problem)) throw problem;
      if (!isStillWanted()) return;
      this.#unread = { ink: asked, problem };
      owner.changed();
    }
  }

  /** @param {Marks} marks */
  #change(marks) {
    const { corners, ink, owner } = this;
    const past = [...(owner.draft.past ?? []), { corners, ink }].slice(-MOST_UNDONE);
    owner.edit({ ...marks, past });
    this.straighten();
  }
}
