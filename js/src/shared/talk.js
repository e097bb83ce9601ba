// The strip where the game and the coach speak. Its size is fixed, so the cards never jump.
import { iconButton } from "./buttons.js";
import { changeDetector, fill, h } from "./dom.js";
import { speakButton } from "./speech.js";

/** @import { Talk } from "../protocol.js" */

/**
 * @param {import("../widget.js").Context} context
 * @param {(name: string) => void} onOffer
 */
export function createTalk(context, onOffer) {
  const status = h("div", { class: "pw-words", role: "status" });
  const picture = h("div", { class: "pw-diagram" });
  const offers = h("div", { class: "pw-offers" });
  let spoken = "";
  const speak = speakButton(context, () => spoken);
  const element = h("div", { class: "pw-talk" }, status, speak, picture, offers);
  const wordsChanged = changeDetector();
  const offersChanged = changeDetector();
  new ResizeObserver(fit).observe(element);

  function fit() {
    const overflows = () => status.scrollHeight > status.clientHeight + 2;
    element.removeAttribute("data-crowded");
    for (const scale of [1, 0.88, 0.8, 0.72, 0.64]) {
      element.style.setProperty("--fit", String(scale));
      if (scale < 0.88) element.toggleAttribute("data-crowded", true);
      if (!overflows()) return;
    }
  }

  /**
   * @param {Talk} said
   * @param {string} notice
   * @param {import("../widget.js").Local["trouble"]} trouble
   * @param {unknown} [turn] When it changes, the same words are announced again.
   */
  function draw(said, notice, trouble, turn) {
    const problem = trouble?.reload ? trouble.text : [notice, trouble?.text].join(" ").trim();
    const talk = problem ? { ...said, headline: "", text: problem, picture: "", offers: [] } : said;
    const reworded = wordsChanged([talk.headline, talk.text, talk.heard, talk.picture, turn]);
    if (reworded) {
      spoken = [talk.headline, talk.text].filter(Boolean).join(". ");
      element.dataset.tone = problem ? "problem" : talk.tone;
      fill(
        status,
        talk.headline && h("strong", { class: "pw-headline" }, `${talk.headline} `),
        talk.text && h("span", {}, talk.text),
        talk.heard && h("span", { class: "pw-unseen" }, ` ${talk.heard}`),
      );
      element.toggleAttribute("data-pictured", talk.picture !== "");
      picture.innerHTML = talk.picture;
    }
    if (offersChanged([talk.offers, trouble?.reload])) {
      fill(
        offers,
        ...talk.offers.map(({ name, label }) => offer(label, () => onOffer(name))),
        trouble?.reload &&
          iconButton("recycle", context._("Reload"), () => location.reload(), "pw-primary"),
      );
    }
    if (reworded) fit();
  }

  return { element, draw };
}

/**
 * @param {string} label
 * @param {() => void} onclick
 */
function offer(label, onclick) {
  return h("button", { class: "pw-button pw-offer", onclick }, label);
}
