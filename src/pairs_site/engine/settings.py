"""A game's settings: what a link may choose, and what it chose."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from types import MappingProxyType
from typing import NamedTuple
from urllib.parse import urlencode


class Scope(Enum):
    DEAL = auto()  # kept in the token, and changes the random stream
    RULES = auto()  # kept in the token
    PAGE = auto()  # only changes how the game is shown


class Option(NamedTuple):
    """A setting in the link. The first value is the default. Tokens hold positions, so only append."""

    name: str
    values: tuple[str, ...]
    scope: Scope = Scope.DEAL
    passing: tuple[str, ...] = ()  # values that come and go, and so have no position: `digest` pins them
    usual: str = ""  # an owner's own default. Tokens and deals still go by the first value.
    withheld: tuple[str, ...] = ()  # These values keep their positions, but the site does not offer them.

    @property
    def offered(self) -> list[str]:
        return [value for value in (*self.values, *self.passing) if value not in self.withheld]

    @property
    def default(self) -> str:
        return self.usual or self.values[0]


ENGINE = Option("engine", ("auto", "device", "server"), Scope.PAGE)  # for a game that the device can play


class Notice(NamedTuple):
    """Something in the link that could not be used as given."""

    cause: str
    name: str = ""
    value: str = ""


@dataclass(frozen=True)
class GameSettings:
    choices: Mapping[str, str] = field(default_factory=dict)  # a value for each option
    texts: Mapping[str, str] = field(default_factory=dict)  # free text, which travels beside the token

    def __post_init__(self) -> None:
        object.__setattr__(self, "choices", MappingProxyType(dict(self.choices)))
        object.__setattr__(self, "texts", MappingProxyType(dict(self.texts)))

    def with_choices(self, **choices: str) -> "GameSettings":
        return GameSettings({**self.choices, **choices}, self.texts)

    def with_texts(self, **texts: str) -> "GameSettings":
        return GameSettings(self.choices, {**self.texts, **texts})

    def query(self, options: Iterable[Option], /, **changes: str) -> str:
        """The shortest query for these settings. A change to "" drops that setting."""
        defaults = {option.name: option.default for option in options}
        settings = {**self.choices, **self.texts, **changes}
        return urlencode(
            {name: text for name, text in settings.items() if text and text != defaults.get(name)}
        )
