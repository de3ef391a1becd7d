// A replay for a whole class: one thing, large, with no names and no ruling until it is asked for.

import { div, focusOn, h } from "../core/dom.js";
import { readAloudButton } from "../shared/reading/read-aloud.js";
import { button } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { analysisStatus, caption, outcome, turnTitle } from "./captions.js";
import { playbackControls } from "./playback.js";
import { t } from "./strings.js";

/** @param {Review} review */
export function projectorButton(review) {
  const label = review.isProjected ? t.projector.leave : [icon("screen"), t.projector.open];
  const toggle = () => {
    review.toggleProjector();
    scrollTo(0, 0);
    // The button has gone. From the page itself, Space and Enter ask for the ruling.
    focusOn("#screen", { preventScroll: true });
  };
  return button(label, toggle, { class: "quiet small", key: "projector" });
}

/** @param {Review} review */
export function projectorLayout(review) {
  const { history, isRevealed, version } = review;
  const { exhibit, context, question, ruling } = history.replay.project(review);
  const ending = outcome(review);
  const hasRuling = Boolean(ruling || ending);
  const answer = [
    ruling,
    ruling && !review.analysis && h("p", { class: "soft" }, analysisStatus(review)),
    ending && h("p", { class: "outcome" }, icon("star"), " ", ending),
  ];
  const ask = [icon("bulb"), isRevealed ? t.projector.hide : t.projector.show];
  const next = review.mistakes.find((mistake) => mistake.version > version) ?? review.mistakes[0];
  const seekNext = () => review.seekMistake(next);
  return h(
    "div",
    { class: "projected", key: "projected" },
    div("exhibit", exhibit),
    div(
      "beside-exhibit",
      h("h1", null, `${history.spec.title} · ${turnTitle(review)}`),
      context && h("div", { class: "stack", key: "context" }, context),
      h(
        "section",
        { class: "panel stack moment", key: "moment", tabindex: 0 },
        h("p", { class: "caption" }, caption(review)),
        question &&
          div("row spread", h("h2", null, question), readAloudButton(".moment", "ruling")),
        isRevealed && hasRuling && div("ruling", answer),
      ),
      hasRuling && button(ask, () => review.toggleRuling(), { class: "primary", key: "ask" }),
      h(
        "div",
        { class: "row spread", key: "ways" },
        projectorButton(review),
        next &&
          button(t.projector.nextMoment, seekNext, { class: "quiet small", "data-repeats": true }),
      ),
    ),
    playbackControls(review),
  );
}
