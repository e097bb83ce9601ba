/** @import { Envelope, Message, Snapshot } from "../protocol.js" */

/** The part of anywidget's model interface that our widgets use, over any line to Python. */
export class PageModel {
  /** @type {Snapshot | undefined} */
  #snapshot;
  /** @type {Map<string, Set<(data?: any) => void>>} */
  #listeners = new Map();

  /** @param {(message: Message & Envelope) => void} send */
  constructor(send) {
    this.send = send;
  }

  get() {
    return this.#snapshot;
  }

  /** @param {Snapshot} snapshot */
  show(snapshot) {
    this.#snapshot = snapshot;
    this.emit("change:snapshot");
  }

  /**
   * @param {string} event
   * @param {(data?: any) => void} listener
   */
  on(event, listener) {
    this.#listeners.set(event, (this.#listeners.get(event) ?? new Set()).add(listener));
  }

  /**
   * @param {string} event
   * @param {(data?: any) => void} listener
   */
  off(event, listener) {
    this.#listeners.get(event)?.delete(listener);
  }

  /**
   * @param {string} event
   * @param {unknown} [data]
   */
  emit(event, data) {
    for (const listener of this.#listeners.get(event) ?? []) listener(data);
  }
}
