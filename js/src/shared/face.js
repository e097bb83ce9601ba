import { h } from "./dom.js";
import { suitIcon } from "./icons.js";

/**
 * What is printed on a card. The number is at the top, where no other card can hide it.
 *
 * @param {import("../protocol.js").Face & {suit?: "c" | "d" | "h" | "s"}} card
 */
export function cardFace({ value, letter, suit }) {
  return h(
    "span",
    { class: "pw-face", "data-suit": suit ?? null, "aria-hidden": "true" },
    h("span", { class: "pw-value" }, String(value)),
    h("span", { class: "pw-foot", "data-letter": letter || null }, suit && suitIcon(suit)),
  );
}
