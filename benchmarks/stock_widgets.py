"""A page with stock controls, beside stock Voila and beside our light page, in the same run.

Run from the repository's root, after `npm --prefix js ci`: python -m benchmarks.stock_widgets

Every visit is a first one, in a new browser profile, and the order alternates by round. Times are
taken inside the page, from the start of navigation until the board's cards and, where there is
one, the slider and what `interact` printed are all there.
"""

import argparse
import os
import platform
import re
import time
from collections import defaultdict
from contextlib import ExitStack
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser
from tqdm import tqdm

from benchmarks.static_site import PagesLikeHandler, compressed
from tests.support.browser import TABLET, chromium
from tests.support.servers import serve, stock_voila
from tests.support.static import FileServer, export
from tests.support.stock import INTERACT, write_stock_lessons

LESSON = f"""
import ipywidgets as w
from pyramid_widget import Pyramid
{INTERACT}
board = Pyramid()
rules = w.Dropdown(options=["relaxed", "classic"], description="Rules")
w.dlink((rules, "value"), (board, "rules"))
w.VBox([w.HBox([rules, w.Button(description="Again")]), board])
"""
WATCH = """new MutationObserver((_changes, observer) => {
  if (!document.querySelector("[data-state] button[data-card]")) return;
  const printed = () => document.querySelector(".widget-interact")?.textContent.includes("goes");
  if (WITH_CONTROLS && !(document.querySelector(".noUi-handle") && printed())) return;
  window.readyAt = performance.now();
  observer.disconnect();
}).observe(document, {childList: true, subtree: true});"""
LIGHT = "exported, our widgets alone"
BASELINES = {
    "served by our app": "stock Voila",
    "our template under stock Voila": "stock Voila",
    "exported": LIGHT,
}
# Long enough for the last visit's kernel to stop, and for the next to be started ahead.
SETTLE_SECONDS = 1.5


def visit(browser: Browser, url: str, with_controls: bool) -> float:
    with browser.new_context(viewport=TABLET) as context:
        # Voila's own template links a stylesheet on another host. It is spared the wait.
        context.route(re.compile("^https://"), lambda route: route.abort())
        page = context.new_page()
        page.add_init_script(WATCH.replace("WITH_CONTROLS", str(with_controls).lower()))
        time.sleep(SETTLE_SECONDS)
        page.goto(url, wait_until="commit")
        ready = page.wait_for_function("window.readyAt", polling=100, timeout=120_000).json_value()
        page.goto("about:blank")
    return ready


def measure(scratch: Path, rounds: int) -> dict[str, list[float]]:
    (scratch / "lessons").mkdir()
    lessons = write_stock_lessons(scratch / "lessons", {"Play": LESSON})
    site = export(scratch / "site", "--lessons", lessons)
    for path in filter(Path.is_file, site.rglob("*")):
        compressed(path)
    notebook, times = lessons / "stock.ipynb", defaultdict(list)
    with ExitStack() as stack:
        start = stack.enter_context
        host = start(FileServer(site, handler=PagesLikeHandler))
        host.sent = []
        urls = {
            "stock Voila": start(stock_voila(notebook)).url,
            "served by our app": start(serve("--lessons", lessons)).url + "lessons/stock",
            "our template under stock Voila": start(
                stock_voila(notebook, "--template=pyramid")
            ).url,
            LIGHT: host.url,
            "exported": host.lesson("stock"),
        }
        browser = start(chromium())
        for number in tqdm(range(rounds), disable=None):
            for name in list(urls)[:: -1 if number % 2 else 1]:
                times[name].append(visit(browser, urls[name], name != LIGHT))
    return times


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--rounds", type=int, default=5)
    rounds = parser.parse_args().rounds
    with TemporaryDirectory() as scratch:
        times = measure(Path(scratch), rounds)
    print(f"{platform.machine()}, {os.cpu_count()} cores, load {os.getloadavg()[0]:.1f}")
    print(f"Medians of {rounds}.\n")
    print("| Page | Ready, ms | Baseline | Ready, ms | Ratio | Worst round |\n" + "|---" * 6 + "|")
    for name, baseline in BASELINES.items():
        ours, theirs = median(times[name]), median(times[baseline])
        worst = max(a / b for a, b in zip(times[name], times[baseline], strict=True))
        row = f"{name} | {ours:.0f} | {baseline} | {theirs:.0f} | {ours / theirs:.2f} | {worst:.2f}"
        print(f"| {row} |")


if __name__ == "__main__":
    main()
