"""The settings that a room takes from a board, and the rules that follow from them."""

from typing import cast

from ..engine.caching import cached_briefly
from ..engine.link import read_link
from ..games.pairs.practice import START
from ..games.pairs.rules import Pairs
from .records import Kind

_KEPT_SETTINGS = ("board", "theme", "deck", "pick", "only", "reveal", "faces")


def room_query(game: Pairs, kind: Kind) -> str:
    """Those of a board's settings that a room takes over. Its misses close by themselves."""
    dropped = {name: "" for name in (*game.choices, *game.texts) if name not in _KEPT_SETTINGS}
    reveal = {"tap": "4", "1": "1" if kind is Kind.RACE else "2"}.get(game.choices["reveal"])
    if game.setup.round:
        dropped |= {"practice": START} if kind is Kind.RACE else {"faces": "up"}
    return game.query(**dropped, reveal=reveal or game.choices["reveal"])


@cached_briefly(128)
def rules(pairs: type[Pairs], query: str, changes: str = "") -> Pairs:
    return cast(Pairs, read_link(pairs, f"{query}&{changes}").game)
