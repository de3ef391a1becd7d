// Building a deck: draw its polygons on dotted paper, and choose its cards.

import { Problem, post } from "../../core/api.js";
import { boundText, div, focusOn, h, loadStyles } from "../../core/dom.js";
import { go, goAfter } from "../../core/router.js";
import { PILES } from "../../shared/cards/cards.js";
import { BLANK, Drawing } from "../../shared/drawing/drawing.js";
import { Pencil } from "../../shared/drawing/pencil.js";
import { markedReason, sheet } from "../../shared/drawing/sheet.js";
import { heading } from "../../shared/layout.js";
import { sketch } from "../../shared/polygons/polygon.js";
import { button, choicesFor, confirmed, field, form, submitButton } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { announce, toast } from "../../ui/notices.js";
import { TO_DASHBOARD } from "../layout.js";
import { t } from "../strings/index.js";
import { Draft } from "./draft.js";
import { pileChooser } from "./piles.js";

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
  const { draft } = deck;
  const newPencil = () => new Pencil(new Drawing(deck, draft.grid));
  let pencil = newPencil();

  async function addPolygon() {
    if (draft.corners.length < 3) return toast(t.builder.tooFewCorners);
    const drawn = draft.corners.map(pencil.paper.placeOf);
    try {
      /** @type {Api.Analysis} */
      const { vertices } = await post("/v1/geometry/analyze", { vertices: drawn });
      announce(t.builder.added(deck.addPolygon(vertices)));
    } catch (error) {
      if (!(error instanceof Problem && error.code === "invalid_polygon")) throw error;
      deck.problem = error;
      deck.changed();
    }
  }

  const choice = choicesFor(draft, () => {
    pencil = newPencil();
    deck.edit(BLANK);
  });

  /** @returns {Promise<void>} */
  async function save() {
    if (!draft.polygons.length) return toast(t.builder.needsPolygon);
    if (!draft.angle_cards.length || !draft.side_cards.length) return toast(t.builder.needsCards);
    try {
      await goAfter(async () => `#/teach/decks/${await deck.save()}`, { replace: true });
    } catch (error) {
      if (!(error instanceof Problem && error.code === "stale_version")) throw error;
      if (screen.signal.aborted) return;
      if (!(await confirmed(t.builder.overtaken, t.builder.theirsGoes, t.builder.replace))) return;
      deck.edit({ revision: null });
      await save();
    }
  }

  async function startOver() {
    if (!(await confirmed(t.builder.sure, t.builder.changesGo, t.builder.startOver))) return;
    deck.discard();
    go(location.hash);
  }

  deck.changed = () => {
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
          field(t.builder.name, h("input", { ...naming, required: true, maxlength: 80 })),
          submitButton([icon("check"), t.builder.save]),
          button(t.builder.startOver, startOver, { class: "quiet" }),
        ),
      ),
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
          choice("grid", t.builder.paper, GRIDS, (grid) => t.builder.grids[grid]),
          polygonList(deck),
        ),
      ),
      h("h2", null, t.builder.chooseCards),
      PILES.map((pile) => pileChooser(deck, pile)),
    );
  };
  deck.changed();
}

/** @param {Draft} deck */
function polygonList(deck) {
  const { polygons } = deck.draft;
  const tiles = polygons.map(({ id, vertices }) => {
    const remove = () => {
      deck.edit({ polygons: polygons.filter((polygon) => polygon.id !== id) });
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
  ];
}
