import { button } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { t } from "./strings.js";

/** @param {Review} review */
export function shareButton(review) {
  async function open() {
    // Or the replay would play on behind the dialog, and leave the moment that is being shared.
    if (review.isPlaying) review.togglePlaying();
    await (await import("./dialog.js")).openSharing(review);
  }
  return button([icon("link"), t.share], open, { class: "quiet small", key: "share" });
}
