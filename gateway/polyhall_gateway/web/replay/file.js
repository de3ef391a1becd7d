// Where the page that `polyhall replay --html` writes starts. All that it shows is inside it.

import { elementById, h, redraw } from "../core/dom.js";
import { language, switchLanguage } from "../core/language.js";
import { startRouter } from "../core/router.js";
import { outlineKey } from "../shared/history.js";
import { failureScreen } from "../ui/failure.js";
import { words } from "../ui/strings.js";
import { caveatOf, historyOf } from "./load-history.js";
import { showReview } from "./screen.js";

/**
 * @typedef {object} Contents
 * @property {Api.ReplayFrame[]} frames
 * @property {Api.PolygonPicture[]} pictures
 * @property {{vertices: Api.Point[], tolerance: number | null, picture: Api.PolygonPicture}[]} outlines
 * @property {Api.GameAnalysis} analysis
 * @property {boolean} isCutShort
 */

/** @type {Contents} */
const contents = unpacked(JSON.parse(elementById("contents").textContent))[language];

document.documentElement.lang = language;
drawHeader();
startRouter(async (screen) => {
  const { frames, pictures, outlines, analysis, isCutShort } = contents;
  const history = await historyOf(frames, pictures);
  await showReview(screen, {
    ...history,
    options: { signal: screen.signal },
    analysis,
    outlines: new Map(
      outlines.map((one) => [outlineKey(one.vertices, one.tolerance), one.picture]),
    ),
    caveat: caveatOf(history, isCutShort),
  });
}, failureScreen);

/** The site's header leads to the rest of the site, so this one has only the language. */
function drawHeader() {
  const other = language === "en" ? "es" : "en";
  const attributes = { type: "button", lang: other, onclick: () => switchLanguage(other) };
  const otherLanguage = h("button", attributes, { en: "English", es: "Español" }[other]);
  elementById("notices").setAttribute("aria-label", words.notices);
  redraw(elementById("header"), h("strong", { class: "brand" }, "Polyhall"), otherLanguage);
}

/**
 * @param {any[]} values Each array or object holds the places of its members, which come earlier.
 * @returns {any} The last.
 */
function unpacked(values) {
  for (const value of values.filter((each) => each instanceof Object)) {
    for (const name of Object.keys(value)) value[name] = values[value[name]];
  }
  return values.at(-1);
}
