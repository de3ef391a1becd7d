// The bar along the top of every screen.

import { account } from "../core/account.js";
import { elementById, h, redraw } from "../core/dom.js";
import { language, switchLanguage } from "../core/language.js";
import { serverInfo } from "../core/server.js";
import { words } from "./strings.js";

const LOGO = new URL("../icon.svg", import.meta.url).href;

let hosted = false;
serverInfo().then(
  (info) => {
    hosted = info.hosted;
    drawHeader();
  },
  () => {}, // Any screen that needs the answer asks again, and shows the failure.
);

export function drawHeader() {
  const person = account();
  const other = language === "en" ? "es" : "en";
  elementById("notices").setAttribute("aria-label", words.notices);
  redraw(
    elementById("header"),
    h(
      "a",
      { class: "brand", href: person?.looksOnly ? "#/teach" : "#/" },
      h("img", { src: LOGO, alt: "" }),
      h("span", null, "Polyhall"),
    ),
    h(
      "nav",
      { "aria-label": words.sections },
      !person?.looksOnly && link("#/", words.play),
      person?.teaches !== false && link("#/teach", person?.looksOnly ? words.school : words.teach),
      person?.oversees && link("#/admin", words.admin),
      !person?.looksOnly && link("#/replay", words.replay),
      person ? link("#/me", person.name) : hosted && link("#/sign-in", words.signIn),
      h(
        "button",
        { type: "button", lang: other, onclick: () => switchLanguage(other) },
        { en: "English", es: "Español" }[other],
      ),
    ),
  );
}

/**
 * @param {string} href
 * @param {string} text
 */
function link(href, text) {
  const here = location.hash || "#/";
  const isCurrent = here === href || here.startsWith(`${href}/`);
  return h("a", { href, "aria-current": isCurrent ? "page" : null }, text);
}
