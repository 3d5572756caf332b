"""Reads a request from inside a room. docs/reference/forms.md describes its fields."""

from ...engine.game import Refused
from ...web.forms import Fields
from ...web.visit import Visit
from .. import limits
from ..commands import COMMANDS
from ..records import Progress
from ..seat_requests import Answer
from ..tokens import RoomKey, new_seat_id

MAX_BODY = 320 * 1024  # A host's tokens hold the longest deck, and a full class's games and results.
ANSWERS = (Answer.AGREE, Answer.REFUSE)

_MOST_TOKENS = 2 * (limits.ROSTER + limits.ROUNDS_KEPT + 4)  # A browser sends the saved ones and the page's.
_MOST_ACTIONS = 64
_BUTTONS = {*COMMANDS, *ANSWERS, "skip"}


def is_by_script(visit: Visit) -> bool:
    return visit.posted and visit.request.headers.get("hx-request") == "true"


class RoomForm:
    def __init__(self, visit: Visit, key: RoomKey, fields: Fields) -> None:
        asked = visit.request.query_params
        self._key = key
        self.by_script = is_by_script(visit)
        self.values = dict(fields)
        seat = self.values.get("seat") or asked.get("seat")
        self.viewer = key.read_seat(seat) if seat else new_seat_id()
        self.held = [value for name, value in fields if name in ("held", "token")] + asked.getlist("held")
        self.buttons = [(name, value) for name, value in fields if name in _BUTTONS]
        self.taps = [value for name, value in fields if name == "card"]
        if len(self.held) > _MOST_TOKENS or len(self.buttons) + len(self.taps) > _MOST_ACTIONS:
            raise Refused("size")

    @property
    def seen(self) -> int:
        """Returns the room's sequence number as the script last saw it, or -1."""
        try:
            return int(self.values.get("seen", ""))
        except ValueError:
            return -1

    def shown_game(self) -> Progress | None:
        token = self.values.get("token")
        return self._key.read_game(token) if token else None
