"""Requests for what plays without the service: the game as one file, and a deck's cards."""

from urllib.parse import quote

from starlette.responses import Response

from ..decks.choosing import chosen_cards
from ..decks.photos import is_photo_deck
from ..engine.game import Refused
from ..engine.link import read_link
from ..games.pairs.practice import START
from ..pages.views.faces import theme_label
from ..play.board import game_page
from ..web.responses import bare_headers, html, respond
from ..web.visit import Visit
from .files import as_json, device_files
from .single_file import scorm_package


async def download(visit: Visit) -> Response:
    # Only the browser has a deck's photos, so it makes that file itself, from the game's page.
    has_photos = is_photo_deck(visit.request.query_params.get("deck", ""))
    if has_photos or not device_files(visit.renderer).kit_address:
        return await game_page(visit)

    def answer() -> Response:
        game = read_link(visit.site.data.games["pairs"], visit.page.game_query(visit.query)).game
        theme, deck = chosen_cards(game.settings, visit.site.data.themes)
        scorm = visit.request.query_params["download"] == "scorm"
        is_homework = scorm or visit.request.query_params.get("homework") == "1"
        is_childs = game.choices["view"] == "child" and not is_homework
        # A child's file keeps her view, and begins at her own level.
        dropped = {"board": ""} if is_childs else {"view": ""}
        query = game.next_query(**dropped, engine="", practice=START if is_homework else "")
        name, text = device_files(visit.renderer).single_file(query, theme, deck, scorm=scorm)
        if scorm:
            title = deck.title if deck else theme_label(theme, visit.renderer.language)
            manifest = visit.renderer.macro("device/scorm.html", "scorm_manifest")(title)
            name = f"{name.removesuffix('.html')}.zip"
            package = scorm_package(text, manifest=manifest)
            response = Response(package, media_type="application/zip", headers=bare_headers())
        else:
            response = html(visit.request, text)
        plain = name if name.isascii() else f"pairs.{name.rpartition('.')[2]}"
        response.headers["content-disposition"] = (
            f"attachment; filename=\"{plain}\"; filename*=UTF-8''{quote(name)}"
        )
        return response

    try:
        return await visit.aside(answer)
    except Refused as refusal:
        return html(visit.request, visit.renderer.error(refusal.cause), 400)


async def deck_cards(visit: Visit) -> Response:
    def answer() -> Response:
        game = read_link(visit.site.data.games["pairs"], visit.query).game
        theme, deck = chosen_cards(game.settings, visit.site.data.themes)
        return respond(visit.request, as_json(device_files(visit.renderer).cards(theme, deck), lasting=False))

    try:
        return await visit.aside(answer)
    except Refused as refusal:
        return html(visit.request, visit.renderer.error(refusal.cause), 400)
