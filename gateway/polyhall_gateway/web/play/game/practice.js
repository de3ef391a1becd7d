/**
 * Whether this is the player's own practice. Nobody hosts that, unlike a fork of one.
 * @param {LiveGame} live
 */
export function isPractice({ view: { options, seat }, saved }) {
  return "adaptive" in options && options.adaptive && seat !== null && !saved.host;
}
