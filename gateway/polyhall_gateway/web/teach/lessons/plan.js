// Choosing a lesson's game, class and tables.

import { account } from "../../core/account.js";
import { get, post } from "../../core/api.js";
import { div, h } from "../../core/dom.js";
import { listDecks } from "../../core/lists.js";
import { goAfter } from "../../core/router.js";
import { savedLessons } from "../../core/saved-tokens.js";
import { tab } from "../../core/storage.js";
import { GAMES, specOf } from "../../games/registry.js";
import { gameArt } from "../../shared/art.js";
import { heading } from "../../shared/layout.js";
import { optionChoices, optionsFor, yesOrNo } from "../../shared/options.js";
import { LEVELS, levelName } from "../../shared/seats.js";
import { choicesFor, field, form, menu, submitButton } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { reasonFor } from "../../ui/notices.js";
import { listClasses } from "../dashboard.js";
import { deckName } from "../decks/names.js";
import { TO_DASHBOARD } from "../layout.js";
import { t } from "../strings/index.js";

const USUAL = {
  game: GAMES[0].kind,
  classId: "",
  absent: /** @type {string[]} */ ([]),
  byCode: false,
  tableSize: 4,
  level: /** @type {Api.AiLevel} */ ("easy"),
  deck: "standard",
  sameCards: true,
  seconds: /** @type {number | null} */ (null),
  hints: false,
};
/** @typedef {typeof USUAL & Choices} Plan */

const KINDS = GAMES.map(({ kind }) => kind);
const LESSON_LEVELS = LEVELS.filter((level) => level !== "expert");
const TABLE_SIZES = [2, 3, 4, 5, 6];

/** @type {OpenScreen} */
export async function openPlan(screen) {
  const { signal, query } = screen;
  const draftKey = `plan.${query}`;
  const [classes, decks] = await Promise.all([
    account() ? listClasses(signal) : [],
    listDecks(signal, query.get("deck")),
  ]);
  /** @type {Plan} */
  const plan = tab.get(draftKey) ?? {
    ...USUAL,
    game: KINDS.find((kind) => kind === query.get("game")) ?? USUAL.game,
    classId: query.get("class") ?? classes[0]?.id ?? "",
    deck: query.get("deck") ?? USUAL.deck,
  };
  /** @type {Api.Person[]} */
  let pupils = [];
  let refusal = "";

  /** @param {Partial<Plan>} [changes] */
  function change(changes) {
    tab.set(draftKey, Object.assign(plan, changes));
    refusal = "";
    draw();
  }

  /** @param {string} id */
  async function loadPupils(id) {
    const found = id ? (await get(`/v1/classes/${encodeURIComponent(id)}`, { signal })).pupils : [];
    if (id !== plan.classId) return;
    pupils = found;
    // A draft may name a pupil who has left the class since.
    plan.absent = plan.absent.filter((absent) => pupils.some((pupil) => pupil.id === absent));
    draw();
  }

  const choice = choicesFor(plan, change);
  const { asks } = t.plan;

  function people() {
    const options = [...classes.map(({ id, name }) => [id, name]), ["", t.plan.anyone]];
    const onchange = (/** @type {{target: HTMLSelectElement}} */ { target }) => {
      change({ classId: target.value, absent: [] });
      loadPupils(plan.classId).catch(screen.fail);
    };
    const sizes = TABLE_SIZES.filter((size) => size <= specOf(plan.game).seats.most);
    return [
      classes.length > 0 && field(t.plan.schoolClass, menu(options, { onchange }, plan.classId)),
      plan.classId &&
        choice("byCode", asks.byCode, [false, true], (code) => t.plan.seating[Number(code)]),
      sizes.length > 1 && choice("tableSize", asks.tableSize, sizes),
      choice("level", asks.level, LESSON_LEVELS, levelName),
    ];
  }

  function rules() {
    const spec = specOf(plan.game);
    const options = decks.map((deck) => [deck.id, deckName(deck)]);
    const onchange = (/** @type {{target: HTMLSelectElement}} */ { target }) =>
      change({ deck: target.value });
    return [
      spec.hasDeck && field(t.plan.deck, menu(options, { onchange }, plan.deck)),
      spec.hasDeck && choice("sameCards", asks.sameCards, [true, false], yesOrNo),
      optionChoices(choice, lessonSettings(spec), asks.seconds),
    ];
  }

  /** Gives the new lesson's address. */
  async function layTables() {
    /** @type {Api.Lesson} */
    const { id, game, created_at, lesson_token, tables } = await post("/v1/lessons", bodyOf(plan));
    if (lesson_token) savedLessons.save({ id, game, created_at, token: lesson_token });
    tab.set(draftKey, null);
    return `#/teach/lessons/${id}${tables.length ? "" : "/code"}`;
  }

  async function start() {
    try {
      await goAfter(layTables, { replace: true });
    } catch (error) {
      refusal = reasonFor(error);
      draw();
    }
  }

  function draw() {
    // Games may share a setting's key, and not its values.
    for (const { key, values, usual } of lessonSettings(specOf(plan.game))) {
      if (!values.includes(plan[key])) plan[key] = usual;
    }
    const games = choice("game", asks.game, KINDS, gameLabel);
    screen.show(
      t.dashboard.start,
      heading(t.dashboard.start, TO_DASHBOARD),
      form(
        start,
        { class: "panel lesson-plan" },
        games,
        div("stack", people()),
        div("stack", rules()),
        plan.classId &&
          !plan.byCode &&
          attendance(pupils, plan.absent, (absent) => change({ absent })),
        h("p", { class: "refusal", role: "alert", key: "refusal" }, refusal),
        submitButton([icon("play"), t.plan.start]),
      ),
    );
  }
  await loadPupils(plan.classId);
}

/** @param {Api.GameKind} kind */
const gameLabel = (kind) => [gameArt(specOf(kind)), specOf(kind).title];

/** @param {GameSpec} spec */
function lessonSettings({ settings }) {
  return settings.filter(({ inLessons }) => inLessons);
}

/** @param {Plan} plan */
function bodyOf(plan) {
  const spec = specOf(plan.game);
  const seating = plan.byCode ? { by_code: true } : { absent: plan.absent };
  return {
    game: plan.game,
    options: optionsFor(spec, plan),
    ai: plan.level,
    ...(spec.seats.most > 2 && { table_size: plan.tableSize }),
    ...(spec.hasDeck && { same_cards: plan.sameCards }),
    ...(plan.classId && { class_id: plan.classId, ...seating }),
  };
}

/**
 * @param {Api.Person[]} pupils
 * @param {string[]} absent
 * @param {(absent: string[]) => void} mark
 */
function attendance(pupils, absent, mark) {
  const boxes = pupils.map(({ id, name }) => {
    const isHere = !absent.includes(id);
    const onchange = () => mark(isHere ? [...absent, id] : absent.filter((other) => other !== id));
    const box = h("input", { type: "checkbox", checked: isHere, onchange });
    return h("label", { key: id }, box, name);
  });
  const legend = h("legend", null, t.plan.present(pupils.length - absent.length, pupils.length));
  return h("fieldset", { key: "attendance" }, legend, div("name-list", boxes));
}
