// anywidget publishes its front end as an AMD module. The build makes its factory the export.
// @ts-expect-error Its types know nothing of that.
import factory from "anywidget";
import { guardedModule } from "./guard.js";

/**
 * @param {object} base
 * @returns {object} anywidget's model and view.
 */
export function anywidget(base) {
  const { AnyModel, AnyView } = factory(base);
  class GuardedModel extends AnyModel {
    /** @param {string} name */
    get(name) {
      return name === "_esm" ? guardedModule(super.get(name)) : super.get(name);
    }
  }
  return { AnyModel: GuardedModel, AnyView };
}

// anywidget calls this, and Safari has it only from 17.4.
AbortSignal.any ??= (signals) => {
  const all = new AbortController();
  for (const signal of signals) {
    if (signal.aborted) all.abort(signal.reason);
    signal.addEventListener("abort", () => all.abort(signal.reason), { signal: all.signal });
  }
  return all.signal;
};
