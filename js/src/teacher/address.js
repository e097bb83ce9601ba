// A laptop that joins another network gets another address. The QR code on show follows it.

const PAUSE = 3000;
const SHOWN = ".pw-qr, .pw-address, .pw-warning";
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
  // Only what holds the address is replaced, so a form that is half filled in stays.
  const [parts, wanted] = [document, fresh].map(
    (page) => new Set([...page.querySelectorAll(SHOWN)].map((part) => part.parentElement)),
  );
  if (parts.size !== wanted.size) return location.reload();
  const replacements = [...wanted];
  [...parts].forEach((part, index) => {
    part?.replaceWith(replacements[index] ?? "");
  });
}
