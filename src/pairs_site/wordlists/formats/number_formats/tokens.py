"""Splits a number format's code into its sections and their tokens."""

import re
from functools import lru_cache
from typing import NamedTuple

_MAX_CODE = 255  # Excel's own limit
_TOKEN = re.compile(
    r"""
    "(?P<quoted>[^"]*)"? | \\(?P<escaped>.) | (?P<space>_.) | \*.
    | (?P<code> general | am/pm | a/p | e[+-] | \[(?:h+|m+|s+)\] | y+ | m+ | d+ | h+ | s+ | [0\#?.,%/@] )
    | (?P<bracket> \[ (?:\$(?P<currency>[^\]-]*))? [^\]]* \]? | b[12] )
    | (?P<end>;) | (?P<other>.)
    """,
    re.VERBOSE | re.IGNORECASE | re.ASCII,
)


class Token(NamedTuple):
    text: str
    code: str = ""  # in lower case; empty if the text is shown as it is


class Section(NamedTuple):
    tokens: tuple[Token, ...]
    brackets: str  # its colour, condition and language

    @property
    def codes(self) -> list[str]:
        return [token.code for token in self.tokens]


@lru_cache(maxsize=256)
def sections(code: str) -> tuple[Section, ...]:
    found: list[Section] = []
    tokens: list[Token] = []
    brackets = ""
    for match in _TOKEN.finditer(code[:_MAX_CODE] or "General"):
        if match["end"]:
            found.append(Section(tuple(tokens), brackets))
            tokens, brackets = [], ""
        elif match["code"]:
            tokens.append(Token(match["code"], match["code"].lower()))
        elif match["space"]:
            tokens.append(Token(" "))
        else:
            brackets += match["bracket"] or ""
            tokens.append(
                Token(match["quoted"] or match["escaped"] or match["currency"] or match["other"] or "")
            )
    return (*found, Section(tuple(tokens), brackets))
