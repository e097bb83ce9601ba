// Keeps each answer in localStorage until Python has taken it, so that a reload cannot lose it.

/** @import { LateAnswer, LatePair } from "../protocol.js" */

const FORMAT = 1;

/**
 * @param {import("../widget.js").Context} context
 * @param {"board" | "drill"} kind The next widget of this kind to open sends what is left.
 */
export function createOutbox({ storagePrefix, send }, kind) {
  const prefix = `${storagePrefix}unsent/${FORMAT}/${kind}/`;
  /** @type {Set<string>} The answers that this view is waiting on. */
  const waiting = new Set();

  function sendLeftovers() {
    const keys = (quietly(() => Object.keys(localStorage)) ?? []).filter((key) =>
      key.startsWith(prefix),
    );
    keys.sort((one, other) => one.localeCompare(other, "en", { numeric: true }));
    for (const key of keys) {
      const id = key.slice(prefix.length);
      if (waiting.has(id)) continue;
      const fields = quietly(() => JSON.parse(localStorage.getItem(key) ?? ""));
      if (typeof fields?.seconds === "number") {
        waiting.add(id);
        send({ ...fields, type: "late", id });
      } else quietly(() => localStorage.removeItem(key));
    }
  }

  /** @param {(LateAnswer | LatePair)[]} answers All that Python has yet to take. */
  function hold(answers) {
    for (const { type: _type, id, ...fields } of answers) {
      if (waiting.has(id)) continue;
      waiting.add(id);
      quietly(() => {
        if (localStorage.getItem(prefix + id) !== null) return;
        localStorage.setItem(prefix + id, JSON.stringify(fields));
      });
    }
    for (const id of waiting) {
      if (answers.some((answer) => answer.id === id)) continue;
      waiting.delete(id);
      quietly(() => localStorage.removeItem(prefix + id));
    }
  }

  // Sending redraws the view, so it waits until the view exists.
  queueMicrotask(sendLeftovers);
  return { hold };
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
