"""Requests to a game's page: showing it with settings, and playing it."""

from typing import Any

from starlette.responses import Response

from ..engine.clock import stamp_now
from ..engine.game import Game, Refused
from ..engine.link import read_link
from ..engine.play import Play, advance, opening, preview
from ..engine.settings import Notice
from ..web import files
from ..web.forms import Fields, read_fields
from ..web.responses import fragments, html, redirect
from ..web.visit import Visit
from .day import dated_link
from .pages import changed_parts, game_html


async def game_page(visit: Visit) -> Response:
    """Answers htmx with the parts that changed, and anyone else with the whole page."""
    if visit.plain:
        return await files.exported(visit)
    by_htmx = visit.posted and visit.request.headers.get("hx-request") == "true"
    game = None
    try:
        link = read_link(visit.site.data.games[visit.page.game], visit.page.game_query(visit.query))
        if visit.page.theme and link.game.texts.get("day"):  # the day has a theme of its own
            return redirect(visit.renderer.url(link.game.name, link.game.query()))
        game, notices = dated_link(visit, link)
        if visit.posted:
            fields = await read_fields(visit.request)
            if not by_htmx:
                game, fields = _as_a_plain_form_means_it(visit, game, fields)
            play = advance(visit.service.keys, game, fields, now=stamp_now(), page=not by_htmx)
        else:
            play = opening(visit.service.keys, game)
    except Refused as refusal:
        if refusal.cause == "photos" and not visit.posted:
            return _page_for_photos(visit)
        return _refusal(visit, refusal.cause, game, by_htmx)
    if by_htmx:
        response = fragments(changed_parts(visit.renderer, play))
        if play.game.digest != game.digest and "redraw" in dict(fields):
            response.headers["pairs-other-cards"] = "1"  # than those of the page that resumes it
        return response
    return _whole_page(visit, play, notices, follows_today=not visit.posted and game is not link.game)


def _as_a_plain_form_means_it(visit: Visit, game: Game[Any], fields: Fields) -> tuple[Game[Any], Fields]:
    """Does what the script would: follows a button's `data-action`, and settings chosen beside the board."""
    if action := visit.request.query_params.get("as"):
        fields = [(action if name in game.actions else name, value) for name, value in fields]
    if game.settings_in_form:
        form = dict(fields)
        query = game.query(
            **{option.name: form[option.name] for option in game.options if option.name in form}
        )
        if query != game.query() or "new" in form:
            return read_link(type(game), query).game, [field for field in fields if field[0] != "token"]
    return game, fields


def _whole_page(visit: Visit, play: Play, notices: tuple[Notice, ...], follows_today: bool) -> Response:
    game = play.game
    if play.token:
        notices = ()  # they were shown before the first move
    elif game.shared_deal and not (game.carried or visit.service.keys.shared_deal(game)):
        notices += (Notice("lost-deal"),)
        play = preview(read_link(type(game), game.next_query()).game)
    text = game_html(visit.renderer, visit.page, play, notices, follows_today=follows_today)
    return html(visit.request, text, embeddable=game.board_only)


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
