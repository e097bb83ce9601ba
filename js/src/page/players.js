// Whose records a page uses. In a class the server says. Elsewhere the device keeps a short list
// of its own, so that pupils who share it can each hand in their own work.
import { h, randomId } from "../shared/dom.js";
import { PREFIX } from "../shared/store.js";

/**
 * @typedef {{id: string, name: string, join: string}} Pupil
 * @typedef {string | null | undefined} Account Whoever is signed in to a JupyterHub.
 * @typedef {{id: string, name: string}} Player
 * @typedef {{current: number, players: Player[]}} Players
 */

const FORMAT = 1;

/** @param {Account} account */
function rootOf(account) {
  return account ? `${PREFIX}account/${encodeURIComponent(account)}/` : PREFIX;
}

/**
 * @param {Account} account
 * @returns {Players}
 */
export function readPlayers(account) {
  const key = `${rootOf(account)}players`;
  try {
    const { current, players } = JSON.parse(localStorage.getItem(key) ?? "");
    /** @param {Player} player */
    const isWhole = ({ id, name }) => typeof id === "string" && typeof name === "string";
    if (players[current] && players.every(isWhole)) return { current, players };
  } catch {
    // Nobody has been named yet, or storage is blocked, which the widgets report.
  }
  return { current: 0, players: [newPlayer()] };
}

/**
 * @param {Account} account
 * @param {Players} players
 */
export function savePlayers(account, players) {
  try {
    localStorage.setItem(
      `${rootOf(account)}players`,
      JSON.stringify({ format: FORMAT, ...players }),
    );
    return true;
  } catch {
    return false;
  }
}

export function newPlayer() {
  return { id: randomId(), name: "" };
}

/**
 * The device's first player keeps the records that were made before anyone had a name.
 *
 * @param {{pupil?: Pupil | null, account?: Account}} who
 */
export function storagePrefixOf({ pupil, account }, { current, players } = readPlayers(account)) {
  if (pupil) return `${PREFIX}pupil/${pupil.id}/`;
  return rootOf(account) + (current === 0 ? "" : `player/${players[current].id}/`);
}

/**
 * Shows a class's pupil whose turn it is, and leads back to the list of names.
 *
 * @param {import("./page.js").PageContext} context
 * @param {Pupil | null} [pupil]
 */
export function nameTag({ _ }, pupil) {
  if (!pupil) return null;
  const link = h(
    "a",
    { href: pupil.join, title: _("Change pupil") },
    h("b", {}, pupil.name),
    h("small", {}, _("Not you?")),
  );
  return h("aside", { class: "pw-who", "aria-label": _("Who is playing") }, link);
}
