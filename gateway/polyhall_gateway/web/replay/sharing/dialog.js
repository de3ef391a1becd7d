// Making a link to a moment, and copying or revoking those that still work.

import { get, post, request } from "../../core/api.js";
import { div, focusOn, h, loadStyles, redraw } from "../../core/dom.js";
import { savedGame } from "../../core/games.js";
import { language } from "../../core/language.js";
import { seatNames } from "../../shared/seats.js";
import { copyFrom } from "../../ui/clipboard.js";
import { button, confirmed, dialog, field } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { reasonFor } from "../../ui/notices.js";
import { t } from "./strings.js";

const DATES = new Intl.DateTimeFormat(language, { dateStyle: "long" });
const THIS_COMPUTER = ["localhost", "127.0.0.1", "[::1]"];

/** @param {Review} review */
export async function openSharing(review) {
  await loadStyles(import.meta.url, "sharing.css");
  const sharing = new Sharing(review);
  sharing.attempt(() => sharing.list());
  await dialog(t.title, sharing.element);
}

class Sharing {
  element = div("stack sharing");
  /** @type {Api.Share[] | null} */
  #links = null;
  #news = t.looking;
  #trouble = "";

  /** @param {Review} review */
  constructor(review) {
    const { history, version } = review;
    this.review = review;
    this.at = version;
    const { id, seats } = history.frames[history.frames.length - 1].view;
    this.names = seatNames(history.spec, seats);
    // The host's token sees every link, and a seat's only its own.
    const token = savedGame(id)?.host ?? history.options.token;
    this.options = { ...history.options, token };
    this.path = `${history.path}/shares`;
    this.#draw();
  }

  /**
   * A toast would be behind the dialog, so the outcome is told inside it.
   * @param {() => Promise<string | undefined>} work It may give a sentence that says how it went.
   */
  async attempt(work) {
    try {
      [this.#news, this.#trouble] = [(await work()) ?? "", ""];
    } catch (error) {
      if (this.options.signal?.aborted) return;
      [this.#news, this.#trouble] = ["", reasonFor(error)];
    }
    this.#draw();
  }

  /** @returns {Promise<undefined>} */
  async list() {
    this.#links = (await get(this.path, this.options)).shares;
  }

  async #make() {
    await this.attempt(async () => {
      const made = await post(this.path, { at: this.at }, this.options);
      this.#links = [made, ...(this.#links ?? [])];
      return t.made;
    });
    focusOn(".sharing .primary");
  }

  /** @param {Api.Share} link */
  async #revoke({ id }) {
    if (!(await confirmed(t.sure, t.means, t.yes))) return;
    await this.attempt(async () => {
      await request("DELETE", `${this.path}/${id}`, this.options);
      this.#links = (this.#links ?? []).filter((link) => link.id !== id);
      return t.revoked;
    });
    focusOn(".sharing .primary");
  }

  #draw() {
    const links = this.#links ?? [];
    const own = links.find(({ at, yours }) => yours && at === this.at);
    const others = links.filter((link) => link !== own).map((link) => this.#row(link, false));
    const make = button([icon("link"), t.make], () => this.#make(), { class: "primary" });
    const { goesOn } = this.review.history;
    redraw(
      this.element,
      h("p", null, t.whoSees, " ", t.whatIsHidden, goesOn && [" ", t.goesOn]),
      THIS_COMPUTER.includes(location.hostname) && h("p", { class: "soft" }, t.onlyHere),
      own ? this.#row(own, true) : this.#links && h("div", { class: "row", key: "make" }, make),
      h("p", { class: "soft", role: "status", key: "news" }, this.#news),
      h("p", { class: "refusal", role: "alert", key: "trouble" }, this.#trouble),
      others.length > 0 && [h("h3", null, t.otherLinks), others],
    );
  }

  /**
   * @param {Api.Share} link
   * @param {boolean} isOwn
   */
  #row(link, isOwn) {
    // The server may not know the address by which this school reaches it.
    const value = `${location.origin}/${new URL(link.url).hash}`;
    const onfocus = (/** @type {{currentTarget: HTMLInputElement}} */ event) =>
      event.currentTarget.select();
    const input = h("input", { id: link.id, readonly: true, value, onfocus });
    const maker = !link.yours && t.madeBy(link.seat === null ? t.another : this.names[link.seat]);
    const until = t.until(DATES.format(new Date(link.expires_at)));
    const title = t.linkTo(this.review.stepAt(link.at));
    const copying = () => this.attempt(() => copy(link.id));
    return h(
      "div",
      { class: "shared-link", role: "group", "aria-label": title, key: link.id },
      field(isOwn ? t.thisMoment : title, input),
      button(t.copy, copying, { class: isOwn && "primary" }),
      button(t.revoke, () => this.#revoke(link), { class: "quiet" }),
      h("small", null, maker && [maker, " "], until),
    );
  }
}

/** @param {string} id Of the input. */
async function copy(id) {
  const input = /** @type {HTMLInputElement} */ (document.getElementById(id));
  return (await copyFrom(input)) ? t.copied : t.copyByHand;
}
