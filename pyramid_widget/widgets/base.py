"""Joins a session to anywidget: custom messages up, one snapshot down."""

from typing import Any

import anywidget
import traitlets

from ..play.session import Session
from ..teaching.wording import check_language
from . import OUR_WIDGET, STATIC


class SessionWidget(anywidget.AnyWidget):
    # Text, not paths: anywidget would start a file watcher for a path.
    _esm = (STATIC / "pyramid.js").read_text(encoding="utf-8")
    _css = (STATIC / "pyramid.css").read_text(encoding="utf-8")

    snapshot = traitlets.Dict(read_only=True, help="What the page draws.").tag(sync=True)
    language = traitlets.Unicode("en", help="The code of the language on the page.")

    def __init__(self, session: Session, layout: Any) -> None:
        self._session = session
        self._show(self._traits_now())
        super().__init__(**given(layout=layout))
        session.on_change = self._publish
        self.on_msg(self._receive)

    @property
    def attempts(self) -> list[dict[str, Any]]:
        """Every answer in the pupil's profile, as flat records for `pandas.DataFrame`."""
        return [attempt.to_record() for attempt in self._session.profile.answers()]

    def set_state(self, sync_data: Any) -> None:
        """A browser can write even a read-only trait. Put it right, and believe none of it."""
        self.send_state("snapshot")

    def _traits_now(self) -> dict[str, Any]:
        return {"snapshot": self._session.snapshot(), "language": self._session.language}

    def _receive(self, _widget: object, message: object, _buffers: object) -> None:
        self._session.receive(message)
        self._publish()

    def _publish(self) -> None:
        traits = self._traits_now()
        # The page stores an answer before it shows it as taken.
        if message := self._session.storage_message():
            self.send(message)
        self._show(traits)

    def _show(self, traits: dict[str, Any]) -> None:
        # Observers run once every trait is up to date.
        with self.hold_trait_notifications():
            for name, value in traits.items():
                self.set_trait(name, value)

    @traitlets.validate("language")
    def _check_language(self, proposal: Any) -> str:
        return check_language(proposal.value)

    @traitlets.observe("language")
    def _follow_language(self, _change: Any) -> None:
        if self.language != self._session.language:
            self._session.set_language(self.language)
            self._publish()

    def _repr_mimebundle_(self, **kwargs: Any) -> tuple[dict[str, Any], dict[str, Any]] | None:
        bundle = super()._repr_mimebundle_(**kwargs)
        if bundle:
            bundle[0][OUR_WIDGET] = {"model": self.model_id, "kind": self._session.KIND}
        return bundle


def given(**arguments: Any) -> dict[str, Any]:
    return {name: value for name, value in arguments.items() if value is not None}
