"""Takes off what chats, word processors and flashcard programs add to a list."""

import html
import re
from collections.abc import Sequence
from typing import NamedTuple

from .lines import DASH, EDGE, Line, most
from .reading import Reason

_RULE = re.compile(r"(?=.*([-–—=_*])\1\1)[-–—=_*|:+\s]++|```\w*")  # a ruled line, or a chat's code fence
_TABLE_RULE = re.compile(r"(?=.*\|)\|?(?: ?:?-++:? ?(?:\||$)){2,}+")
_SETTING = re.compile(  # Excel's, then Anki's
    r"(?:(sep)=|#(separator|html|tags|columns|notetype|deck|if matches|\w{1,12} column):)(.*)", re.IGNORECASE
)
_SIGNS = {"tab": "\t", "comma": ",", "semicolon": ";", "pipe": "|", "colon": ":", "space": "␣"}

_DATE, _TIME = (
    r"\d{1,4}[/.-]\d{1,2}(?:[/.-]\d{1,4})?",
    r"\d{1,2}[:.]\d\d(?:[:.]\d\d)?(?: ?[^\W\d][\w. ]{0,6})?",
)
_STAMP = rf"(?:{_DATE}[,،]? {_TIME}|{_TIME}[,،]? {_DATE})"
_SENDER = re.compile(rf"(?:\[{_STAMP}\]|{_STAMP} ?-) [^:]{{1,40}}: ")  # WhatsApp, copied or exported
_SENDER_LINE = re.compile(rf"[^\[]{{1,40}}, \[{_STAMP}\]")  # Telegram

_ATTACHMENT = re.compile(r"<[^<>]{1,60}>")  # "<Media omitted>"
_TO_FILL_IN = re.compile(r"(?:[^\W\d][\w ./]{0,24}+\t? ?:[\t ]*+[._…]{4,}+[\t ]*+){1,4}")  # "Nama : ......"

_ADDED = re.compile(  # by Anki, and by WhatsApp
    r"\[sound:[^\[\]]{1,200}+\]"
    r"|<(?:Pesan ini (?:telah )?diedit|This message was edited|تم تعديل هذه الرسالة)\.?>"
)
_SURELY_HTML = re.compile(r"\w(?:&nbsp;|<br ?/?>|</div>|</span>)")
_BLOCK_TAG = re.compile(r"</?(?:br|div|p|li|ul|ol)\b[^<>]{0,300}+>", re.IGNORECASE)
_TAG = re.compile(r"</?[a-zA-Z][^<>]{0,300}+>")
_ENTITY = re.compile(r"&#?\w{1,8};")

_BOLD = re.compile(rf"(?<![^{EDGE}])\*\*?(?=[^\s*])([^*]{{1,200}}+)(?<=\S)\*\*?(?![^{EDGE}])")
# "kucing<tab>= cat": the tab only lines the signs up.
_ALIGNING = re.compile(
    rf"(?<![\t ]) *+\t[\t ]*+([=:→](?=[\s\w])|{DASH}(?=\s))[\t ]*+(?=\S)"
    rf"|([=:→]|(?<= ){DASH}) *+\t[\t ]*+(?=\S)"
)


class Declared(NamedTuple):
    """What a file says of itself."""

    sign: str
    spare: set[int]  # the columns that hold an id, a deck's name or tags


def strip_exports(lines: Sequence[Line]) -> tuple[list[Line], Declared]:
    every, settings = _without_rules(lines)
    lines = [line for line in every if not line.reason]
    is_html = settings.get("html") == "true" or (
        "html" not in settings and any("\t" in line.text and _SURELY_HTML.search(line.text) for line in lines)
    )
    aligned = most("\t" in line.masked and _ALIGNING.search(line.masked) for line in lines)
    for line in lines:
        text = _ADDED.sub(
            "", line.text[sender.end() :] if (sender := _SENDER.match(line.text)) else line.text
        )
        if is_html:
            text = _without_html(text)
        if aligned:
            text = _ALIGNING.sub(r" \1\2 ", text)
        if text != line.text:
            line.rewrite(text.strip(" "))
        _unbold(line)

    sign = settings.get("sep", "")[:1] or settings.get("separator", "")
    columns = (value for name, value in settings.items() if name.endswith(" column"))
    spare = {int(value) for value in columns if value.isdecimal() and len(value) < 3}
    return every, Declared(_SIGNS.get(sign, sign), spare)


def _without_rules(lines: Sequence[Line]) -> tuple[list[Line], dict[str, str]]:
    """And the settings that open a file."""
    worded: list[Line] = []
    settings: dict[str, str] = {}
    after_rule = False
    for line in lines:
        setting = len(worded) == len(settings) and _SETTING.fullmatch(line.text)
        if _TABLE_RULE.fullmatch(line.text) and worded:
            worded[-1].is_header = True
        elif _RULE.fullmatch(line.text):
            after_rule = True
        else:
            if setting:
                settings[(setting[1] or setting[2]).lower()] = setting[3].lower()
            if setting or _is_placeholder(line.text) or _SENDER_LINE.fullmatch(line.text):
                line.reason, line.cells = Reason.NO_WORDS, {1: line.text}
            line.after_gap, after_rule = line.after_gap or after_rule, False
            worded.append(line)
    if most(line.is_header for line in worded):  # a grid, with a rule below every row
        for line in worded:
            line.is_header = False
    return worded, settings


def _is_placeholder(text: str) -> bool:
    sender = _SENDER.match(text)
    return bool(_TO_FILL_IN.fullmatch(text) or (sender and _ATTACHMENT.fullmatch(text, sender.end())))


def _without_html(text: str) -> str:
    bare = _TAG.sub("", _BLOCK_TAG.sub(" ", text))
    return _ENTITY.sub(lambda entity: html.unescape(entity[0]).replace("\xa0", " "), bare)


def _unbold(line: Line) -> None:
    if "*" not in line.masked:
        return
    spans = list(_BOLD.finditer(line.masked))
    if spans:
        line.bold = spans[0].start() == 0 and spans[-1].end() == len(line.text)
        parts, position = [], 0
        for span in spans:
            parts += [line.text[position : span.start()], line.text[span.start(1) : span.end(1)]]
            position = span.end()
        line.rewrite("".join(parts) + line.text[position:])
