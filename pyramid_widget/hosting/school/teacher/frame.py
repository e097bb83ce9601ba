"""What surrounds each of the teacher's pages: the class, the tabs and the language."""

from ....classroom.markup import Content, Html, join, tag
from ....teaching.wording import _, check_language, deferred, spoken_language
from ...assets import asset_url
from ...pages import head_html
from .controls import entry, link, submit
from .visit import Json, Visit

LANGUAGE = "teacher-language"
"""The setting that holds the teacher's choice."""
LANGUAGE_NAMES = {"en": "English", "es": "Español"}

_TABS = {
    "pupils": deferred("Class"),
    "start": deferred("Activity"),
    "results": deferred("Results"),
    "print": deferred("Print"),
}
_LOGO = Html(
    '<svg viewBox="0 0 32 32" aria-hidden="true"><rect x="9" y="1" width="14" height="19" rx="3"/>'
    '<rect x="1" y="12" width="14" height="19" rx="3"/>'
    '<rect x="17" y="12" width="14" height="19" rx="3"/></svg>'
)


def document(title: str, base_url: str, *body: Content) -> str:
    script = tag("script", type="module", src=asset_url(base_url, "teacher.js"))
    head = head_html(title, asset_url(base_url, "teacher.css"), script)
    return head.replace('lang="en"', f'lang="{spoken_language()}"') + f"{join(body)}</body></html>"


def class_page(visit: Visit, tab: str, *content: Content) -> str:
    current = visit.school_class
    tabs = (
        tag("a", _(label), href=visit.here(name), aria_current="page" if name == tab else None)
        for name, label in _TABS.items()
    )
    title = f"{_(_TABS[tab])} · {current.name}"
    controls = [tag("nav.pw-tabs", tabs), _class_menu(visit, tab, current.id)]
    return page(visit, title, tag("h1.pw-unseen", title), content, controls=controls)


def page(visit: Visit, title: str, *content: Content, controls: Content = None) -> str:
    brand = tag("a.pw-brand", _LOGO, "Pyramid", href=visit.home)
    keep_it = _("This page's address is your key. Do not project it or share it.")
    return document(
        f"{title} · Pyramid",
        visit.base_url,
        tag("header.pw-top", tag("div", brand, controls, _language_button(visit))),
        tag(
            "main",
            tag("div.pw-notes", role="status", tabindex=-1),
            content,
            data_gone=_("The app is not answering. Start it again, and this page will carry on."),
            data_failed=_("That did not work. Open the teacher's link that the app printed."),
            data_unreadable=_("This file could not be read. Choose it again."),
        ),
        tag("footer", keep_it),
    )


def problem_page(visit: Visit, problem: str) -> str:
    back = link(_("Back to your classes"), visit.home, ".pw-primary")
    return page(visit, problem, tag("div.pw-narrow", tag("h1", problem), tag("p", back)))


def set_language(visit: Visit) -> Json:
    visit.store.set_setting(LANGUAGE, check_language(visit.text("language")))
    return {"show": "", "notes": []}


def _class_menu(visit: Visit, tab: str, current: int) -> Html:
    classes = (
        link(
            tag("bdi", each.name),
            visit.address(tab, each.id),
            aria_current="true" if each.id == current else None,
        )
        for each in visit.store.classes()
    )
    return tag(
        "details.pw-switch",
        tag("summary.pw-button", tag("bdi", visit.school_class.name), title=_("Switch class")),
        tag("div", classes, link(_("New class"), visit.address("new"), ".pw-primary")),
    )


def _language_button(visit: Visit) -> Html:
    other = next(code for code in LANGUAGE_NAMES if code != spoken_language())
    return tag(
        "form.pw-language",
        entry(type="hidden", name="language", value=other),
        submit(LANGUAGE_NAMES[other], ".pw-quiet", lang=other),
        action=visit.address("language"),
        method="post",
    )
