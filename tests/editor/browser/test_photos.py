"""A deck of the visitor's own photos: in the editor, on the board, on paper and as one file."""

import json
import re
from base64 import b64decode
from collections import Counter
from urllib.parse import parse_qs, urlsplit

import pytest
from PIL import Image
from playwright.sync_api import expect

from pairs_site.decks.link import Deck, encode
from pairs_site.pages.views.fitting import text_classes
from tests.support import ROOT
from tests.support.chromium import overflows, violations
from tests.support.photos import (
    COLOURS,
    add,
    colours_on,
    downloaded,
    plain,
    saved,
    stored_decks,
    upload,
    wait_until_stored,
)
from tests.support.screen import (
    card,
    change_language,
    expect_on_device,
    expect_state,
    finish_on_device,
    follow,
)

pytestmark = pytest.mark.calm

EDITOR = "/buat-kartu/"
MARKUP = "</script><b id=x>&\"'$&"
FIXTURE = json.loads((ROOT / "tests/fixtures/my-cards-v1.json").read_text("utf-8"))
CORNERS = ((0.4, 0.4), (0.6, 0.4), (0.4, 0.6), (0.6, 0.6))
ONLINE_VOICE = """window.said = [];
  speechSynthesis.getVoices = () => [{ lang: "id-ID", localService: false }];
  window.SpeechSynthesisUtterance = class { constructor(text) { said.push(text); } };
  speechSynthesis.speak = () => {};"""
FILLS_UP = """const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (value) {
    if (!window.full) return put.call(this, value);
    window.wasRefused = true;
    throw new DOMException("", "QuotaExceededError");
  };"""
BLOCKED = """for (const store of ["indexedDB", "localStorage"]) {
  Object.defineProperty(window, store, { get() { throw new DOMException("", "SecurityError"); } });
}"""


def photos_on_board(page):
    """Each one's colour and spoken name."""
    canvases = page.locator("[name=card] canvas")
    names = [canvas.get_attribute("aria-label") for canvas in canvases.all()]
    return sorted(zip(colours_on(canvases), names, strict=True))


def on_its_side():
    """Upright, it is tall: its middle has four colours, between black ends."""
    image, exif = Image.new("RGB", (200, 400)), Image.Exif()
    for (x, y), colour in zip(((0, 100), (100, 100), (0, 200), (100, 200)), COLOURS.values(), strict=True):
        image.paste(colour, (x, y, x + 100, y + 100))
    exif[0x0112], exif[0x010F] = 6, "Secret camera"
    return saved(image.transpose(Image.Transpose.ROTATE_90), "tall.jpg", exif=exif)


def test_photos_are_made_upright_and_each_refused_file_is_named(visit):
    page = visit(EDITOR)
    assert page.locator("#photos").evaluate("input => [input.name, input.form]") == ["", None]
    cut_out = Image.new("RGBA", (300, 100))
    cut_out.paste(COLOURS["blue"], (100, 20, 200, 100))
    bad = [
        upload("IMG_1.HEIC", b"\0\0\0\x18ftypheic"),
        upload("<i>notes.pdf", b"%PDF"),
        upload("empty.jpg", b""),
    ]
    add(page, [on_its_side(), *bad, saved(cut_out, "logo.png")], 2)
    tiles = page.locator("#photo-list canvas")
    assert colours_on(tiles.first, CORNERS) == ["red green blue yellow"]
    assert colours_on(tiles.last, ((0.1, 0.5), (0.5, 0.5))) == ["card blue"]
    expect(page.locator("[data-photo-fault=heic]")).to_contain_text("IMG_1.HEIC")
    expect(page.locator("[data-photo-fault=unreadable]")).to_contain_text("<i>notes.pdf, empty.jpg")
    (deck,) = stored_decks(page)
    assert not [
        jpeg for jpeg in map(b64decode, deck["photos"].values()) if b"Exif" in jpeg or b"Secret" in jpeg
    ]

    add(page, [on_its_side(), *plain(*range(10, 180, 10))], 18, ["ibu"])
    expect(page.locator("[data-photo-fault=twice]")).to_contain_text("tall.jpg")
    expect(page.locator("[data-photo-fault=many]")).to_contain_text(": 170.jpg.")
    page.get_by_role("button", name="Putar: Foto 1", exact=True).click()
    page.get_by_role("button", name="Hapus: Foto 1", exact=True).dblclick()
    expect(tiles).to_have_count(17)
    expect(page.locator("#deck-list")).to_contain_text("Pasangan: 17")
    assert violations(page) == [] and not overflows(page)
    page.locator("#photo-list").get_by_role("button", name="Kembalikan").click()
    expect(page.locator("#deck-list")).to_contain_text("Pasangan: 18")
    page.fill("#a1", "a")  # the table's own address must not push the photos out
    page.reload()
    expect(tiles).to_have_count(18)
    assert colours_on(tiles.first, CORNERS) == ["blue red yellow green"]
    page.click(".languages summary")
    page.click(".languages a[lang=en]")
    expect(page.get_by_label("Photo 1: Word")).to_have_value("ibu")
    expect(page.locator("#a1")).to_have_value("a")


def test_they_play_on_the_device_and_nothing_of_them_is_sent(visit):
    page, requests = visit(EDITOR, before=ONLINE_VOICE), []
    page.on("request", lambda request: requests.append((request.method, request.url)))
    add(page, plain("red", "green", "blue"), 3, ["rahasia", MARKUP])
    page.fill("#photo-title", "rahasia keluarga")
    follow(page, "#play-photos")
    expect_on_device(page)
    assert re.fullmatch("deck=photos-[0-9a-f]{12}", urlsplit(page.url).query)
    page.click("#sound")
    expect(page.locator("#no-voice")).to_be_visible()  # an online one does not count
    card(page, 0).click()
    expect_state(page, "up", 0)
    assert page.evaluate("said") == []
    change_language(page, "en")
    expect_state(page, "up", 0)
    finish_on_device(page)
    assert photos_on_board(page) == [
        ("blue", "Photo 3"),
        ("blue", "Photo 3"),
        ("green", MARKUP),
        ("red", "rahasia"),
    ]
    assert sorted(page.locator("[name=card] b").all_inner_texts()) == [MARKUP, "rahasia"]
    expect(page.locator(".heading")).to_have_text("rahasia keluarga")
    assert violations(page) == []
    code = parse_qs(urlsplit(page.url).query)["deck"][0]
    assert f"pairs:{code}:6:moves" in page.evaluate("localStorage['pairs-site:records']")
    page.get_by_role("link", name="Projector view").click()
    expect(card(page, 0)).to_have_text("A1")
    finish_on_device(page)
    assert len(photos_on_board(page)) == 4
    assert not [url for method, url in requests if method != "GET" or "rahasia" in url]

    address = page.url
    page.goto(address.partition("?")[0])
    assert page.locator("#game").get_attribute("data-engine") is None
    stranger = visit(address)
    expect(stranger.get_by_role("alert")).to_contain_text("not in this browser")
    stranger.get_by_role("link", name="My cards").click()
    expect(stranger.locator("#no-decks")).to_be_visible()


def test_a_running_game_keeps_its_cards_through_an_edit(visit):
    page = visit(EDITOR)
    add(page, plain("red", "green"), 2, ["satu", "dua"])
    page.click("#play-photos")
    card(page, 0).click()
    expect_state(page, "up", 0)
    address = page.url
    page.get_by_role("link", name="Ubah set kartu ini").click()
    page.get_by_role("button", name="Hapus: Foto 1").click()
    add(page, plain("blue", "yellow"), 3, ["tiga", "Empat", "empat"])
    expect(page.locator("#photo-twins")).to_be_visible()
    page.locator("#deck-list [data-play]").click()
    expect(page.locator("#game")).to_contain_text("masih memakai kartu lama")
    finish_on_device(page)
    assert photos_on_board(page) == [("green", "dua"), ("red", "satu")]
    page.get_by_role("link", name="Main lagi").click()
    expect(page.locator("[data-state=down]")).to_have_count(4)
    finish_on_device(page)
    assert photos_on_board(page) in (
        [("blue", "Empat"), ("green", "tiga")],
        [("green", "tiga"), ("yellow", "empat")],
    )

    page.get_by_role("link", name="Ubah set kartu ini").click()
    page.get_by_label("Foto 3: Kata").fill("lima")
    expect(page.locator("#photo-twins")).to_be_hidden()
    wait_until_stored(page, 2, word="lima")
    assert [(deck["earlier"], len(deck["photos"])) for deck in stored_decks(page)] == [({}, 2 * 3)]
    page.go_back()
    expect(page.get_by_role("alert")).to_contain_text("sudah diubah")
    page.get_by_role("link", name="Permainan baru").click()
    expect(page.locator("[data-state=down]")).to_have_count(6)
    expect(page).to_have_url(address)


def test_they_print_like_a_deck_of_words(visit):
    words = ["6", "WAWA", "قطة", "قطة", "kupu-kupu", "Nenek dan kakek di Jogja", "é", "Mm"]
    page = visit(EDITOR)
    add(page, plain(*COLOURS, 10, 20, 30, 40), 8, words)
    page.click("#print-photos")
    expect(page.locator("#shared")).to_contain_text("قطة")
    assert colours_on(page.locator(".sheet canvas"))[:4] == list(COLOURS)
    assert page.locator(".sheet b").evaluate_all("all => all.map((b) => b.className)") == list(
        map(text_classes, words)
    )
    page.check("[name=size][value=small]")
    page.check("[name=pairs][value='6']")
    page.check("[name=backs]")
    page.reload()
    expect(page.locator(".sheets.small .backs .card")).to_have_count(12)
    assert violations(page) == []

    page.check("[name=size][value=medium]")
    page.check("[name=pairs][value=all]")
    deck = encode(Deck("", tuple((f"a{n}", f"b{n}") for n in range(8))))
    places = (
        "all => all.map((sheet) => [...sheet.querySelectorAll('.cuts > *')].map((place) => place.className))"
    )
    of_words = visit(f"/cetak-kartu/?deck={deck}&backs=on").locator(".sheet").evaluate_all(places)
    assert page.locator(".sheet").evaluate_all(places) == of_words
    expect(visit(page.url).get_by_role("alert")).to_contain_text("tidak ada di browser ini")


def test_they_play_as_one_file(visit, tmp_path):
    page = visit(EDITOR)
    add(page, plain("red", "green", "blue"), 3, [MARKUP])
    page.fill("#photo-title", "Kelas 1/B")
    page.click("#play-photos")
    expect_on_device(page)
    path = downloaded(page, "a#download", tmp_path)
    assert path.name == "Kelas-1-B.html"
    page = visit(path.as_uri(), offline=True)
    finish_on_device(page)
    assert sorted(Counter(photos_on_board(page)).values()) == [1] + [2] * 2
    expect(page.locator("[name=card] b")).to_have_text(MARKUP)


def test_full_storage_loses_nothing(visit):
    page = visit(EDITOR, before=FILLS_UP)
    add(page, plain("red", "green"), 2)
    page.evaluate("window.full = true")
    add(page, plain("blue"), 3)
    page.evaluate("window.wasRefused = false")
    page.click("#play-photos")
    page.wait_for_function("() => window.wasRefused")
    expect(page.get_by_role("alert")).to_contain_text("penyimpanan perangkat penuh")
    assert [len(deck["cards"]) for deck in stored_decks(page)] == [2]
    page.evaluate("window.full = false")
    page.click("#play-photos")
    expect(page.locator("[name=card]:visible")).to_have_count(6)


def test_with_storage_blocked_they_still_play_as_one_file(visit, tmp_path):
    page = visit(EDITOR, before=BLOCKED)
    add(page, plain("red", "green"), 2)
    expect(page.get_by_role("alert")).to_contain_text("memblokir penyimpanan")
    page.goto(downloaded(page, "#download-photos", tmp_path).as_uri())
    finish_on_device(page)
    assert photos_on_board(page) == [("green", "Foto 2")] * 2 + [("red", "Foto 1")] * 2


@pytest.fixture
def kept(visit):
    """The editor, in a browser that holds what version 1 stored."""
    page = visit(EDITOR)
    stored_decks(page, adding=FIXTURE["photoDeck"])
    page.evaluate("(storage) => Object.assign(localStorage, storage)", FIXTURE["storage"])
    page.reload()
    expect(page.locator("#deck-list b")).to_have_text(["Warna", "Angka"])
    return page


def test_a_deleted_deck_comes_back_with_its_game(kept):
    page = kept
    for name in ("Warna", "Angka"):
        page.get_by_role("button", name=f"Hapus {name}").click()
        expect(page.get_by_role("button", name=f"Kembalikan {name}")).to_be_focused()
    assert stored_decks(page) == [] and not re.search(
        "photos-|Angka", page.evaluate("JSON.stringify(localStorage)")
    )
    for name in ("Warna", "Angka"):
        page.get_by_role("button", name=f"Kembalikan {name}").click()
        expect(page.get_by_role("link", name=f"Main {name}")).to_be_focused()
    page.get_by_role("link", name="Ubah Warna").click()
    expect(page.get_by_label("Foto 1: Kata")).to_have_value("abang")
    assert violations(page) == []
    page.get_by_role("link", name="Ubah Angka").click()
    expect(page.locator("[data-pair]")).to_have_count(2)
    page.get_by_role("link", name="Main Warna").click()
    expect_state(page, "up", 0)
    finish_on_device(page)
    assert photos_on_board(page) == [("green", "Foto 2"), ("green", "Foto 2"), ("red", "merah")]


def test_my_cards_lists_opened_decks_and_one_version_of_what_is_typed(visit, origin):
    page = visit(f"/?deck={encode(Deck('', ((MARKUP, 'a'), ('dua', 'b'))))}&board=2x3")
    page.wait_for_function("() => localStorage['pairs-site:decks']")
    page.goto(origin + EDITOR)
    names, opened = page.locator("#deck-list b"), f"{MARKUP}, dua"
    page.fill("#pairs", "ibu = mother\nayah = father")
    expect(names).to_have_text(["ibu, ayah", opened])
    page.fill("#a3", "adik")
    page.fill("#b3", "sibling")
    expect(names).to_have_text(["ibu, ayah, adik", opened])
    page.click("#download")
    page.fill("[name=title]", "Keluarga")
    expect(names).to_have_text(["Keluarga", opened])
    page.locator("[data-play]").last.click()
    expect(page).to_have_url(re.compile("board=2x3"))
    expect(page.locator("[name=card]")).to_have_count(4)
