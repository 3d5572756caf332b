"""Seats people, lets them leave, and removes them."""

from collections import Counter

from ...engine.game import Refused
from .. import limits
from ..names import distinct, is_typed_form_of, looks_alike, read_name
from ..records import ANIMALS, Phase, Removal, Room, Seat
from ..room_view import RoomView

_REMOVALS_KEPT = 10


def join(view: RoomView, typed: str) -> Room:
    """Seats a guest. Between games it also gives a seat its first name, or another."""
    room = view.room
    if view.hosts_a_race:
        return room
    if view.seat and (room.phase is Phase.PLAYING or not typed.strip()):
        return room
    if not view.seat and view.why_no_entry:
        raise Refused(view.why_no_entry)
    name = read_name(typed)
    for removal in room.removed:
        if looks_alike(name, removal.name) and _still_bars_its_name(view, removal):
            raise Refused("barred")
    if view.race:
        return _seated_in_race(view, _pupil_named(view, name))
    return _seated(view, Seat(view.viewer, name))


def remove(view: RoomView, pupil_id: str) -> Room:
    """Lets the viewer leave, or takes another's name off every shared screen."""
    if pupil_id == view.viewer:
        return _unseated(view, view.viewer)
    seat = view.room.seat_of_pupil(pupil_id)
    if seat is None:
        return _removed_from_results(view, pupil_id)
    if view.may_remove(seat):
        return _with_removal(view, _unseated(view, seat.id), seat, was_seated=True)
    if not view.hosting:
        raise Refused("host")
    return view.room


def undo_removal(view: RoomView, pupil_id: str) -> Room:
    if not view.hosting:
        raise Refused("host")
    room = view.room
    removal = room.removal_of_pupil(pupil_id)
    if removal is None:
        return room
    if removal.was_seated:
        if room.has_come_back(removal):
            return room
        if cause := view.why_no_seat(removal.id):
            raise Refused(cause)
        room = _seated(view, removal.seat)
    room = room._replace(removed=tuple(each for each in room.removed if each != removal))
    return _marked(room, pupil_id, removed=False)


def lock_or_unlock(view: RoomView, seen: str) -> Room:
    """Switches the door. `seen` is its count as the host's page showed it."""
    if not view.hosting:
        raise Refused("host")
    room = view.room
    return room._replace(door=room.door + 1) if seen == str(room.door) else room


def _still_bars_its_name(view: RoomView, removal: Removal) -> bool:
    if removal.epoch != view.epoch and view.now >= view.epoch + 1000 * limits.BARRED:
        return False  # It was made before this epoch, whatever the clock said then.
    return view.now < removal.barred_until


def _pupil_named(view: RoomView, name: str) -> Seat:
    """Tells by the name which child has the phone, since several may share one in a round."""
    is_running = view.room.phase is Phase.PLAYING
    earlier = [pupil for pupil in view.room.roster if pupil.id == view.viewer]
    for pupil in earlier:
        if is_typed_form_of(name, pupil.name):  # Leaving and coming back must not give a clean score.
            return pupil._replace(name=pupil.name if is_running else name, removed=False)
    for pupil in earlier:
        if pupil.removed and is_running:  # She was asked for a better name, and her game goes on.
            return pupil._replace(name=name, removed=False)
    animal = view.seat.animal if view.seat else _rarest_animal(view.room)
    return Seat(view.viewer, name, _next_sharer(view.room, view.viewer), animal)


def _next_sharer(room: Room, seat_id: str) -> int:
    return max((pupil.sharer + 1 for pupil in room.roster if pupil.id == seat_id), default=0)


def _rarest_animal(room: Room) -> int:
    wearers = Counter(seat.animal for seat in {*room.seats, *room.roster})
    return min(range(len(ANIMALS)), key=lambda animal: wearers[animal])


def _seated_in_race(view: RoomView, pupil: Seat) -> Room:
    """A removed pupil's game goes on under her new name. The old name keeps a line in the host's file."""
    room = _seated(view, pupil)
    if room.phase is not Phase.PLAYING or len(room.roster) >= limits.ROSTER:
        return room
    for before in view.room.roster:
        if before.pupil_id == pupil.pupil_id and before.removed and before.name != pupil.name:
            return _on_roster(room, before._replace(sharer=_next_sharer(room, before.id)))
    return room


def _seated(view: RoomView, wanted: Seat) -> Room:
    room = view.room
    is_racing = view.race and room.phase is Phase.PLAYING
    taken = [each.name for each in room.seats if each.id != wanted.id]
    if is_racing:
        taken += [each.name for each in room.roster if each.pupil_id != wanted.pupil_id]
    seat = wanted._replace(name=distinct(wanted.name, taken))
    # A seat that is there already keeps its place in the order.
    seats = {each.id: each for each in (*room.seats, seat)}
    removals = [each for each in room.removed if (each.id, each.name) != (seat.id, wanted.name)]
    room = room._replace(seats=tuple(seats.values()), removed=tuple(removals))
    return _on_roster(room, seat) if is_racing else room


def _on_roster(room: Room, pupil: Seat) -> Room:
    roster = {each.pupil_id: each for each in (*room.roster, pupil)}
    if len(roster) > limits.ROSTER:
        raise Refused("full")
    return room._replace(roster=tuple(roster.values()))


def _unseated(view: RoomView, seat_id: str) -> Room:
    room = view.room._replace(seats=tuple(seat for seat in view.room.seats if seat.id != seat_id))
    if view.taking_turns and not room.seats:
        return room._replace(phase=Phase.LOBBY, players=())
    return room


def _removed_from_results(view: RoomView, pupil_id: str) -> Room:
    """A pupil who has left, or has taken another name, is still on the podium under this one."""
    if not view.hosts_a_race:
        return view.room
    for pupil in view.room.roster:
        if pupil.pupil_id == pupil_id and not pupil.removed:
            return _with_removal(view, view.room, pupil, was_seated=False)
    return view.room


def _with_removal(view: RoomView, room: Room, seat: Seat, *, was_seated: bool) -> Room:
    # Whoever was only offline may be coming back on another phone, so her name is not barred.
    barred_until = 0 if view.is_away(seat) else view.now + 1000 * limits.BARRED
    removal = Removal(seat.id, seat.name, barred_until, view.epoch, seat.sharer, seat.animal, was_seated)
    room = room._replace(removed=(*room.removed, removal)[-_REMOVALS_KEPT:])
    return _marked(room, seat.pupil_id, removed=True)


def _marked(room: Room, pupil_id: str, *, removed: bool) -> Room:
    """Hides a name in this round's results, or shows it again."""

    def mark(seats: tuple[Seat, ...]) -> tuple[Seat, ...]:
        return tuple(seat._replace(removed=removed) if seat.pupil_id == pupil_id else seat for seat in seats)

    room = room._replace(players=mark(room.players))
    roster = mark(room.roster)
    if roster == room.roster:
        return room
    return room._replace(roster=roster, amendments=room.amendments + 1)
