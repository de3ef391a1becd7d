// Polygons, drawn from the server's pictures. Nothing here measures or judges.

import { div, h, svg } from "../../core/dom.js";
import { icon } from "../../ui/icons.js";
import { withTerms } from "../reading/terms.js";
import { gameWords } from "../strings.js";

// Tints tell nothing: they follow the label, so that a polygon is easy to find again.
const TINTS = ["#ffd27a", "#9fd4f3", "#f9b29a", "#aee0b8", "#d5c0f0", "#f7bcd6", "#97ded8"];
const HIGHLIGHTS = ["#f0b640", "#5cc9a7", "#e0a3c6", "#7cc6ef", "#ea8a48", "#f0e442"];

/**
 * With no marks, and so no answers. Its label is its measures.
 * @param {Api.PolygonPicture} picture
 */
export function plainPolygon(picture) {
  const margin = picture.size / 12;
  const viewBox = `${margin} ${margin} ${picture.size - 2 * margin} ${picture.size - 2 * margin}`;
  return svg(
    "svg",
    { class: "polygon", viewBox, role: "img", "aria-label": labelOf(picture) },
    svg("path", { class: "outline", d: picture.path, fill: tintOf(picture.id) }),
  );
}

/** @param {string} id */
export function tintOf(id) {
  return TINTS[[...id].reduce((sum, letter) => sum + letter.charCodeAt(0), 0) % TINTS.length];
}

/**
 * With textbook marks, letters at its corners, and the evidence for verdicts coloured in.
 * @param {Api.PolygonPicture} picture
 * @param {Api.Verdict[]} verdicts
 */
export function markedPolygon(picture, verdicts) {
  const { size, path, label_size } = picture;
  const letters = picture.angles.map(({ label, label_at }) =>
    svg("text", { x: label_at?.[0], y: label_at?.[1], "font-size": label_size * 1.25 }, label),
  );
  // A flat polygon leaves much of its square empty, above and below.
  const top = Math.max(0, Math.min(...picture.outline.map(([, y]) => y)) - size / 8);
  const viewBox = `0 ${top} ${size} ${size - 2 * top}`;
  return svg(
    "svg",
    { class: "polygon marked", viewBox, role: "img", "aria-label": labelOf(picture) },
    svg("path", { class: "face", d: path }),
    svg("g", null, highlights(picture, verdicts)),
    svg("path", { class: "outline", d: path, fill: "none" }),
    svg("path", { class: "marks", d: picture.marks.map((mark) => mark.path).join("") }),
    svg("g", { class: "letters" }, letters),
  );
}

/**
 * A marked polygon beside the referee's sentences.
 * @param {Api.PolygonPicture | undefined} picture
 * @param {Api.Verdict[]} verdicts
 */
export function explainedPolygon(picture, verdicts) {
  const sentences = verdicts.map(({ holds, sentence = "" }) =>
    h(
      "li",
      { class: holds ? "holds" : "fails" },
      icon(holds ? "check" : "cross"),
      h("span", { class: "visually-hidden" }, holds ? gameWords.holds : gameWords.fails),
      h("span", null, withTerms(sentence)),
    ),
  );
  return div(
    "row explained",
    picture && markedPolygon(picture, verdicts),
    h("ul", { class: "plain verdicts" }, sentences),
  );
}

/**
 * A small sketch of an outline, which needs no picture from the server.
 * @param {Api.Point[]} outline
 */
export function sketch(outline) {
  const [xs, ys] = [outline.map(([x]) => x), outline.map(([, y]) => -y)];
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  const [width, height] = [Math.max(...xs) - left, Math.max(...ys) - top];
  const viewBox = `${left} ${top} ${width} ${height}`;
  const points = xs.map((x, place) => `${x},${ys[place]}`).join(" ");
  return svg(
    "svg",
    { class: "polygon sketch", viewBox, role: "img", "aria-label": gameWords.drawing },
    svg("polygon", { class: "outline", points, fill: TINTS[1] }),
  );
}

/** @param {boolean} right */
export function rightOrWrong(right) {
  const label = right ? [icon("check"), gameWords.right] : [icon("cross"), gameWords.wrong];
  return h("span", { class: ["chip", right ? "right" : "wrong"] }, label);
}

/** @param {Api.PolygonPicture} picture */
function labelOf({ id, description }) {
  return `${id ? gameWords.polygon(id) : gameWords.drawing}. ${description}`;
}

/**
 * @param {Api.PolygonPicture} picture
 * @param {Api.Verdict[]} verdicts
 */
function highlights({ angles, sides, outline }, verdicts) {
  let used = 0;
  const nextColour = () => HIGHLIGHTS[used++ % HIGHLIGHTS.length];
  /** @type {(parts: {path: string}[], group: number[]) => string} */
  const joined = (parts, group) => group.map((index) => parts[index]?.path ?? "").join("");
  return verdicts.map(({ evidence }) => {
    if (!evidence) return null;
    const uncounted = evidence.relation === "parallel" ? sides : angles;
    return [
      evidence.angles.map((group) => svg("path", { d: joined(angles, group), fill: nextColour() })),
      // Pairs can share a side. Each is narrower than the last, so that both show.
      evidence.sides.map((group, rank) => {
        const width = Math.max(6, 13 - 2 * rank);
        return svg("path", {
          d: joined(sides, group),
          stroke: nextColour(),
          "stroke-width": width,
        });
      }),
      evidence.not_counted.map((group) =>
        svg("path", { class: "uncounted", d: joined(uncounted, group) }),
      ),
      evidence.relation === "counted" &&
        outline.map(([cx, cy]) => svg("circle", { cx, cy, r: 6, fill: HIGHLIGHTS[4] })),
    ];
  });
}
