// Keeps Python's records in localStorage. It never looks inside one.
import { randomId } from "./dom.js";

/** @import { Records } from "../protocol.js" */

export const PREFIX = "pyramid-widget/";
const KINDS = /^(game|win|attempts|round)\//;

/** The same across reloads and different in each tab, so that each tab keeps its own game. */
export function tabId() {
  try {
    const id = sessionStorage.getItem(`${PREFIX}tab`) ?? randomId();
    sessionStorage.setItem(`${PREFIX}tab`, id);
    return id;
  } catch {
    return null;
  }
}

export class Store {
  /** @type {"full" | "blocked" | null} */
  failure = null;
  /** True from the first failure until the pupil's next tap. */
  failureIsNews = false;
  /** @type {Map<string, string>} What Python has been told of, or has written itself. */
  #known = new Map();
  #prefix;

  /** @param {string} prefix */
  constructor(prefix) {
    this.#prefix = prefix;
  }

  /** @returns {Records} What other widgets and tabs have changed; at first, everything. */
  takeChanges() {
    /** @type {Records} */
    const changes = {};
    try {
      const present = new Map();
      for (const fullKey of Object.keys(localStorage)) {
        const key = fullKey.slice(this.#prefix.length);
        if (fullKey.startsWith(this.#prefix) && KINDS.test(key)) {
          present.set(key, localStorage.getItem(fullKey));
        }
      }
      for (const key of new Set([...present.keys(), ...this.#known.keys()])) {
        if (present.get(key) !== this.#known.get(key)) changes[key] = present.get(key) ?? null;
      }
      this.#known = present;
    } catch (error) {
      this.#fail(error);
    }
    return changes;
  }

  /** @param {Records} records */
  write(records) {
    const entries = Object.entries(records);
    try {
      // Removals come last, so that a record is never dropped for one that did not fit.
      for (const [key, text] of entries) {
        if (text === null) continue;
        localStorage.setItem(this.#prefix + key, text);
        if (KINDS.test(key)) this.#known.set(key, text);
      }
      for (const [key, text] of entries) {
        if (text !== null) continue;
        localStorage.removeItem(this.#prefix + key);
        this.#known.delete(key);
      }
      this.failure = null;
    } catch (error) {
      this.#fail(error);
    }
  }

  /** @param {any} error */
  #fail(error) {
    if (!this.failure) this.failureIsNews = true;
    this.failure = error?.name === "QuotaExceededError" ? "full" : "blocked";
  }
}
