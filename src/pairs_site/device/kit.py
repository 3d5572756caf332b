"""What the device's script plays from: the board's macros with a language's words, and each theme."""

import re
from collections.abc import Mapping
from typing import Any, NamedTuple

from jinja2 import Environment

from ..decks.link import MIN_PAIRS, Deck
from ..decks.sides import Side
from ..decks.themes import Theme
from ..engine.game import Game
from ..games.pairs import computer, view
from ..games.pairs.boards import BOARDS, LEVELS, WIDE_BOARDS, capacity
from ..games.pairs.odds import mean_moves, move_distribution, no_pass
from ..games.pairs.options import MAX_NAME, MAX_PUPIL_NAME, MAX_SEATS
from ..games.pairs.review import star_limits
from ..pages.language import Language
from ..pages.site_data import SiteData
from ..pages.views import card_files, faces, fitting
from ..play.views import pairs as pairs_views
from .macros import MacroExporter

# The macros that answer a move, and the further ones that draw a whole page, which most visits never need.
_FOR_MOVES = {
    "games/pairs.html": ("update", "say"),
    "device/notes.html": ("taken_over", "save_themes"),
    "shared/game.html": ("token_and_news",),
}
_FOR_A_BOARD = {
    "games/pairs.html": ("board", "settings", "notice_line"),
    "shared/game.html": ("new_game_button",),
    "shared/trouble.html": ("trouble",),
}
_ROUND_A_BOARD = {
    "games/pairs.html": ("head", "links", "homework_link", "child_link", "beside_board"),
    "games/pairs/lesson.html": ("list_of_pairs",),
    "device/notes.html": ("link_to_share",),
}
_FOR_PHOTOS = {
    "device/photos.html": ("photo_name", "photo_face", "word_face", "photo_links", "photo_source"),
    "printing/parts.html": ("count_label", "theme_source", "device_paper", "sheet_of_cards"),
}
_FOR_PRACTICE = {
    "games/pairs/practice.html": (
        "mastery",
        "practice_marks",
        "practice_news",
        "practice_result",
        "round_end",
    ),
    "games/pairs/pupil.html": ("whose_round",),
    "device/scorm.html": ("scorm_manifest",),
}
_FOR_A_CHILD = {"games/pairs/child.html": ("child_board", "child_update")}
_BESIDE_A_CHILD = {"games/pairs/child.html": ("beside_child",)}
_FOR_HOMEWORK = {
    "games/pairs/homework.html": (
        "homework",
        "photo_homework",
        "homework_head",
        "homework_heading",
        "homework_message",
        "homework_title",
        "pupils_link",
    ),
    "shared/share.html": ("qr_picture",),
}
_SIZES = range(MIN_PAIRS, capacity(BOARDS[-1]) + 1)  # in pairs


class Kit(NamedTuple):
    for_moves: dict[str, Any]
    for_a_board: dict[str, Any]  # further macros, and all that the single file needs
    for_pages: dict[str, Any]  # those, with what stands round the board
    for_photos: dict[str, Any]  # more of them, and what Python knows of words and paper
    for_practice: dict[str, Any]  # all of its macros
    for_homework: dict[str, Any]  # all the macros of the page that sends it
    for_a_child: dict[str, Any]  # all the macros of her board
    beside_a_child: dict[str, Any]  # the stickers of every theme, which a single file does not need


def make_kit(env: Environment, language: Language, data: SiteData) -> Kit:
    """Raises `Unsupported` if an operator's template goes beyond what the device can draw."""
    settings = {*(option.name for option in data.pairs.options), *data.pairs.text_names}
    exporter = MacroExporter(env, language, settings)
    for_moves = {"macros": exporter.export(_FOR_MOVES), **_rules(language, data)}
    for_a_board = exporter.export(_FOR_A_BOARD)
    for_pages = for_a_board | exporter.export(_ROUND_A_BOARD)
    for_practice = MacroExporter(env, language, settings).export(_FOR_PRACTICE)
    for_homework = MacroExporter(env, language, settings).export(_FOR_HOMEWORK)
    childs_exporter = MacroExporter(env, language, settings)
    for_a_child = childs_exporter.export(_FOR_A_CHILD)
    beside_a_child = childs_exporter.export(_BESIDE_A_CHILD)
    for_photos = {
        "macros": exporter.export(_FOR_PHOTOS),
        "fitting": fitting.RULES,
        "longText": pairs_views.LONG_TEXT._asdict(),
        "paper": data.views["printing"].PAPER,
        "fileName": _file_name(language.text("Your own photos")),
    }
    return Kit(
        for_moves, for_a_board, for_pages, for_photos, for_practice, for_homework, for_a_child, beside_a_child
    )


def links_and_formats(language: Language, game: type[Game[Any]]) -> dict[str, Any]:
    """What the kit of any game holds."""
    return {
        "name": game.name,
        "options": {
            option.name: [*dict.fromkeys((option.default, *option.offered))] for option in game.options
        },
        "textNames": game.text_names,
        "oneOff": game.one_off,
        "formats": {
            "thousand": language.number(1000),
            "half": language.number(0.5),
            "minusOne": language.number(-1),
            "fiftyPercent": language.percent(0.5),
            "lists": [language.join(["{0}", "{1}"]), language.join(["{0}", "{1}", "{2}", "{3}"])],
        },
    }


def _rules(language: Language, data: SiteData) -> dict[str, Any]:
    return {
        **links_and_formats(language, data.pairs),
        "formFields": pairs_views.FORM_FIELDS,
        "personal": pairs_views.PERSONAL_SETTINGS,
        "boards": [BOARDS, WIDE_BOARDS],
        "levels": LEVELS,
        "limits": {
            "seats": MAX_SEATS,
            "name": MAX_NAME,
            "pupilName": MAX_PUPIL_NAME,
            "shortName": pairs_views.SHORT_NAME,
        },
        "pace": {
            "computerPause": view.COMPUTER_PAUSE,
            "computerMiss": view.COMPUTER_MISS,
            "tapGuard": view.TAP_GUARD,
            "closingGuard": view.CLOSING_GUARD,
        },
        "memory": computer.MEMORY,
        "odds": {pairs: _odds(pairs, language) for pairs in _SIZES},
    }


def _odds(pairs: int, language: Language) -> dict[str, Any]:
    """So that the device need not work them out again."""
    return {
        "mean": language.number(mean_moves(pairs)),
        "chances": [float(f"{float(chance):.4g}") for chance in move_distribution(pairs).values()],
        "starLimits": star_limits(pairs),
        "holdsBack": [known for known in range(pairs) if no_pass(pairs, known)[1]],
    }


def describe_cards(
    theme: Theme, deck: Deck | None, env: Environment, language: Language, languages: Mapping[str, Language]
) -> dict[str, Any]:
    """A theme or a deck, with each side drawn."""
    macros: Any = env.get_template("shared/faces.html").module
    static: Any = env.globals["static"]

    def drawn(side: Side) -> dict[str, str]:
        picture = side.picture and static(side.picture)
        parts = {
            "face": macros.face(side),
            "spoken": macros.spoken(side),
            "voice": side.voice,
            "picture": picture,
        }
        return {name: str(part) for name, part in parts.items() if part}

    title = deck.title if deck else faces.theme_label(theme, language)
    return {
        "id": theme.id,
        "title": title,
        "fileName": _file_name(title or language.text("Your own cards")),
        "sheets": list(map(static, card_files.sheets(theme, language, languages))),
        "graded": theme.graded,
        "wordy": theme.wordy,
        "teaches": theme.teaches,
        "numeric": theme.numeric,
        "hasLongWords": pairs_views.has_long_words(theme, language, languages),
        "sideClasses": pairs_views.side_classes(theme, language, languages),
        "voices": pairs_views.voices(theme),
        "taught": theme.taught,
        "unshared": theme.unshared,
        "printed": theme.printed,
        "pair_keys": theme.pair_keys,
        "recordPrefix": pairs_views.record_prefix(theme, deck),
        # A pair whose sides are alike lists only one.
        "families": [
            [{"id": pair.id, "sides": list(map(drawn, pair.distinct_sides))} for pair in family]
            for family in theme.families
        ],
    }


def _file_name(title: str) -> str:
    """Without what a file system or a header would read as anything but text."""
    words = re.sub(r"""[\\/:*?"'<>|%;.\s\x00-\x1f]+""", " ", title).split()
    return f"{'-'.join(words) or 'pairs'}.html"
