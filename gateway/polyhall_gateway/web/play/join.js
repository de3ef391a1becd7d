// Taking a seat with a game's code or a lesson's.

import { account, signOut, standApart } from "../core/account.js";
import { newKey, Problem, post } from "../core/api.js";
import { focusOn, h } from "../core/dom.js";
import { savedGames, saveGame } from "../core/games.js";
import { go, goAfter } from "../core/router.js";
import { tab } from "../core/storage.js";
import { button, field, form, submitButton } from "../ui/controls.js";
import { reasonFor } from "../ui/notices.js";
import { codeIn, codeInput } from "./codes.js";
import { ownSeats, resume } from "./own-seats.js";
import { t } from "./strings.js";

const LONGEST_CODE = 40;

/**
 * @param {import("../core/router.js").Screen} screen
 * @param {string} invitation What the address holds after `#/join/`.
 */
export async function openJoin(screen, invitation) {
  // Whoever types a code at a teacher's machine is a pupil, unless they say otherwise.
  const [staff, person] = account()?.teaches ? [account(), null] : [null, account()];
  let code = codeIn(invitation);
  let own = await ownSeats(code, screen.signal);

  /**
   * @param {Record<string, string>} values
   * @param {import("../core/account.js").Account | null} joiner Null for a guest.
   */
  async function join(values, joiner = person) {
    const wasOffered = own.length > 0;
    code = codeIn(values.code ?? code);
    if (!code || code.length > LONGEST_CODE) return draw(t.unknownCode);
    try {
      // The code may be a new one, or another tab may have joined since this one opened.
      if (!wasOffered) own = await ownSeats(code, screen.signal);
      if (!wasOffered && own.length) return draw();
      const name = values.name?.trim() || joiner?.name || null;
      await goAfter(() => takeSeat(code, name, joiner?.token ?? null), { replace: true });
    } catch (error) {
      if (screen.signal.aborted) return;
      const isUnknown = error instanceof Problem && error.code === "not_found";
      draw(isUnknown ? t.unknownCode : reasonFor(error));
    }
  }

  function draw(refusal = "") {
    const alert = h("p", { class: "refusal", role: "alert" }, refusal);
    screen.show(t.joinGame, own.length ? offer(alert) : firstJoin(alert));
    if (own.length && !refusal) focusOn("h1");
  }

  /** @param {Element} alert */
  function firstJoin(alert) {
    return form(
      join,
      { class: "panel narrow stack" },
      h("h1", null, t.joinGame),
      field(t.code, codeInput({ value: code, autofocus: !code })),
      !person && nameField({ autofocus: !!code }),
      alert,
      submitButton(t.join),
      whoJoins(),
    );
  }

  function whoJoins() {
    if (person) return button(t.notMe(person.name), leave, { class: "quiet" });
    if (!staff) return null;
    const asStaff = (/** @type {Event} */ { target }) => {
      const box = /** @type {HTMLButtonElement} */ (target).form?.elements.namedItem("code");
      return join({ code: /** @type {HTMLInputElement} */ (box).value }, staff);
    };
    return button(t.iAm(staff.name), asStaff, { class: "quiet" });
  }

  function leave() {
    signOut();
    go(location.hash);
  }

  /** @param {Element} alert */
  function offer(alert) {
    const seats = own.map((seat) => {
      const sit = () => go(resume(seat), { replace: true });
      return button(t.backToSeat(seat.name), sit, { class: "primary" });
    });
    const another = form(
      join,
      null,
      h("p", { class: "soft" }, t.anotherSeatMeans),
      !person && nameField({ required: true }),
      alert,
      submitButton(person ? t.joinAs(person.name) : t.takeAnotherSeat, { class: "button" }),
    );
    // An account has one seat, however often it joins.
    const mayTakeAnother = !own.some(({ name }) => name === person?.name);
    return h(
      "section",
      { class: "panel narrow stack" },
      h("h1", { tabindex: -1 }, t.haveSeat),
      seats,
      mayTakeAnother &&
        h("details", { class: "another-seat" }, h("summary", null, t.someoneElse), another),
    );
  }

  draw();
}

/** @param {Attributes} attributes */
function nameField(attributes) {
  const input = h("input", { name: "name", maxlength: 30, autocomplete: "off", ...attributes });
  return field(t.yourName, input, t.nameHelp);
}

/**
 * Returns the game's address.
 * @param {string} code
 * @param {string | null} name
 * @param {string | null} credential Null for a guest, who then has this tab.
 */
async function takeSeat(code, name, credential) {
  // The tab keeps the key, so that joining again after a reload cannot take a second seat.
  const keys = new Map(tab.get(`join.${code}`));
  const key = keys.get(name) ?? newKey();
  tab.set(`join.${code}`, [...keys.set(name, key)]);
  const options = { key, token: credential };
  /** @type {Api.JoinReply} */
  const { id, game, seat, token } = await post("/v1/joins", { code, name }, options);
  if (!credential && account()) standApart();
  // A reissued seat's code works once, so the game's own is the one to remember.
  const known = savedGames().find((saved) => saved.id === id)?.code;
  saveGame({ id, game, seats: { [seat ?? 0]: token }, code: known ?? code });
  return `#/game/${id}`;
}
