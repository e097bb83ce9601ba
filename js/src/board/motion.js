// Animation, worked out from the snapshots before and after. The real buttons never move, so
// a fast tap lands where the finger aimed: only faces and stand-ins do.
import { h, prefersStillness } from "../shared/dom.js";

/** @import { Scene } from "../protocol/board.js" */

const EASE = "cubic-bezier(.3, 0, .2, 1)";

/**
 * Call before a redraw, and call what it returns after.
 *
 * @param {HTMLElement} board
 * @param {Scene} before
 * @param {Scene} after
 */
export function prepareMotion(board, before, after) {
  if (prefersStillness()) return null;
  if (before.table !== after.table) return () => deal(board);
  /** @param {string} id */
  const find = (id) => board.querySelector(`[data-card="${id}"] .pw-face`);
  const removed = after.foundation > before.foundation;
  const leaving = before.cards
    .filter(({ id }) => removed && !after.cards.some((card) => card.id === id))
    .flatMap(({ id }) => find(id) ?? [])
    .map((face) => prepareFlight(board, face));
  const drawn = after.stock === before.stock - 1 && after.waste === before.waste + 1;

  return () => {
    for (const fly of leaving) fly();
    for (const card of after.cards) {
      const earlier = before.cards.find(({ id }) => id === card.id);
      if (card.pile === "waste" && drawn) {
        play(find(card.id), [{ transform: "translateX(-105%) scaleX(.4)" }, {}], 150);
      } else if (card.pile === "pyramid" && !earlier) {
        play(find(card.id), [{ opacity: 0, transform: "translateY(25%)" }, {}], 160);
      } else if (card.mark === "wrong" && before.talk.headline !== after.talk.headline) {
        const shake = [0, -7, 6, -3, 0].map((x) => ({ transform: `translateX(${x}%)` }));
        play(find(card.id), shake, 280);
      }
    }
  };
}

/**
 * Measures now, while the layout is still valid, and gives what starts the flight.
 *
 * @param {HTMLElement} board
 * @param {Element} face
 */
function prepareFlight(board, face) {
  const from = face.getBoundingClientRect();
  const to = board.querySelector(".pw-foundation")?.getBoundingClientRect() ?? from;
  const { left, top } = board.getBoundingClientRect();
  const style = `--width:${from.width}px;left:${from.left - left}px;top:${from.top - top}px`;
  const shift = `translate(${to.left - from.left}px, ${to.top - from.top}px)`;
  const end = { transform: `${shift} scale(${to.width / from.width})`, opacity: 0.3 };
  return () => {
    const ghost = h("span", { class: "pw-ghost", "data-free": true, style }, face);
    board.append(ghost);
    const flight = ghost.animate([{}, end], { duration: 340, easing: EASE });
    flight.onfinish = flight.oncancel = () => ghost.remove();
  };
}

/** @param {HTMLElement} board */
function deal(board) {
  board.querySelectorAll(".pw-pyramid .pw-face").forEach((face, order) => {
    play(face, [{ opacity: 0, transform: "translateY(-30%)" }, {}], 180, order * 9);
  });
}

/**
 * @param {Element | null} element
 * @param {Keyframe[]} frames
 * @param {number} duration
 */
function play(element, frames, duration, delay = 0) {
  element?.animate(frames, { duration, delay, easing: EASE, fill: "backwards" });
}
