// Choosing a game's worksheet to print.

import { boundText, div, h } from "../core/dom.js";
import { inLanguage, language } from "../core/language.js";
import { GAMES } from "../games/registry.js";
import { gameArt } from "../shared/art.js";
import { heading, tileContent, tileSection } from "../shared/layout.js";
import { settingChoices, usualValues } from "../shared/options.js";
import { choicesFor, field, form, submitButton } from "../ui/controls.js";
import { noSuchPage } from "../ui/failure.js";
import { icon } from "../ui/icons.js";
import { words } from "../ui/strings.js";
import { openToPrint } from "./printing.js";
import * as strings from "./strings/worksheet.js";

const t = inLanguage(strings);
const LANGUAGES = { en: "English", es: "Español" };
const HIGHEST_NUMBER = 999_999_999;

export function worksheetSection() {
  const tiles = GAMES.filter(({ worksheet }) => worksheet).map(({ kind, title }) => {
    const emblem = h("span", { class: "tile-emblem" }, icon("list"));
    const face = tileContent(emblem, t.title(title), t.withKey);
    return h("a", { class: "panel tile", href: `#/teach/worksheets/${kind}` }, face);
  });
  return tileSection(t.section, tiles);
}

/** @type {OpenScreen} */
export async function openWorksheet(screen, kind) {
  const spec = GAMES.find((each) => each.kind === kind && each.worksheet);
  if (!spec) throw noSuchPage();
  const { settings, worksheet } = spec;
  const [title, art] = [t.title(spec.title), () => gameArt(spec)];
  const chosen = { ...usualValues(settings), lang: language, seed: "" };
  const choice = choicesFor(chosen, draw);

  function print() {
    const answers = Object.entries(chosen).filter(([, answer]) => answer !== "");
    const query = answers.flatMap(([key, answer]) => [answer].flat().map((one) => [key, one]));
    openToPrint(`${worksheet}?${new URLSearchParams(query)}`);
  }

  function draw() {
    const typing = boundText(chosen.seed, (seed) => {
      chosen.seed = seed && String(Number(seed));
    });
    const number = h("input", { ...typing, type: "number", min: 1, max: HIGHEST_NUMBER });
    screen.show(
      title,
      heading(title, [words.back, "#/teach"]),
      form(
        print,
        { class: "panel stack worksheet" },
        div("row", art(), h("p", null, t.means)),
        settingChoices(settings, chosen, draw),
        choice("lang", t.language, ["en", "es"], (code) =>
          h("span", { lang: code }, LANGUAGES[code]),
        ),
        field(t.number, number, t.numberMeans),
        submitButton(t.print),
      ),
    );
  }
  draw();
}
