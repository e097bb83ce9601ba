// Sends a form without leaving the page, so that a refusal loses nothing that was typed.
import { fill, h } from "../shared/dom.js";
import { showFittingFields } from "./fields.js";
import { ask, readFile, request, sentence } from "./server.js";

/** @param {HTMLFormElement} form */
export async function submit(form) {
  if (form.hasAttribute("aria-busy")) return;
  const problem = form.querySelector(".pw-problem") ?? document.querySelector(".pw-notes");
  problem?.replaceChildren();
  form.setAttribute("aria-busy", "true");
  // A browser lets a tab be opened only while the press is fresh.
  const tab = "prints" in form.dataset ? open() : null;
  try {
    const answer = await ask(form.action, { method: "POST", body: await contentOf(form) });
    if (answer.sheet) (tab ?? window).location.assign(addressOfSheet(answer.sheet));
    else await show(answer.show || location.href, answer.notes);
  } catch (error) {
    tab?.close();
    problem?.replaceChildren(h("span", {}, sentence(error)));
    problem?.scrollIntoView({ block: "center" });
  } finally {
    form.removeAttribute("aria-busy");
  }
}

/** @param {HTMLFormElement} form */
async function contentOf(form) {
  const content = new FormData(form);
  content.delete("file");
  for (const input of form.querySelectorAll("input")) {
    for (const file of input.files ?? []) content.set("file", await readFile(file, input));
  }
  return content;
}

/**
 * An address without the secret, since browsers print it in the margin.
 *
 * @param {string} html
 */
function addressOfSheet(html) {
  const script = h("script", { type: "module", src: import.meta.url }).outerHTML;
  const page = html.replace("</head>", `${script}</head>`);
  return URL.createObjectURL(new Blob([page], { type: "text/html" }));
}

/**
 * @param {string} address
 * @param {string[]} notes
 */
export async function show(address, notes) {
  const page = new DOMParser().parseFromString((await request(address)).text, "text/html");
  history.replaceState(null, "", address);
  document.title = page.title;
  document.documentElement.lang = page.documentElement.lang;
  // A change of language must not cost a list that has been pasted.
  const [typed, fresh] = [document, page].map((each) => each.querySelector("textarea"));
  if (typed && fresh && !notes.length) fresh.value = typed.value;
  document.body.replaceChildren(...page.body.childNodes);
  showFittingFields();
  const said = /** @type {HTMLElement} */ (document.querySelector(".pw-notes"));
  fill(said, ...notes.map((note) => h("p", {}, note)));
  said.focus({ preventScroll: true });
  scrollTo(0, 0);
}
