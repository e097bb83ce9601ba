// Things to look up: the pairs, how to play, and the best scores.
import { openDialog } from "../shared/dialog.js";
import { h } from "../shared/dom.js";
import { cardFace } from "../shared/face.js";
import { icon } from "../shared/icons.js";
import { clockText } from "./bar.js";
import { presetNames } from "./new-game.js";

/** @import { Best, BoardSnapshot, Face } from "../protocol.js" */
/** @import { Context } from "../widget.js" */

/**
 * @param {Face} face
 * @param {boolean} [free]
 */
function miniCard(face, free = true) {
  return h("span", { class: "pw-mini", "data-free": free }, cardFace({ ...face, suit: "s" }));
}

/** @param {Face[]} group */
function miniCards(group) {
  return group.flatMap((face, order) => [order > 0 && "+", miniCard(face)]);
}

/**
 * @param {Context} context
 * @param {BoardSnapshot} snapshot
 */
export function openPairs(context, { pairs, setup: { target } }) {
  const { _ } = context;
  const items = pairs.map((group) =>
    h(
      "li",
      {},
      h("span", { class: "pw-sum", "aria-hidden": "true" }, ...miniCards(group)),
      group.length === 1
        ? h("span", {}, _("{target} goes by itself.", { target }))
        : h("span", { class: "pw-unseen" }, group.map(({ value }) => value).join(" + ")),
    ),
  );
  openDialog(context, { title: _("Pairs that make {target}", { target }) }, () => [
    h("ul", { class: "pw-pair-list" }, ...items),
  ]);
}

/**
 * @param {Context} context
 * @param {BoardSnapshot} snapshot
 */
export function openHowToPlay(context, { pairs, setup }) {
  const { _ } = context;
  const { target } = setup;
  const pair = pairs[pairs.length - 1];
  /** @type {(text: string, ...art: import("../shared/dom.js").Child[]) => HTMLElement} */
  const rule = (text, ...art) =>
    h("li", {}, h("span", { class: "pw-sum", "aria-hidden": "true" }, ...art), h("p", {}, text));
  const stack = h(
    "span",
    { class: "pw-stack" },
    miniCard(pairs[1][1], false),
    ...pair.map((face) => miniCard(face)),
  );
  openDialog(context, { title: _("How to play"), spoken: true }, () => [
    h(
      "ol",
      { class: "pw-rules" },
      rule(_("Tap two cards that make {target}.", { target }), ...miniCards(pair)),
      rule(_("{target} goes by itself.", { target }), ...miniCards(pairs[0])),
      rule(_("White cards are free. Dark cards are covered."), stack),
      setup.hasStock &&
        rule(
          _("No pair? Tap the stock for a new card."),
          h("span", { class: "pw-mini pw-back" }, icon("draw")),
        ),
      rule(
        setup.clearAll ? _("Clear every card to win.") : _("Clear the pyramid to win."),
        icon("star"),
      ),
    ),
    h(
      "p",
      { class: "pw-note" },
      _("Keys: arrows move, Enter picks, D draws, U undoes, R redoes, H hints, N deals."),
    ),
  ]);
}

/**
 * @param {Context} context
 * @param {BoardSnapshot} snapshot
 */
export function openBestScores(context, { best, setup }) {
  const { _ } = context;
  const labels = bestNames(_);
  /** @param {Best} record */
  const line = ({ by, value, helped, alone }) => {
    const show = by === "seconds" ? clockText : String;
    return h(
      "div",
      {},
      h("dt", {}, labels[by]),
      h(
        "dd",
        {},
        helped && h("span", { class: "pw-badge pw-helped" }, _("with help")),
        ` ${show(value)}`,
        alone !== null && h("small", {}, _("Without help: {best}", { best: show(alone) })),
      ),
    );
  };
  const rules = setup.custom ? _("These rules") : presetNames(_)[setup.preset][0];
  openDialog(context, { title: _("Best scores") }, () => [
    h("p", { class: "pw-note" }, `${rules} · ${setup.mode === "easy" ? _("Easy") : _("Regular")}`),
    best.length > 0
      ? h("dl", { class: "pw-best" }, ...best.map(line))
      : h("p", {}, _("Win a game to set the first one.")),
  ]);
}

/**
 * @param {import("../shared/words.js").Words} _
 * @returns {Record<Best["by"], string>}
 */
export function bestNames(_) {
  return { moves: _("Fewest moves"), seconds: _("Fastest"), points: _("Most points") };
}
