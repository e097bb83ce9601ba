"""Voila's request handlers, mended for a page that children open and reload."""

import os
from ipaddress import ip_address
from typing import Any

from tornado.web import HTTPError, RequestHandler
from voila.shutdown_kernel_handler import VoilaShutdownKernelHandler
from voila.tornado.handler import TornadoVoilaHandler
from voila.tornado.kernel_websocket_handler import VoilaKernelWebsocketHandler

from ..play.link import LONGEST_LINK
from ..play.logbook import PUPIL_VARIABLE
from ..publish.notebooks import GAME, notebook_paths
from ..publish.pages import message_html
from ..teaching.wording import deferred
from .seats import Seats, Ticket

FULL, NO_SUCH_PUPIL = 503, 410
ASK_FOR_THE_LINK = deferred("This class link does not work. Scan the code again.")
_SORRY = {
    404: deferred("There is no page at this address."),
    NO_SUCH_PUPIL: ASK_FOR_THE_LINK,
    FULL: deferred("The game is full just now. Please wait for your turn."),
}
_SORRY_OTHERWISE = deferred("This page could not be shown. Please tell your teacher.")
_BROWSER_COOKIE = "pyramid-browser"


class PlainErrors(RequestHandler):
    """One sentence and a way home, in place of Voila's error page."""

    sorry_by_status = _SORRY

    def write_error(self, status_code: int, **kwargs: Any) -> None:
        home = self.settings["base_url"]
        sorry = self.sorry_by_status.get(status_code, _SORRY_OTHERWISE)
        self.set_header("Content-Type", "text/html; charset=utf-8")
        if status_code == FULL:
            self.set_header("Refresh", "15")
        # A pupil who went on to the bare address would play on unrecorded.
        stay = status_code == FULL or sorry == ASK_FOR_THE_LINK
        self.finish(message_html(sorry, home, None if stay else home))


class PlainHandler(PlainErrors):
    """A page that needs no kernel. It checks the Host header, as Jupyter's handlers do."""

    def prepare(self) -> None:
        if not self.settings["allow_remote_access"] and not _is_local(self.request.host_name):
            raise HTTPError(403)


class NotFound(PlainErrors):
    def prepare(self) -> None:
        raise HTTPError(404)


class PageHandler(PlainErrors, TornadoVoilaHandler):
    """Runs one of the app's notebooks in a kernel of its own."""

    _abandoned = False
    _kernels: "_KernelsOfOneRequest | None" = None

    async def get(self, name: str = GAME) -> None:
        if name not in (path.stem for path in notebook_paths(self.settings["lessons"])):
            raise HTTPError(404)
        environment = self._recognise_pupil()
        seats: Seats = self.settings["seats"]
        ticket = seats.take(self._browser())
        if ticket is None:
            raise HTTPError(FULL)
        manager = self.settings["kernel_manager"]
        self._kernels = _KernelsOfOneRequest(manager, ticket, environment)
        self.xsrf_token  # noqa: B018  Sets the cookie, without which the shutdown beacon is refused.
        # Voila copies the query into the kernel's environment, which has a size limit.
        self.request.query = self.request.query[:LONGEST_LINK]
        self.request.uri = self.request.path
        try:
            await TornadoVoilaHandler.get(self, f"{name}.ipynb")
        finally:
            if ticket.kernel_id is None:
                seats.give_up(ticket)
        unwanted = seats.surplus(ticket.browser) + [ticket.kernel_id] * self._abandoned
        self.finish()
        for kernel_id in unwanted:
            if kernel_id in manager:
                await manager.shutdown_kernel(kernel_id)

    def on_connection_close(self) -> None:
        """A page that is reloaded before it arrives never learns which kernel to stop."""
        self._abandoned = True

    @property
    def kernel_manager(self) -> Any:
        return self._kernels or self.settings["kernel_manager"]

    def _browser(self) -> str:
        browser = self.get_cookie(_BROWSER_COOKIE) or os.urandom(12).hex()
        if browser != self.get_cookie(_BROWSER_COOKIE):
            self.set_cookie(_BROWSER_COOKIE, browser, httponly=True, samesite="Lax")
        return browser

    def _recognise_pupil(self) -> dict[str, str]:
        """Tell the page whose it is, and give the environment in which its kernel records."""
        pupil_id, school = self.get_query_argument("pupil", None), self.settings["school"]
        if pupil_id is None:
            return {}
        school_class = school and school.store.class_with_code(self.get_query_argument("class", ""))
        pupil = school_class and school.store.pupil(pupil_id)
        if not pupil or pupil.class_id != school_class.id:
            raise HTTPError(NO_SUCH_PUPIL)
        join = f"{self.base_url}join/{school_class.code}"

        label = {"pyramid_pupil": {"id": pupil.id, "name": pupil.name, "join": join}}
        self.page_config_hook = lambda page_config, **_request: page_config | label
        return {PUPIL_VARIABLE: f"{pupil.id} {school.store.folder}"}


class _KernelsOfOneRequest:
    """Voila keeps the kernel's id and environment to itself, so we stand between the two."""

    def __init__(self, manager: Any, ticket: Ticket, environment: dict[str, str]) -> None:
        self._manager = manager
        self._ticket = ticket
        self._environment = environment

    def __getattr__(self, name: str) -> Any:
        return getattr(self._manager, name)

    async def start_kernel(self, env: dict[str, str], **options: Any) -> str:
        kernel_id: str = await self._manager.start_kernel(env=env | self._environment, **options)
        self._ticket.kernel_id = kernel_id
        return kernel_id


class KernelSocket(PlainErrors, VoilaKernelWebsocketHandler):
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


def _is_local(host_name: str) -> bool:
    try:
        return ip_address(host_name.strip("[]")).is_loopback
    except ValueError:
        return host_name == "localhost"
