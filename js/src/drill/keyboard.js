// A real keyboard: digits, Backspace, Enter, H and the arrows.

/** @type {Record<string, number>} */
const ARROWS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/**
 * @param {HTMLElement} drill
 * @param {boolean} ownsPage Keys count even before anything in the drill has the focus.
 * @param {Record<"erase" | "enter" | "help", () => void> & {type(digit: string): void}} actions
 * @returns {() => void} Stops listening.
 */
export function listenForKeys(drill, ownsPage, actions) {
  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const target = /** @type {HTMLElement} */ (event.target);
    if (event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented) return;
    if (!drill.contains(target)) {
      const elsewhere = target.closest("dialog, input, select, textarea, .pw-widget");
      if (elsewhere || drill.offsetParent === null) return;
    }
    const { key } = event;
    if (key in ARROWS) step(drill, target, ARROWS[key]);
    else if (key === "Backspace" || key === "Delete") actions.erase();
    else if (key === "Enter" && event.repeat) event.preventDefault();
    else if (event.repeat) return;
    else if (/^\d$/.test(key)) actions.type(key);
    else if (key.toLowerCase() === "h") actions.help();
    else if (key === "Enter" && !target.closest("button, a")) actions.enter();
    else return;
    event.preventDefault();
  }
  const source = ownsPage ? document.body : drill;
  source.addEventListener("keydown", onKey);
  return () => source.removeEventListener("keydown", onKey);
}

/**
 * @param {HTMLElement} drill
 * @param {HTMLElement} from
 * @param {number} by
 */
function step(drill, from, by) {
  const keys = /** @type {HTMLElement[]} */ ([...drill.querySelectorAll(".pw-pad button")]);
  const place = keys.indexOf(from);
  keys.at(place < 0 ? 0 : (place + by) % keys.length)?.focus();
}
