import { div } from "../../core/dom.js";
import { isOver } from "../../core/games.js";
import { hasResigned } from "../../shared/seats.js";
import { button, confirmed, linkButton } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { words } from "../../ui/strings.js";
import { howToPlayButton } from "../how-to-play.js";
import { t } from "../strings.js";
import { isPractice } from "./practice.js";
import { reissueButton } from "./reissue-button.js";
import { tableWords } from "./strings.js";

/** @param {LiveGame} live */
export function toolbar(live) {
  const { view, saved, names } = live;
  const { seat } = view;
  const isPaused = view.status === "paused";
  const isIn = seat !== null && !hasResigned(view, seat) && !isPractice(live);
  const look = { class: "quiet small" };

  /** The turn may pass while the dialog is open, so the seat is the one that it names. */
  async function resign() {
    if (seat === null) return;
    const [question, meaning] = live.isSharedScreen
      ? [tableWords.reallyResign(names[seat]), tableWords.onlyOneResigns(names[seat])]
      : [t.reallyResign, t.resignMeans];
    if (await confirmed(question, meaning, t.resign)) await live.resign(seat);
  }

  const pausing = button(
    isPaused ? [icon("play"), t.resume] : [icon("pause"), t.pause],
    () => live.actAsHost({ type: isPaused ? "resume" : "pause" }),
    { class: isPaused ? "primary small" : look.class, key: "pause" },
  );
  return div(
    "row",
    saved.back && linkButton(words.back, saved.back, look),
    howToPlayButton(live.spec),
    !isOver(view) && saved.host && pausing,
    !isOver(view) && reissueButton(live),
    !isOver(view) && isIn && button([icon("flag"), t.resign], resign, { ...look, key: "resign" }),
  );
}
