import { inLanguage } from "../../core/language.js";
import * as overview from "./overview.js";

export const t = {
  ...inLanguage(overview),
};
