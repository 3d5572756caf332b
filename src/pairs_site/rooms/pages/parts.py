"""The parts of a room's page, which its script swaps in by their ids."""

from collections.abc import Sequence
from typing import Any

from markupsafe import Markup

from ...games.pairs.state import State
from ...pages.renderer import Renderer
from ..records import Progress, Seat
from ..room_view import RoomView
from ..table import has_only_skips_between
from ..views import board_view


def to_first_miss(view: RoomView, shown: Progress | None) -> RoomView:
    """The room at the first miss that a page with this game has not shown, unless that is now."""
    if view.race or not (shown and view.has_board):
        return view
    progress = view.table.first_miss(shown, view.progress)
    return view if progress is view.progress else view.at(progress)


class RoomParts:
    def __init__(self, renderer: Renderer) -> None:
        self._renderer = renderer

    def draw(self, template: str, name: str, *arguments: Any) -> Markup:
        return self._renderer.macro(f"rooms/{template}.html", name)(*arguments)

    def frame(self, view: RoomView) -> str:
        """All that follows from the room's own token."""
        return _as_one_part(self.draw("frame", "frame", view))

    def board_since(
        self, view: RoomView, shown: Progress | None, trail: Sequence[State] | None = None
    ) -> str:
        """For a page that shows that game, or none. `trail` is the way from there, if it is known."""
        if not view.has_board or shown == view.progress:
            return ""
        if shown and not trail:
            trail = view.table.catch_up(shown, view.progress)
        if trail:
            return str(self.draw("board", "update", view, board_view(view, trail)))
        has_seen_every_tap = shown is not None and has_only_skips_between(shown, view.progress)
        return self.whole_board(view, unseen=not (view.race or has_seen_every_tap))

    def whole_board(self, view: RoomView, *, unseen: bool = False) -> str:
        """`unseen` shows the last miss however old it is."""
        return _as_one_part(self.draw("board", "play", view, board_view(view, None, unseen=unseen)))

    def absence(self, view: RoomView) -> str:
        return str(self.draw("turns", "absence", view))

    def seat_requests(self, view: RoomView) -> str:
        return str(self.draw("seat_requests", "to_answer", view))

    def shown_name(self, view: RoomView, seat: Seat) -> str:
        """Returns what the page calls this seat, which is "Player 1" for a host who gave no name."""
        return self.draw("seat_requests", "shown_name", view, seat).striptags()

    def explanation(self, cause: str) -> Markup:
        return self.draw("trouble", "explanation", cause)

    def refusal(self, cause: str) -> str:
        return str(self.draw("trouble", "refusal", cause))


def _as_one_part(markup: str) -> str:
    """htmx would take the parts inside it out, and swap them by themselves."""
    head, mark, rest = str(markup).partition(' hx-swap-oob="outerMorph"')
    return head + mark + rest.replace(mark, "")
