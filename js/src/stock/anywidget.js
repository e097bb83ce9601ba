// anywidget publishes its front end as an AMD module. The build makes its factory the export.
// @ts-expect-error Its types know nothing of that.
import factory from "anywidget";

/** @type {(base: object) => object} Gives anywidget's model and view. */
export const anywidget = factory;

// anywidget calls this, and Safari has it only from 17.4.
AbortSignal.any ??= (signals) => {
  const all = new AbortController();
  for (const signal of signals) {
    if (signal.aborted) all.abort(signal.reason);
    signal.addEventListener("abort", () => all.abort(signal.reason), { signal: all.signal });
  }
  return all.signal;
};
