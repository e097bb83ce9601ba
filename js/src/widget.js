// One view of a widget: joins its model, through a channel, to the DOM for its kind.
import { Channel } from "./shared/channel.js";
import { h } from "./shared/dom.js";
import { showFailure } from "./shared/failure.js";
import { readPreferences, savePreferences } from "./shared/preferences.js";
import { PREFIX, Store, tabId } from "./shared/store.js";
import { followTheme } from "./shared/theme.js";
import { wordsFor } from "./shared/words.js";
import { VIEWS } from "./views.js";

/** @import { Envelope, Message, Model } from "./protocol.js" */

/**
 * What one of our own pages tells the widgets on it.
 *
 * @typedef {object} Page
 * @property {string} place Names this widget's saves.
 * @property {string} storagePrefix Starts the localStorage keys of whoever is playing.
 * @property {boolean} solo The widget is the whole page.
 * @property {string} language
 * @property {(language: string) => void} setLanguage
 * @property {(() => void) | null} openMenu
 *
 * @typedef {object} Context
 * @property {HTMLElement} root
 * @property {import("./shared/words.js").Words} _
 * @property {string} language
 * @property {(language: string) => void} setLanguage
 * @property {(message: Message) => void} send
 * @property {boolean} app The page is the app, not a notebook.
 * @property {Page | undefined} page
 * @property {string} storagePrefix Starts the localStorage keys of whoever is playing.
 *
 * @typedef {object} Local What the page knows and Python does not.
 * @property {(Message & Envelope)[]} pending Sent, and not yet answered.
 * @property {boolean} busy An answer is awaited, and nothing has gone wrong.
 * @property {{text: string, reload: boolean} | null} trouble
 * @property {boolean} unsaved Browser storage has failed.
 *
 * @typedef {{draw(snapshot: any, local: Local): void, destroy(): void}} View
 */

// Python refuses a longer field unread. A link cut to this is still too long, and it says so.
const LONGEST_TEXT = 4000;

/**
 * @param {Model} model
 * @param {HTMLElement} el
 * @param {Page} [page]
 * @returns {() => void} Takes the view down.
 */
export function mountWidget(model, el, page) {
  const app = Boolean(page || document.body.dataset.voila);
  const root = h("div", { class: "pw pw-widget" });
  const storagePrefix = page?.storagePrefix ?? PREFIX;
  const store = new Store(storagePrefix);
  const channel = new Channel(model, store, root, draw);
  const stopTheme = followTheme(root);
  /** @type {View | undefined} */
  let view;

  /** @param {string} language */
  function setLanguage(language) {
    savePreferences({ language });
    if (page) page.setLanguage(language);
    else channel.send({ type: "language", language });
  }

  function draw() {
    const snapshot = model.get("snapshot");
    // In the app the link decides what is shown, so the first snapshot may be the wrong one.
    if (!snapshot || (app && !channel.answered)) {
      if (channel.lost && page) showFailure(el, page.language);
      return;
    }
    const { language } = snapshot;
    const _ = wordsFor(language);
    if (!view || root.lang !== language) {
      view?.destroy();
      root.lang = language;
      root.replaceChildren();
      if (!root.parentNode) el.replaceChildren(root);
      const send = channel.send.bind(channel);
      view = VIEWS[snapshot.kind]({
        root,
        _,
        language,
        setLanguage,
        send,
        app,
        page,
        storagePrefix,
      });
    }
    const trouble = describeTrouble(channel, store, app, _);
    const { pending } = channel;
    const busy = pending.length > 0 && !trouble;
    view.draw(snapshot, { pending, busy, trouble, unsaved: store.failure !== null });
  }

  /** @param {string} language */
  const onPageLanguage = (language) => channel.send({ type: "language", language });
  model.on("page:language", onPageLanguage);
  channel.send({
    type: "hello",
    link: app ? location.search.slice(0, LONGEST_TEXT) : "",
    place: page?.place ?? location.pathname,
    tab: tabId(),
    app,
    solo: page?.solo ?? false,
    language: page?.language ?? readPreferences().language,
  });

  return () => {
    model.off("page:language", onPageLanguage);
    channel.close();
    stopTheme();
    view?.destroy();
  };
}

/**
 * @param {Channel} channel
 * @param {Store} store
 * @param {boolean} app
 * @param {import("./shared/words.js").Words} _
 * @returns {Local["trouble"]}
 */
function describeTrouble(channel, store, app, _) {
  if (channel.serverAway)
    return { text: _("The connection was lost. Please wait."), reload: false };
  if (channel.lost) {
    const text = app
      ? _("The connection was lost. Reload the page to go on.")
      : _("The connection to Python was lost. Wait, or run this cell again.");
    return { text, reload: app };
  }
  if (!store.failureIsNews) return null;
  const text =
    store.failure === "full"
      ? _("This browser's storage is full. You can play, but nothing is saved.")
      : _("This browser's storage is blocked. You can play, but nothing is saved.");
  return { text, reload: false };
}
