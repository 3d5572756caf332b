"""What one worker's rooms share: the keys, the relay and the counts."""

import logging
from collections.abc import Callable
from socket import gethostname
from typing import NoReturn, cast

from starlette.requests import Request

from ...engine.game import Refused
from ...settings import BAD_RELAY_URL, HOW_TO_SHARE_ROOMS, ConfigError, Settings
from ...web.visit import Visit
from .. import limits
from ..relay import Relay
from ..relay.in_process import InProcessRelay
from ..tokens import SHARED_HOME, RoomKey, RoomKeys, home_of
from .counting import Allowance, AtOnce, Guesses
from .sole_worker import is_sole_worker


class RoomService:
    def __init__(self, settings: Settings) -> None:
        self.keys = RoomKeys(settings.secrets)
        self.relay = _redis_relay(settings.relay_url) if settings.relay_url else InProcessRelay()
        self.openings = Allowance(limits.OPENINGS, limits.OPENINGS_PERIOD)
        self.guesses = Guesses()
        self.streams = AtOnce("streams")
        # For each room's code and seat, these functions end its open streams, the oldest first.
        self.stream_enders: dict[tuple[str, str], list[Callable[[], None]]] = {}
        self._secret = settings.secrets[0]
        self._host = gethostname()
        self._warnings = Allowance(1, 60)

    def home(self, request: Request) -> str:
        """Where this worker's rooms live. Refuses if another worker has that home already."""
        if self.relay.shared:
            return SHARED_HOME
        instance = self._instance(request)
        if not is_sole_worker(instance, self._secret):
            self._refuse("Several workers serve %s, and cannot see each other's rooms. %s", instance)
        return home_of(instance)

    def key_of(self, link: str, request: Request) -> RoomKey:
        """Refuses another instance's room: building it here too would split its players in two."""
        key = self.keys.of(link)
        if not self.relay.shared and key.home != self.home(request):
            self._refuse(
                "A room of another instance was refused at %s, which cannot see it. %s",
                self._instance(request),
            )
        return key

    def _refuse(self, warning: str, instance: str) -> NoReturn:
        if self._warnings.spend(0):
            logging.getLogger(__name__).warning(warning, instance, HOW_TO_SHARE_ROOMS)
        raise Refused("elsewhere")

    def _instance(self, request: Request) -> str:
        """By the machine's name, since one server may be reached at several of its addresses."""
        address, port = request.scope.get("server") or ("", None)
        return f"{self._host}:{port or address}"


def room_service(visit: Visit) -> RoomService | None:
    """Returns this worker's service, or None where rooms are off."""
    return cast(RoomService | None, visit.service.shared["rooms"])


def _redis_relay(url: str) -> Relay:
    try:
        from ..relay.over_redis import RedisRelay
    except ImportError:
        raise ConfigError(
            "PAIRS_RELAY_URL needs the redis package. Install it with: pip install '.[redis]'"
        ) from None
    try:
        return RedisRelay(url)
    except (ValueError, TypeError):
        raise ConfigError(BAD_RELAY_URL) from None
