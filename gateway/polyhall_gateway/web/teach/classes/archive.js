// Classes that have closed, by school year.

import { h, section } from "../../core/dom.js";
import { heading } from "../../shared/layout.js";
import { toDashboard } from "../layout.js";
import { t } from "../strings/index.js";
import { classTile, listClasses, yearName } from "./listing.js";

/** @type {OpenScreen} */
export async function openArchive(screen) {
  const classes = await listClasses(screen.signal, { removed: true });
  screen.show(
    t.archive.title,
    heading(t.archive.title, toDashboard()),
    classes.length ? byYear(classes) : h("p", { class: "panel narrow" }, t.archive.empty),
  );
}

/** @param {Api.SchoolClass[]} classes */
export function archiveSection(classes) {
  return classes.length > 0 && section("tile-section", t.archive.title, byYear(classes));
}

/**
 * Only the latest year is unfolded.
 * @param {Api.SchoolClass[]} classes
 */
function byYear(classes) {
  const years = [...new Set(classes.map(({ school_year }) => school_year ?? 0))];
  years.sort((one, other) => other - one);
  return years.map((year, place) => {
    const own = classes.filter(({ school_year }) => (school_year ?? 0) === year);
    return h(
      "details",
      { class: "tile-section school-year", key: year, open: place === 0 },
      h("summary", null, t.archive.year(yearName(year), own.length)),
      h(
        "ul",
        { class: "tiles" },
        own.map((each) => h("li", null, classTile(each))),
      ),
    );
  });
}
