"""Takes out of a page's Markdown what is not true of this site."""

import re
from collections.abc import Collection

_SECTION = re.compile(r"\{\{([#^])([\w-]+)\}\}\n?(.*?)\{\{/\2\}\}\n?", re.DOTALL)
_LINK = re.compile(r"\[([^\[\]]*)\]\(page:([^?#)]+)[^)]*\)")
_MARKER = re.compile(r" *(?:[-*]|\d+\.) +")
_BETWEEN_SENTENCES = re.compile(r"(?<=[.!?؟]) (?=[^a-z])")


def conditions_in(text: str) -> set[str]:
    return set(re.findall(r"\{\{[#^]([\w-]+)\}\}", text))


def where_true(text: str, facts: Collection[str]) -> str:
    """{{#rooms}}…{{/rooms}} stays if that is a fact, and {{^rooms}}…{{/rooms}} if it is not."""

    def settled(section: re.Match[str]) -> str:
        whole_lines = section[0].startswith(f"{{{{{section[1]}{section[2]}}}}}\n")
        ending = "\n" if section[0].endswith("\n") and not whole_lines else ""
        return (
            where_true(section[3], facts) if (section[2] in facts) == (section[1] == "#") else ""
        ) + ending

    return _SECTION.sub(settled, text)


def without_sentences_on(text: str, keys: Collection[str]) -> str:
    """Those that link to one of these pages go, and so does an item of a list that has no other."""
    if not keys:
        return text
    lines = []
    for line in text.split("\n"):
        marker = found[0] if (found := _MARKER.match(line)) else ""
        sentences = _BETWEEN_SENTENCES.split(line.removeprefix(marker))
        kept = [each for each in sentences if not any(key in keys for _, key in _LINK.findall(each))]
        if kept:
            lines.append(marker + " ".join(kept))
    return "\n".join(lines)
