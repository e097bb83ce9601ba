// Sends a view's messages so that none is lost or doubled, and notices when nobody answers.
import { randomId } from "./dom.js";

/** @import { Envelope, Message, Model, StoreMessage } from "../protocol.js" */

/**
 * "away" is a server that cannot be reached, where a reload would only show the browser's error.
 *
 * @typedef {"open" | "away" | "broken"} Line
 */

// A killed kernel comes back empty and drops messages in silence, so silence is the only sign.
const PATIENCE_MS = 4000;

export class Channel {
  /** @type {(Message & Envelope)[]} */
  pending = [];
  /** Python has answered this view at least once. */
  answered = false;
  #view = randomId();
  #seq = 0;
  #silent = false;
  /** @type {Line} */
  #line = "open";
  #timer = 0;
  #model;
  #store;
  #onChange;
  #watch;
  #listeners;

  /**
   * @param {Model} model
   * @param {import("./store.js").Store} store
   * @param {HTMLElement} root
   * @param {() => void} onChange
   */
  constructor(model, store, root, onChange) {
    this.#model = model;
    this.#store = store;
    this.#onChange = onChange;
    this.#watch = watchTimeOnShow(root);
    this.#listeners = Object.entries({
      "change:snapshot": () => this.#onSnapshot(),
      "msg:custom": (/** @type {StoreMessage} */ message) => {
        if (message?.type === "store") store.write(message.records);
      },
      // Only our own pages can tell; elsewhere the timeout has to do.
      "page:line": (/** @type {Line} */ line) => {
        this.#line = line;
        if (line === "open") this.#resend();
        onChange();
      },
    });
    for (const [event, listener] of this.#listeners) model.on(event, listener);
  }

  get lost() {
    return this.#silent || this.#line !== "open";
  }

  get serverAway() {
    return this.#line === "away";
  }

  /** @param {Message} message */
  send(message) {
    this.#store.failureIsNews = false;
    const records = this.#store.takeChanges();
    const envelope = { view: this.#view, seq: ++this.#seq, clock: this.#watch.seconds(), records };
    const sealed = { ...message, ...envelope };
    this.pending.push(sealed);
    if (this.pending.length === 1) this.#startWaiting();
    this.#post(sealed);
    this.#onChange();
  }

  close() {
    clearInterval(this.#timer);
    this.#watch.stop();
    for (const [event, listener] of this.#listeners) this.#model.off(event, listener);
  }

  #onSnapshot() {
    const handled = this.#model.get("snapshot")?.acks[this.#view] ?? 0;
    if (this.pending.some((message) => message.seq <= handled)) {
      this.pending = this.pending.filter((message) => message.seq > handled);
      this.answered = true;
      this.#silent = false;
      this.#startWaiting();
    }
    this.#onChange();
  }

  #startWaiting() {
    clearInterval(this.#timer);
    if (this.pending.length === 0) return;
    this.#timer = setInterval(() => {
      this.#silent = true;
      this.#resend();
      this.#onChange();
    }, PATIENCE_MS);
  }

  #resend() {
    for (const message of this.pending) this.#post(message);
  }

  /** @param {Message & Envelope} message */
  #post(message) {
    try {
      this.#model.send(message);
    } catch {
      // JupyterLab throws once its kernel is gone. The message stays pending.
      this.#silent = true;
    }
  }
}

/**
 * A stopwatch that runs only while the pupil can see the widget, with no dialog over it.
 *
 * @param {HTMLElement} root
 */
function watchTimeOnShow(root) {
  let banked = 0;
  /** @type {number | null} */
  let since = null;
  let inView = false;
  const update = () => {
    const now = performance.now();
    if (since !== null) banked += now - since;
    since = inView && !document.hidden && !document.querySelector("dialog[open]") ? now : null;
  };
  const observer = new IntersectionObserver((entries) => {
    inView = entries[entries.length - 1].isIntersecting;
    update();
  });
  observer.observe(root);
  const events = ["visibilitychange", "pyramid-widget:dialog"];
  for (const event of events) document.addEventListener(event, update);
  return {
    seconds() {
      update();
      return Math.round(banked) / 1000;
    },
    stop() {
      observer.disconnect();
      for (const event of events) document.removeEventListener(event, update);
    },
  };
}
