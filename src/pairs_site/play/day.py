"""Says which date a link to the day's game means."""

from datetime import UTC, date, datetime, timedelta, timezone
from urllib.parse import parse_qsl

from ..engine.link import Link, read_link
from ..engine.settings import Notice
from ..games.pairs.day import read_date

_JAKARTA = timezone(timedelta(hours=7))
_FIRST_ON_EARTH = timezone(timedelta(hours=14))


def now() -> datetime:
    return datetime.now(UTC)


def dated_link(link: Link, query: str) -> Link:
    """Puts today's date in place of "today", or of a date that cannot be played. `query` is the link's."""
    asked = link.game.texts.get("day")
    if not asked or _has_begun(asked):
        return link
    own = dict(parse_qsl(query, keep_blank_values=True)).get("local", "")  # It is the player's own date.
    today = own if _has_begun(own) else today_in_jakarta()
    game, notices = read_link(type(link.game), f"{query}&day={today}")
    if asked != "today":
        notices = (Notice("day-to-come" if read_date(asked) else "no-such-day", "day", asked), *notices)
    return Link(game, notices)


def today_in_jakarta() -> date:
    return _date_in(_JAKARTA)


def _has_begun(text: str) -> bool:
    day = read_date(text)
    return day is not None and day <= _date_in(_FIRST_ON_EARTH)


def _date_in(zone: timezone) -> date:
    return now().astimezone(zone).date()
