"""Keeps visitors' text out of the server's logs. A query can hold names, a deck, a seat and tokens."""

import logging
import re

from jinja2 import TemplateNotFound, TemplateSyntaxError

WITHHELD = "The message is left out, since it may quote a visitor's text."

# The messages of these errors name code and files, and an owner needs them.
_IMPERSONAL_ERRORS = (
    AttributeError,
    ImportError,
    NameError,
    OSError,
    TemplateNotFound,
    TemplateSyntaxError,
    TypeError,
)
_QUERY = re.compile(r"(\?|%3F).*", re.DOTALL)  # Some chat apps escape the question mark of a link.


def keep_queries_out_of_access_log() -> None:
    """Filters uvicorn's log, which is on by default. Granian's is off, and its lines hold no query."""
    logging.getLogger("uvicorn.access").addFilter(_drop_query)


def _drop_query(record: logging.LogRecord) -> bool:
    if isinstance(record.args, tuple):
        record.args = tuple(_QUERY.sub("", part) if isinstance(part, str) else part for part in record.args)
    return True


def withhold_messages(error: BaseException) -> None:
    """Blanks the message of an error and of those that led to it, such as `KeyError: 'Siti'`.

    Every server logs an error that the app raises. Its kind and its traceback still say what went wrong.
    """
    waiting, seen = [error], set()
    while waiting:
        each = waiting.pop()
        if id(each) in seen:
            continue
        seen.add(id(each))
        waiting += filter(None, (each.__cause__, each.__context__))
        if isinstance(each, BaseExceptionGroup):
            waiting += each.exceptions
        elif not isinstance(each, _IMPERSONAL_ERRORS):
            each.args = (WITHHELD,)
