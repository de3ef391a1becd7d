// Polygons for the projector. They cover the whole report, so that no name shows.

import { div, focusOn, h, redraw } from "../../core/dom.js";
import { evidenceWords, explainedEvidence } from "../../shared/polygons/evidence.js";
import { pictureOf } from "../../shared/polygons/outlines.js";
import { plainPolygon, sketch } from "../../shared/polygons/polygon.js";
import { button, dialog } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { t } from "../strings/index.js";

/** @param {Api.TellingAnswer[]} polygons */
export function discuss(polygons) {
  const words = t.tomorrow.discussion;
  const body = div("discussion-body");
  let [place, isRevealed] = [0, false];

  function reveal() {
    isRevealed = !isRevealed;
    draw();
  }

  /** @param {number} step */
  function turnBy(step) {
    [place, isRevealed] = [(place + step + polygons.length) % polygons.length, false];
    draw();
  }

  function draw() {
    const shown = polygons[place];
    const { question, truth } = evidenceWords(shown);
    const picture = pictureOf(shown.vertices, draw);
    const plain = picture ? plainPolygon(picture) : sketch(shown.vertices);
    redraw(
      body,
      h("p", { class: "discussion-question", role: "status" }, question),
      h(
        "div",
        { class: "discussion-exhibit", key: `${place}.${isRevealed}` },
        isRevealed ? explainedEvidence(shown, draw) : plain,
      ),
      h("p", { class: "discussion-answer", role: "status" }, isRevealed && words.answer(truth)),
      div(
        "row",
        button(isRevealed ? words.hide : words.reveal, reveal, { class: "primary reveal" }),
        polygons.length > 1 &&
          button([words.next(place + 1, polygons.length), icon("next")], () => turnBy(1)),
      ),
    );
  }

  draw();
  dialog(words.title, body);
  const box = /** @type {HTMLDialogElement} */ (body.closest("dialog"));
  box.classList.add("discussion");
  // A presenter's clicker sends the page keys.
  box.onkeydown = ({ key }) => {
    if (key === "ArrowLeft" || key === "PageUp") turnBy(-1);
    else if (key === "ArrowRight" || key === "PageDown") (isRevealed ? turnBy : reveal)(1);
  };
  focusOn(".discussion .reveal");
}
