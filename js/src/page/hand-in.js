// With no class server, a pupil's answers travel to the teacher as a small file.
import { iconButton } from "../shared/buttons.js";
import { openDialog } from "../shared/dialog.js";
import { h, setText } from "../shared/dom.js";
import { Store } from "../shared/store.js";
import { newPlayer, readPlayers, savePlayers, storagePrefixOf } from "./players.js";

const FORMAT = 1;
const LONGEST_NAME = 60;

/**
 * @param {import("./page.js").PageContext} context
 * @param {import("./players.js").Account} account
 */
export function openHandIn(context, account) {
  const { _ } = context;
  const device = readPlayers(account);
  const player = device.players[device.current];
  const name = h("input", { value: player.name, maxlength: LONGEST_NAME, autocomplete: "off" });
  const outcome = h("p", { role: "alert" });

  /** Work with no name on it could never be found again, so nothing goes on without one. */
  function named() {
    player.name = name.value.trim();
    if (!player.name) {
      setText(outcome, _("Type your name first."));
      name.focus();
    }
    return player.name !== "";
  }

  /** @param {SubmitEvent} event */
  function save(event) {
    event.preventDefault();
    if (!named()) return;
    savePlayers(account, device);
    const attempts = storedAttempts(storagePrefixOf({ account }, device));
    if (attempts.length === 0) return setText(outcome, _("There are no answers to hand in yet."));
    const kind = "pyramid-widget hand-in";
    const file = { format: FORMAT, kind, name: player.name, device: player.id, attempts };
    download(`pyramid-${player.name.replace(/[^\p{L}\p{N}]+/gu, "-")}.json`, JSON.stringify(file));
    setText(outcome, _("Saved. Give the file to your teacher."));
  }

  /** @param {number} current */
  function changeTo(current) {
    if (storedAttempts(storagePrefixOf({ account }, device)).length > 0 && !named()) return;
    device.players[current] ??= newPlayer();
    if (savePlayers(account, { ...device, current })) location.reload();
    else setText(outcome, _("This browser cannot keep another pupil's work."));
  }

  const others = device.players.map(
    (other, index) =>
      other !== player &&
      other.name !== "" &&
      h("button", { class: "pw-button", onclick: () => changeTo(index) }, other.name),
  );
  const submit = iconButton("tick", _("Save my work"), () => {}, "pw-primary");
  openDialog(context, { title: _("Hand in") }, () => [
    h(
      "form",
      { class: "pw-form", onsubmit: save },
      h("label", { class: "pw-field" }, _("Your name"), name),
      Object.assign(submit, { type: "submit" }),
      outcome,
    ),
    h("p", { class: "pw-note" }, _("Someone else's turn on this device?")),
    h(
      "div",
      { class: "pw-players" },
      ...others,
      iconButton("deal", _("New pupil"), () => changeTo(device.players.length)),
    ),
  ]);
}

/** @param {string} prefix */
function storedAttempts(prefix) {
  return Object.entries(new Store(prefix).takeChanges()).flatMap(([key, text]) => {
    try {
      const { attempts } = JSON.parse(text ?? "");
      return key.startsWith("attempts/") && Array.isArray(attempts) ? attempts : [];
    } catch {
      return []; // A widget sets a damaged record aside, and says so.
    }
  });
}

/**
 * @param {string} fileName
 * @param {string} text
 */
function download(fileName, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  h("a", { href, download: fileName }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
