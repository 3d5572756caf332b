"""Whole pages of rooms, and the addresses by which a page without script keeps its seat."""

from collections.abc import Iterable
from typing import Any
from urllib.parse import urlencode

from ...engine.game import Action
from ...games.pairs.rules import Pairs
from ...pages.renderer import Renderer
from ..records import Phase
from ..scene import Scene
from ..seat_requests import SeatRequest
from ..standings import outcome_tokens
from ..tokens import Seal

PAGE = "join-a-room"

_MOST_HELD = 12_000  # characters of tokens in an address, which may have 16 KB
_LONGEST_ECHO = 60
_RELOAD_WHILE_WAITING = 3  # seconds


def entrance_html(renderer: Renderer, game: Pairs | None, cause: str = "", typed: str = "") -> str:
    """Offers rooms for `game`, or else only asks for a code."""
    query = game.query() if game else ""
    context = {"game": game, "cause": cause, "typed": typed[:_LONGEST_ECHO], "noindex": True}
    return renderer.page(renderer.pages[PAGE], query or ("board=4x4" if game else ""), **context)


def room_address(renderer: Renderer, scene: Scene, *, still: bool = False) -> str:
    return renderer.url(PAGE, _own_query(scene, still))


def room_html(
    renderer: Renderer,
    scene: Scene,
    *,
    still: bool,
    cause: str = "",
    typed: str = "",
    question: Action | None = None,
    watching: bool = False,
) -> str:
    """`question` is an action to be confirmed. A guest who is `watching` has put the name's field away."""
    query = _own_query(scene, still=False)
    if watching:
        query += "&watch=1"
    has_a_field = scene.may_join or (scene.may_ask_for_seat and not watching)
    return _page(
        renderer,
        scene.seal,
        scene.viewer,
        scene=scene,
        query=query,
        watching=watching,
        reload_after=0 if still or has_a_field else _reload_after(scene),
        question=question,
        cause=cause,
        typed=typed[:_LONGEST_ECHO],
    )


def waiting_address(renderer: Renderer, scene: Scene) -> str:
    return renderer.url(PAGE, _waiting_query(scene))


def seat_request_html(
    renderer: Renderer,
    scene: Scene,
    request: SeatRequest | None,
    *,
    still: bool = False,
    cause: str = "",
    typed: str = "",
) -> str:
    """Draws a guest's waiting request, or else the form again with the `cause`."""
    return _page(
        renderer,
        scene.seal,
        scene.viewer,
        template="rooms/returning.html",
        scene=scene,
        request=request,
        query=_waiting_query(scene) if request else _own_query(scene, still=False),
        reload_after=_RELOAD_WHILE_WAITING if request and not still else 0,
        question=None,
        cause=cause,
        typed=typed[:_LONGEST_ECHO],
    )


def absent_room_html(renderer: Renderer, seal: Seal, viewer: str, held: Iterable[str], cause: str) -> str:
    """It waits for the room to come back."""
    query = _query(seal, viewer, held)
    return _page(
        renderer, seal, viewer, scene=None, query=query, reload_after=10, cause=cause, typed="", question=None
    )


def _page(
    renderer: Renderer, seal: Seal, viewer: str, template: str = "rooms/page.html", **context: Any
) -> str:
    versions = renderer.versions(PAGE)
    draw = renderer.env.get_template(template).render
    return draw(page=None, versions=versions, seal=seal, seat=seal.write_seat(viewer), **context)


def _waiting_query(scene: Scene) -> str:
    return _query(scene.seal, scene.viewer, held=()) + "&waiting=1"


def _own_query(scene: Scene, still: bool) -> str:
    if not scene.member:
        has_played = any(seat.id == scene.viewer for seat in (*scene.room.roster, *scene.room.players))
        seat = f"&seat={scene.seal.write_seat(scene.viewer)}" * has_played  # to come back to the same game
        return f"room={scene.seal.link}{seat}" + "&still=1" * still
    held = [scene.plan_token, scene.room_token]
    if scene.has_board or scene.progress.seq:
        held.append(scene.seal.write_game(scene.progress))
    return _query(scene.seal, scene.viewer, held, outcome_tokens(scene)) + "&still=1" * still


def _query(seal: Seal, viewer: str, held: Iterable[str], outcomes: Iterable[str] = ()) -> str:
    """Without script, the address is all that a reload keeps. The longest tokens stay out if they must."""
    tokens = [*sorted(held, key=len), *outcomes]
    while sum(map(len, tokens)) > _MOST_HELD:
        tokens.pop()
    return urlencode({"room": seal.link, "seat": seal.write_seat(viewer), "held": tokens}, doseq=True)


def _reload_after(scene: Scene) -> int:
    """Seconds, for a page without script. It must not come while somebody types or aims."""
    if scene.seat and not scene.seat.name and scene.room.phase is Phase.LOBBY:
        return 30
    if scene.has_board and scene.on_turn(scene.state) and not scene.state.over:
        return 30
    if scene.taking_turns:
        return 2
    return 30 if scene.race and scene.hosting and scene.room.phase is Phase.ENDED else 5
