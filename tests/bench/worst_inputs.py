"""The costliest requests that we know of. `share` scales each from nothing to the largest that is read."""

import random
from contextlib import closing
from http.client import HTTPConnection
from typing import NamedTuple
from urllib.parse import quote, urlencode

from pairs_site.decks.link import MAX_PAIRS, MAX_SIDE, Deck, encode
from pairs_site.editor.draft import MOST_ROWS
from pairs_site.engine.play import MAX_ACTIONS
from pairs_site.wordlists.files import MAX_OFFICE_BYTES
from pairs_site.wordlists.reading import MAX_BYTES, MAX_LINES, MAX_ROWS
from tests.support.decks import marks
from tests.support.forms import FORM, HTMX, nonce
from tests.support.pairs import solution
from tests.support.site import DATA

ROUTES = {page.game or page.layout: quote(page.route) for page in DATA.pages["ar"].values()}
EDITOR = ROUTES["deck"]
MULTIPART = {"content-type": "multipart/form-data; boundary=edge"}
_QUERY, _HEADER, _POST = 16_000, 16_000, 6 * MAX_BYTES - 1000

# Each is repeated to fill one line, and to fill each of many lines.
_PIECES = [
    *('"', '" ', ',"', '"",', '"a",', "“", " “a", "„“ ", "*", " *a", "*a* ", "-", "-=", "- ", "a-"),
    *("a,", "a\t", "a;b,", "a|b;c=d:e,", "1,", "1:", "a = ", "a  ", "ab - ab, ", "a/", "\t", "\t "),
    *("(", " (a", ",", "<", "="),
    *("abc=d;", "abc=d\t", "\ta<br>", "<a", "&amp;", "[sound:", "|-", ".", " # ", "ab: ....", "[1/1, 1:11"),
    *("🐱", "🐱 ", "a🐱", "?", "\ufffd", "1\u20e3", "ال", "\u0301\u0316", "\u0f73", "\u0f81\u0344", "ﷺ", "&"),
]  # fmt: skip


class Ask(NamedTuple):
    address: str
    body: bytes | None = None  # makes it a post
    headers: dict[str, str] = {}  # noqa: RUF012


def send(port, ask):
    """To a server on loopback. Returns the status, or 0 if the server hung up before it had read all."""
    with closing(HTTPConnection("127.0.0.1", port)) as connection:
        try:
            connection.request("GET" if ask.body is None else "POST", *ask)
            answer = connection.getresponse()
            answer.read()
        except ConnectionError:
            return 0
    return answer.status


def large_deck(seed=0, pairs=MAX_PAIRS):
    """The most text that a link can unpack to: every side is as long as it may be, in 4-byte letters."""
    sides = [f"{seed}.{number}".ljust(MAX_SIDE, "🐈") for number in range(2 * pairs)]
    return encode(Deck("🐈" * MAX_SIDE, tuple(zip(sides[::2], sides[1::2], strict=True))))


def _form(*parts):
    """Each part is its Content-Disposition's options, and its bytes."""
    body = b"".join(
        b"--edge\r\nContent-Disposition: form-data; %s\r\n\r\n%s\r\n" % (options.encode(), data)
        for options, data in parts
    )
    return Ask(EDITOR, body + b"--edge--\r\n", MULTIPART)


def _typed(**fields):
    return _form(*((f'name="{name}"', text.encode()) for name, text in fields.items()))


def _file(data, name="a.csv"):
    return _form((f'name="file"; filename="{name}"', data))


def _lists(share):
    size = int(share * MAX_BYTES)
    for piece in _PIECES:
        for count in (1, int(share * 120), int(share * MAX_LINES)):
            line = "x" + piece * ((size // count - 3) // len(piece)) + "y"
            shape = "one line" if count == 1 else "long lines" if count <= share * 120 else "many lines"
            yield f"a list of {piece!a}, {shape}", _typed(pairs="\n".join([line] * count))
    yield "a list of marks", _typed(pairs=marks(size - 1))
    yield "a list of marks parted by soft hyphens", _typed(pairs=marks(size // 2 - 1).replace("", "\xad"))
    yield "a list of blank lines", _typed(pairs="\n" * size)
    yield "a list of ruled lines", _typed(pairs="---\n" * (size // 4))
    yield "a list of joined cells", _typed(pairs='"a\nb"\n' * int(share * MAX_ROWS))
    yield "a list of repeats", _typed(pairs=f"{'a' * 60} = {'b' * 60}\n" * int(share * MAX_ROWS))
    yield "a list of names of columns", _typed(pairs=("kata,arti," * 15 + "\n\n") * int(share * MAX_ROWS))
    lines = int(share * MAX_ROWS)
    yield "a list of faults", _typed(pairs="a = b\n" * (lines // 2) + f"{'c' * 100}\n" * (lines // 2))
    yield "a list of shared sides", _typed(pairs="".join(f"a{n} = b\n" for n in range(lines)))
    yield (
        "a list on alternate lines",
        _typed(pairs="".join(f"a{n}\n" for n in range(lines)), separator="lines"),
    )
    wide = "".join("\t".join(f"{side}{n}" for side in "abcdefgh") + "\n" for n in range(lines // 2))
    yield "lists side by side", _typed(pairs=wide, columns="both")
    rng = random.Random(0)
    yield (
        "the largest QR code",
        _typed(pairs="\n".join(rng.randbytes(27).hex() for _ in range(int(share * 18)))),
    )


def _forms(share):
    size, most = int(share * _POST), int(share * MAX_BYTES)
    for field in ("title", "pairs", "a1", "separator", "state", "choose"):
        yield f"{field} of marks", _typed(**{field: marks(size // 2)})
        yield f"{field} of quotes", _typed(**{field: '"' * size})
    for piece in ("a", "\u0f81\u0344", '";'):
        words = "\n".join(f"{piece * 25}{n} = x{n}{piece * 25}" for n in range(int(share * MAX_PAIRS)))
        yield (
            f"pictures for {piece!a}",
            _typed(pairs=words, offer="use", picture="🦆 bebek", find=marks(size // 4)),
        )
    sides = [f"{letter}{n}" for n in range(1, int(share * MOST_ROWS)) for letter in "ab"]
    yield "lines pasted into every side", _typed(**{side: f"1\t{side}\tx\n2\ty\t{side}" for side in sides})
    yield "a form of escapes", Ask(EDITOR, b"pairs=" + b"%FFa" * (size // 4), FORM)
    yield "a form of per cent signs", Ask(EDITOR, b"pairs=" + b"%" * size, FORM)
    yield "a form of parted escapes", Ask(EDITOR, b"pairs=" + b"%41%" * (size // 4), FORM)
    yield "a form of escapes among letters", Ask(EDITOR, b"pairs=" + "é%41".encode() * (size // 5), FORM)
    yield "a form of empty fields", Ask(EDITOR, b"&" * size, FORM)
    yield "a part's long header", _file(b"a,b", '";' * (size // 2))
    yield "parts with long headers", _form(*[('a="b";' * 600, b"")] * int(share * 32))
    yield "a file's long name", _file(b"\0", marks(int(share * 2000)))
    upload = int(share * MAX_OFFICE_BYTES)
    yield "a file of near boundaries", _file(b"\r\n--edg" * (upload // 8))
    yield "line breaks before a form", Ask(EDITOR, b"\r\n" * (upload // 2), MULTIPART)
    yield "a header as long as a workbook", _file(b"a,b", "a" * upload)
    yield "a form of presses", _form(*[('name="choose"', b"columns:1" * (upload // 540))] * 60)
    rows = {
        f"{field}{n}": f"{field * 55}{n}"
        for n in range(1, int(share * MOST_ROWS))
        for field in ("a", "b", "use")
    }
    yield "a full table", _typed(**rows, split="1", offer="use")
    for name, piece in {"short lines": b"\xe9\n", "high bytes": b"\xe9a", "zeros": b"a\0\0"}.items():
        yield f"a full file of {name}", _file(piece * (most // len(piece)))
        yield f"too large a file of {name}", _file(piece * (size // len(piece)))
    both = b"a,b;c\t" * 53 + b"\n"
    yield (
        "a full list and a full file",
        _form(
            ('name="pairs"', b"x" + both * (most // 330)), ('name="file"; filename="a"', both * (most // 330))
        ),
    )


def _heads(share):
    query, header = int(share * _QUERY), int(share * _HEADER)
    for page in ("pairs", "print", "deck"):
        for name in ("theme", "name1", "deal", "deck"):
            yield f"{page}?{name}= marks", Ask(f"{ROUTES[page]}?{name}={quote(marks(query // 6))}")
        yield f"{page}?theme= ligatures", Ask(f"{ROUTES[page]}?theme={quote('ﷺ' * (query // 9))}")
        yield f"{page} with many fields", Ask(f"{ROUTES[page]}?{'a=1&' * (query // 4)}")
    yield "a query of 2 MB", Ask(f"/?board={quote(marks(int(share * 330_000)))}")
    yield "a long path", Ask("/a" * (query // 2))
    yield "a long redirect", Ask("/en?" + "<" * query)
    yield "a long Accept-Encoding", Ask("/", headers={"accept-encoding": "a;q=x," * (header // 6)})
    yield "an Accept-Encoding of 2 MB", Ask("/", headers={"accept-encoding": "a;q=x," * int(share * 330_000)})
    yield "a long If-None-Match", Ask("/", headers={"if-none-match": '"' * header})
    yield "a long Content-Type", Ask(EDITOR, b"", {"content-type": 'a;b="' + ";" * header})


def _decks(share):
    deck = large_deck(pairs=int(share * MAX_PAIRS))
    names = urlencode({f"name{seat}": "🐈" * 20 for seat in range(1, 5)})
    yield "a deck on the board", Ask(f"{ROUTES['pairs']}?deck={deck}&board=6x6&players=4&{names}")
    yield "a deck on the projector", Ask(f"{ROUTES['pairs']}?deck={deck}&board=6x6&view=projector")
    yield "a deck on paper", Ask(f"{ROUTES['print']}?deck={deck}&size=large&backs=on")
    yield "a deck as one file", Ask(f"{ROUTES['pairs']}?deck={deck}&download=1")
    yield "a deck for the device", Ask(f"/ar/deck.json?deck={deck}")
    yield "a deck in the editor", Ask(f"{EDITOR}?deck={deck}")
    signs = [f'{number}|a;b=c:d,e - f"g,h;i|j,k;l|m,n;o|p,q;r|s,t;u|v,w;x|y,z' for number in range(200)]
    pairs = tuple(zip(signs[::2], signs[1::2], strict=True))[: int(share * MAX_PAIRS)]
    yield "a deck of separators in the editor", Ask(f"{EDITOR}?deck={encode(Deck('', pairs))}")
    yield "a theme as one file", Ask(f"{ROUTES['pairs']}?theme=words&download=1")
    yield "a theme on paper", Ask(f"{ROUTES['print']}?theme=times&size=large&backs=on")


def _moves(share):
    count, deck = int(share * MAX_ACTIONS), f"board=6x6&deck={large_deck()}"
    winning = [f"card={card}" for pair in solution(f"/?{deck}", 0) for card in pair]
    duel = [move for n in range(16) for move in (f"card={n}", f"card={35 - n}", "step=1", "step=1")]
    shots = "".join(f"{time:04}0000" for time in range(1, int(share * 900)))
    games = [
        ("pairs", deck, ["card=0", "card=1"] * 14 + winning),
        ("pairs", f"{deck}&opponent=expert", duel),
        ("mines", "level=expert", [f"flag={cell}" for cell in range(63)] + ["dig=255"]),
        ("tiles", "board=6x6", ["move=left", "move=up", "move=right", "move=down"] * 16),
        ("tictactoe", "opponent=unbeatable", ([f"square={n}" for n in range(7)] + ["next=round"]) * 8),
        ("dice", "dice=10&sides=20", ["roll=1"] * 64),
        ("cards", "deck=54", (["draw=13"] * 4 + ["shuffle=1"]) * 13),
        ("aim", "mode=time", [f"start={run}" for run in range(64)]),
        ("aim", "mode=time&size=small", ["start=0", f"report=1.mouse.30000.{shots}"]),
    ]  # fmt: skip
    for number, (game, query, actions) in enumerate(games):
        body = "&".join([f"nonce={nonce(0)}", *actions[:count]]).encode()
        yield f"{game}, moves {number}", Ask(f"{ROUTES[game]}?{query}", body, HTMX)
        yield f"{game}, moves {number} without script", Ask(f"{ROUTES[game]}?{query}", body, FORM)
    yield "a move of empty fields", Ask("/", b"a&" * int(share * 4096), HTMX)


KINDS = {"lists": _lists, "forms": _forms, "addresses, headers": _heads, "decks": _decks, "moves": _moves}
