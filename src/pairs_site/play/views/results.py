"""What the page of the class's results must know before it reads a link."""

from collections.abc import Mapping
from typing import Any

from ...decks.themes import Theme
from ...games.pairs.result_link import cards_id
from ...pages.language import Language
from ...pages.views import faces


def themes_in_words(
    themes: Mapping[str, Theme], language: Language, languages: Mapping[str, Language]
) -> dict[str, dict[str, Any]]:
    """Returns each theme's query, title and words, under the id that a result names it by."""
    described = {}
    for theme in themes.values():
        pairs = []
        for pair in theme.listed:
            words = [faces.words(side, language, languages) for side in pair.sides]
            pairs.append(list(dict.fromkeys(words)))
        described[cards_id(theme.id, theme.pair_keys)] = {
            "query": f"theme={theme.id}",
            "title": faces.theme_label(theme, language),
            "pairs": pairs,
        }
    return described


def name_labels(languages: Mapping[str, Language]) -> list[str]:
    """Returns how the line with the pupil's name begins, in each language that she may have used."""
    return [f"{language.text('Name')}:" for language in languages.values()]
