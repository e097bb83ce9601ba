// Takes the files that pupils handed in, dropped or chosen, and lists what became of each.
import { fill, h } from "../shared/dom.js";
import { show } from "./forms.js";
import { ask, readFile, sentence } from "./server.js";

/** @returns {HTMLInputElement | null} */
const picker = () => document.querySelector("[data-hand-in]");
/** @returns {HTMLAnchorElement | null} */
const resultsTab = () => document.querySelector('.pw-tabs [data-tab="results"]');

/**
 * Results takes any file. Another tab takes what may be a pupil's, unless it is over a file field.
 *
 * @param {DragEvent} event
 */
function isHandIn({ target, dataTransfer }) {
  if (picker()) return true;
  if (!resultsTab() || (target instanceof Element && target.matches("[type=file]"))) return false;
  return [...(dataTransfer?.items ?? [])].some(({ type }) => type === "application/json");
}

export function takeHandIns() {
  addEventListener("change", ({ target }) => {
    const input = picker();
    if (!input || target !== input) return;
    takeAll([...(input.files ?? [])], input);
    input.value = "";
  });
  addEventListener("dragover", (event) => {
    if (!isHandIn(event)) return;
    event.preventDefault();
    document.body.classList.add("pw-dropping");
  });
  addEventListener("dragleave", () => document.body.classList.remove("pw-dropping"));
  addEventListener("drop", async (event) => {
    if (!isHandIn(event)) return;
    event.preventDefault();
    document.body.classList.remove("pw-dropping");
    const files = [...(event.dataTransfer?.files ?? [])];
    if (!picker()) await openResults();
    const input = picker();
    if (input) takeAll(files, input);
  });
}

async function openResults() {
  try {
    await show(resultsTab()?.href ?? "", []);
  } catch (error) {
    document.querySelector(".pw-notes")?.replaceChildren(h("p", {}, sentence(error)));
  }
}

/**
 * @param {File[]} files
 * @param {HTMLInputElement} input
 */
async function takeAll(files, input) {
  input.closest("details")?.setAttribute("open", "");
  input.scrollIntoView({ block: "nearest" });
  // On a shared device a later file may repeat an earlier pupil's answers, so short ones go first.
  for (const file of files.sort((one, other) => one.size - other.size)) {
    const receipt = h("li", { tabindex: -1 });
    await take(file, input, receipt, new FormData());
    const list = document.querySelector(".pw-receipts");
    // Those that need the teacher come first.
    if (receipt.dataset.status === "stored") list?.append(receipt);
    else list?.prepend(receipt);
  }
}

/**
 * @param {File} file
 * @param {HTMLInputElement} input
 * @param {HTMLElement} receipt
 * @param {FormData} body Holds the pupil, once the teacher has chosen one.
 */
async function take(file, input, receipt, body) {
  let answer;
  try {
    body.set("file", await readFile(file, input));
    answer = await ask(input.dataset.handIn ?? "", { method: "POST", body });
  } catch (error) {
    answer = { status: "refused", message: sentence(error), html: "" };
  }
  receipt.dataset.status = answer.status;
  fill(receipt, h("p", {}, h("b", {}, file.name), " ", answer.message));
  receipt.insertAdjacentHTML("beforeend", answer.html);
  const question = receipt.querySelector("form");
  question?.addEventListener("submit", async (event) => {
    event.preventDefault();
    await take(file, input, receipt, new FormData(question));
    receipt.focus();
  });
}
