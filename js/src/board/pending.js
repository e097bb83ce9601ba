// What the taps that Python has yet to answer amount to, on the board as the pupil sees it.

/** @import { BoardSnapshot, LatePair } from "../protocol.js" */

/**
 * @param {BoardSnapshot} snapshot
 * @param {import("../widget.js").Local["pending"]} pending
 * @returns {{pressed: Set<string | null>, pairs: LatePair[]}} The cards to highlight, and the
 *   pairs that were tried, right or wrong.
 */
export function readPending({ cards, selected, review, table, lookingSince }, pending) {
  let [held, since, peeked] = [selected, lookingSince, false];
  const pressed = new Set();
  /** @type {LatePair[]} */
  const pairs = [];
  for (const message of review ? [] : pending) {
    if (message.type === "late" && "table" in message) pairs.push(message);
    if (message.type === "peek") peeked = true;
    if (message.type === "stock") since = message.clock;
    if (["stock", "release", "undo"].includes(message.type)) held = null;
    if (message.type !== "tap") continue;
    const card = cards.find(({ id }) => id === message.card);
    if (!card?.free) continue;
    if (card.alone) pressed.add(card.id);
    else if (held && held !== card.id) {
      pressed.add(held).add(card.id);
      const id = `${message.view}-${message.seq}`;
      const seconds = Math.max(0, message.clock - since);
      pairs.push({ type: "late", id, table, first: held, second: card.id, seconds, peeked });
      since = message.clock;
    }
    held = held || card.alone ? null : card.id;
  }
  return { pressed: pressed.add(held), pairs };
}
