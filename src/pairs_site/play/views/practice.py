"""The text that a pupil hands in."""

import re
import time
from html import unescape
from urllib.parse import quote

from ...games.pairs.practice import Round
from ...games.pairs.result_link import cards_id, marks_of, write_result
from ...games.pairs.rules import Pairs
from ...pages.language import Language
from .. import day


def date(game: Pairs, language: Language) -> str:
    """By the service's clock. It takes the game, or the device's kit would hold the day of its making."""
    return language.date(day.today_in_jakarta())


def result_fragment(game: Pairs, finished: Round) -> str:
    """Returns what follows the "#" in the link for the teacher. The round counts as ending now."""
    source = game.setup.source
    cards = cards_id(game.texts["deck"]) if game.setup.deck else cards_id(source.id, source.pair_keys)
    marks = marks_of(finished, source.taught)
    return write_result(cards=cards, at=int(time.time()), marks=marks, name=game.texts.get("name1", ""))


def places_in_round(game: Pairs) -> list[int]:
    """Returns where each pair of the teacher's list stands in the round's code, or -1 if it is not picked."""
    places = {pair.id: place for place, pair in enumerate(game.setup.theme.pairs)}
    return [places.get(pair_id, -1) for pair_id in game.setup.source.taught]


def whatsapp_address(markup: str) -> str:
    return f"https://wa.me/?text={quote(unescape(re.sub('<[^>]*>', '', str(markup))), safe='')}"
