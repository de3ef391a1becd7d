/**
 * Selects a box's text, and says whether it could also be copied.
 * A school that serves plain HTTP has no clipboard API, but the older command works there.
 * @param {HTMLInputElement} input
 */
export async function copyFrom(input) {
  input.focus();
  input.setSelectionRange(0, input.value.length);
  if (document.execCommand("copy")) return true;
  const writing = navigator.clipboard?.writeText(input.value).then(() => true);
  return (await writing?.catch(() => false)) ?? false;
}
