// A heat map has hundreds of squares, so Tab stops at one of them and the arrows reach the rest.

import { ARROWS } from "../../ui/controls.js";

/** @param {HTMLTableElement} table */
export function walkedWithArrows(table) {
  // A redraw keeps the table that is on the page, so its buttons are looked up at each key.
  const buttons = () => [...table.querySelectorAll("button")];
  const stopOnlyAt = (/** @type {Element} */ stop) => {
    for (const button of buttons()) button.tabIndex = button === stop ? 0 : -1;
  };
  stopOnlyAt(buttons()[0]);
  table.addEventListener("focusin", ({ target }) => {
    if (target instanceof HTMLButtonElement) stopOnlyAt(target);
  });
  table.addEventListener("keydown", (event) => {
    const cell = event.target instanceof Element && event.target.closest("td");
    if (!cell || !(event.key in ARROWS) || event.altKey) return;
    event.preventDefault();
    const [across, up] = ARROWS[event.key];
    const [all, from] = [buttons(), cell.closest("tr")?.rowIndex ?? 0];
    // Past the end of a row comes the next, so that no square is out of reach.
    const onward = across
      ? all[all.findIndex((button) => cell.contains(button)) + across]
      : all
          .filter((button) => button.closest("td")?.cellIndex === cell.cellIndex)
          .filter((button) => ((button.closest("tr")?.rowIndex ?? 0) - from) * up < 0)
          .at(up < 0 ? 0 : -1);
    onward?.focus();
  });
  return table;
}
