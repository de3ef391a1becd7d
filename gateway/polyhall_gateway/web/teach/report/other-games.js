// What a class's pupils have played that the heat map leaves out.

import { h } from "../../core/dom.js";
import { t } from "../strings/index.js";
import { totalOf } from "./heat-map.js";

/** @param {Api.Report} report */
export function otherGames({ pupils }) {
  if (!pupils.some(({ other_games }) => other_games?.games)) return null;
  const { title, what, pupil, games, decisions } = t.report.other;
  const headers = [pupil, games, decisions].map((text) => h("th", { scope: "col" }, text));
  const head = h("thead", null, h("tr", null, headers));
  return h(
    "section",
    { class: "panel stack", key: "other-games" },
    h("h2", { id: "other-games" }, title),
    h("p", null, what),
    h(
      "table",
      { class: "other-games", "aria-labelledby": "other-games" },
      head,
      h("tbody", null, pupils.map(pupilRow)),
    ),
  );
}

/** @param {Api.PupilReport} pupil */
function pupilRow({ label, other_games }) {
  if (!other_games) return null;
  const { games, right } = other_games;
  const all = totalOf(other_games);
  return h(
    "tr",
    { class: !games && "soft" },
    h("th", { scope: "row" }, label ?? t.guest),
    h("td", null, games),
    h("td", null, all ? t.report.share(right, all) : t.report.other.none),
  );
}
