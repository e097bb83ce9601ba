"""What every widget's conversation with its page has in common.

A view numbers its messages. Each is handled once and in order, and the snapshot says how far
each view has got, so that the page can send again whatever a dropped connection lost.
"""

from collections.abc import Callable, Mapping
from typing import ClassVar

from ..game import PyramidError
from ..game.errors import quoted, yes_or_no
from ..teaching.attempts import LONGEST_TEXT as LONGEST_SOURCE
from ..teaching.validation import Json, Shape, ShapeError, check_shape
from ..teaching.wording import _, check_language, describe, speaking
from .link import Link, read_link
from .logbook import Logbook
from .shelf import Shelf

ENVELOPE: Shape = {
    "type": str,
    "view": str,
    "seq": int,
    "clock": int | float,
    "records": dict | None,
}
COMMON_MESSAGES: Mapping[str, Shape] = {
    "hello": {
        "link": str,
        "place": str,
        "app": bool,
        "solo": bool,
        "tab": str | None,
        "language": str | None,
    },
    "language": {"language": str},
}
_MOST_VIEWS = 16


class Session:
    """A subclass lists its `MESSAGES`, handles each in `on_<type>`, and gives `open` and `view`."""

    KIND: ClassVar[str]
    MESSAGES: ClassVar[Mapping[str, Shape]] = {}

    def __init__(self, language: str | None = None, *, resume: bool | None = None) -> None:
        self.language = "en" if language is None else check_language(language)
        self.shelf = Shelf()
        self.logbook = Logbook(self.shelf)
        self.notice = ""
        """A problem to put into words on the page, until the next message."""
        self.page_clock = 0.0
        """Seconds for which the page has shown this widget, as of its last message."""
        self.source = ""
        """The app page that this widget is on, to label its attempts."""
        self.on_change: Callable[[], None] = lambda: None
        """Called when Python, and not a message, has changed what the page should show."""
        self._language_is_fixed = language is not None
        self._resume = None if resume is None else yes_or_no("resume", resume)
        self._opened = False
        self._acks: dict[str, int] = {}
        self._revision = 0

    def open(self, hello: Json, link: Link) -> None:
        """The first view has appeared, and the shelf holds what its browser had stored."""

    def resumes(self, hello: Json) -> bool:
        """Whether to pick up a save: as the author said, or else in the app alone."""
        return bool(hello["app"]) if self._resume is None else self._resume

    def view(self) -> Json:
        """This kind of widget's part of the snapshot."""
        raise NotImplementedError

    def reword(self) -> None:
        """The language has changed: drop any sentence that was kept in the old one."""

    def snapshot(self) -> Json:
        self._revision += 1
        with speaking(self.language):
            view = self.view()
            self._report_shelf_troubles()
        return {
            "kind": self.KIND,
            "revision": self._revision,
            "acks": dict(self._acks),
            "language": self.language,
            "notice": self.notice,
            **view,
        }

    def receive(self, message: object) -> None:
        """Handle a message from the page. Whatever goes wrong becomes a notice."""
        try:
            with speaking(self.language):
                self._dispatch(message)
        except PyramidError as error:
            with speaking(self.language):
                cause = describe(error)
                malformed = _("The page sent a message that was ignored: {cause}.", cause=cause)
            self.notice = malformed if isinstance(error, ShapeError) else cause
        except Exception:
            import logging  # Slow to import in a browser, and only a fault of ours needs it.

            logging.getLogger(__name__).exception("A message from the page could not be handled")
            with speaking(self.language):
                self.notice = _("Something went wrong. Please try that again.")

    def set_language(self, language: str) -> None:
        self.language = check_language(language)
        with speaking(self.language):
            self.reword()

    def on_language(self, message: Json) -> None:
        self.set_language(message["language"])

    def on_hello(self, hello: Json) -> None:
        if self._opened:
            return
        self._opened = True
        self.logbook.catch_up()
        if hello["app"]:
            self.source = hello["place"].rpartition("/")[2].partition("#")[0][:LONGEST_SOURCE]
        try:
            self._open(hello, read_link(hello["link"]))
        except PyramidError as error:
            self._open(hello, {})
            with speaking(self.language):
                self.notice = _("This link does not work. {cause}", cause=describe(error))

    def _open(self, hello: Json, link: Link) -> None:
        language = link.get("lang") or hello.get("language")
        if language and not self._language_is_fixed:
            self.set_language(language)
        with speaking(self.language):
            self.open(hello, link)

    def _dispatch(self, data: object) -> None:
        header = check_shape(data, {"view": str, "seq": int})
        if not self._is_next(header["view"], header["seq"]):
            return
        self.notice = ""
        message = check_shape(data, ENVELOPE)
        shape = {**COMMON_MESSAGES, **self.MESSAGES}.get(message["type"])
        if shape is None:
            raise ShapeError("its type, {name}, is unknown", name=quoted(message["type"]))
        check_shape(message, shape)
        self.shelf.receive(message.get("records") or {})
        self.page_clock = message["clock"]
        getattr(self, f"on_{message['type']}")(message)

    def _is_next(self, view: str, seq: int) -> bool:
        if seq != self._acks.get(view, seq - 1) + 1:
            # The page is repeating itself, so it may have missed our answers too.
            self.shelf.write_all_again()
            return False
        self._acks.pop(view, None)
        self._acks[view] = seq
        if len(self._acks) > _MOST_VIEWS:
            del self._acks[next(iter(self._acks))]
        return True

    def _report_shelf_troubles(self) -> None:
        if "corrupt" in self.shelf.troubles:
            self.notice = _("Some data saved in this browser was damaged, and was set aside.")
        elif "newer" in self.shelf.troubles:
            self.notice = _("Some data saved in this browser needs a newer version of the game.")
        self.shelf.troubles.clear()
