// Just enough of a browser for the modules that keep and send a pupil's work.
import "fake-indexeddb/auto";

class Storage {
  getItem(key) {
    return Object.hasOwn(this, key) ? this[key] : null;
  }
  setItem(key, text) {
    this[key] = text;
  }
  removeItem(key) {
    delete this[key];
  }
}

export function clearLocalStorage() {
  Object.defineProperty(globalThis, "localStorage", { value: new Storage(), configurable: true });
}

// An open one would keep Node running.
globalThis.BroadcastChannel = class extends BroadcastChannel {
  constructor(name) {
    super(name);
    this.unref();
  }
  set onmessage(listener) {
    super.onmessage = listener;
    this.unref();
  }
};
clearLocalStorage();

export const answer = (n) => ({ format: 1, id: `a${n}`, at: n, right: n % 2 === 0 });
export const answers = (from, to) => Array.from({ length: to - from }, (_, n) => answer(from + n));
export const settle = () => new Promise(setImmediate);
