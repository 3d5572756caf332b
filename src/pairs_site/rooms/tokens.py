"""A room's link and its signed tokens. docs/reference/formats.md describes the formats."""

import json
import re
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Iterable
from hashlib import blake2b
from hmac import compare_digest
from secrets import choice, token_hex
from typing import NamedTuple

from ..engine.caching import cached_briefly
from ..engine.game import Refused
from ..engine.link import plain
from ..engine.token import Key
from .records import Kind, Outcome, Phase, Plan, Progress, PupilResult, Removal, Room, Seat

# A token starts with the format's version and a letter for its kind.
SEAT, PLAN, ROOM, GAME, OUTCOME = "1s", "1p", "1r", "1g", "1o"

CODE_LENGTH = 6
_CODE_LETTERS = "23456789BCDFGHJKMNPQRTVWXZ"  # no vowel, so no word; and no 0, 1, L or S to mistake
_LINK = re.compile(rf"[{_CODE_LETTERS}]{{{CODE_LENGTH}}}-[0-9a-f]{{24}}")
_HOME = slice(-16, -10)  # of a link, which ends in its signature
SHARED_HOME = "000000"  # of a room in a relay that every instance sees


def read_code(typed: str) -> str:
    """Returns a typed code in capitals, without spaces or hyphens."""
    return plain(typed[:100]).replace("-", "").upper()


def new_seat_id() -> str:
    return token_hex(6)


class RoomKey(NamedTuple):
    """Signs for one room, with the key that opened it. No other room or board accepts its tokens."""

    site_key: Key
    link: str  # the code, a nonce, the room's home and a signature

    @property
    def code(self) -> str:
        return self.link[:CODE_LENGTH]

    @property
    def home(self) -> str:
        return self.link[_HOME]

    def write_seat(self, seat_id: str) -> str:
        return self._write(SEAT, seat_id.encode())

    def read_seat(self, token: str) -> str:
        return self._read(SEAT, token).decode()

    def write_plan(self, plan: Plan) -> str:
        return self._write(PLAN, zlib.compress(_json(plan)))

    @cached_briefly(128)
    def read_plan(self, token: str) -> Plan:
        kind, *rest = json.loads(zlib.decompress(self._read(PLAN, token)))
        return Plan(Kind(kind), *rest)

    def write_room(self, room: Room) -> str:
        return self._write(ROOM, zlib.compress(_json(room)))

    @cached_briefly(256)
    def read_room(self, token: str) -> Room:
        fields = json.loads(zlib.decompress(self._read(ROOM, token)))
        room = Room(*fields)
        if len(fields) <= Room._fields.index("roster"):  # from 0.1.0, which knew only a removed seat's id
            room = room._replace(roster=room.seats, removed=tuple(map(Removal, fields[-1])))
        return room._replace(
            phase=Phase(room.phase),
            seats=tuple(Seat(*seat) for seat in room.seats),
            players=tuple(Seat(*seat) for seat in room.players),
            removed=tuple(Removal(*removal) for removal in room.removed),
            roster=tuple(Seat(*seat) for seat in room.roster),
            reached=tuple(room.reached),
        )

    def write_game(self, progress: Progress) -> str:
        *counts, state, recent, epoch, skips = progress
        return self._write(GAME, b"\n".join([_json([*counts, recent.hex(), epoch, skips]), state]))

    def read_game(self, token: str) -> Progress:
        head, _, state = self._read(GAME, token).partition(b"\n")
        owner, number, seq, began, moved, recent, *appended = json.loads(head)
        epoch = appended[0] if appended else 0
        skips = tuple(appended[1]) if appended[1:] else ()
        return Progress(owner, number, seq, began, moved, state, bytes.fromhex(recent), epoch, skips)

    def write_outcome(self, outcome: Outcome) -> str:
        return self._write(OUTCOME, zlib.compress(_json(outcome)))

    def read_outcome(self, token: str) -> Outcome:
        number, taps, lines, *appended = json.loads(zlib.decompress(self._read(OUTCOME, token)))
        return Outcome(number, taps, [PupilResult(*line) for line in lines], *appended)

    def _write(self, kind: str, data: bytes) -> str:
        body = kind.encode() + urlsafe_b64encode(data).rstrip(b"=")
        return (body + b"." + self._signature(body)).decode()

    def _read(self, kind: str, token: str) -> bytes:
        body, _, signature = token.encode("ascii", "replace").partition(b".")
        if not (token.startswith(kind) and compare_digest(signature, self._signature(body))):
            raise Refused("token")
        return urlsafe_b64decode(body[len(kind) :] + b"==")

    def _signature(self, body: bytes) -> bytes:
        return self.site_key.signature(b"%s %s" % (self.link.encode(), body))


class RoomKeys:
    """The first secret opens new rooms; all are accepted."""

    def __init__(self, secrets: Iterable[str]) -> None:
        self._keys = [Key(secret, realm="pairs-site rooms") for secret in secrets]

    def new(self, home: str) -> RoomKey:
        code = "".join(choice(_CODE_LETTERS) for _ in range(CODE_LENGTH))
        return RoomKey(self._keys[0], _signed_link(self._keys[0], f"{code}-{token_hex(4)}{home}"))

    def of(self, link: str) -> RoomKey:
        for key in self._keys if _LINK.fullmatch(link) else ():
            if compare_digest(link, _signed_link(key, link[: _HOME.stop])):
                return RoomKey(key, link)
        raise Refused("link")


def home_of(instance: str) -> str:
    """Stands for an instance's host and port in a link, without showing them."""
    return blake2b(instance.encode(errors="replace"), digest_size=3).hexdigest()


def _signed_link(key: Key, text: str) -> str:
    return text + urlsafe_b64decode(key.signature(text.encode()) + b"==")[:5].hex()


def _json(value: object) -> bytes:
    return json.dumps(value, separators=(",", ":")).encode()
