// The picture menu of lessons.
import { iconButton } from "../shared/buttons.js";
import { openDialog } from "../shared/dialog.js";
import { h } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { settingButtons } from "../shared/settings.js";
import { openWho } from "../who/dialog.js";
import { GAME, lessonToCarryOn, progressIn } from "./lesson-place.js";

// These are about the pupil, not about one game, so they go along to the next page.
const CARRIED = ["lang", "help", "unlocked", "quick", "class", "pupil"];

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
 * @param {import("./player.js").Player} player
 */
export function openMenu(context, { menu, name }, { profile, pupils }) {
  const { _, language } = context;
  const words = { new: _("New"), started: _("Started"), done: _("Done") };
  const tiles = menu.map((entry) => {
    const number = /^\d+/.exec(entry.name)?.[0];
    const badge = Number(number) > 0 ? String(Number(number)) : icon(number ? "help" : "play");
    const progress = entry.name === GAME ? null : progressIn(profile, entry.name);
    const link = {
      href: addressOf(entry),
      "aria-current": entry.name === name && "page",
      "data-lesson": progress && entry.name,
      "data-progress": progress,
    };
    return h(
      "a",
      { class: "pw-tile", ...link },
      h("span", { class: "pw-tile-title" }, h("b", {}, badge), " ", entry.titles[language]),
      pictureOf(entry, "pw-tile-picture"),
      progress &&
        h(
          "span",
          {
            class: "pw-progress",
            role: "img",
            "aria-label": words[progress],
            title: words[progress],
          },
          progress === "done" && icon("tick"),
        ),
    );
  });
  const onward = lessonToCarryOn(profile, menu);
  openDialog(context, { title: _("Lessons"), wide: true }, (close) => [
    onward &&
      h(
        "a",
        // On its own page, there is nowhere to go.
        {
          class: "pw-carry-on",
          href: addressOf(onward),
          onclick: (event) => {
            if (onward.name !== name) return;
            event.preventDefault();
            close();
          },
        },
        h("span", {}, h("b", {}, _("Carry on")), " ", h("span", {}, onward.titles[language])),
        icon("next"),
      ),
    h("div", { class: "pw-tiles" }, ...tiles),
    h(
      "div",
      { class: "pw-actions" },
      // In a class, answers reach the teacher by themselves.
      pupils &&
        iconButton("tick", _("Hand in"), () => {
          close();
          openWho(context, pupils, true);
        }),
      ...settingButtons(context, close),
    ),
  ]);
}
