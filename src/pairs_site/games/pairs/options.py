"""What a link to the pairs game may set, and how settings that clash are settled."""

from collections.abc import Collection

from ...engine.settings import ENGINE, GameSettings, Notice, Option, Scope
from .boards import BOARDS, LEVELS, WIDE_BOARDS

MAX_SEATS = 4
MAX_NAME = 20
MAX_PUPIL_NAME = 40  # A teacher needs the whole name, and in a practice it stands beside no score.
NAME_FIELDS = tuple(f"name{seat}" for seat in range(1, MAX_SEATS + 1))
SENDER = "from"
CHALLENGE_FIELDS = ("deal", "beat", SENDER)
COMFORT = ("reveal", "clock", "engine", *NAME_FIELDS, "sound", "view")
VIEW = Option("view", ("page", "projector", "child"), Scope.PAGE)
TEXT_NAMES = (*NAME_FIELDS, *CHALLENGE_FIELDS, "deck", "pick", "only", "day", "practice")

# A version 1 token names these themes by position and holds no digest for them. Each is listed with the
# digest that it was released with: any other theme, or one of these once edited, goes by its own digest.
FIRST_THEMES = {
    "animals": "9ae35b1fb02b8c21",
    "food": "e559d68306f0bc7b",
    "vehicles": "c906d62b8a45b8e6",
    "numbers": "3f6dd01e28dc4c06",
    "letters": "288396d494179a0a",
    "words": "83a44acd46274024",
    "english": "d55b4ce1bb73691a",
    "dots": "8739e726dafc3fc7",
    "times": "44a535892d4c3319",
}


def options_with(themes: Collection[str], usual: str = "") -> tuple[Option, ...]:
    later = tuple(name for name in themes if name not in FIRST_THEMES)
    withheld = tuple(name for name in FIRST_THEMES if name not in themes)
    return (
        Option("board", tuple(dict.fromkeys(("4x4", *BOARDS, *WIDE_BOARDS, *LEVELS)))),
        Option("players", ("1", "2", "3", "4"), Scope.RULES),
        Option("theme", tuple(FIRST_THEMES), passing=later, usual=usual, withheld=withheld),
        Option("opponent", ("none", "easy", "medium", "hard", "expert"), Scope.RULES),
        Option("reveal", ("1", "2", "4", "tap"), Scope.RULES),
        Option("look", ("off", "on")),  # part of the deal, or a first look would give a challenge away
        Option("faces", ("down", "up")),
        Option("clock", ("on", "off"), Scope.PAGE),
        Option("sound", ("off", "on"), Scope.PAGE),
        VIEW,
        ENGINE,
    )


def is_face_up(settings: GameSettings) -> bool:
    return settings.choices["faces"] == "up" or bool(settings.texts.get("practice"))


def settle_child(settings: GameSettings) -> GameSettings:
    """A child plays alone and face down. She could not read a notice, so she gets none."""
    if settings.choices["view"] != "child":
        return settings
    settings = settings.with_choices(players="1", opponent="none", look="off", faces="down")
    return settings.with_texts(day="", practice="", deal="")


def settle(settings: GameSettings) -> tuple[GameSettings, tuple[Notice, ...]]:
    notices = []
    if settings.texts.get("practice"):
        settings = settings.with_choices(board="4x4", players="1", opponent="none", faces="down")
        settings = settings.with_texts(only="")
    if is_face_up(settings):
        notices += [Notice("face-up")] * (settings.choices["opponent"] != "none")
        settings = settings.with_choices(opponent="none", look="off").with_texts(deal="")

    if int(settings.choices["players"]) == MAX_SEATS and settings.choices["opponent"] != "none":
        settings = settings.with_choices(opponent="none")
        notices.append(Notice("no-seat"))

    longest_name, cause = MAX_NAME, "long-name"
    if settings.texts.get("practice"):
        longest_name, cause = MAX_PUPIL_NAME, "long-pupil-name"
    for field in (*NAME_FIELDS, SENDER):
        if len(name := settings.texts.get(field, "")) > longest_name:
            settings = settings.with_texts(**{field: name[:longest_name].rstrip()})
            notices.append(Notice(cause, field, settings.texts[field]))

    beat = settings.texts.get("beat", "")
    if not (beat.isascii() and beat.isdigit() and len(beat) < 7 and settings.texts.get("deal")):
        settings = settings.with_texts(beat="", **{SENDER: ""})
    return settings, tuple(notices)
