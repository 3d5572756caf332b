"""The parts of a room's page, which its script swaps in by their ids."""

from collections.abc import Sequence
from typing import Any

from markupsafe import Markup

from ..games.pairs.state import State
from ..rooms.records import Phase, Progress
from ..rooms.scene import Absence, Scene, game_slot
from .renderer import Renderer
from .views.rooms import board_view


class RoomParts:
    def __init__(self, renderer: Renderer) -> None:
        self._renderer = renderer

    def draw(self, template: str, name: str, *arguments: Any) -> Markup:
        return self._renderer.macro(f"rooms/{template}.html", name)(*arguments)

    def frame(self, scene: Scene) -> str:
        """All that follows from the room's own token."""
        return _as_one_part(self.draw("frame", "frame", scene))

    def board_since(self, scene: Scene, shown: Progress | None, trail: Sequence[State] | None = None) -> str:
        """For a page that shows that game, or none. `trail` is the way from there, if it is known."""
        if not scene.has_board or shown == scene.progress:
            return ""
        if trail := trail or (shown and scene.table.catch_up(shown, scene.progress)):
            return str(self.draw("board", "update", scene, board_view(scene, trail)))
        return _as_one_part(self.draw("board", "play", scene, board_view(scene, None)))

    def explanation(self, cause: str) -> Markup:
        return self.draw("trouble", "explanation", cause)

    def refusal(self, cause: str) -> str:
        return str(self.draw("trouble", "refusal", cause))


def _as_one_part(markup: str) -> str:
    """htmx would take the parts inside it out, and swap them by themselves."""
    head, mark, rest = str(markup).partition(' hx-swap-oob="outerMorph"')
    return head + mark + rest.replace(mark, "")


class Feed:
    """What one stream has told its browser, so that it sends only what is new."""

    def __init__(self, parts: RoomParts) -> None:
        self._parts = parts
        self._seq = -1
        self._game: Progress | None = None
        self._absence: Absence | None = None
        self._rows: dict[str, object] = {}

    def news(self, scene: Scene) -> str:
        rows = _row_versions(scene)
        changed = [seat for seat in scene.room.seats if rows.get(seat.id) != self._rows.get(seat.id)]
        # Only a running race has rows that change one by one. Elsewhere a row's news changes the whole.
        if scene.room.seq != self._seq or (changed and scene.room.phase is not Phase.PLAYING):
            texts = [self._parts.frame(scene)]
        else:
            texts = [self._parts.draw("race", "row", scene, seat) for seat in changed]
        if scene.absence != self._absence or scene.room.seq != self._seq:
            texts.append(self._parts.draw("turns", "absence", scene))
        if not (scene.race and self._game and self._game.round == scene.room.round):  # a pupil knows her own
            texts.append(self._parts.board_since(scene, self._game))
        self._seq, self._absence, self._rows = scene.room.seq, scene.absence, rows
        self._game = scene.progress if scene.has_board else None
        return "".join(texts)


def _row_versions(scene: Scene) -> dict[str, object]:
    """Of each seat that the frame lists, or ranks on a podium."""
    if scene.taking_turns or (scene.race and not scene.hosting and scene.room.phase is not Phase.ENDED):
        return {}
    watching = scene.hosting or not scene.race
    return {
        seat.id: (scene.entries.get(game_slot(seat.id)), watching and scene.is_away(seat))
        for seat in scene.room.seats
    }
