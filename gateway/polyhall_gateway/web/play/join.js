// Taking a seat with a game's code or a lesson's.

import { account } from "../core/account.js";
import { newKey, Problem, post } from "../core/api.js";
import { h } from "../core/dom.js";
import { readingToken, savedGames, saveGame } from "../core/games.js";
import { goAfter } from "../core/router.js";
import { tab } from "../core/storage.js";
import { field, form, linkButton, submitButton } from "../ui/controls.js";
import { reasonFor } from "../ui/notices.js";
import { t } from "./strings.js";

/**
 * @param {import("../core/router.js").Screen} screen
 * @param {string} code
 */
export function openJoin(screen, code) {
  const person = account();
  const earlier = savedGames().find(
    (saved) => !saved.over && saved.code === tidy(code) && readingToken(saved),
  );

  /** @param {Record<string, string>} values */
  async function join(values) {
    try {
      const name = values.name?.trim() || person?.name || null;
      await goAfter(() => takeSeat(tidy(values.code), name), { replace: true });
    } catch (error) {
      const isUnknown = error instanceof Problem && error.code === "not_found";
      draw(isUnknown ? t.unknownCode : reasonFor(error));
    }
  }

  function draw(refusal = "") {
    const name = h("input", {
      name: "name",
      maxlength: 30,
      autocomplete: "off",
      autofocus: !!code,
    });
    screen.show(
      t.joinGame,
      form(
        join,
        { class: "panel narrow stack" },
        h("h1", null, t.joinGame),
        earlier && linkButton(t.backToSeat, `#/game/${earlier.id}`, { class: "primary" }),
        field(t.code, codeInput({ value: code, autofocus: !code })),
        !person && field(t.yourName, name, t.nameHelp),
        h("p", { class: "refusal", role: "alert" }, refusal),
        submitButton(t.join),
      ),
    );
  }
  draw();
}

/** @param {Attributes} attributes */
export function codeInput(attributes) {
  const asTyped = { autocomplete: "off", autocapitalize: "characters", spellcheck: "false" };
  const own = { class: "code-input", name: "code", required: true, maxlength: 20 };
  return h("input", { ...own, ...asTyped, ...attributes });
}

/** @param {string} code */
function tidy(code) {
  return code.replace(/[\s-]/g, "").toUpperCase();
}

/**
 * @param {string} code
 * @param {string | null} name
 */
async function takeSeat(code, name) {
  // The tab keeps the key, so that joining again after a reload cannot take a second seat.
  const keys = new Map(tab.get(`join.${code}`));
  const key = keys.get(name) ?? newKey();
  tab.set(`join.${code}`, [...keys.set(name, key)]);
  /** @type {Api.JoinReply} */
  const { id, game, seat, token } = await post("/v1/joins", { code, name }, { key });
  saveGame({ id, game, seats: { [seat ?? 0]: token }, code });
  return `#/game/${id}`;
}
