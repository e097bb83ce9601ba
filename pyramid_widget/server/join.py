"""The page on which pupils tap their name. It needs no kernel, and shows nobody's work."""

from html import escape
from urllib.parse import urlencode

from tornado.web import HTTPError

from ..publish.assets import asset_url
from ..publish.notebooks import page_path
from ..publish.outputs import in_every_language
from ..publish.pages import head_html, start_html
from ..teaching.wording import deferred
from .handlers import ASK_FOR_THE_LINK, PlainHandler
from .school import School

_WHO = deferred("Tap your name")
_NOBODY = deferred("Play without a name")


class JoinHandler(PlainHandler):
    sorry_by_status = {404: ASK_FOR_THE_LINK}  # noqa: RUF012

    def get(self, code: str) -> None:
        school: School = self.settings["school"]
        school_class = school.store.class_with_code(code)
        if school_class is None:
            raise HTTPError(404)
        base_url = self.settings["base_url"]
        activity = school.activity(school_class)
        start = f"{base_url}{page_path(activity.page)}?{activity.link}"
        names = "".join(
            f'<li><a class="pw-name" href="{escape(_as(start, school_class.code, pupil.id))}">'
            f"{escape(pupil.name)}</a></li>"
            for pupil in school.store.pupils(school_class.id)
        )
        self.set_header("Cache-Control", "no-store")
        self.finish(
            head_html(school_class.name, asset_url(base_url, "pyramid.css"))
            + f'<main class="pw-join"><header><h1>{in_every_language(_WHO)}</h1></header>'
            + (f"<ul>{names}</ul>" if names else "")
            + f'<a class="pw-button" href="{escape(start)}">{in_every_language(_NOBODY)}</a></main>'
            + start_html(asset_url(base_url, "pyramid.js"), "startPlainPage", activity.link)
        )


def _as(start: str, code: str, pupil_id: str) -> str:
    return start + "&" * (not start.endswith("?")) + urlencode({"class": code, "pupil": pupil_id})
