// How long the district keeps games and people who have left.

import { get, request } from "../../core/api.js";
import { boundText, div, h, section } from "../../core/dom.js";
import { language } from "../../core/language.js";
import { heading } from "../../shared/layout.js";
import { choicesFor, dialog, field, form, linkButton, submitButton } from "../../ui/controls.js";
import { toast } from "../../ui/notices.js";
import { t } from "../strings/index.js";
import { askBeforeLoss, bullets } from "./lasting.js";

const DAY = new Intl.DateTimeFormat(language, { dateStyle: "long" });
const [FOR_EVER, OTHER] = [0, -1];
const YEARS = [365, 730, 1825];
const MOST_DAYS = 36_500;

/** @type {OpenAdminScreen} */
export async function openRetention(screen) {
  const { signal } = screen;
  const words = t.retention;
  /** @type {number} */
  let days = (await get("/v1/retention", { signal })).days ?? FOR_EVER;
  const chosen = { span: [FOR_EVER, ...YEARS].includes(days) ? days : OTHER };
  const choose = choicesFor(chosen, show);
  let typed = String(days || "");

  async function submit() {
    const wanted = chosen.span === OTHER ? Number(typed) : chosen.span;
    const set = () => request("PUT", "/v1/retention", { body: { days: wanted || null } });
    if (wanted) {
      const preview = await get("/v1/retention/preview", { query: { days: wanted }, signal });
      if (!(await askToSet(wanted, preview, set))) return;
    } else await set();
    days = wanted;
    show();
    toast(words.saved);
  }

  function show() {
    /** @param {number} span */
    const label = (span) => (span === OTHER ? words.other : span ? spanOf(span) : words.forEver);
    const rules = { type: "number", name: "days", min: 1, max: MOST_DAYS, required: true };
    const text = boundText(typed, (value) => {
      typed = value;
    });
    const setting = form(
      submit,
      null,
      h("p", { class: "retention-now" }, days ? words.now(spanOf(days)) : words.nowOff),
      choose("span", words.keepFor, [FOR_EVER, ...YEARS, OTHER], label),
      chosen.span === OTHER && field(words.days, h("input", { ...rules, ...text })),
      div("row", submitButton(chosen.span === FOR_EVER ? words.keepAll : words.preview)),
      h("small", null, words.how),
    );
    screen.show(
      words.menu,
      heading(words.menu, null),
      section("panel stack retention", words.title, setting),
      section(
        "panel stack one-child",
        words.oneChild,
        h("p", null, words.oneChildHow),
        div(
          "row",
          linkButton(words.find, "#/admin/people"),
          linkButton(t.merge.title, "#/admin/merge"),
        ),
      ),
    );
  }
  show();
}

/**
 * @param {number} days
 * @param {Api.RetentionPreview} preview
 * @param {() => Promise<unknown>} set
 */
async function askToSet(days, { before, games, lessons, people, games_kept }, set) {
  const [words, day] = [t.retention, DAY.format(new Date(before))];
  const title = words.sure(spanOf(days));
  if (games + lessons + people === 0) {
    const facts = [h("p", null, words.nothingGoes(day)), h("p", null, words.daily)];
    return (await dialog(title, facts, words.set)) && set();
  }
  const facts = [
    h("p", null, words.goesNow(day)),
    bullets([
      games > 0 && words.games(games),
      lessons > 0 && words.lessons(lessons),
      people > 0 && words.people(people),
    ]),
    h("p", null, words.staying(games_kept), " ", words.daily),
  ];
  return askBeforeLoss({ title, yes: words.setAndDelete, agreement: words.agreement }, facts, set);
}

/** @param {number} days */
function spanOf(days) {
  const [unit, count] = days % 365 ? ["day", days] : ["year", days / 365];
  return count.toLocaleString(language, { style: "unit", unit, unitDisplay: "long" });
}
