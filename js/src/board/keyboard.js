// Arrow keys, letter shortcuts, and where the focus goes when its card leaves.

/** @import { Message } from "../protocol.js" */

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @type {Record<string, Message>} */
const SHORTCUTS = {
  d: { type: "stock" },
  u: { type: "undo" },
  r: { type: "offer", name: "redo" },
  h: { type: "hint" },
  escape: { type: "release" },
};

const ON_THE_TABLE = ".pw-card, .pw-piles:not([data-stockless]) .pw-stock";

/**
 * @param {KeyboardEvent} event
 * @param {HTMLElement} board
 * @param {(message: Message) => void} send
 * @param {import("./controls.js").Actions} actions
 */
export function handleKey(event, board, send, actions) {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const key = event.key.toLowerCase();
  if (event.key in ARROWS)
    step(board, /** @type {HTMLElement} */ (event.target), ARROWS[event.key]);
  else if (event.repeat) return;
  else if (key in SHORTCUTS) send(SHORTCUTS[key]);
  else if (key === "n") actions.newGame();
  else return;
  event.preventDefault();
}

/**
 * @param {HTMLElement} board
 * @param {HTMLElement} from
 * @param {[number, number]} direction
 */
function step(board, from, [right, down]) {
  const start = centre(from);
  const reach = from.offsetHeight / 3;
  const next = nearest(board.querySelectorAll(ON_THE_TABLE), ({ x, y }) => {
    const ahead = (x - start.x) * right + (y - start.y) * down;
    const aside = Math.abs(right ? y - start.y : x - start.x);
    // Sideways, stay in the row for as long as it lasts.
    const detour = right && aside > reach ? 1e4 : 0;
    return ahead > reach ? ahead + aside + detour : Infinity;
  });
  next?.focus();
}

/**
 * Call before a redraw, and call what it returns after.
 *
 * @param {HTMLElement} board
 */
export function keepFocus(board) {
  const focused = document.activeElement;
  if (!(focused instanceof HTMLElement) || !board.contains(focused)) return () => {};
  const was = centre(focused);
  const wasWon = board.dataset.state === "won";
  return () => {
    const justWon = !wasWon && board.dataset.state === "won";
    if (focused.isConnected && !justWon) return;
    const reviewing = board.hasAttribute("data-reviewing");
    const wanted = reviewing ? [".pw-controls button:nth-of-type(2)"] : [];
    for (const selector of [...wanted, ".pw-win button", ".pw-card[data-free]", ".pw-stock"]) {
      const heir = nearest(board.querySelectorAll(selector), ({ x, y }) =>
        Math.hypot(x - was.x, y - was.y),
      );
      if (heir) return heir.focus({ preventScroll: true });
    }
  };
}

/**
 * @param {Iterable<Element>} elements
 * @param {(point: {x: number, y: number}) => number} distance
 */
function nearest(elements, distance) {
  let best;
  let least = Infinity;
  for (const element of elements) {
    const length = distance(centre(element));
    if (length < least) [best, least] = [/** @type {HTMLElement} */ (element), length];
  }
  return best;
}

/** @param {Element} element */
function centre(element) {
  const { left, top, width, height } = element.getBoundingClientRect();
  return { x: left + width / 2, y: top + height / 2 };
}
