"""Voila, set up as the app: the game at the root, the lessons beside it, and nothing else."""

import asyncio
import logging
import signal
import socket
from collections.abc import Callable
from pathlib import Path
from typing import Any

from tornado.httpserver import HTTPServer
from tornado.ioloop import IOLoop
from tornado.web import GZipContentEncoding, StaticFileHandler
from traitlets.config import Config
from voila.app import Voila

from ..publish.assets import ASSETS_PATH, TEMPLATE, TEMPLATE_FOLDER
from ..widgets import STATIC
from . import teacher
from .handlers import KernelSocket, NotFound, PageHandler, ShutdownHandler
from .join import JoinHandler
from .kernels import IDLE_SECONDS, OwnPython
from .school import School
from .seats import Seats

LARGEST_REQUEST = 64 * 2**20
_KERNEL_ID = r"(?P<kernel_id>\w+-\w+-\w+-\w+-\w+)"


class PyramidApp(Voila):
    """Serves on a socket that is bound already, and calls `on_ready` once it does."""

    def __init__(
        self,
        listener: socket.socket,
        *,
        lessons: Path,
        base_url: str,
        local_only: bool,
        school: School | None,
        capacity: int,
        on_ready: Callable[[], None],
    ) -> None:
        super().__init__(
            config=_config(lessons),
            root_dir=str(lessons),
            base_url=base_url,
            # A teacher's own voila.json, meant for something else, must not reach the pupils.
            config_file_paths=[],
            log_level=logging.ERROR,
        )
        # Tornado misreads Jupyter's ping settings, and warns the teacher about them.
        logging.getLogger("tornado.general").setLevel(logging.ERROR)
        self._listener = listener
        self._school = school
        self._capacity = capacity
        self._on_ready = on_ready
        self.tornado_settings = {
            "lessons": lessons,
            "school": school,
            # Refuses a web site that points its own name at this machine.
            "allow_remote_access": not local_only,
            "log_function": lambda handler: None,
        }

    def setup_template_dirs(self) -> None:
        self.template_paths = [str(TEMPLATE_FOLDER)]

    def init_settings(self) -> dict[str, Any]:
        settings: dict[str, Any] = super().init_settings()
        self.kernel_manager.allowed_message_types = ["comm_msg", "kernel_info_request"]
        return {
            **settings,
            "seats": Seats(self._capacity, self.kernel_manager),
            "transforms": [GZipContentEncoding],
            "default_handler_class": NotFound,
        }

    def init_handlers(self) -> list[Any]:
        page = {
            "template_paths": self.template_paths,
            "config": self.config,
            "voila_configuration": self.voila_configuration,
        }
        routes: list[tuple[Any, ...]] = [
            ("/?", PageHandler, page),
            ("/lessons/([^/]+)", PageHandler, page),
            (f"/{ASSETS_PATH}(.+)", StaticFileHandler, {"path": str(STATIC)}),
            (f"/api/kernels/{_KERNEL_ID}/channels", KernelSocket),
            (f"/voila/api/shutdown/{_KERNEL_ID}", ShutdownHandler),
        ]
        if self._school:
            routes += [("/join/([^/]+)/?", JoinHandler), *teacher.ROUTES]
        return [(self.base_url.rstrip("/") + path, *rest) for path, *rest in routes]

    def listen(self) -> None:
        self.ioloop = IOLoop.current()
        HTTPServer(self.app, max_body_size=LARGEST_REQUEST).add_socket(self._listener)
        self.ioloop.add_callback(self._on_ready)
        for name in ("SIGINT", "SIGTERM", "SIGHUP"):
            if hasattr(signal, name):
                signal.signal(getattr(signal, name), self._stop_soon)
        try:
            self.ioloop.start()
        finally:
            self.ioloop.run_sync(lambda: self.kernel_manager.shutdown_all(now=True))
            self.stop()

    def _stop_soon(self, _signal: int, _frame: object) -> None:
        asyncio.get_event_loop().call_soon_threadsafe(self.ioloop.stop)


def _config(lessons: Path) -> Config:
    return Config(
        VoilaConfiguration=Config(
            template=TEMPLATE,
            allow_template_override="NO",
            allow_theme_override="NO",
            show_tracebacks=True,  # To our template, which tells the terminal and not the page.
            kernel_spec_manager_class=OwnPython,
            resources={"pyramid_folder": str(lessons)},
        ),
        MappingKernelManager=Config(cull_idle_timeout=IDLE_SECONDS, cull_interval=10),
        # A restarted kernel would be empty. Left dead, it is reported to the page at once.
        KernelRestarter=Config(restart_limit=0),
        # Voila never shows a saved output, so there is no signature to check or to store.
        NotebookNotary=Config(db_file=":memory:", secret=b"unused"),
    )
