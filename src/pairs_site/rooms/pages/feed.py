"""What one stream sends: those parts of a room's page that have changed since its last message."""

from collections.abc import Iterator

from ..records import Phase, Progress
from ..scene import Absence, Scene, game_slot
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

    def news(self, scene: Scene) -> Iterator[str]:
        """A listener who is behind gets a message for each miss, and its page shows them in turn."""
        while (earlier := to_first_miss(scene, self._game)) is not scene:
            yield self._parts.board_since(earlier, self._game)
            self._game = earlier.progress
        if text := self._changes(scene):
            yield text

    def _changes(self, scene: Scene) -> str:
        rows = _row_versions(scene)
        changed = [seat for seat in scene.room.seats if rows.get(seat.id) != self._rows.get(seat.id)]
        # Only a running race has rows that change one by one. Elsewhere a row's news changes the whole.
        if scene.room.seq != self._seq or (rows != self._rows and scene.room.phase is not Phase.PLAYING):
            texts = [self._parts.frame(scene)]
        else:
            texts = [self._parts.draw("race", "row", scene, seat) for seat in changed]
        if scene.absence != self._absence or scene.room.seq != self._seq:
            texts.append(self._parts.draw("turns", "absence", scene))
        requests = requests_to_answer(scene)
        if requests != self._requests or (
            requests and scene.room.seq != self._seq
        ):  # a name may have changed
            texts.append(self._parts.seat_requests(scene))
        if not (scene.race and self._game and self._game.round == scene.room.round):  # a pupil knows her own
            texts.append(self._parts.board_since(scene, self._game))
        self._seq, self._absence, self._rows = scene.room.seq, scene.absence, rows
        self._requests = requests
        self._game = scene.progress if scene.has_board else None
        return "".join(texts)


def _row_versions(scene: Scene) -> dict[str, object]:
    """Of each seat that the frame lists, or ranks on a podium."""
    if scene.taking_turns or (scene.race and not scene.hosting and scene.room.phase is not Phase.ENDED):
        return {}
    watching = scene.hosting or not scene.race
    return {
        seat.id: (scene.entries.get(game_slot(seat.id)), watching and scene.is_away(seat))
        for seat in (*scene.room.seats, *scene.room.roster * (scene.room.phase is Phase.ENDED))
    }
