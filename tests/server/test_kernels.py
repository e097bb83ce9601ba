"""A real server and real kernels, with no browser."""

import asyncio
import json
import re
import sys
from concurrent.futures import ThreadPoolExecutor
from html import unescape
from time import sleep
from urllib.request import urlopen

import psutil
import pytest
import zmq
import zmq.asyncio
from jupyter_client.session import Session

from pyramid_widget.publish.kernel_client import CellClient
from pyramid_widget.server.kernels.forking import can_fork
from tests.support.notebooks import write_notebook
from tests.support.servers import serve, wait_until

WHAT_IT_KNOWS = """
import builtins, json, os, random, sys, uuid
from pyramid_widget import Game, Pyramid
left = getattr(builtins, "left_behind", None)
builtins.left_behind = "a pupil's work"
chance = [random.random(), str(uuid.uuid4()), Pyramid().model_id, os.getpid()]
addresses = [text for text in (*os.environ.values(), *sys.argv) if "who=" in text]
print("KNOWS", json.dumps([left, addresses, chance, os.getppid(), os.getcwd()]))
"""
DIES_ONCE = """
import os, pathlib
if not pathlib.Path("died").exists():
    pathlib.Path("died").touch()
    os._exit(1)
"""


def read(url):
    with urlopen(url, timeout=60) as page:
        return page.read().decode()


def knowledge(url):
    return json.loads(unescape(re.search(r"KNOWS (.*)", read(url))[1]))


@pytest.fixture(scope="module")
def lessons(tmp_path_factory):
    folder = tmp_path_factory.mktemp("lessons")
    write_notebook(folder / "play.ipynb", WHAT_IT_KNOWS)
    write_notebook(folder / "once.ipynb", "print('fir' + 'st')", DIES_ONCE, "print('la' + 'st')")
    write_notebook(folder / "always.ipynb", "import os; os._exit(1)")
    return folder


@pytest.fixture(scope="module")
def server(lessons):
    with serve("--lessons", lessons) as running:
        yield running


def assert_each_starts_afresh(server, lessons):
    """Gives the kernels' process ids, and their parents'."""
    seen = [knowledge(f"{server.url}?who=first")]
    with ThreadPoolExecutor() as visitors:
        seen += visitors.map(knowledge, (f"{server.url}?who={n}" for n in range(2)))
    left, addresses, chances, parents, folders = zip(*seen, strict=True)
    assert left == (None,) * 3
    assert addresses == ([],) * 3
    assert [len(set(draws)) for draws in zip(*chances, strict=True)] == [3] * 4
    assert set(folders) == {str(lessons)}
    return {chance[-1] for chance in chances}, set(parents)


@pytest.mark.skipif(not can_fork(), reason="this system cannot fork safely")
def test_forked_kernels_share_no_state_address_or_random_numbers(server, lessons):
    _kernels, parents = assert_each_starts_afresh(server, lessons)
    assert len(parents) == 1
    assert parents != {server.process.pid}


def test_with_forking_off_kernels_are_started_ahead_and_used_once(lessons):
    with serve("--lessons", lessons, "--no-fork") as server:
        wait_until(lambda: len(server.kernels()) == 2, what="two kernels to start ahead")
        ahead = server.kernels()
        kernels, parents = assert_each_starts_afresh(server, lessons)
        assert {kernel.pid for kernel in ahead} < kernels
        assert parents == {server.process.pid}
        running = server.kernels()
        server.process.terminate()
        assert server.process.wait(30) == 0
        assert not any(kernel.is_running() for kernel in running)
        assert "Traceback" not in server.output


def test_a_kernel_that_dies_as_its_page_opens_is_replaced(server):
    page = read(f"{server.url}lessons/once")
    assert re.findall(r">(first|last)\n", page) == ["first", "last"]
    assert page.count("<head>") == 1
    assert "tell your teacher" not in page
    kernel = re.search(r'"kernel": ?"([\w-]+)"', page)[1]
    assert json.loads(read(f"{server.url}api/kernels/{kernel}")) == {"id": kernel}


def test_a_lesson_that_kills_every_kernel_says_so(server):
    assert "This page could not be shown" in read(f"{server.url}lessons/always")
    assert server.output.count("always.ipynb: its kernel stopped") == 3
    assert "Traceback" not in server.output


@pytest.mark.skipif(not can_fork(), reason="this system cannot fork safely")
def test_the_process_that_forks_is_replaced_and_none_outlives_a_killed_server(lessons):
    with serve("--lessons", lessons) as server:
        read(server.url)
        server.kernels()[0].parent().kill()
        pid = knowledge(server.url)[2][-1]
        (kernel,) = (each for each in server.kernels() if each.pid == pid)
        family = [kernel, kernel.parent()]
        server.process.kill()
        wait_until(lambda: all(map(has_ended, family)), 20, "its kernels to end")


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@pytest.mark.skipif(sys.platform == "win32", reason="asyncio's default loop cannot run ZeroMQ")
def test_a_reply_is_heard_though_an_output_widget_writes_just_as_it_arrives():
    async def exchange():
        session = Session()
        with (
            zmq.Context() as theirs,
            theirs.socket(zmq.ROUTER) as kernel,
            zmq.asyncio.Context() as ours,
            ours.socket(zmq.DEALER) as shell,
        ):
            kernel.linger = shell.linger = 0
            shell.connect(f"tcp://127.0.0.1:{kernel.bind_to_random_port('tcp://127.0.0.1')}")
            channel = CellClient().shell_channel_class(shell, session)
            channel.send(session.msg("execute_request"))
            sender, _request = session.recv(kernel, mode=0)
            reply = asyncio.ensure_future(channel.get_msg())
            await asyncio.sleep(0.05)
            session.send(kernel, "execute_reply", ident=sender)
            sleep(0.2)  # It arrives while the loop is busy with the widget's output.
            channel.send(session.msg("comm_msg"))
            return await asyncio.wait_for(reply, 3)

    assert asyncio.run(exchange())["msg_type"] == "execute_reply"
