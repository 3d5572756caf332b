"""The computer's choice of card. It is handed only what has been shown, never the deal."""

from collections.abc import Mapping, Sequence

from ...engine.stream import Stream
from .odds import no_pass

MEMORY = {"easy": 2, "medium": 4, "hard": 6}  # cards; the expert remembers all


def choose(
    closed: Sequence[int], known: Mapping[int, int], first: int | None, expert: bool, stream: Stream
) -> int:
    """Picks one of the `closed` cards. `known` maps remembered cards, and the open `first`, to their pair."""
    remembered = [card for card in closed if card in known]
    unknown = [card for card in closed if card not in known]
    pairs = [known[card] for card in remembered]
    for card in remembered:
        if pairs.count(known[card]) == 2 if first is None else known[card] == known[first]:
            return card
    if first is not None and expert and no_pass((len(closed) + 1) // 2, len(remembered))[1]:
        return stream.choice(remembered)
    return stream.choice(unknown)


def remember(memory: bytes, first: int, second: int, matched: bool, capacity: int) -> bytes:
    """After anyone's move: a miss is stored as the newest, and a match only frees its own slots."""
    move = bytes([first, second])
    memory = memory.translate(None, move)
    return memory if matched else (memory + move)[-capacity:]
