/**
 * A page to print has a policy of its own, so it is opened and not drawn here.
 * @param {string} address
 */
export function openToPrint(address) {
  const page = open(address);
  if (page) page.addEventListener("load", () => page.print());
  else location.assign(address);
}
