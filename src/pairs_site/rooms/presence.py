"""Who is there. A browser says so again and again, since a phone that loses its signal says nothing."""

from typing import NamedTuple

from .relay import Entry

# In milliseconds.
LEASE = 15_000  # the script asks every 5 s
PLAIN_LEASE = 70_000  # a page without script reloads at least every 30 s
PARTING_LEASE = 4_000  # from the end of a stream: long enough for a reload


class Presence(NamedTuple):
    until: int
    plain: bool = False  # whether the seat's page works by reloading

    @classmethod
    def read(cls, entry: Entry) -> "Presence":
        until, plain = entry.text.split()
        return cls(int(until), plain == "plain")

    def entry(self, now: int) -> Entry:
        return Entry(now, f"{self.until} {'plain' if self.plain else 'live'}")
