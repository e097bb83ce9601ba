"""A lesson's markdown as HTML for pupils, in every language."""

from collections.abc import Iterator, Mapping
from html import escape
from typing import NamedTuple

from markdown_it import MarkdownIt
from markdown_it.token import Token

from ..teaching.wording import LANGUAGES, speaking, translate

_MARKDOWN = MarkdownIt("commonmark", {"html": False}).enable("table")

Attachments = Mapping[str, Mapping[str, str]]


class Passage(NamedTuple):
    html: str
    starts_step: bool


def passages(source: str, attachments: Attachments) -> Iterator[Passage]:
    """The markdown, cut before each `##` heading."""
    runs: list[list[Token]] = []
    for token in _for_pupils(source):
        if not runs or _starts_step(token):
            runs.append([])
        runs[-1].append(token)
    for run in runs:
        versions = (
            f'<div class="pw-prose" lang="{language}">{_render(run, language, attachments)}</div>'
            for language in LANGUAGES
        )
        yield Passage("".join(versions), _starts_step(run[0]))


def sentences(source: str) -> list[str]:
    """The headings and paragraphs, as the catalogue knows them."""
    return [_one_line(token) for token in _for_pupils(source) if token.type == "inline"]


def _for_pupils(source: str) -> Iterator[Token]:
    """A block quote is a note for the teacher."""
    depth = 0
    for token in _MARKDOWN.parse(source):
        depth += token.type == "blockquote_open"
        if depth == 0:
            yield token
        depth -= token.type == "blockquote_close"


def _starts_step(token: Token) -> bool:
    return token.type == "heading_open" and token.tag == "h2" and token.level == 0


def _one_line(token: Token) -> str:
    return " ".join(token.content.split())


def _render(tokens: list[Token], language: str, attachments: Attachments) -> str:
    worded = []
    for token in tokens:
        if token.type == "inline":
            with speaking(language):
                (token,) = _MARKDOWN.parseInline(translate(_one_line(token)))
            token.children = [_embedded(child, attachments) for child in token.children or ()]
        worded.append(token)
    return str(_MARKDOWN.renderer.render(worded, _MARKDOWN.options, {}))


def _embedded(token: Token, attachments: Attachments) -> Token:
    """A pasted image stays. Any other would have to be fetched, so its words stand in."""
    if token.type != "image":
        return token
    pasted = attachments.get(str(token.attrs["src"]).removeprefix("attachment:"), {})
    for kind, data in pasted.items():
        token.attrs["src"] = f"data:{escape(kind)};base64,{''.join(data)}"
        return token
    return Token("text", "", 0, content=token.content)
