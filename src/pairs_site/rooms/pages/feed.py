"""What one stream sends: those parts of a room's page that have changed since its last message."""

from collections.abc import Iterator

from ..records import Phase, Progress
from ..room_view import Absence, RoomView, game_slot
from ..seat_requests import SeatRequest, requests_to_answer
from .parts import RoomParts, to_first_miss


class Feed:
    def __init__(self, parts: RoomParts, shown: Progress | None) -> None:
        self._parts = parts
        self._seq = -1
        self._game = shown
        self._absence: Absence | None = None
        self._requests: list[SeatRequest] | None = None
        self._rows: dict[str, object] = {}

    def news(self, view: RoomView) -> Iterator[str]:
        """A listener who is behind gets a message for each miss, and its page shows them in turn."""
        while (earlier := to_first_miss(view, self._game)) is not view:
            yield self._parts.board_since(earlier, self._game)
            self._game = earlier.progress
        if text := self._changes(view):
            yield text

    def _changes(self, view: RoomView) -> str:
        rows = _row_versions(view)
        changed = [seat for seat in view.room.seats if rows.get(seat.id) != self._rows.get(seat.id)]
        # Only a running race has rows that change one by one. Elsewhere a row's news changes the whole.
        if view.room.seq != self._seq or (rows != self._rows and view.room.phase is not Phase.PLAYING):
            texts = [self._parts.frame(view)]
        else:
            texts = [self._parts.draw("race", "row", view, seat) for seat in changed]
        if view.absence != self._absence or view.room.seq != self._seq:
            texts.append(self._parts.draw("turns", "absence", view))
        requests = requests_to_answer(view)
        if requests != self._requests or (requests and view.room.seq != self._seq):  # a name may have changed
            texts.append(self._parts.seat_requests(view))
        if not (view.race and self._game and self._game.round == view.room.round):  # a pupil knows her own
            texts.append(self._parts.board_since(view, self._game))
        self._seq, self._absence, self._rows = view.room.seq, view.absence, rows
        self._requests = requests
        self._game = view.progress if view.has_board else None
        return "".join(texts)


def _row_versions(view: RoomView) -> dict[str, object]:
    """Of each seat that the frame lists, or ranks on a podium."""
    if view.taking_turns or (view.race and not view.hosting and view.room.phase is not Phase.ENDED):
        return {}
    watching = view.hosting or not view.race
    return {
        seat.id: (view.entries.get(game_slot(seat.id)), watching and view.is_away(seat))
        for seat in (*view.room.seats, *view.room.roster * (view.room.phase is Phase.ENDED))
    }
