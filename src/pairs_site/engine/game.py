"""The protocol that every game follows."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from enum import Enum, auto
from functools import cached_property
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar
from urllib.parse import urlencode

from .stream import Dealer

State = TypeVar("State")
Action = tuple[str, str]  # the name and value of the button that was pressed


class Refused(Exception):
    """A request that cannot be served. Templates turn `cause` into a message."""

    def __init__(self, cause: str) -> None:
        super().__init__(cause)
        self.cause = cause


class Scope(Enum):
    DEAL = auto()  # kept in the token, and changes the random stream
    RULES = auto()  # kept in the token
    PAGE = auto()  # only changes how the game is shown


class Option(NamedTuple):
    """A setting in the link. The first value is the default. Tokens hold positions, so only append."""

    name: str
    values: tuple[str, ...]
    scope: Scope = Scope.DEAL


class Notice(NamedTuple):
    """Something in the link that could not be used as given."""

    cause: str
    name: str = ""
    value: str = ""


class Game(ABC, Generic[State]):
    """A game's pure rules under one choice of settings. States are immutable."""

    name: ClassVar[str]
    options: ClassVar[tuple[Option, ...]] = ()
    text_names: ClassVar[tuple[str, ...]] = ()  # free-text settings, which travel beside the token
    actions: ClassVar[frozenset[str]]
    words: ClassVar[tuple[str, ...]] = ()  # messages that the rules name and the catalogs translate

    def __init__(self, choices: Mapping[str, str], texts: Mapping[str, str]) -> None:
        self.choices = {option.name: option.values[0] for option in self.options} | dict(choices)
        self.texts = dict(texts)
        self.notices: list[Notice] = []
        self.digest = b""  # of any free text that the deal depends on
        self.embeddable = False  # whether other sites may show the page in a frame

    @abstractmethod
    def start(self, dealer: Dealer) -> State:
        """The state before the first action. Its view is cached, so it must not depend on the dealer."""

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

    def running(self, state: State) -> bool:
        """Whether the clock runs."""
        return False

    @classmethod
    def figures(cls) -> Mapping[str, Any]:
        """Numbers for the content pages."""
        return {}

    def query(self, **changes: str) -> str:
        """The shortest query for these settings. A change to "" drops that setting."""
        defaults = {option.name: option.values[0] for option in self.options}
        settings = self.choices | self.texts | changes
        return urlencode(
            {name: text for name, text in settings.items() if text and text != defaults.get(name)}
        )

    @cached_property
    def packed_settings(self) -> bytes:
        kept = [option for option in self.options if option.scope is not Scope.PAGE]
        positions = [option.values.index(self.choices[option.name]) for option in kept]
        name = self.name.encode()
        return bytes([len(name), *name, len(self.digest), *self.digest, len(positions), *positions])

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
