"""A game's page, the pages that share it, and the parts of its board."""

from collections.abc import Sequence
from typing import Any

from ..engine.game import Game
from ..engine.link import read_link
from ..engine.play import Play, preview
from ..engine.settings import Notice
from ..pages.content import Page
from ..pages.renderer import Renderer


def plain_context(renderer: Renderer, page: Page) -> dict[str, Any]:
    """The exported page, which a file host also sends for any query."""
    game = read_link(renderer.data.games[page.game], page.game_query("")).game
    return {"play": preview(game), "notices": (), "plain": True, "follows_today": False}


def game_html(
    renderer: Renderer, page: Page, play: Play, notices: Sequence[Notice], *, follows_today: bool
) -> str:
    """`follows_today` says that the service chose the date of the day's game, and a script may correct it."""
    return renderer.page(
        page,
        _query(page, play.game),
        play=play,
        notices=notices,
        noindex=play.game.unlisted,
        plain=False,
        follows_today=follows_today,
    )


def share_html(renderer: Renderer, page: Page, game: Game[Any]) -> str:
    """The link to a game with its settings, and its QR code."""
    query = _query(page, game)
    return renderer.env.get_template("play/share.html").render(
        page=None,
        game_page=page,
        game=game,
        settings=query,
        query=f"{query}&share=1".lstrip("&"),
        versions=renderer.versions(page.key),
    )


def homework_html(renderer: Renderer, game: Game[Any]) -> str:
    """Returns the page that sends the practice of a game's cards to a class."""
    template = renderer.env.get_template("play/homework.html")
    return template.render(page=None, game=game, versions=renderer.versions(game.name))


def changed_parts(renderer: Renderer, play: Play) -> str:
    """What changed on the board, for htmx to swap in."""
    own = f"games/{play.game.name}.html"
    ending = renderer.macro("shared/game.html", "token_and_news")(play, renderer.macro(own, "say")(play))
    return "".join((renderer.macro(own, "update")(play), ending))


def _query(page: Page, game: Game[Any]) -> str:
    """A theme's own page needs no setting for it."""
    return game.query(theme="") if page.theme else game.query()
