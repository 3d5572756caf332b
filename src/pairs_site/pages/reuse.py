"""Keeps the markup that a macro drew for a value, since Jinja is most of the cost of a flip.

Nothing here is keyed by game: "a cat, matched, in row 2, column 3" looks the same in all of them.
"""

from collections.abc import Callable, Hashable, Iterable

from markupsafe import Markup

_LIMIT = 12_000  # pieces: about 5 MB, and more than all the looks of the largest board

Macro = Callable[[Hashable, Hashable], str]


class _Pieces(dict[Hashable, str]):
    drawn = 0

    def __init__(self, macro: Macro, style: Hashable) -> None:
        self._macro, self._style = macro, style

    def __missing__(self, value: Hashable) -> str:
        _Pieces.drawn += 1
        if _Pieces.drawn % _LIMIT == 0:  # cheaper on every hit than tracking which is oldest
            _pieces.clear()
        elif not self:
            _pieces[self._macro, self._style] = self
        piece = self[value] = str(self._macro(self._style, value))
        return piece


_pieces: dict[tuple[Macro, Hashable], _Pieces] = {}


def each(values: Iterable[Hashable], macro: Macro, style: Hashable) -> Markup:
    """`macro(style, value)` for each value. The macro may depend on nothing else."""
    pieces = _pieces.get((macro, style)) or _Pieces(macro, style)
    return Markup("".join(map(pieces.__getitem__, values)))
