"""The HTML that a text cell may hold. As in Jupyter, it can be styled but cannot run."""

from collections.abc import Callable

import nh3

_MORE_TAGS = """audio big font input label meter progress section source tfoot track video
    math menclose merror mfrac mi mmultiscripts mn mo mover mpadded mphantom mprescripts mroot mrow
    ms mspace msqrt mstyle msub msubsup msup mtable mtd mtext mtr munder munderover"""
_ATTRIBUTES = """align alt bgcolor border cellpadding cellspacing checked class color colspan
    controls dir disabled face height href lang loop max min muted open poster reversed rowspan size
    src start style title type valign value width data-latex-error
    accent accentunder columnalign depth display displaystyle fence form largeop linethickness
    lspace mathbackground mathcolor mathsize mathvariant maxsize minsize movablelimits notation
    rspace scriptlevel separator stretchy voffset"""


def sanitized(html: str, picture_address: Callable[[str], str | None]) -> str:
    """Also closes what was left open. `picture_address` may change an address, or drop it."""

    def checked(_tag: str, attribute: str, value: str) -> str | None:
        if attribute in ("src", "poster"):
            return picture_address(value)
        fetches = attribute == "style" and "//" in value and "url(" in value.lower()
        return None if fetches or value.lower().lstrip().startswith("data:") else value

    return nh3.clean(
        html,
        tags=nh3.ALLOWED_TAGS | set(_MORE_TAGS.split()),
        attributes={"*": set(_ATTRIBUTES.split())},
        attribute_filter=checked,
        url_schemes={"http", "https", "mailto", "tel", "attachment", "data"},
    )
