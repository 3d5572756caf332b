"""The rules of Minesweeper."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import Any

from ...engine.game import Action, Game, Refused, index
from ...engine.settings import ENGINE, GameSettings, Option
from ...engine.stream import Dealer
from .field import LEVELS, members
from .state import NOWHERE, State, outcome, pack, unpack
from .view import View, show


class Mines(Game[State]):
    """A plain form posts `mode`, then the `cell` pressed. The script says `dig` or `flag` outright."""

    name = "mines"
    options = (Option("level", tuple(LEVELS)), ENGINE)
    actions = frozenset({"mode", "cell", "dig", "flag"})
    levels = LEVELS

    def __init__(self, settings: GameSettings) -> None:
        super().__init__(settings)
        self.field = LEVELS[self.choices["level"]]
        self.next_level = dict(pairwise(LEVELS)).get(self.choices["level"])

    def start(self, dealer: Dealer) -> State:
        return State()

    def act(self, state: State, action: Action, dealer: Dealer) -> State:
        name, value = action
        if name == "mode":
            if value not in ("dig", "flag"):
                raise Refused("action")
            after = state._replace(flagging=value == "flag")
        else:
            cell = index(value, self.field.size)
            covered = not state.opened >> cell & 1
            if name == "flag" or (name == "cell" and state.flagging and covered):
                after = state._replace(flags=state.flags ^ covered << cell, latest=cell)
            else:
                after = self._dig(state._replace(latest=cell), cell, dealer)
        return state if after == state or outcome(state, self.field) else after

    def _dig(self, state: State, cell: int, dealer: Dealer) -> State:
        field, target = self.field, 1 << cell
        if state.flags & target:
            return state
        if state.first == NOWHERE:
            state = state._replace(mines=field.lay(cell, dealer), first=cell)
        elif state.opened & target:  # a chord: a number with all its flags opens its other neighbours
            around = field.around[cell]
            if (state.flags & around).bit_count() != (state.mines & around).bit_count():
                return state
            target = around & ~state.flags
        opened = state.opened | field.flood(target, state.mines)
        state = state._replace(opened=opened, flags=state.flags & ~opened)
        return state._replace(flags=state.mines) if outcome(state, field) == "won" else state

    def pack(self, state: State) -> bytes:
        return pack(state, self.field)

    def unpack(self, data: bytes, dealer: Dealer) -> State:
        return unpack(data, self.field, dealer)

    def running(self, state: State) -> bool:
        return state.first != NOWHERE and not outcome(state, self.field)

    def seen(self, state: State) -> Any:
        """The numbers on show bind the mines, so a field stays with the service until its end shows them."""
        if self.running(state):
            return None
        return {
            "mines": list(members(state.mines)),
            "opened": list(members(state.opened)),
            "flags": list(members(state.flags)),
            "latest": state.latest,
            "flagging": state.flagging,
        }

    def view(self, trail: Sequence[State], whole: bool) -> View:
        return show(self.field, trail, whole)

    @classmethod
    def figures(cls) -> Mapping[str, Any]:
        return {
            f"{level}_{name}": getattr(field, name)
            for level, field in LEVELS.items()
            for name in ("columns", "rows", "mines")
        }


GAME = Mines
