// A widget in a notebook, where no page of ours says whose work it is.
import { openPupils } from "./profile/pupils.js";
import { fill, h } from "./shared/dom.js";
import { savePreferences } from "./shared/preferences.js";
import { followTheme } from "./shared/theme.js";
import { wordsFor } from "./shared/words.js";
import { onlyCopyNote } from "./who/only-copy.js";
import { browserTag } from "./who/tag.js";
import { mountWidget } from "./widget.js";

/**
 * @param {import("./protocol.js").Model} model
 * @param {HTMLElement} el
 * @returns {Promise<() => void>} Takes the view down.
 */
export async function mountInNotebook(model, el) {
  const pupils = await openPupils();
  const strip = h("div", { class: "pw pw-notebook-who" });
  const place = h("div", {});
  let [turn, language] = ["", ""];
  let unmount = () => {};

  async function drawStrip() {
    const snapshot = model.get("snapshot");
    language = snapshot?.language ?? "en";
    // A worked example keeps nothing.
    if (!snapshot?.subject) return;
    const setLanguage = (/** @type {string} */ chosen) => savePreferences({ language: chosen });
    const context = { root: strip, _: wordsFor(language), language, setLanguage };
    const note = await onlyCopyNote(context, pupils);
    for (const old of strip.querySelectorAll(":scope > :not(dialog)")) old.remove();
    strip.prepend(...(note ? [note] : []), browserTag(context, pupils));
    strip.lang = language;
  }

  function follow() {
    drawStrip();
    if (turn === pupils.turn) return;
    turn = pupils.turn;
    unmount();
    fill(place);
    unmount = mountWidget(model, place, pupils.profile);
  }

  const onSnapshot = () => model.get("snapshot")?.language !== language && drawStrip();
  const stopTheme = followTheme(strip);
  fill(el, strip, place);
  follow();
  pupils.addEventListener("change", follow);
  model.on("change:snapshot", onSnapshot);
  return () => {
    pupils.removeEventListener("change", follow);
    model.off("change:snapshot", onSnapshot);
    stopTheme();
    unmount();
  };
}
