"""Whole pages of rooms, and the addresses by which a page without script keeps its seat."""

from collections.abc import Iterable
from typing import Any
from urllib.parse import urlencode

from ...engine.game import Action
from ...games.pairs.rules import Pairs
from ...pages.renderer import Renderer
from ..records import Phase
from ..room_view import RoomView
from ..seat_requests import SeatRequest
from ..standings import outcome_tokens
from ..tokens import RoomKey

PAGE = "join-a-room"

_MOST_HELD = 12_000  # characters of tokens in an address, which may have 16 KB
_LONGEST_ECHO = 60
_RELOAD_WHILE_WAITING = 3  # seconds


def entrance_html(renderer: Renderer, game: Pairs | None, cause: str = "", typed: str = "") -> str:
    """Offers rooms for `game`, or else only asks for a code."""
    query = game.query() if game else ""
    context = {"game": game, "cause": cause, "typed": typed[:_LONGEST_ECHO], "noindex": True}
    return renderer.page(renderer.pages[PAGE], query or ("board=4x4" if game else ""), **context)


def room_address(renderer: Renderer, view: RoomView, *, still: bool = False) -> str:
    return renderer.url(PAGE, _own_query(view, still))


def room_html(
    renderer: Renderer,
    view: RoomView,
    *,
    still: bool,
    cause: str = "",
    typed: str = "",
    question: Action | None = None,
    watching: bool = False,
) -> str:
    """`question` is an action to be confirmed. A guest who is `watching` has put the name's field away."""
    query = _own_query(view, still=False)
    if watching:
        query += "&watch=1"
    has_a_field = view.may_join or (view.may_ask_for_seat and not watching)
    return _page(
        renderer,
        view.key,
        view.viewer,
        view=view,
        query=query,
        watching=watching,
        reload_after=0 if still or has_a_field else _reload_after(view),
        question=question,
        cause=cause,
        typed=typed[:_LONGEST_ECHO],
    )


def waiting_address(renderer: Renderer, view: RoomView) -> str:
    return renderer.url(PAGE, _waiting_query(view))


def seat_request_html(
    renderer: Renderer,
    view: RoomView,
    request: SeatRequest | None,
    *,
    still: bool = False,
    cause: str = "",
    typed: str = "",
) -> str:
    """Draws a guest's waiting request, or else the form again with the `cause`."""
    return _page(
        renderer,
        view.key,
        view.viewer,
        template="rooms/returning.html",
        view=view,
        request=request,
        query=_waiting_query(view) if request else _own_query(view, still=False),
        reload_after=_RELOAD_WHILE_WAITING if request and not still else 0,
        question=None,
        cause=cause,
        typed=typed[:_LONGEST_ECHO],
    )


def absent_room_html(renderer: Renderer, key: RoomKey, viewer: str, held: Iterable[str], cause: str) -> str:
    """Draws a page that reloads until the relay has the room again."""
    query = _query(key, viewer, held)
    return _page(
        renderer, key, viewer, view=None, query=query, reload_after=10, cause=cause, typed="", question=None
    )


def _page(
    renderer: Renderer, key: RoomKey, viewer: str, template: str = "rooms/page.html", **context: Any
) -> str:
    versions = renderer.versions(PAGE)
    draw = renderer.env.get_template(template).render
    return draw(page=None, versions=versions, key=key, seat=key.write_seat(viewer), **context)


def _waiting_query(view: RoomView) -> str:
    return _query(view.key, view.viewer, held=()) + "&waiting=1"


def _own_query(view: RoomView, still: bool) -> str:
    query = _members_query(view) if view.member else _guests_query(view)
    return f"{query}&still=1" if still else query


def _members_query(view: RoomView) -> str:
    held = [view.plan_token, view.room_token]
    if view.has_board or view.progress.seq:
        held.append(view.key.write_game(view.progress))
    return _query(view.key, view.viewer, held, outcome_tokens(view))


def _guests_query(view: RoomView) -> str:
    """Whoever has played in this round keeps her seat's token, so that she can come back to the same game."""
    query = f"room={view.key.link}"
    if any(seat.id == view.viewer for seat in (*view.room.roster, *view.room.players)):
        query += f"&seat={view.key.write_seat(view.viewer)}"
    return query


def _query(key: RoomKey, viewer: str, held: Iterable[str], outcomes: Iterable[str] = ()) -> str:
    """Without script, the address is all that a reload keeps. The longest tokens stay out if they must."""
    tokens = [*sorted(held, key=len), *outcomes]
    while sum(map(len, tokens)) > _MOST_HELD:
        tokens.pop()
    return urlencode({"room": key.link, "seat": key.write_seat(viewer), "held": tokens}, doseq=True)


def _reload_after(view: RoomView) -> int:
    """Returns the seconds until a page without script reloads, which must not be while she types or aims."""
    if view.seat and not view.seat.name and view.room.phase is Phase.LOBBY:
        return 30
    if view.has_board and view.on_turn(view.state) and not view.state.over:
        return 30
    if view.taking_turns:
        return 2
    return 30 if view.hosts_a_race and view.room.phase is Phase.ENDED else 5
