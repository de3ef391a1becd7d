// Building a deck: draw its polygons on dotted paper, and choose its cards.

import { Problem, post } from "../../core/api.js";
import { boundText, div, focusOn, h, loadStyles } from "../../core/dom.js";
import { go, goAfter } from "../../core/router.js";
import { sentToSignIn } from "../../core/sign-in-redirect.js";
import { PILES } from "../../shared/cards/cards.js";
import { BLANK, Drawing } from "../../shared/drawing/drawing.js";
import { Pencil } from "../../shared/drawing/pencil.js";
import { markedReason, sheet } from "../../shared/drawing/sheet.js";
import { heading } from "../../shared/layout.js";
import { sketch } from "../../shared/polygons/polygon.js";
import { button, choicesFor, confirmed, field, form, submitButton } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { announce, runAlone, toast } from "../../ui/notices.js";
import { TO_DASHBOARD } from "../layout.js";
import { t } from "../strings/index.js";
import { Draft, isGone } from "./draft.js";
import { pileChooser } from "./piles.js";
import { shortfalls } from "./shortness.js";

const GRIDS = /** @type {const} */ (["square", "triangular"]);

/**
 * @param {import("../../core/router.js").Screen} screen
 * @param {string} id The deck to revise, or "" for a new one.
 */
export async function openBuilder(screen, id) {
  const [deck] = await Promise.all([
    Draft.open(id, screen.query.get("from"), screen.signal),
    loadStyles(import.meta.url, "../../shared/drawing/sheet.css"),
  ]);
  let [grid, pencil] = [deck.draft.grid, new Pencil(new Drawing(deck, deck.draft.grid))];
  /** @type {Promise<string | null> | null} */
  let adding = null;

  /** Gives the new polygon's label, or null if the sheet holds none. */
  async function addDrawn() {
    const { corners } = deck.draft;
    if (corners.length < 3) return null;
    try {
      const drawn = corners.map(pencil.paper.placeOf);
      /** @type {Api.Analysis} */
      const { vertices } = await post("/v1/geometry/analyze", { vertices: drawn });
      return deck.addPolygon(vertices, corners);
    } catch (error) {
      if (!(error instanceof Problem && error.code === "invalid_polygon")) throw error;
      deck.problem = error;
      deck.changed();
      return null;
    }
  }

  /** Save may be pressed before Add has had its answer. */
  function addOnce() {
    adding ??= addDrawn().finally(() => (adding = null));
    return adding;
  }

  async function addPolygon() {
    if (deck.draft.corners.length < 3) return toast(t.builder.tooFewCorners);
    const label = await addOnce();
    if (label) announce(t.builder.added(label));
  }

  /**
   * A polygon goes into the deck, and anything else only with the teacher's word.
   * @param {string} yes
   */
  async function clearedSheet(yes) {
    const label = await addOnce();
    if (label) toast(t.builder.added(label));
    if (pencil.drawing.isBlank) return true;
    if (screen.signal.aborted) return false;
    if (!(await confirmed(t.builder.unfinished, t.builder.drawingGoes, yes))) return false;
    deck.edit(BLANK);
    return true;
  }

  const paper = { grid };
  const choice = choicesFor(paper, () => runAlone(paper, changePaper));

  async function changePaper() {
    deck.changed();
    try {
      if (await clearedSheet(t.builder.changePaper)) deck.edit({ ...paper, ...BLANK });
    } finally {
      paper.grid = grid;
      deck.changed();
    }
  }

  async function save() {
    const { angle_cards, side_cards } = deck.draft;
    if (!angle_cards.length || !side_cards.length) return toast(t.builder.needsCards);
    try {
      if (!(await clearedSheet(t.builder.saveWithout))) return;
      if (!deck.draft.polygons.length) return toast(t.builder.needsPolygon);
      await store();
    } catch (error) {
      // The session may have expired. The draft waits for the same person's next.
      if (screen.signal.aborted || !(await sentToSignIn())) throw error;
    }
  }

  /** @returns {Promise<void>} */
  async function store() {
    try {
      await goAfter(async () => `#/teach/decks/${await deck.save()}`, { replace: true });
    } catch (error) {
      const isOvertaken = error instanceof Problem && error.code === "stale_version";
      if (!isOvertaken && !(deck.id && isGone(error))) throw error;
      const { title, means, yes } = isOvertaken ? t.builder.overtaken : t.builder.deleted;
      if (screen.signal.aborted || !(await confirmed(title, means, yes))) return;
      if (!isOvertaken) deck.id = "";
      deck.edit({ revision: null });
      await store();
    }
  }

  async function startOver() {
    if (!(await confirmed(t.builder.sure, t.builder.changesGo, t.builder.startOver))) return;
    deck.discard();
    go(location.hash);
  }

  deck.changed = () => {
    const { draft } = deck;
    if (grid !== draft.grid) {
      grid = paper.grid = draft.grid;
      pencil = new Pencil(new Drawing(deck, grid));
    }
    const title = id ? t.builder.editing : t.builder.title;
    const naming = boundText(draft.name, (name) => deck.edit({ name }));
    screen.show(
      title,
      heading(
        title,
        TO_DASHBOARD,
        form(
          save,
          { class: "row adding" },
          field(
            t.builder.name,
            h("input", { ...naming, name: "name", required: true, maxlength: 80 }),
          ),
          submitButton([icon("check"), t.builder.save]),
          button(t.builder.startOver, startOver, { class: "quiet" }),
        ),
      ),
      h("div", { key: "risk", role: "status" }, deck.isAtRisk && caution(t.builder.atRisk)),
      div(
        "stack builder",
        sheet(pencil, true, deck.problem),
        h(
          "section",
          { class: "stack" },
          h("h2", { id: "drawing", tabindex: -1 }, t.builder.draw),
          h("p", { class: "soft" }, t.builder.how),
          div(
            "row",
            button([icon("plus"), t.builder.add], addPolygon, { class: "primary" }),
            button([icon("undo"), t.builder.undo], () => pencil.drawing.undo(), {
              "data-repeats": true,
            }),
          ),
          h("p", { class: "refusal", role: "alert" }, deck.problem && markedReason(deck.problem)),
          choice("grid", t.builder.paper, GRIDS, (each) => t.builder.grids[each]),
          polygonList(deck),
          h("div", { key: "short", role: "status" }, shortfalls(draft).map(caution)),
        ),
      ),
      h("h2", null, t.builder.chooseCards),
      PILES.map((pile) => pileChooser(deck, pile)),
    );
  };
  deck.changed();

  const { signal } = screen;
  deck.followOtherTabs(() => {
    toast(t.builder.endedElsewhere);
    go(location.hash);
  }, signal);
  addEventListener("beforeunload", (event) => deck.isAtRisk && event.preventDefault(), { signal });
}

/** @param {string} text */
function caution(text) {
  return h("p", { class: "caution" }, icon("flag"), text);
}

/** @param {Draft} deck */
function polygonList(deck) {
  const { polygons, removed = [] } = deck.draft;
  const tiles = polygons.map(({ id, vertices }) => {
    const remove = () => {
      deck.remove({ id, vertices });
      focusOn("#drawing", { preventScroll: true });
    };
    return h(
      "li",
      { class: "polygon-tile", key: id },
      sketch(vertices),
      h("span", { class: "tile-label" }, id),
      button(icon("cross"), remove, { class: "small", "aria-label": t.builder.remove(id) }),
    );
  });
  const gap = h("li", { class: "polygon-gap", key: "gap", "aria-hidden": true });
  return [
    h("h3", null, t.builder.inDeck(polygons.length)),
    h("ul", { class: "tiles deck-polygons draft-polygons" }, tiles, gap),
    removed.slice(-1).map(({ id }) =>
      div(
        "row",
        button([icon("undo"), t.builder.putBack(id)], () => deck.putBack(), { class: "quiet" }),
      ),
    ),
  ];
}
