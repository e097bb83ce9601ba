"""A browser that lacks what the pages need is told so. Chromium plays it, less one feature."""

import re
import subprocess

import pytest
from playwright.sync_api import expect

from pyramid_widget.publish.shell import render
from tests.support.browser import Board
from tests.support.servers import ROOT

WITHOUT_CONTAINER_UNITS = """{
  const { supports } = CSS;
  CSS.supports = (...query) => !query.join().includes("cqw") && supports(...query);
}"""


@pytest.mark.parametrize(
    ("lack", "link", "locale", "sentence"),
    [
        (WITHOUT_CONTAINER_UNITS, "", "es-MX", "Este navegador"),
        ("delete window.CSS", "?lang=en", "es-MX", "This browser cannot run the game."),
        ("delete window.HTMLDialogElement", "", "fi", "This browser cannot run the game."),
    ],
)
def test_an_old_browser_gets_one_sentence(new_page, app, lack, link, locale, sentence):
    page = new_page(locale=locale)
    page.add_init_script(lack)
    page.goto(app.url + link, wait_until="commit")
    expect(page.get_by_role("alert")).to_contain_text(sentence)
    expect(page.get_by_role("alert")).to_be_in_viewport()
    expect(page.locator("body")).to_be_hidden()


def test_the_check_is_written_in_es5():
    """Asked for ES5, esbuild refuses newer syntax or rewrites it."""
    (script,) = re.findall(r"<script.*?>(.*)</script>", render("old-browser.html"), re.DOTALL)
    esbuild = ROOT / "js" / "node_modules" / ".bin" / "esbuild"
    old, new = (
        subprocess.check_output([esbuild, f"--target={target}"], input=script, text=True)
        for target in ("es5", "esnext")
    )
    assert old == new != ""


def test_safari_runs_pyodide_without_wasm_gc(new_page, static):
    ipad = (
        "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 "
        "(KHTML, like Gecko) Version/18.3 Safari/605.1.15"
    )
    note_small_modules = """
      globalThis.used = [];
      const note = (module) => used.push(...WebAssembly.Module.exports(module).map((e) => e.name));
      const { instantiate, Instance } = WebAssembly;
      WebAssembly.instantiate = (module, ...rest) => {
        if (module instanceof WebAssembly.Module) note(module);
        return instantiate(module, ...rest);
      };
      WebAssembly.Instance = new Proxy(Instance, {
        construct: (_, [module, imports]) => (note(module), new Instance(module, imports)),
      });
    """

    def watch(route):
        route.fulfill(response=(real := route.fetch()), body=note_small_modules + real.text())

    with_gc = {"trampoline_call", "Jsv_GetError_import"}
    for agent, expected in ((ipad, set()), (None, with_gc)):
        page = new_page(user_agent=agent, service_workers="block")
        page.context.route("**/*worker*.js", watch)
        page.goto(static.url)
        Board(page).ready().play("draw")
        assert with_gc & set(page.workers[0].evaluate("used")) == expected
