// A page of the app: a notebook's steps, one at a time, with its widgets in them.
import { h } from "../shared/dom.js";
import { showFailure } from "../shared/failure.js";
import { savePreferences } from "../shared/preferences.js";
import { followTheme } from "../shared/theme.js";
import { wordsFor } from "../shared/words.js";
import { mountWidget } from "../widget.js";
import { firstLanguage } from "./language.js";
import { openMenu } from "./menu.js";
import { createNavigation } from "./navigation.js";
import { nameTag, storagePrefixOf } from "./players.js";

/** @import { PageModel } from "./model.js" */

/**
 * @typedef {{name: string, href: string, titles: Record<string, string>, picture: string}} Entry
 * @typedef {{name: string, menu: Entry[], pupil?: import("./players.js").Pupil | null,
 *   account?: string | null}} Settings
 * @typedef {Pick<import("../widget.js").Context, "root" | "_" | "language" | "setLanguage">} PageContext
 */

/**
 * @param {Settings} settings
 * @param {(id: string) => Promise<PageModel>} connect Gives the model behind a `data-model`.
 */
export function startPage(settings, connect) {
  const root = document.body;
  const steps = /** @type {HTMLElement[]} */ ([...root.querySelectorAll(".pw-step")]);
  const mounts = /** @type {HTMLElement[]} */ ([...root.querySelectorAll(".pw-mount")]);
  const solo = steps.length === 1 && mounts.length === 1 && steps[0].children.length === 1;
  const storagePrefix = storagePrefixOf(settings);
  const waiting = new Set(mounts);
  /** @type {PageModel[]} */
  const models = [];
  let language = firstLanguage(location.search);
  /** @type {ReturnType<typeof createNavigation> | undefined} */
  let navigation;
  let current = 0;

  /** @returns {PageContext} */
  const context = () => ({ root, _: wordsFor(language), language, setLanguage });
  const showMenu = settings.menu.length > 1 ? () => openMenu(context(), settings) : null;
  const heading = h("h1", { class: "pw-unseen" });

  /** @param {string} chosen */
  function setLanguage(chosen) {
    language = chosen;
    savePreferences({ language });
    const url = new URL(location.href);
    if (url.searchParams.has("lang")) url.searchParams.set("lang", language);
    history.replaceState(history.state, "", url);
    for (const model of models) model.emit("page:language", language);
    drawFrame();
  }

  function drawFrame() {
    document.documentElement.lang = language;
    const entry = settings.menu.find(({ name }) => name === settings.name);
    if (entry && !solo) document.title = entry.titles[language];
    heading.textContent = document.title;
    navigation?.element.remove();
    if (!solo && steps.length > 0) {
      navigation = createNavigation(context(), settings, steps, showMenu);
      root.append(navigation.element);
    }
    root.querySelector(".pw-who")?.remove();
    const tag = nameTag(context(), settings.pupil);
    if (tag && navigation) navigation.element.querySelector(".pw-dots")?.before(tag);
    else if (tag) root.querySelector("main")?.before(tag);
    showStep();
  }

  function showStep() {
    const asked = Number.parseInt(location.hash.slice(1), 10) || 1;
    current = Math.max(0, Math.min(asked, steps.length) - 1);
    steps.forEach((step, index) => {
      step.hidden = index !== current;
    });
    navigation?.draw(current);
    // A widget starts when its step is reached, so it knows what the steps before it recorded.
    for (const el of waiting) if (steps[current].contains(el)) mount(el);
  }

  /** @param {HTMLElement} el */
  async function mount(el) {
    waiting.delete(el);
    const place = `${settings.name}#${mounts.indexOf(el)}`;
    try {
      const model = await connect(el.dataset.model ?? "");
      models.push(model);
      const page = { place, storagePrefix, solo, language, setLanguage, openMenu: showMenu };
      mountWidget(model, el, page);
    } catch (error) {
      console.error(error);
      showFailure(el, language);
    }
  }

  document.getElementById("pw-splash")?.remove();
  root.toggleAttribute("data-solo", solo);
  root.querySelector("main")?.prepend(heading);
  for (const el of mounts) el.closest(".pw-step")?.toggleAttribute("data-has-widget", true);
  followTheme(root);
  drawFrame();
  addEventListener("hashchange", () => {
    showStep();
    // A screen reader starts the new step from its top.
    Object.assign(steps[current], { tabIndex: -1 }).focus({ preventScroll: true });
  });
}
