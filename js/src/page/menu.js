// The picture menu of lessons.
import { iconButton } from "../shared/buttons.js";
import { openDialog } from "../shared/dialog.js";
import { h } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { settingButtons } from "../shared/settings.js";
import { openHandIn } from "./hand-in.js";

// These are about the pupil, not about one game, so they go along to the next page.
const CARRIED = ["lang", "help", "quick", "class", "pupil"];

/** @param {import("./page.js").Entry} entry */
export function addressOf(entry) {
  const here = [...new URLSearchParams(location.search)];
  const query = new URLSearchParams(here.filter(([name]) => CARRIED.includes(name))).toString();
  return query ? `${entry.href}?${query}` : entry.href;
}

/**
 * @param {import("./page.js").Entry} entry
 * @param {string} className
 */
export function pictureOf(entry, className) {
  const picture = h("span", { class: className, "aria-hidden": "true" });
  picture.innerHTML = entry.picture;
  return picture;
}

/**
 * @param {import("./page.js").PageContext} context
 * @param {import("./page.js").Settings} settings
 */
export function openMenu(context, { menu, name, pupil, account }) {
  const tiles = menu.map((entry) => {
    const number = /^\d+/.exec(entry.name)?.[0];
    const badge = Number(number) > 0 ? String(Number(number)) : icon(number ? "help" : "play");
    const title = h(
      "span",
      { class: "pw-tile-title" },
      h("b", {}, badge),
      " ",
      entry.titles[context.language],
    );
    const link = { href: addressOf(entry), "aria-current": entry.name === name && "page" };
    return h("a", { class: "pw-tile", ...link }, title, pictureOf(entry, "pw-tile-picture"));
  });
  openDialog(context, { title: context._("Lessons"), wide: true }, (close) => [
    h("div", { class: "pw-tiles" }, ...tiles),
    h(
      "div",
      { class: "pw-actions" },
      // In a class, answers reach the teacher by themselves.
      !pupil &&
        iconButton("tick", context._("Hand in"), () => {
          close();
          openHandIn(context, account);
        }),
      ...settingButtons(context, close),
    ),
  ]);
}
