// The teacher's first screen: classes, lessons and decks.

import { account } from "../core/account.js";
import { get } from "../core/api.js";
import { h, section } from "../core/dom.js";
import { language } from "../core/language.js";
import { everyPage, listDecks } from "../core/lists.js";
import { savedLessons } from "../core/saved-tokens.js";
import { GAMES } from "../games/registry.js";
import { gameArt } from "../shared/art.js";
import { heading, tileContent, tileSection } from "../shared/layout.js";
import { icon } from "../ui/icons.js";
import { deckName } from "./decks/names.js";
import { unsavedDeckTiles } from "./decks/unsaved.js";
import { exportLink, lessonTile } from "./layout.js";
import { t } from "./strings/index.js";

const MOST_LESSONS_SHOWN = 12;

/** @type {OpenScreen} */
export async function openDashboard(screen) {
  const { signal } = screen;
  const [classes, decks] = await Promise.all([account() && listClasses(signal), listDecks(signal)]);
  const lessons = classes ? await hostedLessonTiles(classes, signal) : savedLessonTiles();
  screen.show(
    t.dashboard.title,
    heading(t.dashboard.title, null, classes && exportLink()),
    section(
      "tile-section",
      t.dashboard.start,
      h("p", { class: "soft" }, classes ? t.dashboard.startHosted : t.dashboard.startOpen),
      h("ul", { class: "plain game-links" }, GAMES.map(gameLink)),
    ),
    classes &&
      tileSection(t.dashboard.classes, [
        ...classes.map(classTile),
        addTile(t.roster.title, "#/teach/roster"),
      ]),
    lessons.length > 0 && tileSection(t.dashboard.lessons, lessons),
    tileSection(t.dashboard.decks, [
      ...unsavedDeckTiles(),
      ...decks.map(deckTile),
      addTile(t.builder.title, "#/teach/new-deck"),
    ]),
  );
}

/**
 * In the order of their names.
 * @param {AbortSignal} signal
 * @returns {Promise<Api.SchoolClass[]>}
 */
export async function listClasses(signal) {
  const classes = await everyPage("/v1/classes", "classes", { signal });
  return classes.sort((one, other) => one.name.localeCompare(other.name, language));
}

/**
 * @param {Api.SchoolClass[]} classes
 * @param {AbortSignal} signal
 */
async function hostedLessonTiles(classes, signal) {
  /** @type {Api.LessonList} */
  const { lessons } = await get("/v1/lessons", { query: { limit: MOST_LESSONS_SHOWN }, signal });
  return lessons.map((lesson) => {
    const name = classes.find(({ id }) => id === lesson.class_id)?.name;
    return lessonTile(lesson, [name, t.lesson.statuses[lesson.status]].filter(Boolean).join(" · "));
  });
}

function savedLessonTiles() {
  const latest = savedLessons.all().slice(0, MOST_LESSONS_SHOWN);
  return latest.map((lesson) => lessonTile(lesson));
}

/** @param {GameSpec} spec */
function gameLink(spec) {
  const href = `#/teach/new-lesson?game=${spec.kind}`;
  const face = [gameArt(spec), h("strong", null, spec.title)];
  return h("li", null, h("a", { class: "panel", href }, face));
}

/** @param {Api.SchoolClass} schoolClass */
function classTile({ id, name, school, pupil_ids }) {
  const picture = h("span", { class: "tile-emblem" }, icon("people"));
  const face = tileContent(picture, name, t.pupils(pupil_ids.length), school);
  return h("a", { class: "panel tile", href: `#/teach/classes/${id}` }, face);
}

/** @param {Api.DeckSummary} deck */
function deckTile(deck) {
  const size = t.deck.size(deck.polygon_count, deck.angle_card_count + deck.side_card_count);
  const face = tileContent(h("span", { class: "deck-emblem" }), deckName(deck), size);
  return h("a", { class: "panel tile", href: `#/teach/decks/${deck.id}` }, face);
}

/** @type {(text: string, href: string) => Element} */
const addTile = (text, href) => h("a", { class: "tile add-tile", href }, icon("plus"), text);
