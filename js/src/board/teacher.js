// How much the coach says, and a link to this game.
import { iconButton } from "../shared/buttons.js";
import { openDialog } from "../shared/dialog.js";
import { h, setText } from "../shared/dom.js";

/**
 * @param {import("../widget.js").Context} context
 * @param {import("../protocol.js").BoardSnapshot} snapshot
 */
export function openTeacherSheet(context, { help, setup }) {
  const { _, send, app, language } = context;
  const chosen = { hints: help.hints, explain: help.explain, warn: help.warn };
  const address = h("input", { readonly: true, onfocus: () => address.select() });

  const ownMachine = ["127.0.0.1", "localhost", "[::1]"].includes(location.hostname);
  const note = h(
    "p",
    { class: "pw-note", role: "alert" },
    ownMachine
      ? _("This link opens only on this computer. For tablets, start the app with --school.")
      : _("These settings last only in this link, so bookmark it or hand it out."),
  );

  function copy() {
    address.select();
    // The clipboard API is missing over plain HTTP.
    if (document.execCommand("copy")) setText(note, _("Copied."));
  }

  function showLink() {
    const link = new URLSearchParams(setup.link ?? location.search);
    const levels = [!chosen.hints && "off", chosen.explain && "explain", chosen.warn && "warn"];
    link.set("help", levels.filter(Boolean).join(",") || "hints");
    for (const personal of ["class", "pupil"]) link.delete(personal);
    link.set("lang", language);
    address.value = `${location.origin}${location.pathname}?${link}`.replaceAll("%2C", ",");
  }

  /** @type {(name: keyof typeof chosen, label: string) => HTMLElement} */
  const toggle = (name, label) => {
    /** @param {{target: HTMLInputElement}} event */
    const onchange = (event) => {
      chosen[name] = event.target.checked;
      send({ type: "help", ...chosen });
      showLink();
    };
    const state = { checked: chosen[name], disabled: help.fixed.includes(name) };
    return h(
      "label",
      { class: "pw-toggle" },
      h("input", { type: "checkbox", ...state, onchange }),
      label,
    );
  };

  showLink();
  openDialog(context, { title: _("For teachers") }, () => [
    toggle("hints", _("Allow hints")),
    toggle("explain", _("Explain each move")),
    toggle("warn", _("Warn before a losing move")),
    help.fixed.length > 0 &&
      h("p", { class: "pw-note" }, _("Grey ones are fixed by the link or the notebook.")),
    app && h("label", { class: "pw-field" }, _("Link to this deal, with these settings"), address),
    app && iconButton("tick", _("Copy the link"), copy),
    app && note,
  ]);
}
