// Which facts are new, growing and fluent: a seed, a shoot and a star.
import { openDialog } from "../shared/dialog.js";
import { h } from "../shared/dom.js";
import { icon } from "../shared/icons.js";

/** @import { Standing } from "../protocol.js" */
/** @import { Words } from "../shared/words.js" */

const ICONS = /** @type {const} */ ({ new: "seed", growing: "growing", fluent: "star" });

/** @param {Words} _ */
const levelNames = (_) => ({ new: _("New"), growing: _("Growing"), fluent: _("Fluent") });

/**
 * @param {Words} _
 * @param {Standing[]} facts
 */
export function factList(_, facts) {
  const names = levelNames(_);
  const items = facts.map(({ text, level }) =>
    h(
      "li",
      { "data-level": level },
      icon(ICONS[level]),
      text.replace("□", "?"),
      h("span", { class: "pw-unseen" }, `: ${names[level]}`),
    ),
  );
  return h("ul", { class: "pw-facts" }, ...items);
}

/**
 * @param {Words} _
 * @param {Standing[]} facts
 */
export function factKey(_, facts) {
  const names = levelNames(_);
  const items = /** @type {Standing["level"][]} */ (Object.keys(ICONS)).map((level) => {
    const count = facts.filter((fact) => fact.level === level).length;
    const label = `${names[level]} `;
    return h("li", { "data-level": level }, icon(ICONS[level]), label, h("b", {}, String(count)));
  });
  return h("ul", { class: "pw-fact-key" }, ...items);
}

/**
 * @param {import("../widget.js").Context} context
 * @param {Standing[]} facts
 */
export function openFacts(context, facts) {
  const { _ } = context;
  openDialog(context, { title: _("My facts") }, () => [factKey(_, facts), factList(_, facts)]);
}
