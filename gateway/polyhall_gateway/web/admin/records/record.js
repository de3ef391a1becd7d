// A person's data: a copy of it for a parent, and erasing it.

import { get, post } from "../../core/api.js";
import { div, h, section } from "../../core/dom.js";
import { language } from "../../core/language.js";
import { go } from "../../core/router.js";
import { heading } from "../../shared/layout.js";
import { button, choicesFor, linkButton, saveFile } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { toast } from "../../ui/notices.js";
import { t } from "../strings/index.js";
import { askBeforeLoss, bullets, followJob } from "./lasting.js";

const LANGUAGES = { en: "English", es: "Español" };
const SECONDS_TO_EXPORT = 70;

/** @type {OpenAdminScreen} */
export async function openRecord(screen, id, me) {
  const { signal } = screen;
  const erasureId = screen.query.get("erasure");
  if (erasureId) return followErasure(screen, erasureId);
  /** @type {Api.Person} */
  const person = await get(`/v1/people/${id}`, { signal });
  const wanted = { lang: /** @type {keyof typeof LANGUAGES} */ (language) };
  const choose = choicesFor(wanted, show);

  /** @type {(suffix: string, query?: Record<string, string>) => Promise<any>} */
  const exported = (suffix, query) =>
    get(`/v1/people/${id}/export${suffix}`, { query, signal, seconds: SECONDS_TO_EXPORT });

  async function savePage() {
    const time_zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
    saveFile(await exported(".html", { ...wanted, time_zone }), `Polyhall - ${person.name}.html`);
    toast(t.record.pageSaved);
  }
  async function saveData() {
    const data = new Blob([JSON.stringify(await exported(""))], { type: "application/json" });
    saveFile(data, `Polyhall - ${person.name}.json`);
  }

  function show() {
    const copy = section(
      "panel stack record-copy",
      t.record.copy,
      h("p", null, t.record.copyHas),
      choose("lang", t.record.language, ["en", "es"], (each) =>
        h("span", { lang: each }, LANGUAGES[each]),
      ),
      div(
        "row",
        button([icon("download"), t.record.page], savePage, { class: "primary" }),
        button(t.record.data, saveData, { class: "quiet" }),
      ),
      h("small", null, t.record.dataHas),
    );
    screen.show(
      t.record.title,
      heading(t.record.of(person.label), [person.label, `#/admin/people/${id}`]),
      div("columns", copy, erasePanel(person, person.id === me.person?.id)),
    );
  }
  show();
}

/**
 * @param {Api.Person} person
 * @param {boolean} isSelf
 */
function erasePanel(person, isSelf) {
  const words = t.erasure;
  const comesBack = person.from_roster && !person.removed_at;
  const warning = () => comesBack && h("p", { class: "notice" }, words.comesBack);

  async function erase() {
    const labels = { title: words.sure(person.label), yes: words.yes, agreement: words.agreement };
    const facts = [h("p", null, words.forGood), warning()];
    /** @type {Api.Erasure | null} */
    const erasure = await askBeforeLoss(labels, facts, () =>
      post(`/v1/people/${person.id}/erasure`),
    );
    if (erasure) go(`#/admin/records/${person.id}?erasure=${erasure.id}`, { replace: true });
  }

  return section(
    "panel stack record-erase",
    words.title,
    div(
      "",
      h("h3", null, words.whatGoes),
      bullets(person.role === "pupil" ? words.goes : words.staffGoes),
    ),
    div("", h("h3", null, words.whatStays), bullets(words.stays)),
    warning(),
    isSelf
      ? h("p", { class: "soft" }, words.notSelf)
      : div("row", button(words.begin, erase, { class: "danger" })),
  );
}

/**
 * It has an address of its own, so that a reload finds it. The name is gone by now.
 * @param {import("../../core/router.js").Screen} screen
 * @param {string} id
 */
function followErasure(screen, id) {
  const words = t.erasure;
  return followJob(screen, `/v1/erasures/${encodeURIComponent(id)}`, words, (erasure) => [
    erasure.rewrite_refused && h("p", { class: "notice" }, words.stillOnDisk),
    div("row", linkButton(words.toPeople, "#/admin/people", { class: "primary" })),
  ]);
}
