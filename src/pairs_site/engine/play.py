"""One round trip of any game: open the token, apply the actions, keep the time, sign the result."""

from collections.abc import Sequence
from dataclasses import dataclass
from secrets import token_bytes
from typing import Any

from .game import Game, Refused, index
from .stream import Dealer
from .token import NONCE_SIZE, Keyring, Snapshot, read_nonce, write_deal, write_token

MAX_ACTIONS = 64
MAX_ELAPSED = 359_999_000  # 99:59:59


@dataclass(slots=True)
class Play:
    """All that a template gets to know."""

    game: Game[Any]
    view: Any
    token: str = ""
    elapsed: int = 0
    running: bool = False
    paused: bool = False
    reloaded: bool = False  # the browser is about to load a whole page in answer to an action
    _snapshot: Snapshot | None = None

    @property
    def deal(self) -> str:
        """The `deal` setting that starts this same deal afresh."""
        return write_deal(self._snapshot.key, self._snapshot.nonce) if self._snapshot else ""


def preview(game: Game[Any]) -> Play:
    """The board before the first action, which is the same for everyone."""
    return Play(game, game.view([game.start(Dealer(b""))], whole=True))


def advance(keys: Keyring, game: Game[Any], fields: Sequence[tuple[str, str]], now: int, page: bool) -> Play:
    """Applies a posted form. `now` is in milliseconds; `page` says that a whole page will be drawn."""
    form = dict(fields)
    actions = [field for field in fields if field[0] in game.actions]
    if len(actions) > MAX_ACTIONS:
        raise Refused("size")

    if token := form.get("token"):
        game, (key, nonce, elapsed, stamp, paused, packed) = keys.read(token, game)
        dealer = key.dealer(game, nonce)
        state = game.unpack(packed, dealer)
    else:
        key, nonce = keys.read_deal(game.texts.get("deal", "")) or (keys.newest, _nonce(form.get("nonce")))
        elapsed, stamp, paused = 0, now, False
        dealer = key.dealer(game, nonce)
        state = game.start(dealer)

    was_running = timed = running = game.running(state)
    trail = [state]
    for action in actions:
        state = game.act(state, action, dealer)
        trail.append(state)
        running = game.running(state)
        timed = timed or running

    if timed and (reported := form.get("ms")):
        elapsed = index(reported, 10**9)
    elif was_running and not paused:
        elapsed += max(0, now - stamp)
    elapsed = min(elapsed, MAX_ELAPSED)
    paused = form.get("pause") == "1"

    snapshot = Snapshot(key, nonce, elapsed, now, paused, game.pack(state))
    view = game.view(trail, page or "redraw" in form)
    return Play(game, view, write_token(game, snapshot), elapsed, running, paused, page, snapshot)


def _nonce(text: str | None) -> bytes:
    if not text:
        return token_bytes(NONCE_SIZE)
    if nonce := read_nonce(text):
        return nonce
    raise Refused("token")
