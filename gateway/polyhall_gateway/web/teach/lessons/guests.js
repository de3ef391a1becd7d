// A lesson's guests, during it or after: renaming them, matching them to pupils, removing them.

import { account, looksOnly } from "../../core/account.js";
import { get, request } from "../../core/api.js";
import { div, h, redraw } from "../../core/dom.js";
import { heading, initial } from "../../shared/layout.js";
import { ask, nameField } from "../../ui/asking.js";
import {
  button,
  confirmed,
  dialog,
  field,
  form,
  linkButton,
  submitButton,
} from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { toast } from "../../ui/notices.js";
import { t } from "../strings/index.js";
import { isGuest, learnerButton, learners, whereabouts } from "./attendance.js";
import { LiveLesson } from "./live-lesson.js";
import { rejoinCards } from "./rejoins.js";

/** @import { Learner } from "./attendance.js" */

const MOST_FOUND = 12;

/**
 * Unless the lesson has had no guest, or nothing could be done about them.
 * @param {Api.Lesson} lesson
 */
export function guestsLink({ id, attendees }) {
  const hasAny = attendees.some((each) => !each.person_id || each.guest_ids.length);
  const label = [icon("people"), t.guests.title];
  return (
    hasAny && !looksOnly() && linkButton(label, `#/teach/lessons/${id}/guests`, { key: "guests" })
  );
}

/** @type {OpenScreen} */
export async function openGuests(screen, id) {
  const live = await LiveLesson.open(id, screen.signal);
  await live.follow(() => {
    const everyone = learners(live);
    const guests = everyone.filter(isGuest).map((guest) => guestRow(live, guest));
    const matched = everyone.flatMap((pupil) =>
      (pupil.attendee?.guest_ids ?? []).map((guestId) => matchedRow(live, pupil, guestId)),
    );
    const who = account() ? t.guests.unmatched : t.guests.everyone;
    screen.show(
      t.guests.title,
      heading(t.guests.title, [live.spec.title, live.address]),
      rejoinCards(live),
      h(
        "section",
        { class: "panel stack guests", key: "guests" },
        guests.length > 0 && h("p", { class: "soft" }, who),
        !guests.length && !matched.length && h("p", null, t.guests.none),
        guests.length > 0 && h("ul", { class: "plain", key: "guests" }, guests),
        matched.length > 0 && [
          h("h2", null, t.guests.matched),
          h("ul", { class: "plain", key: "matched" }, matched),
        ],
      ),
    );
  });
}

/**
 * @param {LiveLesson} live
 * @param {Learner} guest
 */
function guestRow(live, guest) {
  const { id, name } = guest;
  async function remove() {
    const { attendees } = live.lesson;
    const { game_id, seat } = /** @type {Api.Attendee} */ (guest.attendee);
    const atSeat = attendees.filter((each) => each.game_id === game_id && each.seat === seat);
    const means = atSeat.length > 1 ? t.guests.removeFromTeamMeans : t.guests.removeMeans;
    if (!(await confirmed(t.guests.removeWhom(name), means, t.guests.remove))) return;
    await send(live, "DELETE", id);
    toast(t.guests.removed(name));
  }
  const rename = () => askName(live, id, t.guests.renameWhom(name), guest.attendee?.name ?? "");
  return row(id, guest, [
    account() && action(t.guests.match, name, () => choosePupil(live, guest)),
    action(t.guests.rename, name, rename),
    action(t.guests.remove, name, remove),
  ]);
}

/**
 * @param {LiveLesson} live
 * @param {Learner} pupil
 * @param {string} guestId
 */
function matchedRow(live, pupil, guestId) {
  const undo = () => askName(live, guestId, t.guests.notPupil(pupil.name), "", t.guests.undoMeans);
  return row(guestId, pupil, action(t.guests.undo, pupil.name, undo));
}

/**
 * @param {string} key
 * @param {Learner} learner
 * @param {Child} actions
 */
function row(key, learner, actions) {
  const { name } = learner;
  const where = h("small", null, whereabouts(learner));
  return h(
    "li",
    { class: "row spread", key },
    div("row", initial(name), h("strong", null, name), where),
    !looksOnly() && div("row", actions),
  );
}

/**
 * @param {string} verb
 * @param {string} name
 * @param {() => unknown} act
 */
function action(verb, name, act) {
  return button(verb, act, { class: "small", "aria-label": `${verb}: ${name}` });
}

/**
 * @param {LiveLesson} live
 * @param {string} guestId
 * @param {string} title
 * @param {string} value
 * @param {string} [help]
 */
async function askName(live, guestId, title, value, help) {
  const fields = () => [
    help && h("p", null, help),
    nameField(t.guests.name, value, { maxlength: 80 }),
  ];
  const renamed = await ask({ title, yes: t.guests.saveName }, fields, ({ name }) =>
    send(live, "PATCH", guestId, { name }),
  );
  if (renamed) toast(t.guests.renamed(renamed.name));
}

/**
 * From the lesson's class or, if it has none, by a search of the teacher's pupils.
 * @param {LiveLesson} live
 * @param {Learner} guest
 */
function choosePupil(live, guest) {
  /** @param {Api.Person} pupil */
  const pupilButton = ({ id, label }) => {
    const match = async () => {
      await send(live, "PATCH", guest.id, { person_id: id });
      return t.guests.isNow(guest.name, label);
    };
    return learnerButton(label, match, { class: "small", key: id });
  };
  const pupils = live.schoolClass?.pupils ?? [];
  const found = div("row", pupils.map(pupilButton));
  /** @param {Record<string, string>} values */
  async function search({ q }) {
    /** @type {Api.PersonList} */
    const { people } = await get("/v1/people", { query: { q, role: "pupil", limit: MOST_FOUND } });
    redraw(found, people.length ? people.map(pupilButton) : h("p", null, t.guests.nobodyFound));
  }
  const box = h("input", { name: "q", required: true, maxlength: 80, value: guest.name });
  return dialog(t.rejoins.whoIs(guest.name), [
    h("p", null, t.guests.matchMeans),
    !pupils.length && form(search, null, field(t.guests.pupil, box), submitButton(t.guests.find)),
    found,
  ]);
}

/**
 * @param {LiveLesson} live
 * @param {"PATCH" | "DELETE"} method
 * @param {string} guestId
 * @param {Api.GuestRequest} [body]
 */
async function send(live, method, guestId, body) {
  const path = `${live.path}/guests/${guestId}`;
  try {
    return await request(method, path, { token: live.options.token, body });
  } finally {
    await live.read();
  }
}
