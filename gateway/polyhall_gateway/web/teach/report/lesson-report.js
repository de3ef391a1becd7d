// One lesson's report, for any game.

import { looksOnly } from "../../core/account.js";
import { get } from "../../core/api.js";
import { saveOwnGame, unlessRefused } from "../../core/game-access.js";
import { saveGame } from "../../core/games.js";
import { savedLessons } from "../../core/saved-tokens.js";
import { specOf } from "../../games/registry.js";
import { dateOf, heading } from "../../shared/layout.js";
import { placeAmong } from "../../shared/lesson-games.js";
import { linkButton } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { guestsLink } from "../lessons/guests.js";
import { getWhenReady, notReadyPanel } from "../past-games.js";
import { t } from "../strings/index.js";
import { lessonLink, tomorrowSection } from "./cards.js";
import { downloadButton } from "./downloads.js";
import { lessonCards } from "./lesson-cards.js";
import { printButton, printedLine, ReportPage, refreshButton, SECONDS_TO_REPORT } from "./page.js";
import { mistakeCards, playedPanel } from "./played.js";
import { PracticeOffers } from "./practice-offers.js";
import { pupilsPanel } from "./pupils-panel.js";
import { offerFor } from "./tomorrow.js";

const SECONDS_BETWEEN_LOOKS = 3;

/** @type {OpenScreen} */
export async function openLessonReport(screen, id) {
  const [path, { signal }] = [`/v1/lessons/${id}`, screen];
  const options = { token: savedLessons.tokenOf(id), signal };
  /** @type {Api.Lesson} */
  const lesson = await get(path, options);
  const { game, tables, class_id, created_at } = lesson;
  /** @type {Api.ClassDetail | null} */
  const room = class_id ? await unlessRefused(get(`/v1/classes/${class_id}`, { signal })) : null;
  const page = new ReportPage(screen, room?.id ?? null, !looksOnly() && !room?.removed_at);
  page.saveToken = (gameId, back, signal) => {
    const place = placeAmong(tables, gameId);
    if (!place) return saveOwnGame(gameId, back, signal);
    return saveGame({ id: gameId, game, ...place, back });
  };

  const { title, report: told } = specOf(game);
  const name = [title, room?.name].filter(Boolean).join(" · ");
  /** @param {Child[]} tools */
  const top = (...tools) => [
    heading(t.report.title, [`${name} · ${dateOf(created_at)}`, `#/teach/lessons/${id}`], tools),
    printedLine(`${name} · ${dateOf(created_at)}`),
  ];
  const notReady = () => screen.show(t.report.title, top(), notReadyPanel(t.report.notReady));

  const offers = new PracticeOffers(page);
  if (room) await offers.read();

  /**
   * Only a pupil of the class can be given practice. For guests there is another lesson.
   * @type {(report: Api.Report, found: Api.SharedMisconception) => Child}
   */
  function actionsFor({ skills }, found) {
    const pupilIds = found.person_ids.filter((each) => room?.pupils.some(({ id }) => id === each));
    if (!pupilIds.length) return lessonLink(page, found.skills);
    return offers.controls(offerFor(found, skills, pupilIds));
  }

  /** @param {Api.Report} report */
  function draw(report) {
    const hasPlay = report.pupils.some(({ properties, played }) => properties[0] ?? played[0]);
    const { mistakes } = told;
    const cards = mistakes
      ? mistakeCards(page, report, mistakes)
      : lessonCards(page, report, (found) => actionsFor(report, found));
    const classReport = `#/teach/classes/${class_id}/report`;
    screen.show(
      t.report.title,
      top(
        room && linkButton([icon("chart"), t.report.ofClass], classReport, { key: "class" }),
        guestsLink(lesson),
        refreshButton(),
        hasPlay && [printButton(), downloadButton(path, options, !mistakes)],
      ),
      hasPlay && cards && tomorrowSection(t.tomorrow.title, cards),
      mistakes ? playedPanel(page, report, mistakes) : pupilsPanel(page, report, report.pupils),
    );
  }

  async function read() {
    const patient = {
      ...options,
      query: { misconceptions: !told.mistakes },
      seconds: SECONDS_TO_REPORT,
    };
    /** @type {Api.Report} */
    const report = await getWhenReady(`${path}/report`, patient, notReady);
    page.changed = () => draw(report);
    page.changed();
    if (report.analysing) setTimeout(() => read().catch(screen.fail), SECONDS_BETWEEN_LOOKS * 1000);
  }
  await read();
}
