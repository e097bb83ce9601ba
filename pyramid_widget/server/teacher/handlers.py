"""Checks the secret, then has a thread answer, since the event loop also relays every tap."""

import asyncio
import hmac
import re
from base64 import b64encode
from collections.abc import Callable, Mapping
from hashlib import sha256
from typing import Any
from urllib.parse import quote

from tornado.web import HTTPError

from ...classroom.reports import STYLE
from ...game import PyramidError
from ...teaching.wording import LANGUAGES, _, describe, speaking
from ..handlers import PlainHandler
from ..school import School
from . import classes, frame, printing, results, start
from .projector import projector_page
from .request import Answer, Download, TeacherRequest, TeacherState, Upload

Answers = Mapping[str, Callable[[TeacherRequest], Answer]]

PAGES: Answers = {
    "new": classes.new_class_page,
    "pupils": classes.pupils_page,
    "start": start.start_page,
    "results": results.results_page,
    "print": printing.print_page,
    "changes": results.changes,
    "csv": results.spreadsheet,
    "backup": classes.backup,
}
ACTIONS: Answers = {
    "create-class": classes.create_class,
    "rename-class": classes.rename_class,
    "erase-class": classes.erase_class,
    "renew-link": classes.renew_link,
    "renew-secret": classes.renew_secret,
    "restore": classes.restore_backup,
    "add-pupils": classes.add_pupils,
    "rename-pupil": classes.rename_pupil,
    "erase-pupil": classes.erase_pupil,
    "choose": start.choose,
    "deal-again": start.deal_again,
    "hand-in": results.hand_in,
    "sheet": printing.sheet,
    "language": frame.set_language,
}

_STYLE_HASHES = " ".join(
    f"'sha256-{b64encode(sha256(style.encode()).digest()).decode()}'"
    for style in (STYLE, *printing.STYLES)
)
_HEADERS = {
    "Cache-Control": "no-store",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    # Pictures are coloured by style attributes, which can load nothing under this policy.
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; connect-src 'self'; "
    f"style-src 'self' {_STYLE_HASHES}; style-src-attr 'unsafe-inline'; img-src data:; "
    "form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
}


class _ClassPage(PlainHandler):
    @property
    def school(self) -> School:
        school: School = self.settings["school"]
        return school

    def protect(self) -> None:
        for name, value in _HEADERS.items():
            self.set_header(name, value)

    def language(self) -> str:
        """The teacher's choice, or else the first of the browser's that we speak."""
        accepted = re.findall(r"(?:^|,)\s*(\w+)", self.request.headers.get("Accept-Language", ""))
        wanted = (self.school.store.setting(frame.LANGUAGE), *accepted, "en")
        return str(next(each for each in wanted if each in LANGUAGES))


class ProjectorHandler(_ClassPage):
    async def get(self, code: str) -> None:
        school_class = self.school.store.class_with_code(code)
        if school_class is None:
            raise HTTPError(404)
        self.protect()
        with speaking(start.link_of(self.school, school_class).get("lang") or self.language()):
            base_url = self.settings["base_url"]
            self.finish(
                await asyncio.to_thread(projector_page, self.school, school_class, base_url)
            )


class TeacherHandler(_ClassPage):
    """Without the secret, it does exactly what an unknown address does."""

    def initialize(self) -> None:
        self._prefix = self.settings["base_url"] + "teacher/"
        given, _slash, self._name = self.request.path.removeprefix(self._prefix).partition("/")
        self._secret = self.school.store.setting("teacher-secret") or ""
        self._admitted = bool(given) and hmac.compare_digest(given.encode(), self._secret.encode())
        if self._admitted:
            self.protect()

    def check_xsrf_cookie(self) -> None:
        """No other site can forge a request, since the secret is in its address."""
        if not self._admitted:
            super().check_xsrf_cookie()

    def prepare(self) -> None:
        if not self._admitted:
            raise HTTPError(404)
        super().prepare()

    async def get(self) -> None:
        await self._answer({"": _first_page, **PAGES})

    async def post(self) -> None:
        await self._answer(ACTIONS)

    async def _answer(self, answers: Answers) -> None:
        if self._name not in answers:
            raise HTTPError(404)
        if "state" not in self.settings:
            self.settings["state"] = TeacherState(self.school)
        files = self.request.files.get("file", [])
        request = TeacherRequest(
            self.settings["state"],
            self.settings["base_url"],
            self._prefix + self._secret,
            self.request.arguments,
            next((Upload(file["filename"], file["body"]) for file in files), None),
        )
        with speaking(self.language()):
            try:
                answer = await asyncio.to_thread(answers[self._name], request)
            except PyramidError as error:
                self.set_status(400)
                for_script = self.request.method == "POST" or self._name == "changes"
                problem = describe(error)
                answer = (
                    {"problem": problem} if for_script else frame.problem_page(request, problem)
                )
        if isinstance(answer, Download):
            self.set_header("Content-Type", answer.kind)
            name = quote(re.sub(r"[^\w .()-]", "_", answer.name), safe="")
            self.set_header("Content-Disposition", f"attachment; filename*=UTF-8''{name}")
        self.finish(answer.content if isinstance(answer, Download) else answer)

    def write_error(self, status_code: int, **kwargs: Any) -> None:
        if self._admitted:
            self.protect()  # Tornado clears the headers before an error.
        if self._admitted and status_code == 400:
            with speaking(self.language()):
                self.finish({"problem": _("The upload arrived damaged. Try again.")})
        else:
            super().write_error(status_code, **kwargs)


def _first_page(request: TeacherRequest) -> Answer:
    """The class that was last started, or the way to make the first."""
    ids = [each.id for each in request.store.classes()]
    if not ids:
        return classes.new_class_page(request)
    latest = request.store.setting(start.LATEST_CLASS)
    return start.start_page(request.in_class(latest if latest in ids else ids[0]))
