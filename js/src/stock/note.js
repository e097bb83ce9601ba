import { DOMWidgetView } from "@jupyter-widgets/base";

/** @import { Manager } from "./manager.js" */

/**
 * @param {Manager} manager
 * @returns {HTMLElement} What a pupil sees in place of an error.
 */
export function note(manager) {
  const _ = manager.wordsFor(document.documentElement.lang);
  const textContent = _("This part is not working. Please tell your teacher.");
  return Object.assign(document.createElement("p"), { className: "pw-problem", textContent });
}

/** @param {DOMWidgetView} view */
export function managerOf(view) {
  return /** @type {Manager} */ (view.model.widget_manager);
}

export class NoteView extends DOMWidgetView {
  render() {
    this.el.replaceChildren(note(managerOf(this)));
  }
}
