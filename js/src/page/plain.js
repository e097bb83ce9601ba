import { followTheme } from "../shared/theme.js";
import { firstLanguage } from "./language.js";

/**
 * A page that the server wrote whole. It needs only its theme and its language.
 *
 * @param {string} link The settings of the activity that it leads to, if any.
 */
export function startPlainPage(link) {
  document.documentElement.lang = firstLanguage(link || location.search);
  followTheme(document.body);
}
