"""One round trip of any game: open the token, apply the actions, keep the time, sign the result."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from secrets import token_bytes
from typing import Any

from .clock import ms_between
from .game import Game, Refused
from .link import with_comfort
from .stream import Dealer
from .token import NONCE_SIZE, Keyring, Snapshot, read_nonce, write_deal, write_token

MAX_ACTIONS = 64
MAX_ELAPSED = 359_999_000  # 99:59:59


@dataclass(slots=True, kw_only=True)
class Play:
    """All that a template gets to know."""

    game: Game[Any]
    view: Any
    token: str = ""
    nonce: str = ""  # of the deal that shows before there is a token
    deal_code: str = ""  # as a game's `shared_deal`, it starts this same deal afresh
    seen: str = ""  # what the device needs in order to play on, as JSON
    elapsed: int = 0
    running: bool = False
    unfinished: bool = False
    paused: bool = False
    whole: bool = True  # the view covers the whole board, and not only what has changed
    reloaded: bool = False  # the browser is about to load a whole page in answer to an action


def preview(game: Game[Any]) -> Play:
    """The board before the first action, which is the same for everyone."""
    return Play(game=game, view=game.view([game.start(Dealer(b""))], whole=True))


def opening(keys: Keyring, game: Game[Any]) -> Play:
    """That board for one visitor."""
    if not game.opens_dealt:
        return preview(game)
    nonce = token_bytes(NONCE_SIZE)
    start = game.start(keys.newest.dealer(game, nonce))
    return Play(game=game, view=game.view([start], whole=True), nonce=nonce.hex())


def advance(keys: Keyring, game: Game[Any], fields: Sequence[tuple[str, str]], now: int, page: bool) -> Play:
    """Applies a posted form. `now` is a clock's stamp; `page` says that a whole page will be drawn."""
    form = dict(fields)
    actions = [field for field in fields if field[0] in game.actions]
    if len(actions) > MAX_ACTIONS:
        raise Refused("size")

    game = with_comfort(game, form)
    if token := form.get("token"):
        game, before = _open_token(keys, token, game, form)
    else:
        key, nonce = keys.shared_deal(game) or (keys.newest, _nonce(form.get("nonce")))
        before = Snapshot(key, nonce, elapsed=0, stamp=now, paused=False, state=b"")
    dealer = before.key.dealer(game, before.nonce)
    trail = [game.unpack(before.state, dealer) if token else game.start(dealer)]
    for action in actions:
        trail.append(game.act(trail[-1], action, dealer))

    running = [game.running(state) for state in trail]
    after = before._replace(
        elapsed=_elapsed(before, running, reported=form.get("ms"), now=now),
        stamp=now,
        paused=form.get("pause") == "1",
        state=game.pack(trail[-1]),
    )
    whole = page or "redraw" in form
    if "redraw" in form and not token and not actions:  # drawing a board again does not begin its game
        shown_deal = before.nonce.hex() if game.opens_dealt else ""
        return Play(game=game, view=game.view(trail, whole), nonce=shown_deal)
    return Play(
        game=game,
        view=game.view(trail, whole),
        whole=whole,
        token=write_token(game, after),
        deal_code=game.shared_deal if game.carried else write_deal(after.key, after.nonce),
        seen=json.dumps(seen, separators=(",", ":")) if (seen := game.seen(trail[-1])) else "",
        elapsed=after.elapsed,
        running=running[-1],
        unfinished=game.unfinished(trail[-1]),
        paused=after.paused,
        reloaded=page,
    )


def _open_token(
    keys: Keyring, token: str, asked: Game[Any], form: Mapping[str, str]
) -> tuple[Game[Any], Snapshot]:
    """A token's settings win over those of the link, but not over a comfort setting in the form."""
    game, snapshot = keys.read(token, asked)
    changed = {
        name: asked.choices[name]
        for name in asked.comfort
        if name in form and game.choices.get(name) != asked.choices.get(name)
    }
    if changed:
        game = type(game)(game.settings.with_choices(**changed))
    return game, snapshot


def _elapsed(before: Snapshot, running: Sequence[bool], reported: str | None, now: int) -> int:
    """The browser's word for the playing time, or else the server's clock."""
    elapsed = before.elapsed
    if reported and any(running):
        elapsed = _milliseconds(reported)
    elif running[0] and not before.paused:
        elapsed += ms_between(before.stamp, now)
    return min(elapsed, MAX_ELAPSED)


def _milliseconds(text: str) -> int:
    if not (text.isascii() and text.isdigit()):
        raise Refused("action")
    return int(text) if len(text) <= len(str(MAX_ELAPSED)) else MAX_ELAPSED


def _nonce(text: str | None) -> bytes:
    if not text:
        return token_bytes(NONCE_SIZE)
    if nonce := read_nonce(text):
        return nonce
    raise Refused("token")
