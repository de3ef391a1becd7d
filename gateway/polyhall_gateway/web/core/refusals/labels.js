// From a field of a request to the label of the box that it was typed in.

/** Nearest first: two forms of one screen may each have a name. */
const PLACES = ["form:focus-within", "dialog[open]", "#screen"];

/**
 * Null unless just one label fits. A box is matched by its `name`.
 * @param {string} [pointer] Such as `/seats/0/name`.
 * @returns {string | null}
 */
export function labelAt(pointer = "") {
  const name = pointer.match(/([a-z_]+)[/\d]*$/)?.[1];
  if (!name) return null;
  for (const place of PLACES) {
    const boxes = document.querySelectorAll(`${place} .field [name="${name}"]`);
    const labels = [...boxes].map((box) => box.closest(".field")?.firstElementChild?.textContent);
    if (labels.length) return (new Set(labels).size === 1 && labels[0]) || null;
  }
  return null;
}
