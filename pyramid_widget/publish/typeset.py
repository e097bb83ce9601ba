"""Markdown and mathematics as Jupyter reads them. The static site runs this too."""

import re
from collections.abc import Sequence
from html import escape, unescape
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.token import Token
from mdit_py_plugins.amsmath import amsmath_plugin
from mdit_py_plugins.dollarmath import dollarmath_plugin
from mdit_py_plugins.gfm_autolink import gfm_autolink_plugin

# A dollar sign before a digit ends no formula, so "$5 and $8" stays money.
_FORMULA = re.compile(
    r"""\\\$
    | \$\$(?P<block>.+?)\$\$ | \\\[(?P<bracketed>.+?)\\\]
    | \$(?P<inline>(?:\\.|[^$\\])+)\$(?!\d) | \\\((?P<parenthesised>.+?)\\\)
    | (?P<environment>\\begin\{(?P<name>[a-z]+\*?)\}.+?\\end\{(?P=name)\})""",
    re.DOTALL | re.VERBOSE,
)
_NOT_TEXT = re.compile(
    r"<(script|style|pre|code|textarea|svg|math)\b.*?</\1\s*>|<!--.*?-->|</?[a-z][^>]*>",
    re.DOTALL | re.IGNORECASE,
)
# What the dollar plugin would miss. In Markdown, \( is typed with two backslashes.
_OTHER_FORMULA = re.compile(
    r"\\\\\((?P<inline>.+?)\\\\\)|\\\\\[(?P<block>.+?)\\\\\]"
    r"|\\begin\{(?P<name>[a-z]+\*?)\}.+?\\end\{(?P=name)\}",
    re.DOTALL,
)
_PUNCTUATED = re.compile(r'<math [^>]*display="inline">(?:(?!</math>).)*</math>[.,;:!?)]+')


def markdown_parser() -> MarkdownIt:
    options = {"tasklists": True, "strikethrough_single_tilde": True}
    parser = MarkdownIt("commonmark", options).enable(["table", "strikethrough"])
    parser.use(gfm_autolink_plugin).use(amsmath_plugin)
    parser.use(dollarmath_plugin, allow_labels=False, allow_digits=False, double_inline=True)
    parser.inline.ruler.before("escape", "other_formula", _other_formula)
    for kind in ("math_inline", "math_inline_double", "math_block", "amsmath"):
        parser.add_render_rule(kind, _render_formula)
    parser.add_render_rule("html_block", lambda _self, tokens, i, *_: with_math(tokens[i].content))
    return parser


def markdown_html(source: str) -> str:
    return unbroken(_PARSER.render(source))


def latex_html(source: str) -> str:
    """A `text/latex` output: words, with formulas between delimiters."""
    return unbroken(with_math(escape(source, quote=False)))


def unbroken(html: str) -> str:
    """A browser would start a line with the full stop that follows a formula."""
    return _PUNCTUATED.sub(r'<span class="pw-unbroken">\g<0></span>', html)


def with_math(html: str) -> str:
    """Sets the formulas in the text of some HTML."""
    pieces, position = [], 0
    for markup in _NOT_TEXT.finditer(html):
        pieces += [_FORMULA.sub(_set_match, html[position : markup.start()]), markup[0]]
        position = markup.end()
    return "".join(pieces) + _FORMULA.sub(_set_match, html[position:])


def _set_match(match: re.Match[str]) -> str:
    if match.lastgroup is None:
        return "$"
    inline = match.lastgroup in ("inline", "parenthesised")
    return _formula(unescape(match[match.lastgroup]), block=not inline)


def _other_formula(state: Any, silent: bool) -> bool:
    match = _OTHER_FORMULA.match(state.src, state.pos, state.posMax)
    if match is None:
        return False
    if not silent:
        token = state.push("math_inline" if match["inline"] else "math_inline_double", "math", 0)
        token.content = match["inline"] or match["block"] or match[0]
    state.pos = match.end()
    return True


def _render_formula(_renderer: object, tokens: Sequence[Token], index: int, *_: object) -> str:
    return _formula(tokens[index].content, block=tokens[index].type != "math_inline")


def _formula(latex: str, *, block: bool) -> str:
    from .latex import formula_html  # It reads a large table of symbols, and few lessons need it.

    return formula_html(latex, block=block)


_PARSER = markdown_parser()
