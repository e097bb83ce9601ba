"""Serves a lesson's pictures at the relative addresses that they have in Jupyter."""

import re
from pathlib import Path

from tornado.web import HTTPError, StaticFileHandler

from ..publish.files import SUFFIXES, shared_file
from .handlers import PlainHandler

# The game's page is at the root, and a lesson's is one level down.
FILE_ROUTE = rf"/(?:lessons/)?(.+(?i:{'|'.join(map(re.escape, SUFFIXES))}))"


class LessonFileHandler(PlainHandler, StaticFileHandler):
    def initialize(self, *_arguments: object, **_options: object) -> None:
        super().initialize(str(self.settings["lessons"]))

    def validate_absolute_path(self, root: str, absolute_path: str) -> str:
        file = shared_file(Path(root), self.path_args[0])
        if file is None:
            raise HTTPError(404)
        return str(file)

    def compute_etag(self) -> str | None:
        """Tornado's own is worked out once, so it would miss a picture that is replaced."""
        status = Path(self.absolute_path or "").stat()
        return f'"{status.st_mtime_ns}-{status.st_size}"'

    def set_extra_headers(self, path: str) -> None:
        self.set_header("Cache-Control", "no-cache")
        self.set_header("X-Content-Type-Options", "nosniff")
        if path.lower().endswith((".svg", ".htm", ".html")):
            # A downloaded file's scripts must not reach what the browser keeps for a pupil.
            self.set_header("Content-Security-Policy", "sandbox allow-scripts")
