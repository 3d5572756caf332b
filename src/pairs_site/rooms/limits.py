"""Each is above what a school behind one address brings. docs/reference/limits.md lists them."""

from ..games.pairs.options import MAX_NAME, MAX_SEATS

NAME = MAX_NAME  # characters
TURN_SEATS = MAX_SEATS
RACE_SEATS = 60

ROSTER = 80  # in one round, with those who have left
ROUNDS_KEPT = 50  # for their results
BARRED = 600  # seconds for which a name that was removed cannot come back
SEAT_REQUESTS = 6  # that wait for an answer in one room, so that they cannot fill the projector
SEAT_REQUEST_LIFE = 300  # seconds for which a request waits, and then for which its answer holds

ROOMS = 2000  # in one relay
IDLE = 3 * 3600  # seconds after which the relay forgets a room
UNUSED = 600  # the same, if nobody has joined it; a room that is idle this long also gives way to a new one

# Each worker counts these by itself.
STREAMS = 2000
STREAMS_FROM_AN_ADDRESS = 1500
STREAMS_OF_A_SEAT = 4
WATCHERS = 100  # streams in one room that have no seat
OPENINGS, OPENINGS_PERIOD = 500, 3600  # rooms from one address, in so many seconds
GUESSES, GUESSES_PERIOD = 600, 600  # wrong codes, likewise, before each code must wait
GUESS_WAIT, GUESSES_WAITING = 3, 60  # seconds, and how many codes of an address may wait at once
