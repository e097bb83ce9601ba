// Keeps each answer in localStorage until Python has taken it, so that a reload cannot lose it.

/** @import { DrillSnapshot } from "../protocol.js" */
/** @import { Context, Local } from "../widget.js" */

const FORMAT = 1;

/** @param {Context} context */
export function createOutbox({ storagePrefix, send }) {
  const prefix = `${storagePrefix}unsent/${FORMAT}/`;
  /** @type {Set<string>} The turns that this view is waiting on. */
  const waiting = new Set();

  function sendLeftovers() {
    for (const key of quietly(() => Object.keys(localStorage)) ?? []) {
      const turn = key.slice(prefix.length);
      if (!key.startsWith(prefix) || waiting.has(turn)) continue;
      const { value, seconds } = quietly(() => JSON.parse(localStorage.getItem(key) ?? "")) ?? {};
      if (typeof value === "string" && Number.isFinite(seconds) && seconds >= 0) {
        waiting.add(turn);
        send({ type: "late", turn, value, seconds });
      } else quietly(() => localStorage.removeItem(key));
    }
  }

  /**
   * @param {Local["pending"]} pending
   * @param {DrillSnapshot["stopwatch"]} stopwatch
   */
  function follow(pending, stopwatch) {
    const unanswered = new Set();
    for (const message of pending) {
      if (message.type !== "answer" && message.type !== "late") continue;
      const { turn, value } = message;
      unanswered.add(turn);
      if (waiting.has(turn)) continue;
      waiting.add(turn);
      const clock = "clock" in message ? Number(message.clock) : 0;
      const seconds = stopwatch.seconds + Math.max(0, clock - (stopwatch.at ?? clock));
      quietly(() => {
        if (localStorage.getItem(prefix + turn) !== null) return;
        localStorage.setItem(prefix + turn, JSON.stringify({ value, seconds }));
      });
    }
    for (const turn of waiting) {
      if (unanswered.has(turn)) continue;
      waiting.delete(turn);
      quietly(() => localStorage.removeItem(prefix + turn));
    }
  }

  // Sending redraws the view, so it waits until the view exists.
  queueMicrotask(sendLeftovers);
  return { follow };
}

/**
 * The widget's store is what reports storage that is full or blocked.
 *
 * @template T
 * @param {() => T} action
 */
function quietly(action) {
  try {
    return action();
  } catch {
    return undefined;
  }
}
