"""What each cause of a refusal means in HTTP. templates/rooms/trouble.html has the words."""

MAY_PASS = ("lost", "relay", "rooms", "openings", "streams", "elsewhere")  # so the script tries again

_CAUSES = {
    403: ("host", "turn", "barred", "claim", "seat-refused"),
    404: ("lost", "link", "code"),
    409: ("elsewhere", "closed", "started", "full", "few", "early", "nobody-to-agree", "unanswered"),
    413: ("size",),
    429: ("guesses", "openings", "streams", "seat-requests"),
    503: ("relay", "rooms"),
}


def status_of(cause: str) -> int:
    return next((status for status, causes in _CAUSES.items() if cause in causes), 400)
