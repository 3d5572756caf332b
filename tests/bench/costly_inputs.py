"""The costliest request that we know of each kind. Each is about as large as the service accepts."""

import random
from urllib.parse import quote

from pairs_site.decks.link import MAX_PAIRS, MAX_SIDE, MAX_TITLE, Deck, encode
from pairs_site.editor.draft import MOST_ROWS
from pairs_site.engine.play import MAX_ACTIONS
from pairs_site.wordlists.reading import MAX_BYTES, MAX_LINES, MAX_ROWS
from tests.support import office
from tests.support.forms import HTMX, nonce
from tests.support.site import DATA

from .wire import Request

ROUTES = {page.game or page.layout: quote(page.route) for page in DATA.pages["ar"].values()}


def _form(*parts: tuple[str, bytes]) -> Request:
    """Each part is its Content-Disposition's options, and its bytes."""
    body = b"".join(
        b"--edge\r\nContent-Disposition: form-data; %s\r\n\r\n%s\r\n" % (options.encode(), data)
        for options, data in parts
    )
    headers = HTMX | {"content-type": "multipart/form-data; boundary=edge"}
    return Request(ROUTES["deck"], body + b"--edge--\r\n", headers)


def _typed(**fields: str) -> Request:
    return _form(*((f'name="{name}"', text.encode()) for name, text in fields.items()))


def _file(data: bytes) -> tuple[str, bytes]:
    return 'name="file"; filename="list"', data


def large_deck(seed: int = 0) -> str:
    """Every side is as long as it may be, in letters of four bytes."""
    sides = [f"{seed}.{number}".ljust(MAX_SIDE, "🐈") for number in range(2 * MAX_PAIRS)]
    return encode(Deck("🐈" * MAX_TITLE, tuple(zip(sides[::2], sides[1::2], strict=True))))


def list_of(piece: str, lines: int = MAX_LINES) -> Request:
    line = "x" + piece * ((MAX_BYTES // lines - 3) // len(piece)) + "y"
    return _typed(pairs="\n".join([line] * lines))


def list_and_file() -> Request:
    """Names two columns, so that both parts are read twice: first to see which of them needs that answer."""
    text = (b"a,b;c\t" * 53 + b"\n") * (MAX_BYTES // 330)
    return _form(('name="pairs"', b"x" + text), _file(text), ('name="columns"', b"1-2"))


def full_table() -> Request:
    rows = {f"{field}{n}": f"{field * 55}{n}" for n in range(1, MOST_ROWS) for field in ("a", "b", "use")}
    return _typed(**rows, split="1", offer="use")


def long_sheet() -> Request:
    return _form(
        _file(office.xlsx("".join(office.xlsx_row(f"kata{n}", f"word{n}") for n in range(MAX_ROWS))))
    )


def large_workbook() -> Request:
    """Has 1.5 MB of pupils' marks in its first sheet, and a list in its second."""
    chance = random.Random(0)
    marks = "".join(office.ods_row(*(chance.randbytes(5).hex() for _ in range(5))) for _ in range(35_000))
    pairs = "".join(office.ods_row(f"kata{n}", f"word{n}") for n in range(100))
    return _form(_file(office.ods(marks, pairs)))


def deck_in_the_editor() -> Request:
    return Request(f"{ROUTES['deck']}?deck={large_deck()}")


def longest_move() -> Request:
    body = f"nonce={nonce(0)}" + "&draw=13&draw=13&draw=13&shuffle=1" * (MAX_ACTIONS // 4)
    return Request(f"{ROUTES['cards']}?deck=54", body.encode(), HTMX)
