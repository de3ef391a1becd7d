// What the parts of one report share: the choices in its address, and the way to a replay.

import { h } from "../../core/dom.js";
import { saveOwnGame } from "../../core/game-access.js";
import { go, goAfter } from "../../core/router.js";
import { dateOf } from "../../shared/layout.js";
import { button, linkButton } from "../../ui/controls.js";
import { guarded } from "../../ui/notices.js";
import { t } from "../strings/index.js";

export const SECONDS_TO_REPORT = 90;

export class ReportPage {
  /** Draws the screen. */
  changed = () => {};
  /** @type {(gameId: string, back: string, signal: AbortSignal) => unknown} For a replay. */
  saveToken = saveOwnGame;

  /**
   * @param {import("../../core/router.js").Screen} screen
   * @param {string | null} classId
   * @param {boolean} mayAct False for a principal, and in an archived class.
   */
  constructor(screen, classId, mayAct) {
    this.screen = screen;
    this.classId = classId;
    this.mayAct = mayAct;
    addEventListener("beforeprint", unfold, { signal: screen.signal });
  }

  /** @param {string} name */
  asked(name) {
    return this.screen.query.get(name);
  }

  /**
   * Keeps choices in the address, so that they outlast a reload and a visit to a replay.
   * @param {Record<string, string | null>} choices
   */
  ask(choices) {
    const { query } = this.screen;
    for (const [name, value] of Object.entries(choices)) {
      if (value) query.set(name, value);
      else query.delete(name);
    }
    const address = [location.hash.split("?")[0], String(query)].filter(Boolean).join("?");
    history.replaceState(history.state, "", address);
    this.changed();
  }

  /**
   * @param {Child} label
   * @param {{game_id: string, version?: number, view?: "projector"}} moment
   * @param {Attributes} [attributes]
   * @param {AbortSignal} [signal] Gives up the way there.
   */
  replayLink(label, { game_id, version, view }, attributes, signal = this.screen.signal) {
    const query = [version && `at=${version}`, view && `view=${view}`].filter(Boolean).join("&");
    const address = [`#/replay/game/${game_id}`, query].filter(Boolean).join("?");
    // The game is saved first, so that the replay leads back to this report.
    const follow = guarded(() =>
      goAfter(async () => {
        await this.saveToken(game_id, location.hash, signal);
        return address;
      }),
    );
    const onclick = (/** @type {MouseEvent} */ event) => {
      event.preventDefault();
      follow(event);
    };
    return linkButton(label, address, { ...attributes, onclick });
  }
}

export function printButton() {
  return button(t.report.print, () => print(), { key: "print" });
}

export function refreshButton() {
  return button(t.report.refresh, () => go(location.hash), { key: "refresh" });
}

/**
 * On paper there is no way back to say whose report it is.
 * @param {string} name
 */
export function printedLine(name) {
  return h("p", { class: "print-only" }, name, " · ", dateOf(new Date().toISOString()));
}

/** Nobody can open a fold on paper. */
function unfold() {
  for (const fold of document.querySelectorAll(".tomorrow details")) fold.setAttribute("open", "");
}
