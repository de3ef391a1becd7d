// A class's report: what to do tomorrow, then growth, then every pupil.

import { looksOnly } from "../../core/account.js";
import { get } from "../../core/api.js";
import { unlessRefused } from "../../core/game-access.js";
import { heading } from "../../shared/layout.js";
import { t } from "../strings/index.js";
import { tomorrowSection } from "./cards.js";
import { DatedReport } from "./dates.js";
import { downloadButton } from "./downloads.js";
import { growthPanel } from "./growth.js";
import { printButton, printedLine, ReportPage, refreshButton, SECONDS_TO_REPORT } from "./page.js";
import { PracticeOffers } from "./practice-offers.js";
import { pupilsPanel } from "./pupils-panel.js";
import { classCards } from "./tomorrow.js";

/** @type {OpenScreen} */
export async function openClassReport(screen, id) {
  const [path, { signal }] = [`/v1/classes/${id}`, screen];
  /** @type {Api.ClassDetail} */
  const { name, removed_at } = await get(path, { signal });
  const page = new ReportPage(screen, id, !removed_at && !looksOnly());
  const [dated, offers] = [new DatedReport(page, {}), new PracticeOffers(page)];
  dated.read();
  // Progress needs no database, so tomorrow's plan is there even while the rest is not.
  /** @type {[Api.ClassProgress | null, void]} */
  const [progress] = await Promise.all([
    unlessRefused(get(`${path}/progress`, { signal, seconds: SECONDS_TO_REPORT })),
    offers.read(),
  ]);
  const hasPlan = progress && (removed_at ? progress.misconceptions : progress.pupils).length > 0;

  page.changed = () => {
    const { found } = dated;
    screen.show(
      t.report.title,
      heading(
        t.report.title,
        [name, `#/teach/classes/${id}`],
        refreshButton(),
        printButton(),
        found && downloadButton(path, { query: dated.period, signal }),
      ),
      printedLine(name),
      hasPlan &&
        tomorrowSection(
          removed_at ? t.tomorrow.likely : t.tomorrow.title,
          classCards(page, progress, offers),
        ),
      dated.controls(),
      found
        ? [
            growthPanel(page, found.growth),
            pupilsPanel(page, found.report, progress?.pupils ?? [], dated.withMoments.bind(dated)),
          ]
        : dated.trouble?.(),
    );
  };
  page.changed();
}
