"""Requests to a game's page: showing it with settings, and playing it."""

from collections.abc import Mapping
from typing import Any

from starlette.responses import Response

from ..engine.clock import stamp_now
from ..engine.game import Game, Refused
from ..engine.link import Link, read_link
from ..engine.play import Play, advance, opening, preview
from ..engine.settings import Notice
from ..pages.content import Page
from ..pages.renderer import Renderer
from ..web import files
from ..web.forms import Fields, read_fields
from ..web.responses import fragments, html, redirect, respond, shared_page
from ..web.visit import Visit
from .day import dated_link
from .pages import changed_parts, game_html


async def game_page(visit: Visit) -> Response:
    if visit.plain:
        return await files.exported(visit)
    if visit.posted:
        return await _move(visit)
    return await visit.aside(lambda: _opening_page(visit), visit.service.page_queue)


def _opening_page(visit: Visit) -> Response:
    """Returns the page of a link with settings, as it is before the first move."""
    try:
        link = _asked_link(visit)
        if elsewhere := _redirect_to_the_day(visit, link.game):
            return elsewhere
        game, notices = dated_link(link, visit.query)
    except Refused as refusal:
        if refusal.cause == "photos" and visit.site.data.has_device:
            return _page_for_photos(visit)
        return _refusal(visit, refusal.cause, None, by_htmx=False)
    embeddable, follows_today = game.board_only, game is not link.game
    if _has_lost_its_deal(visit, game):
        game, notices = read_link(type(game), game.next_query()).game, (*notices, Notice("lost-deal"))
    if game.opens_dealt:  # Each visitor gets another deal, so nobody may be sent this page again.
        play = opening(visit.service.keys, game)
        text = game_html(visit.renderer, visit.page, play, notices, follows_today=follows_today)
        return html(visit.request, text, embeddable=embeddable)
    page = shared_page(_undealt_html, visit.renderer, visit.page, game, notices, follows_today)
    return respond(visit.request, page, embeddable=embeddable)


def _undealt_html(
    renderer: Renderer, page: Page, game: Game[Any], notices: tuple[Notice, ...], follows_today: bool
) -> str:
    return game_html(renderer, page, preview(game), notices, follows_today=follows_today)


async def _move(visit: Visit) -> Response:
    """Answers htmx with the parts that changed, and a plain form with the whole page."""
    by_htmx = visit.request.headers.get("hx-request") == "true"
    game = None
    try:
        link = _asked_link(visit)
        if elsewhere := _redirect_to_the_day(visit, link.game):
            return elsewhere
        game = dated_link(link, visit.query).game
        fields = await read_fields(visit.request)
        if not by_htmx:
            game, fields = _as_a_plain_form_means_it(visit, game, fields)
        play = advance(visit.service.keys, game, fields, now=stamp_now(), page=not by_htmx)
    except Refused as refusal:
        return _refusal(visit, refusal.cause, game, by_htmx)
    if not by_htmx:
        return await visit.aside(lambda: _page_after_move(visit, play), visit.service.plain_move_queue)
    response = fragments(changed_parts(visit.renderer, play))
    if play.game.digest != game.digest and "redraw" in dict(fields):
        response.headers["pairs-other-cards"] = "1"  # than those of the page that resumes it
    return response


def _asked_link(visit: Visit) -> Link:
    return read_link(visit.site.data.games[visit.page.game], visit.page.game_query(visit.query))


def _redirect_to_the_day(visit: Visit, game: Game[Any]) -> Response | None:
    """The day's game has a theme of its own, so it is never played on a theme's page."""
    if visit.page.theme and game.texts.get("day"):
        return redirect(visit.renderer.url(game.name, game.query()))
    return None


def _has_lost_its_deal(visit: Visit, game: Game[Any]) -> bool:
    """A challenge loses its deal when the secret that dealt it is removed."""
    return bool(game.shared_deal) and not (game.carried or visit.service.keys.shared_deal(game))


def _as_a_plain_form_means_it(visit: Visit, game: Game[Any], fields: Fields) -> tuple[Game[Any], Fields]:
    """Does what the script would: follows a button's `data-action`, and settings chosen beside the board."""
    form = dict(fields)
    if "resume" in form:
        return game, _fields_for_new_comfort(game, form)
    if action := visit.request.query_params.get("as"):
        fields = [(action if name in game.actions else name, value) for name, value in fields]
    if game.settings_in_form:
        query = game.query(
            **{option.name: form[option.name] for option in game.options if option.name in form}
        )
        if query != game.query():
            return read_link(type(game), query).game, [field for field in fields if field[0] != "token"]
    return game, fields


def _fields_for_new_comfort(game: Game[Any], form: Mapping[str, str]) -> Fields:
    """The settings form posts all its fields, and its button holds the token as `resume`."""
    fields = [("token", form["resume"]), ("redraw", "1")]
    for name in game.comfort:
        # A box that is not ticked posts nothing, and that means its setting's default.
        if name in form or name in game.choices:
            fields.append((name, form.get(name, "")))
    return fields


def _page_after_move(visit: Visit, play: Play) -> Response:
    """The page repeats no notice of the link, since those were shown before the first move."""
    text = game_html(visit.renderer, visit.page, play, notices=(), follows_today=False)
    return html(visit.request, text, embeddable=play.game.board_only)


def _page_for_photos(visit: Visit) -> Response:
    """The script draws their board over the plain one, and takes the notice away."""
    play = preview(read_link(visit.site.data.games[visit.page.game], visit.page.game_query("")).game)
    text = visit.renderer.page(visit.page, play=play, notices=[Notice("photos")], noindex=True, plain=True)
    return html(visit.request, text)


def _refusal(visit: Visit, cause: str, game: Game[Any] | None, by_htmx: bool) -> Response:
    """`game` is the one in the link, unless the link itself was refused."""
    status = 413 if cause == "size" else 400
    new_game = visit.renderer.url(visit.page.key, game.query() if game else "")
    text = visit.renderer.error(cause, new_game, fragment=by_htmx)
    if by_htmx:
        return fragments(text, status)
    return html(visit.request, text, status, embeddable=bool(game and game.board_only))
