/**
 * The Content-Security-Policy allows no `data:` address.
 * @param {string} dataUri
 * @param {AbortSignal} signal
 */
export function imageAddress(dataUri, signal) {
  const drawing = decodeURIComponent(dataUri.slice(dataUri.indexOf(",") + 1));
  const address = URL.createObjectURL(new Blob([drawing], { type: "image/svg+xml" }));
  signal.addEventListener("abort", () => URL.revokeObjectURL(address));
  return address;
}
