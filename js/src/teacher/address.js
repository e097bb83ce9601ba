// A laptop that joins another network gets another address. The QR code on show follows it.

const PAUSE = 3000;
// This script is served from voila/templates/pyramid/static/, below the app's root.
const ADDRESS = new URL("../../../../address", import.meta.url);

export async function followAddress() {
  // While the server is away, the code that is shown is the best that we have.
  if (!document.hidden) await update().catch(() => {});
  setTimeout(followAddress, PAUSE);
}

async function update() {
  const shown = document.querySelector(".pw-address")?.textContent;
  if (!shown) return;
  const { address } = await (await fetch(ADDRESS)).json();
  if (shown.startsWith(address)) return;
  const html = await (await fetch(location.href)).text();
  const fresh = new DOMParser().parseFromString(html, "text/html");
  const [had, has] = [document, fresh].map((page) => page.querySelectorAll(".pw-warning").length);
  if (had !== has) return location.reload();
  // Nothing else is replaced, so a form that is half filled in stays.
  for (const part of [".pw-qr", ".pw-address"]) {
    document.querySelector(part)?.replaceWith(fresh.querySelector(part) ?? "");
  }
}
