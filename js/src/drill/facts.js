// Which facts are new, growing and fluent: a seed, a shoot and a star.
import { openDialog } from "../shared/dialog.js";
import { h } from "../shared/dom.js";
import { icon } from "../shared/icons.js";

/** @import { Standing } from "../protocol.js" */
/** @import { Words } from "../shared/words.js" */

const MOST_IN_SUMMARY = 10;
const ICONS = /** @type {const} */ ({ new: "seed", growing: "growing", fluent: "star" });

/** @param {Words} _ */
const levelNames = (_) => ({ new: _("New"), growing: _("Growing"), fluent: _("Fluent") });

/**
 * @param {Words} _
 * @param {Standing[]} facts
 */
function factList(_, facts) {
  const names = levelNames(_);
  const items = facts.map(({ text, level }) =>
    h(
      "li",
      { "data-level": level },
      h("span", { role: "img", "aria-label": names[level] }, icon(ICONS[level])),
      text.replace("□", "?"),
    ),
  );
  return h("ul", { class: "pw-facts" }, ...items);
}

/**
 * @param {Words} _
 * @param {Standing[]} facts
 */
function factKey(_, facts) {
  const names = levelNames(_);
  const items = /** @type {Standing["level"][]} */ (Object.keys(ICONS)).map((level) => {
    const count = facts.filter((fact) => fact.level === level).length;
    const label = `${names[level]} `;
    return h("li", { "data-key": level }, icon(ICONS[level]), label, h("b", {}, String(count)));
  });
  return h("ul", { class: "pw-fact-key" }, ...items);
}

/**
 * The round's score as a ring, over its facts.
 *
 * @param {Words} _
 * @param {import("../protocol.js").DrillSnapshot} snapshot
 */
export function summaryOf(_, { facts, marks }) {
  const right = marks.filter(Boolean).length;
  const ring = h(
    "div",
    { class: "pw-ring", style: `--share:${right / marks.length}`, "aria-hidden": "true" },
    right > 0 ? h("b", {}, String(right), h("small", {}, `/${marks.length}`)) : icon("growing"),
  );
  const listed = facts.length > MOST_IN_SUMMARY ? facts.filter(({ met }) => met) : facts;
  return [ring, factList(_, listed.slice(0, MOST_IN_SUMMARY)), factKey(_, facts)];
}

/**
 * @param {import("../widget.js").Context} context
 * @param {Standing[]} facts
 */
export function openFacts(context, facts) {
  const { _ } = context;
  openDialog(context, { title: _("My facts") }, () => [factKey(_, facts), factList(_, facts)]);
}
