"""What one stream sends: those parts of a room's page that have changed since its last message."""

from collections.abc import Iterator

from ..projector import class_progress, pairs_by_pupil
from ..records import Phase, Progress, Seat
from ..room_view import Absence, RoomView
from ..seat_requests import SeatRequest, requests_to_answer
from ..slots import game_slot
from ..standings import standing_of
from .parts import RoomParts, to_first_miss


class Feed:
    """Remembers what one listener's page shows, and draws only what differs from that."""

    def __init__(self, parts: RoomParts, shown: Progress | None) -> None:
        self._parts = parts
        self._seq = -1
        self._game = shown
        self._absence: Absence | None = None
        self._requests: list[SeatRequest] | None = None
        self._rows: dict[str, object] = {}
        self._pairs: dict[str, int] = {}
        self._seating: tuple[tuple[Seat, ...], bool] | None = None

    def news(self, view: RoomView) -> Iterator[str]:
        """A listener who is behind gets a message for each miss, and its page shows them in turn."""
        while (earlier := to_first_miss(view, self._game)) is not view:
            yield self._parts.board_since(earlier, self._game)
            self._game = earlier.progress
        text = (
            self._frame_or_rows(view)
            + self._who_is_away(view)
            + self._seat_requests(view)
            + self._board(view)
        )
        self._seq = view.room.seq
        if text:
            yield text

    def _frame_or_rows(self, view: RoomView) -> str:
        before, self._rows = self._rows, _row_versions(view)
        is_running = view.room.phase is Phase.PLAYING
        if view.room.seq != self._seq:
            self._pairs = pairs_by_pupil(view) if is_running and view.hosts_a_race else {}
            return self._parts.frame(view)
        if self._rows == before:
            return ""
        if not is_running:  # Only a running race has rows that change one by one.
            return self._parts.frame(view)
        return self._lanes(view, before)

    def _lanes(self, view: RoomView, before: dict[str, object]) -> str:
        texts, found_more = [], False
        for seat in view.room.seats:
            pupil_id = seat.pupil_id
            if self._rows[pupil_id] == before.get(pupil_id):
                continue
            standing = standing_of(view, seat)
            texts.append(self._parts.draw("projector", "lane", view, standing))
            if standing.pairs != self._pairs[pupil_id]:
                self._pairs[pupil_id], found_more = standing.pairs, True
        if found_more:
            texts.append(self._parts.draw("projector", "class_progress", class_progress(view, self._pairs)))
        return "".join(texts)

    def _who_is_away(self, view: RoomView) -> str:
        if view.absence == self._absence and view.room.seq == self._seq:
            return ""
        self._absence = view.absence
        return self._parts.absence(view)

    def _seat_requests(self, view: RoomView) -> str:
        before, self._requests = self._requests, requests_to_answer(view)
        names_may_differ = bool(self._requests) and view.room.seq != self._seq
        if self._requests == before and not names_may_differ:
            return ""
        return self._parts.seat_requests(view)

    def _board(self, view: RoomView) -> str:
        shown, self._game = self._game, view.progress if view.has_board else None
        before, self._seating = self._seating, (view.room.players, view.seat is not None)
        if view.race and shown and view.is_present_game(shown):
            return ""  # A pupil gets her own flips in their answers.
        if before and before != self._seating and view.shows_an_ended_board:
            return self._parts.whole_board(view)
        return self._parts.board_since(view, shown)


def _row_versions(view: RoomView) -> dict[str, object]:
    """Returns what the frame depends on for each person whom it lists, or ranks on a podium."""
    has_ended = view.room.phase is Phase.ENDED
    is_pupil = view.race and not view.hosting
    if view.taking_turns or (is_pupil and not has_ended):
        return {}
    listed = (*view.room.seats, *view.room.roster) if has_ended else view.room.seats
    versions: dict[str, object] = {}
    for seat in listed:
        pupil_id = seat.pupil_id
        versions[pupil_id] = (view.entries.get(game_slot(pupil_id)), not is_pupil and view.is_away(seat))
    return versions
