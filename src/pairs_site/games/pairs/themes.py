"""What can be on the cards. The order of a released theme is part of its deals: never change it."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import groupby
from typing import Literal, NamedTuple

Kind = Literal["picture", "word", "id", "en", "number", "dots", "sum", "text"]


class Side(NamedTuple):
    """One card. A picture or word is named by its English message; `id` and `en` fix the word's language."""

    kind: Kind
    text: str


class Pair(NamedTuple):
    id: str
    sides: tuple[Side, Side]


Family = tuple[Pair, ...]  # pairs that could be mistaken for each other; a board takes at most one


@dataclass(frozen=True)
class Theme:
    families: tuple[Family, ...]
    graded: bool = False  # small boards keep to the easy start of the list

    def pool(self, pairs: int) -> tuple[Family, ...]:
        return self.families[: max(10, pairs + 2)] if self.graded else self.families

    @property
    def sides(self) -> list[Side]:
        return list(dict.fromkeys(side for family in self.families for pair in family for side in pair.sides))


_ANIMALS = (
    "cat/lion, dog, cow, monkey, rabbit, panda/bear, frog, elephant, horse, rooster, duck, owl, penguin,"
    "parrot, turtle, snake, fish, octopus, snail, bee, ladybug"
)
_FOOD = (
    "apple/cherries, banana, grapes, watermelon, strawberry, pineapple, coconut, avocado, carrot/chili,"
    "corn, broccoli, eggplant, mushroom, peanuts, bread, cheese, egg, rice, pizza, burger, doughnut,"
    "ice cream, cake, lollipop"
)
_VEHICLES = (
    "car/police car/taxi, bus, ambulance, fire engine, truck, tractor, motor scooter, bicycle, kick scooter,"
    "auto rickshaw, train, tram/cable car, airplane, helicopter, rocket, flying saucer, sailboat, canoe,"
    "ship, skateboard"
)
# Spelt alike in Indonesian and English, so there is nothing to learn.
_LOANWORDS = {"panda", "penguin", "pizza", "burger", "lollipop", "broccoli", "strawberry", "cherries"}


def _families(listing: str) -> list[list[str]]:
    return [family.strip().split("/") for family in listing.split(",")]


def slug(name: str) -> str:
    return name.replace(" ", "-")


def _theme(families: Iterable[Iterable[str]], first: Kind, second: Kind, graded: bool = False) -> Theme:
    """Each name becomes a pair with the two given kinds of side."""
    built = (
        tuple(Pair(slug(name), (Side(first, name), Side(second, name))) for name in family)
        for family in families
    )
    return Theme(tuple(family for family in built if family), graded)


def _times_tables() -> Theme:
    sums = sorted((a * b, a, b) for a in range(2, 10) for b in range(2, 10))
    return Theme(
        tuple(
            tuple(
                Pair(f"{a}x{b}", (Side("sum", f"{a} × {b}"), Side("number", str(product))))
                for _, a, b in same
            )
            for product, same in groupby(sums, key=lambda entry: entry[0])
        )
    )


_THINGS = _families(f"{_ANIMALS},{_FOOD}")

THEMES = {
    "animals": _theme(_families(_ANIMALS), "picture", "picture"),
    "food": _theme(_families(_FOOD), "picture", "picture"),
    "vehicles": _theme(_families(_VEHICLES), "picture", "picture"),
    "numbers": _theme(_families("1,2,3,4,5,6/9,7,8,10,11,12,13,14,15,16,17,18,19,20"), "number", "number"),
    "letters": _theme(_families("A,B,C/G,D,E/F,H,I,J,K,L,M/W,N,O/Q,P,R,S,T,U/V,X,Y,Z"), "text", "text"),
    "words": _theme(_THINGS, "picture", "word"),
    "english": _theme(
        ([name for name in family if name not in _LOANWORDS] for family in _THINGS),
        "id",
        "en",
    ),
    "dots": _theme(([str(n)] for n in range(1, 21)), "number", "dots", graded=True),
    "times": _times_tables(),
}
PICTURES = tuple(name for family in _families(f"{_ANIMALS},{_FOOD},{_VEHICLES}") for name in family)


def deck_theme(pairs: Iterable[tuple[str, str]]) -> Theme:
    return Theme(tuple((Pair(str(n), (Side("text", a), Side("text", b))),) for n, (a, b) in enumerate(pairs)))
