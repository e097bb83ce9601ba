"""The package as a user gets it: built, installed somewhere else, and with no Node."""

import shutil
import subprocess
import sys
import zipfile

from playwright.sync_api import expect

from pyramid_widget.publish.notebooks import LESSONS
from tests.support.browser import Board
from tests.support.servers import ROOT, Server


def test_a_wheel_installed_outside_the_checkout_serves_the_game(page, tmp_path):
    # By way of the sdist, so that it is known to be whole too.
    subprocess.run([sys.executable, "-m", "build", "-o", tmp_path, ROOT], check=True)
    (wheel,) = tmp_path.glob("*.whl")
    names = zipfile.ZipFile(wheel).namelist()
    assert {f"pyramid_widget/lessons/{path.name}" for path in LESSONS.glob("*.ipynb")} < set(names)

    venv = tmp_path / "venv"
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", venv], check=True)
    install = ["--python", venv / "bin/python", "install", "-q", "--no-compile", wheel]
    subprocess.run([sys.executable, "-m", "pip", *install], check=True)
    command = (venv / "bin/pyramid-widget", "serve", "--no-browser", "--port", "{port}")
    with Server(*command, env={"PATH": ""}) as server:
        page.goto(server.url)
        expect(Board(page).ready().play("draw").stat("moves")).to_have_text("1")
    shutil.rmtree(venv)
