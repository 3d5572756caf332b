"""Turns a page's Markdown into HTML. docs/reference/site-folder.md describes what may be written."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

from markdown_it import MarkdownIt
from markdown_it.token import Token
from markupsafe import Markup

FIGURE = re.compile(r"\{\{\s*([^>\s{}][^{}]*?)\s*\}\}")
PARTIAL = re.compile(r"\{\{>\s*([\w-]+)\s*\}\}")
_ANCHOR = re.compile(r"\s*\{#([\w-]+)\}$")
_PASTED_MARKER = re.compile(r"^( *(?:#+|[-*]|\d+\.))\xa0", re.MULTILINE)  # with a no-break space

_markdown = MarkdownIt("commonmark", {"html": False, "xhtmlOut": False}).enable("table")
_markdown.parse("text")  # The first parse builds the tables of rules, which two threads must not do at once.


# It takes what was written, and whether that is a picture. Where it returns None, only the link's words stay.
Address = Callable[[str, bool], str | None]


class WrittenLink(NamedTuple):
    address: str
    line: int  # The text's first line is 0.
    is_picture: bool


class Question(NamedTuple):
    question: str
    answer: str


class Prose(NamedTuple):
    html: Markup
    questions: list[Question]  # headings that end in a question mark, with the text below them


def render_prose(
    text: str,
    *,
    demote: int,
    figure: Callable[[str], str],
    partial: Callable[[str], str],
    address: Address,
) -> Prose:
    """`demote` lowers the headings, for a page that is shown inside another."""
    text = _PASTED_MARKER.sub(r"\1 ", text)
    tokens = _markdown.parse(FIGURE.sub(lambda match: figure(match[1]), text))
    sections: list[list[str]] = [[""]]
    made: Counter[str] = Counter()
    for before, token, after in zip(tokens, tokens[1:], tokens[2:], strict=False):
        token.attrs.pop("style", None)  # a table's alignment: the content security policy forbids it
        if token.type != "inline":
            continue
        if before.type == "heading_open":
            before.attrs["id"] = _take_anchor(token, made)
            before.tag = after.tag = f"h{min(6, max(2, int(before.tag[1])) + demote)}"
            sections.append([])
        elif block := PARTIAL.fullmatch(token.content):
            before.hidden = after.hidden = True
            token.children = [Token("html_inline", "", 0, content=partial(block[1]))]
        _set_addresses(token, address)
        sections[-1].append(_plain(token))
    questions = [
        Question(heading, " ".join(filter(None, answer)))
        for heading, *answer in sections
        if heading.endswith(("?", "؟")) and any(answer)
    ]
    return Prose(Markup(_markdown.renderer.render(tokens, _markdown.options, {})), questions)


def links_in(text: str) -> list[WrittenLink]:
    links = []
    for block in _markdown.parse(text):
        line = block.map[0] if block.map else 0
        for child in block.children or ():
            if child.type in ("softbreak", "hardbreak"):
                line += 1
            elif child.type == "link_open":
                links.append(WrittenLink(str(child.attrs["href"]), line, is_picture=False))
            elif child.type == "image":
                links.append(WrittenLink(str(child.attrs["src"]), line, is_picture=True))
    return links


def _set_addresses(inline: Token, address: Address) -> None:
    is_dropped = False
    for child in inline.children or ():
        if child.type == "image":
            child.attrs["src"] = address(str(child.attrs["src"]), True) or ""
        elif child.type == "link_open":
            found = address(str(child.attrs["href"]), False)
            child.attrs["href"] = found or ""
            is_dropped = child.hidden = found is None
        elif child.type == "link_close":
            child.hidden = is_dropped


def _plain(inline: Token) -> str:
    shown = (child for child in inline.children or () if child.type in ("text", "code_inline", "softbreak"))
    return "".join(child.content or " " * (child.type == "softbreak") for child in shown)


def _take_anchor(heading: Token, made: Counter[str]) -> str:
    """The `{#anchor}` at the heading's end, or else one made of its words and numbered if they repeat."""
    if heading.children and (given := _ANCHOR.search(heading.children[-1].content)):
        heading.children[-1].content = heading.children[-1].content[: given.start()]
        return given[1]
    words = "-".join(re.findall(r"\w+", unicodedata.normalize("NFC", _plain(heading)).lower())) or "section"
    made[words] += 1
    return words if made[words] == 1 else f"{words}-{made[words]}"
