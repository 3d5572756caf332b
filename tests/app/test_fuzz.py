"""Seeded damage to tokens, forms and queries. FUZZ_ROUNDS and FUZZ_SEED make a longer or another run."""

import os
import random
import re
from html import unescape
from urllib.parse import quote, urlencode

import pytest

from pairs_site.decks.link import Deck, encode
from pairs_site.wordlists.reading import Fault
from tests.support import drafts
from tests.support.editor import EDITOR, Editor, workbook
from tests.support.forms import FORM, HTMX, nonce, token_in, tree
from tests.support.site import DATA, GAMES
from tests.support.wire import exchange

pytestmark = pytest.mark.slow

ROUNDS = int(os.environ.get("FUZZ_ROUNDS", 60))  # for each test
PAGES = list(DATA.routes.values())
MARKUP = "<fuzz a=\"b\" c='d'>"
DECK = encode(Deck(MARKUP, (("cat", "kucing"), (MARKUP, "قطة"), ("🐈", "🐈"))))
ODD = [
    *["", " ", "0", "1", "-1", "+1", "007", "1.5", "1e9", "nan", "٣", "²", "255", "256", "9" * 9, "9" * 5000],
    *[
        "\0",
        "\r\n",
        "\u202e",
        "\u200d",
        "\ufeff",
        "ß",
        "İ",
        "ﷺ",
        "🐈",
        "é" * 300,
        "%",
        "%s",
        "{0}",
        "{{ 1 }}",
    ],
    *["&", "=", ",", ";", ":", "-", '"', "\t", "../..", "4 × 4", "a = b\nc = d", MARKUP, DECK, nonce(1)],
]
ENGINE_FIELDS = ["nonce", "ms", "pause", "redraw"]
SCRIPTED = {  # well-formed actions that no button sends
    "aim": [
        ("report", f"1.{device}.{end}.00rs030001jk0500")
        for device in ("mouse", "keys")
        for end in (30_000, 600_000)
    ],
    "mines": [("dig", "0"), ("flag", "1")],
}
MULTIPART = {"content-type": "multipart/form-data; boundary=edge"}


@pytest.fixture
def rng(request):
    return random.Random(f"{os.environ.get('FUZZ_SEED', 0)} {request.node.name}")


def damaged(rng, data):
    """The bytes with a stretch cut, doubled or replaced, or with one bit flipped."""
    start = rng.choice([rng.randint(0, len(data)), max(0, len(data) - 1), 0])
    end = start + rng.choice([0, 1, 1, 1, 4, len(data)])
    flipped = bytes(byte ^ 1 << rng.randrange(8) for byte in data[start : start + 1]) + data[start + 1 : end]
    new = [b"", flipped, flipped, data[start:end] * 2, rng.randbytes(2), rng.choice(ODD).encode()]
    return data[:start] + rng.choice(new) + data[end:]


def spoiled(rng, fields, names):
    """The fields, with a few more that are odd."""
    fields = [(name, value.encode()) for name, value in fields]
    for _ in range(rng.randint(1, 3)):
        name, value = rng.choice(fields) if fields and rng.random() < 0.5 else (rng.choice(names), b"")
        value = damaged(rng, value) if rng.random() < 0.4 else rng.choice(ODD).encode()
        fields.insert(rng.choice([len(fields), rng.randint(0, len(fields))]), (name, value))
    return fields


def encoded(rng, fields):
    text = urlencode(fields).encode()
    return damaged(rng, text) if rng.random() < 0.2 else text


def multipart(rng, fields):
    head = '--edge\r\nContent-Disposition: form-data; name="{}"{}\r\n\r\n'
    body = b"".join(
        head.format(name, '; filename="a.csv"' * ((name == "file") != (rng.random() < 0.1))).encode()
        + value
        + b"\r\n"
        for name, value in fields
    )
    body += b"--edge--\r\n"
    return damaged(rng, body) if rng.random() < 0.4 else body


def controls(answer, tags="button"):
    """The name and value of each control on a page."""
    found = (
        dict(re.findall(r' (name|value)="([^"]*)"', tag))
        for tag in re.findall(rf"<(?:{tags}) [^>]*>", answer.text)
    )
    return [(tag["name"], unescape(tag.get("value", ""))) for tag in found if "name" in tag]


def ask(client, method, path, query=b"", headers=None, body=b""):
    """An exception in the app comes straight through, with the request as a note."""
    try:
        answer = exchange(client, method, path, query, headers, [body])
        assert answer.status_code < 500
        assert "<fuzz" not in answer.text
    except Exception as error:
        error.add_note(f"{method} {path!r} {query!r} {headers} {body!r}")
        raise
    return answer


def games_in_play(client, rng, game):
    """Random play under random settings: a page, its settings, a true token and the buttons on show."""
    while True:
        page = rng.choice([page for page in PAGES if page.game == game.name])
        settings = [(option.name, rng.choice(option.values)) for option in game.options if rng.random() < 0.5]
        if "deck" in game.text_names and rng.random() < 0.2:
            settings.append(("deck", DECK))
        query = urlencode(settings).encode()
        answer, token = ask(client, "GET", page.route, query), ""
        for _ in range(rng.randint(1, 60)):
            buttons = [button for button in controls(answer) if button[0] in game.actions]
            if not buttons:
                break
            fields = [("token", token), ("nonce", nonce(rng.getrandbits(256)))]
            body = urlencode([*fields, rng.choice(buttons)]).encode()
            answer = ask(client, "POST", page.route, query, FORM, body)
            assert answer.status_code == 200, (query, body)
            token = token_in(answer)
            for _ in range(3):
                yield page, settings, token, buttons


def rounds(client, rng, name):
    plays = games_in_play(client, rng, GAMES[name])
    return (next(plays) for _ in range(ROUNDS))


@pytest.mark.parametrize("name", GAMES)
def test_no_altered_or_foreign_token_is_accepted(client, rng, name):
    for page, settings, token, buttons in rounds(client, rng, name):
        altered, route = damaged(rng, token.encode()), page.route
        if altered in (token.encode(), b""):  # an empty token starts a new game
            others = [other.route for other in PAGES if other.game not in (name, None, "")]
            altered, route = (token, rng.choice(others)) if others else (token.swapcase(), route)
        body = urlencode([("token", altered), rng.choice(buttons)]).encode()
        answer = ask(client, "POST", route, urlencode(settings).encode(), rng.choice([FORM, HTMX]), body)
        assert answer.status_code == 400, (token, altered, route)


@pytest.mark.parametrize("name", GAMES)
def test_no_form_breaks_a_game(client, rng, name):
    names, statuses = [*sorted(GAMES[name].actions), *ENGINE_FIELDS], set()
    for page, settings, token, buttons in rounds(client, rng, name):
        actions = rng.choice([buttons, SCRIPTED.get(name, buttons)])
        fields = spoiled(rng, rng.choices(actions, k=rng.choice([0, 1, 1, 2, 8, 64])), names)
        body = encoded(rng, [("token", token * (rng.random() < 0.8)), *fields])
        query = urlencode(settings).encode()
        statuses.add(ask(client, "POST", page.route, query, rng.choice([FORM, HTMX]), body).status_code)
    assert statuses >= {200, 400}


@pytest.mark.parametrize("name", GAMES)
def test_no_query_breaks_a_game(client, rng, name):
    options = GAMES[name].options
    names = [*(option.name for option in options), *GAMES[name].text_names, "unknown"]
    for page, settings, token, buttons in rounds(client, rng, name):
        swapped = [(option.name, rng.choice(option.values)) for option in options if rng.random() < 0.2]
        query = encoded(rng, spoiled(rng, settings + swapped, names))
        method, headers = rng.choice([("GET", {}), ("POST", FORM), ("POST", HTMX)])
        body = urlencode([("token", rng.choice([token, ""])), rng.choice(buttons)]).encode()
        ask(client, method, page.route, query, headers, body)


@pytest.mark.parametrize("layout", sorted({page.layout for page in PAGES}))
def test_no_request_breaks_a_page(client, rng, layout):
    routes = [page.route for page in PAGES if page.layout == layout]
    forms = {route: controls(ask(client, "GET", route), "button|input|select|textarea") for route in routes}
    for _ in range(ROUNDS):
        route = rng.choice(routes)
        names = [name for name, _ in forms[route]] + ["deck"]
        chosen = [field for field in [*forms[route], ("deck", DECK)] if rng.random() < 0.3]
        lines = "".join(rng.choices([*ODD, *"\n=" * 20], k=rng.randrange(40)))
        fields = spoiled(rng, [*chosen, (rng.choice(names), lines)], names)
        query = rng.choice([b"", encoded(rng, spoiled(rng, chosen, names))])
        if rng.random() < 0.2:
            route = damaged(rng, route.encode()).decode(errors="replace")
        method, headers, body = rng.choice(
            [
                (rng.choice(["GET", "GET", "GET", "HEAD", "PUT"]), {}, b""),
                ("POST", rng.choice([FORM, HTMX, {}]), encoded(rng, fields)),
                ("POST", MULTIPART, multipart(rng, fields)),
            ]
        )
        if rng.random() < 0.2:
            header = rng.choice(["accept-encoding", "content-length", "content-type", "if-none-match"])
            value = damaged(rng, headers.get(header, "gzip;q=0.5").encode())
            headers = headers | {header: quote(value, safe=' ",/;=')}
        ask(client, method, route, query, headers, body)


def editors_in_use(client):
    """Yields editors whose hidden states hold sets, a way back, the tables of a file and a question."""
    sections = "# Farm\ncow = sapi\nduck = bebek\n\n# Sea\nfish = ikan\nshark = hiu"
    book = workbook(A=[["a", "b"], ["c", "d"]], B=[["e", "f", "g"], ["h", "i", "j"]])
    yield Editor(client).send(pairs=sections, title="Words", language1="en").send(split="1")
    yield Editor(client).send(pairs=sections).send(file=book)
    yield Editor(client).send(file=book).send(version="1")


def altered_state(rng, state):
    """One value is changed, mostly to another of its type, since that gets past the first checks."""
    value = drafts.opened(state)
    path = rng.choice(list(drafts.places(value)))
    old = drafts.at(value, path)
    of_its_type = {
        str: [*ODD, "\ud800", "\uffff", " a  b "],
        int: [-1, 0, 1, 2, 10**30],
        bool: [True, False],
        type(None): list(Fault),
    }
    choices = [[], old[1:], old * 2] if isinstance(old, list) else of_its_type[type(old)]
    if rng.random() < 0.2:
        choices = [None, -1, "x", [], [[]], {}, 1.5, True]
    return drafts.closed(drafts.replaced(value, path, rng.choice(choices)))


def test_no_hidden_field_breaks_the_editor_or_costs_a_row(client, rng):
    for editor in editors_in_use(client):
        sound = editor.fields()
        hidden = [field["name"] for field in editor.page.select("#deck input[type=hidden]")]
        typed = {box.text for box in editor.page.select("#rows textarea")}
        buttons = controls(editor.response)
        for _ in range(2 * ROUNDS):
            fields = sound | {"state": altered_state(rng, sound["state"])}
            if rng.random() < 0.3:
                name = rng.choice(hidden)
                fields[name] = damaged(rng, sound[name].encode())
            press = rng.choice([[], [rng.choice(buttons)], [("pairs", "x = y\nv = w"), ("read", "1")]])
            body = urlencode(fields | dict(press)).encode()
            answer = ask(client, "POST", EDITOR, headers=rng.choice([FORM, HTMX]), body=body)
            if not press:
                assert typed <= {box.text or "" for box in tree(answer).xpath("//*[@id='rows']//textarea")}, (
                    body
                )
