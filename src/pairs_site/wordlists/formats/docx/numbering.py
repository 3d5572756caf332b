"""Word's automatic numbers. A document holds only the rules for them."""

import re

from docx.document import Document
from docx.opc.constants import RELATIONSHIP_TYPE

from ..package import Element
from .runs import W, value

_LEVELS = 9
_ONES = ("", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix")


class Numbering:
    def __init__(self, document: Document) -> None:
        self._styles = {
            style.get(f"{W}styleId"): value(style, "pPr/numPr/numId") for style in document.styles.element
        }
        self._lists: dict[str, Element] = {}
        self._rules: dict[str, Element] = {}
        self._counts: dict[str, dict[int, int]] = {}
        if any(link.reltype == RELATIONSHIP_TYPE.NUMBERING for link in document.part.rels.values()):
            root = document.part.numbering_part.element
            self._lists = {each.get(f"{W}numId"): each for each in root.iterchildren(f"{W}num")}
            self._rules = {
                each.get(f"{W}abstractNumId"): each for each in root.iterchildren(f"{W}abstractNum")
            }

    def count(self, paragraph: Element) -> str:
        """Takes each paragraph in turn, and gives its number if it has one."""
        name = value(paragraph, "pPr/numPr/numId") or self._styles.get(value(paragraph, "pPr/pStyle"), "")
        if name not in self._lists or (rule := value(self._lists[name], "abstractNumId")) not in self._rules:
            return ""
        levels = self._rules[rule].findall(f"{W}lvl")[:_LEVELS]
        depth = int(value(paragraph, "pPr/numPr/ilvl", "0"))
        if not 0 <= depth < len(levels) or value(levels[depth], "numFmt") in ("bullet", "none"):
            return ""
        restart = value(self._lists[name], "lvlOverride/startOverride") if depth == 0 else ""
        # Lists that share their rules count on from each other, unless one restarts.
        counter = f"list {name}" if value(self._lists[name], "lvlOverride/startOverride") else rule
        counts = {level: count for level, count in self._counts.get(counter, {}).items() if level <= depth}
        counts[depth] = (
            counts[depth] + 1 if depth in counts else int(restart or value(levels[depth], "start", "1"))
        )
        self._counts[counter] = counts

        def number(found: re.Match[str]) -> str:
            level = min(int(found[1]) - 1, depth)
            return _written(counts.get(level, 1), value(levels[level], "numFmt"))

        return re.sub("%([1-9])", number, value(levels[depth], "lvlText"))


def _written(count: int, style: str) -> str:
    if style.endswith("Letter") and 0 < count <= 26:
        text = chr(ord("a") + count - 1)
    elif style.endswith("Roman") and 0 < count < 40:
        text = "x" * (count // 10) + _ONES[count % 10]
    else:
        text = str(count)
    return text.upper() if style.startswith("upper") else text
