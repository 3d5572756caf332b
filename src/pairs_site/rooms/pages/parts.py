"""The parts of a room's page, which its script swaps in by their ids."""

from collections.abc import Sequence
from typing import Any

from markupsafe import Markup

from ...games.pairs.state import State
from ...pages.renderer import Renderer
from ..records import Progress, Seat
from ..scene import Scene
from ..views import board_view


def to_first_miss(scene: Scene, shown: Progress | None) -> Scene:
    """The room at the first miss that a page with this game has not shown, unless that is now."""
    if scene.race or not (shown and scene.has_board):
        return scene
    progress = scene.table.first_miss(shown, scene.progress)
    return scene if progress is scene.progress else scene.at(progress)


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
        return _as_one_part(self.draw("board", "play", scene, board_view(scene, None, unseen=not scene.race)))

    def seat_requests(self, scene: Scene) -> str:
        return str(self.draw("seat_requests", "to_answer", scene))

    def shown_name(self, scene: Scene, seat: Seat) -> str:
        """Returns what the page calls this seat, which is "Player 1" for a host who gave no name."""
        return self.draw("seat_requests", "shown_name", scene, seat).striptags()

    def explanation(self, cause: str) -> Markup:
        return self.draw("trouble", "explanation", cause)

    def refusal(self, cause: str) -> str:
        return str(self.draw("trouble", "refusal", cause))


def _as_one_part(markup: str) -> str:
    """htmx would take the parts inside it out, and swap them by themselves."""
    head, mark, rest = str(markup).partition(' hx-swap-oob="outerMorph"')
    return head + mark + rest.replace(mark, "")
