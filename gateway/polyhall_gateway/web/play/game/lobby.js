// A game with seats still open.

import { div, h } from "../../core/dom.js";
import { saveGame } from "../../core/games.js";
import { goAfter } from "../../core/router.js";
import { gameWords } from "../../shared/strings.js";
import { button } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { toast } from "../../ui/notices.js";
import { words } from "../../ui/strings.js";
import { howToPlayButton } from "../how-to-play.js";
import { t } from "../strings.js";
import { reissueButton } from "./reissue-button.js";
import { seatList } from "./seats.js";

/** @param {LiveGame} live */
export function lobby(live) {
  const { spec, saved } = live;
  return h(
    "div",
    { class: "narrow stack lobby", key: "lobby" },
    h(
      "section",
      { class: "panel stack" },
      h("h1", null, spec.title),
      saved.host && saved.code ? invitation(saved.code) : h("p", null, t.startsSoon),
      div("row", howToPlayButton(spec), saved.host && hostButtons(live), reissueButton(live)),
      h("p", { class: "refusal", role: "alert" }, live.refusal),
    ),
    h("h2", null, gameWords.statuses.waiting),
    seatList(live, { seat: () => ({}) }),
  );
}

/** @param {string} code */
function invitation(code) {
  const link = `${location.origin}/#/join/${code}`;
  const copy = () => navigator.clipboard.writeText(link).then(() => toast(t.copied));
  return [
    h("p", null, t.tellFriends),
    h("p", { class: "join-code" }, code),
    h("p", { class: "soft join-link" }, link),
    // Pages on plain HTTP have no clipboard.
    navigator.clipboard && button([icon("link"), t.copyLink], copy, { class: "primary" }),
  ];
}

/** @param {LiveGame} live */
function hostButtons(live) {
  const seat = live.view.seats.findIndex(({ open }) => open);
  const addRobot = () => live.actAsHost({ type: "assign_seat", seat, ai: "easy" });
  async function cancel() {
    await live.actAsHost({ type: "abort" });
    saveGame({ ...live.saved, over: true });
    return "#/";
  }
  return [
    button([icon("robot"), t.addRobot], addRobot, { class: "quiet small" }),
    button([icon("cross"), words.cancel], () => goAfter(cancel), { class: "quiet small" }),
  ];
}
