// The class at its tables. A pupil is moved with two taps: on their name, and on where they go.

import { div, focusOn, h } from "../../core/dom.js";
import { initial } from "../../shared/layout.js";
import { ARROWS, button } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { announce } from "../../ui/notices.js";
import { t } from "../strings/index.js";
import { LARGEST_TEAM } from "./arrangement.js";
import { deckWarning, tableDeckMenu } from "./table-decks.js";

/** @import { Move, Seat } from "./arrangement.js" */
/** @import { PlanDraft } from "./plan-draft.js" */

export class SeatingPlan {
  /** The id of the pupil who is being moved. */
  #picked = "";
  #draft;

  /** @param {PlanDraft} draft */
  constructor(draft) {
    this.#draft = draft;
  }

  /** @param {(() => void) | null} seatAsLastTime */
  draw(seatAsLastTime) {
    const draft = this.#draft;
    const { tables } = draft.plan;
    if (!draft.present.includes(this.#picked)) this.#picked = "";
    const help = this.#picked ? t.plan.whereTo(this.#nameOf(this.#picked)) : t.plan.howToMove;
    const tools = [
      button([icon("turn"), t.plan.shuffle], () => draft.shuffle(), { class: "small" }),
      seatAsLastTime &&
        button([icon("undo"), t.plan.asLastTime], seatAsLastTime, { class: "small" }),
    ];
    const newTable = this.#place([icon("plus"), t.plan.newTable], tables.length, t.plan.newTable);
    return h(
      "section",
      {
        class: ["stack seating-plan", this.#picked && "moving"],
        key: "seating",
        onkeydown: this.#onKey,
      },
      div("row spread", h("h2", null, t.plan.seatingPlan), div("row", tools)),
      h("p", { class: "soft seating-help" }, help),
      h(
        "ul",
        { class: "plain planned-tables" },
        tables.map(({ seats }, place) => this.#table(seats, place)),
        h("li", { class: "new-table", key: "new" }, newTable),
      ),
    );
  }

  /**
   * @param {Seat[]} seats
   * @param {number} place
   */
  #table(seats, place) {
    const draft = this.#draft;
    const title = t.lesson.table(place + 1);
    const empty = Array.from({ length: draft.tableSize - seats.length }, () =>
      this.#place([icon("robot"), t.plan.robot], place, `${t.plan.robot}: ${title}`),
    );
    return h(
      "li",
      { class: "planned-table" },
      h("h3", null, title),
      seats.map((seat) => this.#seat(seat)),
      empty,
      draft.spec.hasDeck && tableDeckMenu(draft, place),
      deckWarning(draft, draft.tableDecks[place]),
    );
  }

  /** @param {Seat} seat */
  #seat(seat) {
    const picked = this.#picked;
    const names = seat.map((id) => this.#nameOf(id));
    const members = seat.map((id, place) => {
      const onclick = () => {
        if (picked && picked !== id) this.#move({ swapWith: id });
        else this.#pick(picked ? "" : id);
      };
      const own = {
        type: "button",
        class: "planned-pupil",
        key: id,
        "aria-pressed": id === picked,
      };
      return h("button", { ...own, onclick }, initial(names[place]), h("span", null, names[place]));
    });
    const label = t.plan.teamUp(names.join(" & "));
    const onclick = () => this.#move({ teamWith: seat[0] });
    const joining = {
      type: "button",
      class: "team-up",
      "aria-label": label,
      title: label,
      onclick,
    };
    const hasRoom = picked && !seat.includes(picked) && seat.length < LARGEST_TEAM;
    const isTeam = seat.length > 1;
    return h(
      "div",
      {
        class: ["planned-seat", isTeam && "team"],
        ...(isTeam && { role: "group", "aria-label": t.team }),
      },
      h("div", null, members),
      hasRoom && h("button", joining, icon("people")),
    );
  }

  /**
   * A seat that nobody has.
   * @param {Child} face
   * @param {number} table
   * @param {string} label
   */
  #place(face, table, label) {
    const own = {
      type: "button",
      class: "free-seat",
      disabled: !this.#picked,
      "aria-label": label,
    };
    return h("button", { ...own, onclick: () => this.#move({ table }) }, face);
  }

  /** @param {string} id */
  #pick(id) {
    this.#picked = id;
    this.#draft.changed();
    if (id) announce(t.plan.whereTo(this.#nameOf(id)));
  }

  /** @param {Move} move */
  #move(move) {
    const [id, draft] = [this.#picked, this.#draft];
    this.#picked = "";
    draft.move(id, move);
    const place = draft.plan.tables.findIndex(({ seats }) => seats.flat().includes(id));
    announce(t.plan.movedTo(this.#nameOf(id), place + 1));
    focusOn(`.planned-pupil[data-key="${id}"]`, { preventScroll: true });
  }

  /**
   * Up and down go from seat to seat, and left and right from table to table.
   * @param {KeyboardEvent} event
   */
  #onKey = (event) => {
    if (event.key === "Escape") return this.#pick("");
    const [here, arrow] = [/** @type {HTMLElement} */ (event.target), ARROWS[event.key]];
    if (!arrow || !here.matches(".planned-tables button")) return;
    event.preventDefault();
    const [right, up] = arrow;
    const stops = up ? ".planned-pupil, .free-seat:enabled" : ".planned-tables > li";
    const all = [...document.querySelectorAll(stops)];
    const from = here.matches(".team-up") ? here.previousElementSibling?.lastElementChild : here;
    const next = all[all.findIndex((stop) => stop.contains(from ?? null)) + right - up];
    const target = up ? next : next?.querySelector("button:enabled");
    if (target instanceof HTMLElement) target.focus();
  };

  /** @param {string} id */
  #nameOf(id) {
    return this.#draft.pupils.find((pupil) => pupil.id === id)?.label ?? "";
  }
}
