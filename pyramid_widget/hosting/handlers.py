"""Voila's request handlers, mended for a page that children open and reload."""

from typing import Any

from tornado.web import HTTPError, RequestHandler
from voila.shutdown_kernel_handler import VoilaShutdownKernelHandler
from voila.tornado.handler import TornadoVoilaHandler
from voila.tornado.kernel_websocket_handler import VoilaKernelWebsocketHandler

from ..play.link import LONGEST_LINK
from ..teaching.wording import deferred
from .assets import asset_url
from .notebooks import GAME, notebook_paths
from .pages import message_html

_SORRY = {404: deferred("There is no page at this address.")}
_SORRY_OTHERWISE = deferred("This page could not be shown. Please tell your teacher.")


class PlainErrors(RequestHandler):
    """One sentence and a way home, in place of Voila's error page."""

    def write_error(self, status_code: int, **kwargs: Any) -> None:
        home = self.settings["base_url"]
        sorry = _SORRY.get(status_code, _SORRY_OTHERWISE)
        self.set_header("Content-Type", "text/html; charset=utf-8")
        self.finish(message_html(sorry, asset_url(home, "pyramid.css"), home))


class NotFound(PlainErrors):
    def prepare(self) -> None:
        raise HTTPError(404)


class PageHandler(PlainErrors, TornadoVoilaHandler):
    """Runs one of the app's notebooks in a kernel of its own."""

    _kernel_id: str | None = None
    _abandoned = False

    async def get(self, name: str = GAME) -> None:
        if name not in (path.stem for path in notebook_paths(self.settings["lessons"])):
            raise HTTPError(404)
        self.xsrf_token  # noqa: B018  Sets the cookie, without which the shutdown beacon is refused.
        # Voila copies the query into the kernel's environment, which has a size limit.
        self.request.query = self.request.query[:LONGEST_LINK]
        self.request.uri = self.request.path
        await TornadoVoilaHandler.get(self, f"{name}.ipynb")
        if self._abandoned and self._kernel_id:
            await self.kernel_manager.shutdown_kernel(self._kernel_id)

    def on_connection_close(self) -> None:
        """A page that is reloaded before it arrives never learns which kernel to stop."""
        self._abandoned = True

    @property
    def kernel_manager(self) -> Any:
        return _NotingKernels(self)


class _NotingKernels:
    """The kernel manager as one request sees it. Voila keeps the kernel's id to itself."""

    def __init__(self, handler: PageHandler) -> None:
        self._handler = handler
        self._manager = handler.settings["kernel_manager"]

    def __getattr__(self, name: str) -> Any:
        return getattr(self._manager, name)

    async def start_kernel(self, **options: Any) -> str:
        kernel_id: str = await self._manager.start_kernel(**options)
        self._handler._kernel_id = kernel_id
        return kernel_id


class KernelSocket(VoilaKernelWebsocketHandler):
    async def open(self, kernel_id: str) -> None:
        # Nagle's algorithm would hold each small answer back for 40 ms.
        self.set_nodelay(True)
        await super().open(kernel_id)


class ShutdownHandler(VoilaShutdownKernelHandler):
    async def post(self, kernel_id: str) -> None:
        if kernel_id in self.kernel_manager:
            await super().post(kernel_id)
        else:
            self.set_status(204)
