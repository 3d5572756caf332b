"""Leaves out of a joined script what its modules offer and it never uses.

It goes by the layout of our own scripts, where only a top-level statement starts at the margin.
"""

import re
from collections import Counter

_NAME = re.compile(r"(?<![\w$])(?<![^.]\.)[\w$]+")  # not a property's, though it may follow a spread's dots
# Only declarations that do nothing by themselves.
_INERT = re.compile(
    r"""
      ^(?:async\ )?function\ ([\w$]+)\(.*\{\n (?:(?:\ .*)?\n)* \}$  # a function, down to its closing brace
    | ^const\ ([\w$]+)\ =\ \([^()\n]*\)\ =>\ .*;$                   # an arrow function on one line
    | ^const\ ([\w$]+)\ =\ "[^"\n]*";$                              # a text
    """,
    re.MULTILINE | re.VERBOSE,
)


def without_dead_code(script: str) -> str:
    """A name that stands anywhere else, even in a comment, counts as used, unless as a property."""
    mentions = Counter(_NAME.findall(script))
    shorter = _INERT.sub(lambda found: "" if mentions["".join(found.groups(""))] == 1 else found[0], script)
    return script if shorter == script else without_dead_code(shorter)  # what only they used is dead too
