// The admin's first screen.

import { heading } from "../shared/layout.js";
import { t } from "./strings/index.js";

/** @type {OpenAdminScreen} */
export async function openOverview(screen, _, me) {
  screen.show(t.overview.title, heading(me.district.name, null));
}
