"""The gallery of themes, and a theme's own page."""

from collections.abc import Mapping

from ...decks.themes import Group, Theme


def by_group(themes: Mapping[str, Theme]) -> dict[Group, list[Theme]]:
    """Without the groups that are empty."""
    groups: dict[Group, list[Theme]] = {}
    for theme in themes.values():
        groups.setdefault(theme.group, []).append(theme)
    return groups


def sheets(themes: Mapping[str, Theme]) -> list[str]:
    return sorted({sheet for theme in themes.values() for sheet in theme.sheets})
