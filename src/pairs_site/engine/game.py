"""The protocol that every game follows."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any, ClassVar, Generic, Self, TypeVar
from urllib.parse import urlencode

from .settings import GameSettings, Notice, Option, Scope
from .stream import Dealer

State = TypeVar("State")
Action = tuple[str, str]  # the name and value of the button that was pressed

NO_POSITION = 255  # in a token, for one of an option's passing values


class Refused(Exception):
    """A request that cannot be served. Templates turn `cause` into a message."""

    def __init__(self, cause: str) -> None:
        super().__init__(cause)
        self.cause = cause


class Game(ABC, Generic[State]):
    """A game's pure rules under one choice of settings. Neither it nor its states ever change."""

    name: ClassVar[str]
    options: ClassVar[tuple[Option, ...]] = ()
    text_names: ClassVar[tuple[str, ...]] = ()  # the settings that are free text
    one_off: ClassVar[tuple[str, ...]] = ()  # the settings that "play again" leaves behind
    comfort: ClassVar[tuple[str, ...]] = ("engine",)  # the settings that may change while a game goes on
    actions: ClassVar[frozenset[str]]
    settings_in_form: ClassVar[bool] = False  # a plain post may hold other settings, which start afresh

    digest: bytes = b""  # of whatever the deal depends on that has no position in an option
    shared_deal: str = ""  # the code of a deal that the link fixes, so that others get the same one
    carried: Any = None  # that deal itself, if the code holds it and so needs no secret
    occasion: str = ""  # such as a date: the shared deal then needs no code, but follows from the secret
    opens_dealt: bool = False  # the first page shows the deal, and so is another for each visitor
    board_only: bool = False  # the page shows nothing else, and so other sites may frame it
    unlisted: bool = False  # the page holds a user's own text, which search engines must not list

    def __init__(self, settings: GameSettings) -> None:
        defaults = {option.name: option.default for option in self.options}
        self.settings = GameSettings({**defaults, **settings.choices}, settings.texts)
        self.choices, self.texts = self.settings.choices, self.settings.texts

    @classmethod
    def with_themes(cls, themes: Mapping[str, Any], usual: str = "") -> type[Self]:
        """The game as a site with these themes offers it. `usual` is the one that it opens with."""
        return cls

    @classmethod
    def with_implied(cls, query: str) -> str:
        """Returns a link's query with any setting whose default depends on another."""
        return query

    @classmethod
    def settle(cls, settings: GameSettings) -> tuple[GameSettings, tuple[Notice, ...]]:
        """A link's settings without those that clash, and a notice for each."""
        return settings, ()

    @abstractmethod
    def start(self, dealer: Dealer) -> State:
        """The state before the first action. Unless `opens_dealt`, its view must not depend on the dealer."""

    @abstractmethod
    def act(self, state: State, action: Action, dealer: Dealer) -> State:
        """The next state: `state` itself if the action is idle now; `Refused` if it never makes sense."""

    @abstractmethod
    def pack(self, state: State) -> bytes:
        """What the token holds. Anyone can read it, so it must be bounded and hide nothing."""

    @abstractmethod
    def unpack(self, data: bytes, dealer: Dealer) -> State: ...

    @abstractmethod
    def view(self, trail: Sequence[State], whole: bool) -> Any:
        """What templates may show of the last state; `trail` is the token's state, then one per action.

        Unless `whole`, it need only cover what changed anywhere along the trail.
        """

    def seen(self, state: State) -> Any:
        """The state as its script in scripts/rules/ holds it, for JSON. None while it hides anything."""
        return None

    def as_it_was(self, digest: bytes) -> Self:
        """This game when it had that digest. Raises `Refused("changed")` if that cannot be told."""
        if digest != self.digest:
            raise Refused("changed")
        return self

    def running(self, state: State) -> bool:
        """Whether the clock runs."""
        return False

    def unfinished(self, state: State) -> bool:
        """Whether there is something to come back to, so that the browser keeps it beyond the tab."""
        return self.running(state)

    @classmethod
    def figures(cls) -> Mapping[str, Any]:
        """Numbers for the content pages."""
        return {}

    def query(self, **changes: str) -> str:
        """The shortest query for these settings. A change to "" drops that setting."""
        return self.settings.query(self.options, **changes)

    def query_with(self, name: str, value: str) -> str:
        return self.query(**{name: value})

    def next_query(self, **changes: str) -> str:
        """The query of another game like this one."""
        return self.query(**dict.fromkeys(self.one_off, "") | changes)

    @cached_property
    def packed_settings(self) -> bytes:
        chosen = ((option, self.choices[option.name]) for option in self.kept_options())
        positions = [
            option.values.index(value) if value in option.values else NO_POSITION for option, value in chosen
        ]
        name = self.name.encode()
        return bytes([len(name), *name, len(self.digest), *self.digest, len(positions), *positions])

    @classmethod
    def kept_options(cls) -> list[Option]:
        """Those that a token holds."""
        return [option for option in cls.options if option.scope is not Scope.PAGE]

    @cached_property
    def deal_context(self) -> bytes:
        # Defaults are left out, so that a new option keeps the old deals.
        chosen = {
            option.name: self.choices[option.name]
            for option in self.options
            if option.scope is Scope.DEAL and self.choices[option.name] != option.values[0]
        }
        return f"{self.name}?{urlencode(chosen)}#{self.digest.hex()};".encode()


def index(text: str, bound: int) -> int:
    """An action's value as a number below `bound`."""
    if text.isascii() and text.isdigit() and len(text) < 10 and (number := int(text)) < bound:
        return number
    raise Refused("action")
