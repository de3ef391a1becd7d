import { svg } from "../core/dom.js";

/** Strokes in a square of 24. */
const PATHS = {
  check: "m4 13 5 5L20 7",
  cross: "M6 6l12 12M18 6 6 18",
  plus: "M12 5v14M5 12h14",
  undo: "M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  turn: "M20 4v5h-5M20 9a8 8 0 1 0 0 6",
  pause: "M8 5v14M16 5v14",
  play: "M7 4v16l13-8Z",
  first: "M6 5v14M18 5l-7 7 7 7",
  previous: "m15 5-7 7 7 7",
  next: "m9 5 7 7-7 7",
  last: "M18 5v14M6 5l7 7-7 7",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  flag: "M5 21V4h13l-3 4.5 3 4.5H5",
  bulb: "M10 21h4M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8Z",
  help: "M8 8.5a4 4 0 1 1 6 3.5c-1.5.8-2 1.5-2 3.5M12 20v.1",
  clock: "M12 7v5l3 2M12 3a9 9 0 1 0 .01 0",
  link: "m9 15 6-6M11 6l1-1a5 5 0 0 1 7 7l-1 1M13 18l-1 1a5 5 0 0 1-7-7l1-1",
  person: "M12 4a4 4 0 1 0 .01 0M4 21a8 6 0 0 1 16 0",
  people: "M9 5a3.5 3.5 0 1 0 .01 0M2 20a7 5 0 0 1 14 0M16 5a3.5 3.5 0 0 1 0 7M19 16q3 1 3 4",
  robot: "M5 8h14v11H5ZM12 8V4M9 12v2M15 12v2M2 12v3M22 12v3",
  screen: "M3 5h18v11H3ZM8 20h8M12 16v4",
  speaker: "M3 9v6h4l5 4V5L7 9ZM16 9a4 4 0 0 1 0 6M18.5 5.5a9 9 0 0 1 0 13",
  search: "M10.5 4a6.5 6.5 0 1 0 .01 0M15.5 15.5 21 21",
  corner: "M4 4v16h16M4 12h8v8",
  ruler: "M2 8h20v8H2ZM7 8v4M12 8v3M17 8v4",
  key: "M8 11a4.5 4.5 0 1 0 .01 0M11.5 12.5 20 4M16.5 7.5l3 3",
  list: "M9 6h11M9 12h11M9 18h11M4 6v.1M4 12v.1M4 18v.1",
  chart: "M5 20v-7M12 20V4M19 20V9",
  upload: "M12 15V4M7 8l5-5 5 5M5 20h14",
  shield: "M12 3 4 6v6c0 5 4 8 8 9 4-1 8-4 8-9V6Z",
  lock: "M5 11h14v10H5ZM8 11V7a4 4 0 0 1 8 0v4",
  door: "M14 4h6v16h-6M3 12h11M10 7l5 5-5 5",
  school: "M3 21V10l9-6 9 6v11ZM10 21v-6h4v6",
  star: "m12 3 2.7 6 6.3.6-4.8 4.3 1.5 6.4L12 17l-5.7 3.3 1.5-6.4L3 9.6 9.3 9Z",
};

/**
 * A decoration: whatever it means must be in words beside it.
 * @param {keyof typeof PATHS} name
 */
export function icon(name) {
  const attributes = { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true };
  return svg("svg", attributes, svg("path", { d: PATHS[name] }));
}
