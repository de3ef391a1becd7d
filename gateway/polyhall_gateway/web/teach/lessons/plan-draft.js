// A lesson that is being set up. It outlives a reload, and holds no names.

import { tab } from "../../core/storage.js";
import { GAMES, specOf } from "../../games/registry.js";
import { allows, optionsFor } from "../../shared/options.js";
import { fitted, moved, seatsOf, shuffledSeats, spread } from "./arrangement.js";

/** @import { Move, Table } from "./arrangement.js" */

const USUAL = {
  game: GAMES[0].kind,
  classId: "",
  absent: /** @type {string[]} */ ([]),
  byCode: false,
  tableSize: 4,
  teamSize: 1,
  level: /** @type {Api.AiLevel} */ ("easy"),
  deck: "standard",
  sameCards: true,
  seconds: /** @type {number | null} */ (null),
  hints: false,
  autoNextGame: false,
  /** Null until the teacher says. */
  endsLast: /** @type {boolean | null} */ (null),
  tables: /** @type {Table[]} */ ([]),
  /** The teacher chose these places, so that an absence moves nobody else. */
  isArranged: false,
  /** The decks of the first tables that the code opens. */
  codeDecks: [""],
};
/** @typedef {typeof USUAL & Choices} Plan */

export class PlanDraft {
  /** @type {Api.Person[]} */
  pupils = [];
  /** Draws the screen. */
  changed = () => {};
  #key;
  #sizes;

  /**
   * @param {string} key
   * @param {Partial<Plan>} start
   * @param {Api.DeckSummary[]} decks
   */
  constructor(key, start, decks) {
    this.#key = key;
    this.decks = decks;
    /** @type {Plan} */
    this.plan = { ...USUAL, ...start, ...tab.get(key) };
    this.#sizes = { table: this.tableSize, team: this.plan.teamSize };
    this.#mendSettings();
  }

  get spec() {
    return specOf(this.plan.game);
  }

  get tableSize() {
    const { fewest, most } = this.spec.seats;
    return Math.max(fewest, Math.min(most, this.plan.tableSize));
  }

  get seatsClass() {
    return Boolean(this.plan.classId) && !this.plan.byCode;
  }

  get present() {
    return this.pupils.map(({ id }) => id).filter((id) => !this.plan.absent.includes(id));
  }

  /** Each table's own deck, or "" for the lesson's. */
  get tableDecks() {
    const { tables, codeDecks } = this.plan;
    const chosen = this.seatsClass ? tables.map(({ deck }) => deck) : codeDecks;
    const isOnOffer = (/** @type {string} */ id) => this.decks.some((deck) => deck.id === id);
    return chosen.map((id) => (this.spec.hasDeck && isOnOffer(id) ? id : ""));
  }

  /** @param {Partial<Plan>} [changes] */
  change(changes) {
    Object.assign(this.plan, changes);
    this.#mendSettings();
    if (this.pupils.length) this.#reseat();
    tab.set(this.#key, this.plan);
    this.changed();
  }

  /** @param {string} classId */
  chooseClass(classId) {
    this.pupils = [];
    this.change({ classId, absent: [], tables: [], isArranged: false, endsLast: null });
  }

  /** @param {Api.Person[]} pupils A draft may name someone who has left the class since. */
  meet(pupils) {
    this.pupils = pupils;
    this.change({ absent: this.plan.absent.filter((id) => pupils.some((one) => one.id === id)) });
  }

  shuffle() {
    this.change({ tables: this.#shuffled(), isArranged: true });
  }

  /** @type {(pupil: string, move: Move) => void} */
  move(pupil, move) {
    this.change({ tables: moved(this.plan.tables, pupil, move), isArranged: true });
  }

  /**
   * @param {Api.SeatingPlan} earlier
   * @param {number} tableSize
   */
  seatAs(earlier, tableSize) {
    const tables = earlier.tables.map(({ seats, deck }) => ({ seats, deck: deck ?? "" }));
    if (tableSize <= this.spec.seats.most) this.plan.tableSize = tableSize;
    this.#sizes.table = tableSize;
    this.change({ tables, isArranged: true });
  }

  /** @type {(place: number, deck: string) => void} */
  giveDeck(place, deck) {
    const { tables, codeDecks } = this.plan;
    if (!this.seatsClass)
      this.change({ codeDecks: Object.assign([...codeDecks], { [place]: deck }) });
    else {
      tables[place].deck = deck;
      this.change({ isArranged: true });
    }
  }

  forget() {
    tab.set(this.#key, null);
  }

  /** The request for the lesson. With nobody to seat, it leaves the server to say why. */
  get body() {
    const { plan, spec, seatsClass } = this;
    const tables = this.tableDecks.map((deck, place) => ({
      seats: seatsClass ? plan.tables[place].seats : [],
      deck: deck || null,
    }));
    return {
      game: plan.game,
      options: optionsFor(spec, plan),
      ai: plan.level,
      table_size: this.tableSize,
      same_cards: spec.hasDeck && plan.sameCards,
      auto_next_game: plan.autoNextGame,
      class_id: plan.classId || null,
      tables,
      ...(seatsClass ? { absent: plan.absent } : { by_code: true, team_size: plan.teamSize }),
    };
  }

  /** Games may share a setting's key, and not its values. */
  #mendSettings() {
    for (const setting of lessonSettings(this.spec)) {
      if (!allows(setting, this.plan[setting.key])) this.plan[setting.key] = setting.usual;
    }
  }

  #reseat() {
    const { plan, present, tableSize } = this;
    const seated = seatsOf(plan.tables).flat();
    const isSameClass =
      seated.length === present.length && seated.every((id) => present.includes(id));
    if (plan.teamSize !== this.#sizes.team || !(plan.isArranged || isSameClass)) {
      Object.assign(plan, { tables: this.#shuffled(), isArranged: false });
    } else if (tableSize !== this.#sizes.table) {
      plan.tables = spread(seatsOf(plan.tables), tableSize, plan.tables);
    }
    plan.tables = fitted(plan.tables, present, tableSize);
    this.#sizes = { table: tableSize, team: plan.teamSize };
  }

  #shuffled() {
    const seats = shuffledSeats(this.present, this.plan.teamSize);
    return spread(seats, this.tableSize, this.plan.tables);
  }
}

/** @param {GameSpec} spec */
export function lessonSettings({ settings }) {
  return settings.filter(({ inLessons }) => inLessons);
}
