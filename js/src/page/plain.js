import { DOUBLE_TAP_MS } from "../shared/double-tap.js";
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
  // The second half of a double tap on the last page must not press a link on this one.
  document.body.style.pointerEvents = "none";
  setTimeout(() => document.body.style.removeProperty("pointer-events"), DOUBLE_TAP_MS);
}
