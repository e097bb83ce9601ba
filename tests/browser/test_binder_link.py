from urllib.parse import parse_qs, urljoin, urlsplit

from pyramid_widget.publish.notebooks import LESSONS
from tests.support.browser import Board
from tests.support.servers import jupyter

BINDER = {"BINDER_LAUNCH_HOST": "https://binder.example/", "BINDER_REQUEST": "v2/gh/A/B/HEAD"}


def teachers_link(page):
    Board(page).ready().button("More").click()
    page.get_by_role("button", name="For teachers").click()
    return page.get_by_label("Link to this deal").input_value()


def test_on_binder_the_teachers_link_launches_the_same_deal(page):
    with jupyter(LESSONS, prefix="/user/a/", env=BINDER) as server:
        page.goto(f"{server.url}voila/render/play.ipynb?rules=classic&deal=42&token=private")
        link = teachers_link(page)
        assert link.startswith("https://binder.example/v2/gh/A/B/HEAD?urlpath=")
        assert "private" not in link
        (path,) = parse_qs(urlsplit(link).query)["urlpath"]
        assert path.startswith("voila/render/play.ipynb?rules=classic&")
        assert "deal=42" in path
        # As BinderHub does, once the visitor's server is up.
        page.goto(urljoin(server.url, path))
        assert teachers_link(page) == link
        page.goto("about:blank")
