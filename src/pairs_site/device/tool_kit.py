"""What the device plays a related tool from, beside its rules: its macros with a language's words."""

from typing import Any

from jinja2 import Environment

from ..engine.game import Game
from ..pages.language import Language
from .kit import links_and_formats
from .macros import MacroExporter


def rules_of(game: str) -> str:
    """The static file. A game that has none plays by the service alone."""
    return f"js/rules/{game}.js"


def make_tool_kit(env: Environment, language: Language, game: type[Game[Any]]) -> dict[str, Any]:
    """Raises `Unsupported` if an operator's template goes beyond what the device can draw."""
    own = f"games/{game.name}.html"
    exporter = MacroExporter(env, language, {option.name for option in game.options})
    macros = exporter.export(
        {
            "shared/game.html": ("token_and_news", "notice_line", "share_link", "new_game_button"),
            "device/notes.html": ("taken_over", "link_to_share"),
            own: (
                "board",
                "update",
                "say",
                "settings",
                *{"links"} & vars(env.get_template(own).module).keys(),
            ),
        }
    )
    return {"macros": {"links": macros["share_link"], **macros}, **links_and_formats(language, game)}
