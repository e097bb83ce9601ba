// The stock, the waste and the foundation.
import { changeDetector, fill, h, setAttributes, setText } from "../shared/dom.js";
import { icon } from "../shared/icons.js";

/** @import { BoardSnapshot } from "../protocol.js" */

/** @param {import("../widget.js").Context} context */
export function createPiles({ _, send }) {
  const stock = h("button", {
    class: "pw-stock",
    "data-pile": "stock",
    onclick: () => send({ type: "stock" }),
  });
  const slots = { stock: h("div", { class: "pw-slot" }), waste: h("div", { class: "pw-slot" }) };
  const foundation = h("div", { class: "pw-slot pw-foundation" }, icon("tick"));
  const [inStock, inWaste, inFoundation] = ["stock", "waste", "foundation"].map((name) =>
    h("b", { "data-count": name }),
  );
  const passes = h("b", { "data-count": "passes" });
  /** @type {(name: string, count: HTMLElement, ...places: HTMLElement[]) => HTMLElement} */
  const pile = (name, count, ...places) =>
    h(
      "div",
      { class: "pw-pile" },
      h("div", { class: "pw-places" }, ...places),
      h("span", { class: "pw-caption" }, `${name} `, count),
    );
  const element = h(
    "div",
    { class: "pw-piles" },
    pile(_("Stock"), inStock, stock, slots.stock),
    pile(_("Waste"), inWaste, slots.waste),
    h("div", { class: "pw-passes pw-caption" }, `${_("Passes left")} `, passes),
    pile(_("Foundation"), inFoundation, foundation),
  );
  const moveChanged = changeDetector();

  /** @param {BoardSnapshot} snapshot */
  function stockLabel({ stockMove, stock: count, win }) {
    if (win) return _("Stock");
    if (stockMove === "draw") return _("Draw a card. Cards in the stock: {count}", { count });
    return stockMove ? _("Recycle the waste") : _("The stock is spent");
  }

  /** @param {BoardSnapshot} snapshot */
  function draw(snapshot) {
    const move = snapshot.stockMove ?? (snapshot.win ? "tick" : "spent");
    if (moveChanged(move)) fill(stock, icon(move));
    setAttributes(stock, {
      "aria-label": stockLabel(snapshot),
      "data-move": move,
      "data-mark": snapshot.stockLit ? "lit" : null,
    });
    setAttributes(element, { "data-stockless": !snapshot.setup.hasStock });
    slots.stock.hidden = !snapshot.setup.openStock;
    foundation.toggleAttribute("data-filled", snapshot.foundation > 0);
    setText(inStock, snapshot.stock);
    setText(inWaste, snapshot.waste);
    setText(inFoundation, snapshot.foundation);
    setText(passes, snapshot.passesLeft ?? "∞");
  }

  return { element, slots, draw };
}
