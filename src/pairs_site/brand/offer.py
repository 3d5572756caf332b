"""What site.toml says the site offers: its themes, its languages, and the pages that it does without."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from typing import Any

from ..decks.themes import DEFAULT_THEME
from ..sources.language_codes import DEFAULT
from ..sources.nearest import nearest
from ..sources.overlay import BadFile


@dataclass(frozen=True, kw_only=True)
class Offer:
    theme: str = DEFAULT_THEME
    themes: tuple[str, ...] = ()  # empty for all
    languages: tuple[str, ...] = ()  # empty for all
    without: tuple[str, ...] = ()
    on_device: bool = True  # It says whether a browser may play by itself.
    lines: Mapping[str, int] = field(default_factory=dict)  # on which each field stands

    @classmethod
    def read(cls, fields: Mapping[str, Any], text: str) -> "Offer":
        starts = re.finditer(r"""^[ \t]*["']?(\w+)["']?[ \t]*=""", text, re.MULTILINE)
        languages = [str(code).strip() for code in fields.get("languages", ())]
        themes = tuple(dict.fromkeys(str(name).strip().lower() for name in fields.get("themes", ())))
        if "themes" in fields and not themes:
            raise BadFile("themes must name at least one theme; remove the line to offer them all", "themes")
        return cls(
            theme=fields.get("theme", themes[0] if themes else DEFAULT_THEME).strip().lower(),
            themes=themes,
            languages=(DEFAULT, *languages) if "languages" in fields else (),
            without=tuple(str(key).strip().lower() for key in fields.get("without", ())),
            on_device=fields.get("on_device", True),
            lines={start[1]: text.count("\n", 0, start.start()) + 1 for start in starts},
        )

    def check(self, *, themes: Collection[str], languages: Collection[str], pages: Collection[str]) -> None:
        for name, written, choices in (
            ("themes", self.themes, themes),
            ("theme", [self.theme], self.themes or themes),
            ("languages", self.languages, languages),
            ("without", self.without, pages),
        ):
            for value in written:
                if name in self.lines and value not in choices:
                    cause = (
                        f"{name} cannot be {value!r}; the nearest is {nearest(value, choices)!r}, "
                        f"and the choices are {', '.join(choices)}"
                    )
                    raise BadFile(f"line {self.lines[name]}: {cause}")
