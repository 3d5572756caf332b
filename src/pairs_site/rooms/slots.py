"""The names under which the relay holds the parts of a room."""

LINK_SLOT = "link"  # Its rank is the epoch, which is the time at which the room came into the relay.
PLAN_SLOT = "plan"
ROOM_SLOT = "room"
REQUESTS_SLOT = "requests"


def game_slot(owner: str) -> str:
    return f"game {owner}"


def presence_slot(seat_id: str) -> str:
    return f"here {seat_id}"


def outcome_slot(round: int) -> str:
    return f"outcome {round}"
