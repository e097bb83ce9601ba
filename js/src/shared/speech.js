import { roundButton } from "./buttons.js";

/**
 * A button that reads words aloud in the browser's voice; null if the browser has none.
 *
 * @param {{_: import("./words.js").Words, language: string}} context
 * @param {() => string} words
 */
export function speakButton({ _, language }, words) {
  if (!globalThis.speechSynthesis) return null;
  return roundButton("speak", _("Read aloud"), () => {
    // Voices skip or misread the signs in a sum.
    const text = words()
      .replace(/(^|\s)[?□](?=[\s.]|$)/g, ` ${_("what")}`)
      .replace(/\s*\+\s*/g, ` ${_("plus")} `)
      .replace(/\s*−\s*/g, ` ${_("minus")} `)
      .replace(/\s*=\s*/g, ` ${_("equals")} `);
    const utterance = new SpeechSynthesisUtterance(text.trim());
    utterance.lang = language;
    utterance.rate = 0.85;
    // A voice on the device works offline, and sends the words nowhere.
    const voices = speechSynthesis.getVoices();
    const local = voices.find((voice) => voice.localService && voice.lang.startsWith(language));
    if (local) utterance.voice = local;
    speechSynthesis.cancel();
    speechSynthesis.speak(utterance);
  });
}
