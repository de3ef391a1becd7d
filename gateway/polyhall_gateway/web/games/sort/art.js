import { svg } from "../../core/dom.js";
import { block, path, placed } from "../../shared/art.js";

/** @type {(x: number, y: number) => SVGElement} */
const tick = (x, y) =>
  placed(
    `translate(${x} ${y})`,
    svg("circle", { r: 12, fill: "#ffcb52" }),
    path("M-5.5 0l4 4 7-8", "none", { "stroke-width": 3 }),
  );

export const art = {
  background: "#ece2f7",
  draw: () => [
    placed(
      "translate(22 46) rotate(-6)",
      block(0, 0, 84, 84, "#fffaf0"),
      path("M34 12 72 34 50 72 12 50Z", "#f9b29a"),
      path("M29 21l9 5 5-9", "none"),
      tick(80, 4),
    ),
    placed(
      "translate(118 34)",
      block(0, 0, 84, 84, "#fffaf0"),
      path("M10 62 30 24h44L54 62Z", "#9fd4f3"),
    ),
    placed(
      "translate(216 38) rotate(6)",
      block(0, 0, 84, 84, "#fffaf0"),
      path("M16 68V18l54 50Z", "#aee0b8"),
      path("M16 57h11v11", "none"),
      tick(80, 4),
    ),
  ],
};
