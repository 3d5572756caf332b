"""Each is above what a school behind one address brings. docs/service.md lists them."""

from ..games.pairs.options import MAX_NAME, MAX_SEATS

NAME = MAX_NAME  # characters
TURN_SEATS = MAX_SEATS
RACE_SEATS = 60

ROOMS = 2000  # in one relay
IDLE = 3 * 3600  # seconds after which the relay forgets a room

# Each worker counts these by itself.
STREAMS = 2000
STREAMS_FROM_AN_ADDRESS = 1500
STREAMS_OF_A_SEAT = 4
WATCHERS = 100  # streams in one room that have no seat
OPENINGS, OPENINGS_PERIOD = 500, 3600  # rooms from one address, in so many seconds
GUESSES, GUESSES_PERIOD = 600, 600  # wrong codes, likewise
