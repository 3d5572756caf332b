import random
import string
from urllib.parse import quote

import pytest
from bs4 import BeautifulSoup
from starlette.testclient import TestClient

from pairs_site import Settings, create_app
from pairs_site.decks.link import Deck, encode
from pairs_site.pages.site import Site
from pairs_site.wordlists.reading import MAX_BYTES, Fault, Note, Reason
from tests.support import SECRET
from tests.support.forms import link_named, soup
from tests.support.servers import run_apart
from tests.support.site import DATA

EDITOR = "/en/make-cards/"
LIST = "kucing = cat\r\nanjing = dog"
PAIRS = [["kucing", "cat"], ["anjing", "dog"]]


def shown(page):
    return [[side.text for side in pair.select("[data-side]")] for pair in page.select("[data-pair]")]


def faults(page):
    return [fault["data-cause"] for fault in page.select("[role=alert] [data-cause]")]


def preview(client, text, address=EDITOR, **fields):
    return soup(client.post(address, data={"pairs": text, **fields}))


def numbered(count):
    return "\n".join(f"kata{n}x = word{n}x" for n in range(count))


def indexed(page):
    return not page.select_one("meta[name=robots][content=noindex]")


def test_only_the_empty_editor_is_for_search_engines(client):
    empty = soup(client.get(EDITOR))
    assert indexed(empty) and not empty.select("[data-pair], #play")
    assert empty.select_one("form#deck textarea[name=pairs]").text == ""
    assert empty.select_one("form#deck input[type=file][name=file]")
    assert f"{EDITOR}</loc>" in client.get("/sitemap.xml").text
    code = encode(Deck("", (("a", "b"), ("c", "d"))))
    carriers = [soup(client.get(f"{path}?deck={code}")) for path in (EDITOR, "/en/print-cards/")]
    assert not any(map(indexed, [preview(client, LIST), preview(client, "wrong"), *carriers]))


@pytest.mark.parametrize(
    "post",
    [
        {"data": {"pairs": LIST}},
        {"data": {"pairs": LIST}, "files": {"file": ("", b"")}},
        {"data": {"pairs": ""}, "files": {"file": ("kata.csv", LIST.encode("utf-16"))}},
    ],
    ids=["urlencoded", "multipart", "file"],
)
def test_a_list_arrives_in_any_kind_of_post_and_becomes_rows(client, post):
    response = client.post(EDITOR, **post)
    page = soup(response)
    assert (response.status_code, shown(page)) == (200, PAIRS)
    assert page.textarea.text == ""


@pytest.mark.parametrize(("count", "cards"), [(2, 4), (5, 10), (7, 14), (9, 18), (12, 24), (100, 24)])
def test_the_play_link_opens_a_board_that_suits_the_deck(client, count, cards):
    page = preview(client, numbered(count))
    for link in ("#play", "#project"):
        assert len(soup(client.get(page.select_one(link)["href"])).select("button[name=card]")) == cards
    assert page.select_one("#address")["value"] == "https://pairs.example" + page.select_one("#play")["href"]
    assert ("at random" in page.select_one(".ready").text) == (2 * count > cards)


def test_the_game_leads_back_to_the_editor_and_to_print_with_markup_as_text(client):
    text, title = '"</textarea><b>x" = "a = &lt;"\n<script> = \'y', '"><i>Kelas 3'
    first = preview(client, text, title=title)
    assert shown(first) == [["</textarea><b>x", "a = &lt;"], ["<script>", "'y"]]
    game = soup(client.get(first.select_one("#play")["href"]))
    again = soup(client.get(link_named(game, "Edit this deck")))
    assert (shown(again), again.select_one("[name=title]")["value"]) == (shown(first), title)
    assert again.select_one("#play")["href"] == first.select_one("#play")["href"]
    paper = soup(client.get(link_named(game, "Print the cards")))
    assert [face.text.strip() for face in paper.select(".face")] == [s for pair in shown(first) for s in pair]
    assert paper.select_one(".sheet bdi").text == title


def test_a_program_may_post_a_list_beside_a_file_and_each_documented_choice(client):
    fields = {
        "pairs": "kucing;cat;a\nayam;hen;b",
        "columns": "1-2",
        "first": "drop",
        "separator": "semicolon",
    }
    page = soup(client.post(EDITOR, data=fields, files={"file": ("a.csv", b"ikan;fish\nanjing;dog")}))
    assert shown(page) == [["ayam", "hen"], ["anjing", "dog"]]


def test_a_list_that_gives_no_rows_stays_in_its_box(client):
    response = client.post(EDITOR, data={"pairs": "\n1,5\n2,7", "title": "Hewan"})
    page = soup(response)
    assert (response.status_code, page.select_one("#play"), faults(page)) == (
        400,
        None,
        ["which_reading"],
    )
    assert page.textarea.text == "\n\n1,5\n2,7"  # a browser drops the first line break
    assert page.select_one("[name=title]")["value"] == "Hewan"


@pytest.mark.parametrize("lang", ["id", "en", "jv", "ar"])
def test_every_cause_has_words_of_its_own(lang):
    renderer = Site(DATA, "https://pairs.example").renderers[lang]
    causes = [*Fault, *Reason, *Note, "shared_side"]
    explain = renderer.macro("editor/remarks.html", "explain")
    messages = {explain(cause, "2").strip() for cause in causes}
    assert len(messages - {""}) == len(causes)


def test_a_link_too_long_to_scan_gets_a_notice_instead_of_a_qr_code(client):
    chance = random.Random(1)
    long = preview(client, "\n".join("".join(chance.choices(string.ascii_letters, k=40)) for _ in range(40)))
    assert long.select_one("#no-qr") and long.select_one("#play") and not long.select_one("#qr")


@pytest.mark.parametrize("size", [MAX_BYTES + 1, 20 * MAX_BYTES])
def test_a_large_file_is_refused_and_the_typed_list_kept(client, size):
    response = client.post(EDITOR, data={"pairs": "a = b"}, files={"file": ("big.csv", b"x" * size)})
    page = soup(response)
    assert (response.status_code, faults(page), page.textarea.text) == (413, ["file_too_large"], "a = b")


def test_an_endless_upload_is_answered_without_waiting_for_its_end(app):
    sent, chunks = [], []
    scope = {"type": "http", "method": "POST", "path": EDITOR, "query_string": b"", "headers": []}

    async def receive():
        chunks.append(b"a" * MAX_BYTES if chunks else b"pairs=")
        assert len(chunks) < 10
        return {"type": "http.request", "body": chunks[-1], "more_body": True}

    async def send(message):
        sent.append(message)

    run_apart(app(scope, receive, send))
    assert sent[0]["status"] == 413


@pytest.mark.parametrize(
    ("kind", "body", "cause"),
    [
        ("multipart/form-data", b"x", "broken_form"),
        ("multipart/form-data; boundary=b", b"nonsense", "broken_form"),
        (
            "multipart/form-data; boundary=b",
            b'--b\r\nContent-Disposition: x; name="pairs"\r\n\r\na',
            "broken_form",
        ),
        ("application/x-www-form-urlencoded", b"a=1&" * 2000, "broken_form"),
        ("application/x-www-form-urlencoded", b"pairs=%FF%00,b%0Ac,d&columns=9-x&first=%00", "too_few_pairs"),
        ("application/x-www-form-urlencoded", b"pairs=a%0Ab&title=" + b"t" * 61, "title_too_long"),
        ("application/json", b"{}", "too_few_pairs"),
    ],
    ids=range(7),
)
def test_a_malformed_post_gets_a_message(client, kind, body, cause):
    response = client.post(EDITOR, content=body, headers={"content-type": kind})
    assert (response.status_code, faults(soup(response))) == (400, [cause])


def test_a_post_of_endless_escapes_is_too_large_and_keeps_what_came_first(client):
    body = b"title=Hewan&pairs=a,b%0Ac,d&find=" + b"%" * 600_000
    response = client.post(
        EDITOR, content=body, headers={"content-type": "application/x-www-form-urlencoded"}
    )
    assert (response.status_code, faults(soup(response))) == (413, ["text_too_large"])
    assert soup(response).select_one("[name=title]")["value"] == "Hewan"


def test_a_cut_link_gets_a_message_and_an_empty_editor(client):
    code = encode(Deck("", (("a", "b"), ("c", "d"))))
    response = client.get(f"{EDITOR}?deck={code[:-2]}")
    assert (response.status_code, faults(soup(response))) == (400, ["broken_link"])


def test_addresses_follow_a_path_prefix_and_a_separate_service():
    path = quote("/games/ar/اصنع-بطاقاتك/")
    with TestClient(create_app(Settings(SECRET, "https://school.example/games"))) as client:
        page = preview(client, LIST, path)
    assert page.select_one("#deck")["action"] == f"{path}#preview"
    assert page.select_one("#address")["value"].startswith("https://school.example/games/ar/?deck=1")
    assert all(link["href"].startswith("/games/ar/") for link in page.select(".ready .button"))

    exported = Site(DATA, "https://files.example", "https://play.example")
    for route in (EDITOR, "/en/print-cards/"):
        form = BeautifulSoup(exported.resource(route).body, "html.parser").form
        assert form["action"].startswith(f"https://play.example{route}")
