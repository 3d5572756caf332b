"""What a race's projector shows, as plain values for its templates."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ..pages.views.fitting import text_classes
from .names import without_number
from .records import ANIMALS, Phase, Seat
from .room_view import RoomView
from .standings import Standing, standing_of

_COUNTDOWN = 3000  # milliseconds
_PODIUM_PLACES = 3
_TRACK_STEPS = 20  # The style sheet has a rule for each, since a page may have no inline style.
_LAYOUTS = (4, 8, 16, 28, 40, 60)  # It also has a layout for a class of up to each of these sizes.


class ClassProgress(NamedTuple):
    found: int
    total: int


class ShownName(NamedTuple):
    """A name that does not fit is cut in its stem, so that namesakes can still be told apart."""

    stem: str
    number: str
    classes: str  # They give its width and its script, as those of a card's text do.


def shown_name(seat: Seat) -> ShownName:
    stem = without_number(seat.name)
    return ShownName(stem, seat.name[len(stem) :], text_classes(seat.name))


def animal_picture(view: RoomView, seat: Seat) -> str:
    """Each room starts elsewhere in the list, so that the first to join is not always the cat."""
    first = sum(view.key.code.encode())
    return f"vendor/noto/{ANIMALS[(first + seat.animal) % len(ANIMALS)]}.svg"


def layout_for(view: RoomView) -> int:
    return next((most for most in _LAYOUTS if len(view.room.seats) <= most), _LAYOUTS[-1])


def track_step(view: RoomView, standing: Standing) -> int:
    return _TRACK_STEPS * standing.pairs // view.game.setup.pairs


def is_counting_down(view: RoomView) -> bool:
    room = view.room
    return room.phase is Phase.PLAYING and room.epoch == view.epoch and view.now < room.started + _COUNTDOWN


def pairs_by_pupil(view: RoomView) -> dict[str, int]:
    return {pupil.pupil_id: standing_of(view, pupil).pairs for pupil in view.room.roster if not pupil.removed}


def class_progress(view: RoomView, pairs: Mapping[str, int]) -> ClassProgress:
    """What a pupil found before she left still counts, and the class does not have to find the rest."""
    found = sum(pairs.values())
    to_find = sum(view.game.setup.pairs - pairs[seat.pupil_id] for seat in view.room.seats)
    return ClassProgress(found, found + to_find)


def podium(ranked: Sequence[Standing]) -> list[tuple[int, list[Standing]]]:
    """Returns each place that somebody has reached, with those who share it."""
    steps = []
    for place in range(1, _PODIUM_PLACES + 1):
        if winners := [each for each in ranked if each.place == place]:
            steps.append((place, winners))
    return steps
