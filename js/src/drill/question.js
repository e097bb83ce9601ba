// The sum, set large, with the pupil's number in its blank.
import { changeDetector, fill, h, setAttributes, setText } from "../shared/dom.js";
import { cardFace } from "../shared/face.js";
import { icon } from "../shared/icons.js";
import { createStory } from "./story.js";

/** @import { DrillSnapshot, Question, Token } from "../protocol.js" */

/** @param {Pick<Token, "text" | "letter">} card */
export function playingCard({ text, letter = "" }) {
  const face = cardFace({ value: Number(text), letter: text && letter, suit: "s" });
  // A face card whose number is being asked for shows its letter alone.
  if (!text && face.firstElementChild) setText(face.firstElementChild, letter);
  return h("span", { class: "pw-mini", "data-free": true }, face);
}

/** @param {import("../widget.js").Context} context */
export function createQuestion(context) {
  const story = createStory(context);
  const prompt = h("div", { class: "pw-prompt" });
  const sum = h("div", { class: "pw-equation" });
  const entry = h("span", { "aria-live": "polite" });
  const blank = h("span", { class: "pw-blank" }, entry, icon("tick"));
  const element = h("div", { class: "pw-question", role: "group", tabindex: -1 }, prompt, sum);
  const changed = changeDetector();

  /** @param {Token} token */
  function drawToken(token) {
    if (token.type === "blank") return blank;
    if (token.type !== "card") return h("span", { "data-token": token.type }, token.text);
    const name = h("span", { class: "pw-unseen" }, token.spoken);
    return h("span", { "data-token": "card" }, playingCard(token), name);
  }

  /**
   * @param {Question} question
   * @param {Pick<DrillSnapshot, "phase" | "given">} snapshot
   * @param {string} typed
   */
  function draw(question, { phase, given }, typed) {
    if (changed(question.id)) {
      const isStory = question.kind === "story";
      if (isStory) story.draw(question);
      else setText(prompt, question.prompt);
      fill(element, isStory ? story.element : prompt, sum);
      setAttributes(element, { "aria-label": question.spoken, "data-question": question.text });
      fill(sum, ...question.tokens.map(drawToken));
    }
    const number = typed || (given.at(-1) ?? "");
    setText(entry, number);
    setAttributes(blank, {
      "data-verdict": !typed && given.length > 0 && phase,
      "data-long": number.length > 2,
    });
  }

  return { element, draw };
}
