"""The page from which a teacher sends a practice to her class."""

from urllib.parse import urlencode

_LONGEST_FOR_CLASSROOM = 2024  # Google Classroom refuses a link with more characters.


def classroom_address(link: str) -> str:
    """Returns the address at which Google Classroom offers to post the link, or "" if it is too long."""
    if len(link) > _LONGEST_FOR_CLASSROOM:
        return ""
    return f"https://classroom.google.com/share?{urlencode({'url': link})}"
