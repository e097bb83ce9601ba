// The New game menu.
import { iconButton } from "../shared/buttons.js";
import { openDialog } from "../shared/dialog.js";
import { h, setText } from "../shared/dom.js";

/** @import { BoardSnapshot } from "../protocol.js" */

/**
 * @param {import("../shared/words.js").Words} _
 * @returns {Record<string, [string, string]>} A name and a few words for each preset.
 */
export function presetNames(_) {
  return {
    relaxed: [_("Relaxed"), _("Draw for ever")],
    classroom: [_("Classroom"), _("A short game")],
    make10: [_("Make {target}", { target: 10 }), _("Cards 1 to 10")],
    microsoft: [_("Microsoft"), _("3 passes")],
    classic: [_("Classic"), _("3 passes, all 52")],
  };
}

/**
 * @param {import("../widget.js").Context} context
 * @param {BoardSnapshot} snapshot
 */
export function openNewGame(context, { setup }) {
  const { _, send } = context;
  const problem = h("p", { class: "pw-problem", role: "alert" });
  const number = h("input", { inputmode: "numeric", autocomplete: "off", maxlength: 100 });
  let asked = false;

  const presets = Object.entries(presetNames(_));
  /** @type {[string, string[]][]} */
  const rules = presets.map(([name, words]) => [`rules=${name}`, words]);
  if (setup.custom) {
    const { target, rows } = setup;
    rules.push([
      setup.rules,
      [_("These rules"), _("Make {target}, {rows} rows", { target, rows })],
    ]);
  }

  /** @param {SubmitEvent} event */
  function deal(event) {
    event.preventDefault();
    const choice = new FormData(form);
    const link = new URLSearchParams(`${choice.get("rules")}&mode=${choice.get("mode")}`);
    if (number.value.trim()) link.set("deal", number.value);
    asked = true;
    send({ type: "deal", link: link.toString() });
  }

  // JupyterLab cancels the Enter that would submit a form from one of its fields.
  number.addEventListener("keydown", (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    form.requestSubmit();
  });

  const start = iconButton("play", _("Start"), () => {}, "pw-primary");
  Object.assign(start, { type: "submit", autofocus: true });
  const replay = iconButton("recycle", _("Replay this deal"), () => {
    close();
    send({ type: "replay" });
  });
  const thisDeal = setup.deal === null ? "" : _("This one is {number}.", { number: setup.deal });
  const form = h(
    "form",
    { class: "pw-form", onsubmit: deal },
    choices("rules", _("Rules"), setup.rules, rules),
    choices("mode", _("Mode"), setup.mode, [
      ["easy", [_("Easy"), _("Can always be won")]],
      ["regular", [_("Regular"), _("A fair shuffle")]],
    ]),
    h(
      "label",
      { class: "pw-field pw-inline" },
      h("span", {}, _("Deal number"), h("small", {}, thisDeal)),
      Object.assign(number, { placeholder: _("Any") }),
    ),
    problem,
    h("div", { class: "pw-actions" }, replay, start),
  );
  const close = openDialog(context, { title: _("New game") }, () => [form]);

  return {
    /** @param {BoardSnapshot} snapshot Python's answer: a new deal, or why not. */
    answer({ notice }) {
      if (!asked) return;
      asked = false;
      if (notice) setText(problem, notice);
      else close();
    },
  };
}

/**
 * @param {string} name
 * @param {string} legend
 * @param {string} current
 * @param {[string, string[]][]} options
 */
function choices(name, legend, current, options) {
  return h(
    "fieldset",
    { class: "pw-choices" },
    h("legend", {}, legend),
    ...options.map(([value, [title, note]]) =>
      h(
        "label",
        {},
        h("input", { type: "radio", name, value, checked: value === current }),
        h("span", {}, h("b", {}, title), h("small", {}, note)),
      ),
    ),
  );
}
