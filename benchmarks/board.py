"""The app beside a one-button anywidget under stock Voila: taps, first board and memory.

python -m benchmarks.board [--rounds 7]
"""

import argparse
import tempfile
from collections import defaultdict
from contextlib import suppress
from pathlib import Path
from statistics import median

import psutil
from playwright.sync_api import Browser, Page

from pyramid_widget import Game, solve
from tests.support.browser import TABLET, Board, chromium
from tests.support.notebooks import write_notebook
from tests.support.servers import Server, serve, stock_voila, wait_until

ONE_BUTTON = '''
import anywidget, traitlets

class Button(anywidget.AnyWidget):
    _esm = """export default { render({ model, el }) {
      const button = Object.assign(document.createElement("button"), { id: "one", textContent: 0 });
      button.onclick = () => model.send({});
      model.on("change:count", () => { button.textContent = model.get("count"); });
      el.append(button);
    } }"""
    count = traitlets.Int(0).tag(sync=True)

button = Button()
button.on_msg(lambda *_: setattr(button, "count", button.count + 1))
button
'''

_NOTE_FIRST_CONTROL = """
new MutationObserver((_, observer) => {
  if (!document.querySelector('#one, [data-pile="stock"]')?.checkVisibility()) return;
  window.readyAt = performance.now();
  observer.disconnect();
}).observe(document, { childList: true, subtree: true, attributes: true });
"""

# From a click until the watched text has changed and the page is laid out again.
_TIME_A_TAP = """([tapped, watched]) => new Promise((done) => {
  const start = performance.now();
  const changes = { childList: true, characterData: true, subtree: true };
  new MutationObserver((_, observer) => {
    observer.disconnect();
    document.body.offsetHeight;
    done(performance.now() - start);
  }).observe(document.querySelector(watched), changes);
  document.querySelector(tapped).click();
})"""

# It then waits for Python's answer to that first tap, as the button's first tap does.
_TIME_A_HIGHLIGHT = """async (tapped) => {
  const card = document.querySelector(tapped);
  const start = performance.now();
  card.click();
  if (card.getAttribute("aria-pressed") !== "true") throw new Error("no highlight");
  const taken = performance.now() - start;
  await new Promise((answered) =>
    new MutationObserver(answered).observe(card.closest("[data-state]"), { attributes: true }));
  return taken;
}"""

# Nagle's delay strikes only when a tap follows hard on an answer, so both paces are measured.
_PAUSES_MS = {"tap to answer, taps back to back, ms": 0, "tap to answer, after a pause, ms": 400}
_ANIMATION_MS = 400
_LINK = "?mode=easy&deal=42"

Samples = dict[str, list[float]]


def tap_the_button(page: Page, samples: Samples) -> None:
    for name, pause in _PAUSES_MS.items():
        for _ in range(15):
            page.evaluate(_TIME_A_TAP, ["#one", "#one"])  # As a pair's first tap.
            page.wait_for_timeout(pause)
            samples[name].append(page.evaluate(_TIME_A_TAP, ["#one", "#one"]))


def play_the_game(page: Page, samples: Samples) -> None:
    for name, pause in _PAUSES_MS.items():
        for move in solve(Game(deal=42, mode="easy")).moves:
            taps = [f'[data-card="{card}"]' for card in move.cards] or ['[data-pile="stock"]']
            if len(taps) == 2:
                page.wait_for_timeout(_ANIMATION_MS)
                samples["tap to highlight, ms"].append(page.evaluate(_TIME_A_HIGHLIGHT, taps[0]))
                page.wait_for_timeout(pause)
            taken = page.evaluate(_TIME_A_TAP, [taps[-1], '[data-stat="moves"]'])
            if len(taps) == 2:
                samples[name].append(taken)
        page.get_by_role("button", name="New game").click()
        page.get_by_role("button", name="Replay this deal").click()
        Board(page).settled()


def megabytes(processes: list[psutil.Process]) -> float:
    """Memory that is theirs alone: what one more page would cost."""
    return sum(process.memory_full_info().uss for process in processes) / 1e6


def renderers() -> set[psutil.Process]:
    found = set()
    for child in psutil.Process().children(recursive=True):
        with suppress(psutil.NoSuchProcess):
            if "--type=renderer" in " ".join(child.cmdline()):
                found.add(child)
    return found


def visit(browser: Browser, server: Server, ours: bool, samples: Samples | None) -> None:
    """Without `samples`, it only warms the server."""
    kernels, tabs = set(server.kernels()), renderers()
    context = browser.new_context(viewport=TABLET)
    page = context.new_page()
    page.add_init_script(_NOTE_FIRST_CONTROL)
    page.goto(server.url + _LINK, wait_until="commit")
    ready = page.wait_for_function("window.readyAt", polling=100, timeout=120_000)
    if samples is not None:
        samples["first playable, ms"].append(ready.json_value())
        (play_the_game if ours else tap_the_button)(page, samples)
        (kernel,) = set(server.kernels()) - kernels
        samples["kernel memory, MB"].append(megabytes([kernel]))
        samples["browser tab memory, MB"].append(megabytes(list(renderers() - tabs)))
    page.goto("about:blank")
    context.close()
    if ours:
        wait_until(lambda: not server.kernels())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=7)
    rounds = parser.parse_args().rounds
    ours: Samples = defaultdict(list)
    theirs: Samples = defaultdict(list)
    with tempfile.TemporaryDirectory() as folder:
        notebook = write_notebook(Path(folder) / "button.ipynb", ONE_BUTTON)
        # With no network the stock page's CDN links fail at once, which only flatters it.
        with serve() as app, stock_voila(notebook) as stock, chromium() as browser:
            for number in range(rounds + 1):
                for server, samples in ((app, ours), (stock, theirs)):
                    visit(browser, server, server is app, samples if number else None)
    print(f"| Median of {rounds} visits | Pyramid | One button | Ratio |\n|---|--:|--:|--:|")
    for name, values in ours.items():
        mine = median(values)
        if name in theirs:
            other = median(theirs[name])
            print(f"| {name} | {mine:.1f} | {other:.1f} | {mine / other:.2f} |")
        else:
            print(f"| {name} | {mine:.1f} | | |")


if __name__ == "__main__":
    main()
