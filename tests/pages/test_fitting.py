"""How texts are measured, and which fonts a page loads. The sweep in tests/themes/browser/ draws them."""

import random

import pytest
from bs4 import BeautifulSoup

from pairs_site.decks.link import MAX_SIDE, Deck, encode
from pairs_site.pages.views.fitting import LINES, STEPS, fit
from pairs_site.pages.views.text_width import word_width


def files_on(client, address, selector):
    page = BeautifulSoup(client.get(address).text, "html.parser")
    return [link["href"].split("/")[-1].split(".")[0] for link in page.select(selector)]


def lines_taken(words, width):
    lines = [words[0]]
    for word in words[1:]:
        if word_width(f"{lines[-1]} {word}") <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


def test_a_text_fits_the_lines_that_its_measures_promise():
    rng = random.Random(1)
    for _ in range(60):
        words = ["".join(rng.choices("aeimnilWk", k=rng.randint(1, 14))) for _ in range(rng.randint(1, 20))]
        text = " ".join(words)[:MAX_SIDE].strip()
        for most in LINES:
            width = fit(text).line_width(most)
            lines = lines_taken(text.split(), width)
            assert len(lines) <= most and max(map(word_width, lines)) <= width, (text, most)


@pytest.mark.parametrize("letter", ["W", "ꦚ", "ص", "🐈", "漢"])
def test_the_widest_side_has_a_step(letter):
    assert word_width(letter * MAX_SIDE) <= 100 * fit(letter * MAX_SIDE).length <= 100 * STEPS[-1]


@pytest.mark.parametrize(
    ("address", "fonts"),
    [
        ("/", []),
        ("/ar/", []),
        ("/?theme=words", ["latin"]),
        ("/ar/?theme=words", ["arabic"]),
        ("/?theme=hijaiyah", ["latin", "arabic"]),
        ("/cetak-kartu/", []),
        ("/cetak-kartu/?theme=harakat", ["latin", "arabic"]),
        (f"/?deck={encode(Deck('', (('🍎', '🍎'), ('🦆', '🦆'))))}", []),
    ],
)
def test_a_page_loads_only_the_fonts_that_its_cards_need(client, address, fonts):
    assert files_on(client, address, "link[as=font]") == fonts
    assert files_on(client, address, "link[href*='/sides/']") == (["text", *fonts] if fonts else [])


def test_neither_the_fonts_nor_the_boards_shape_tell_what_was_dealt(client):
    pairs = (
        ("قطة", "kucing yang tidur di atas tikar sepanjang hari"),
        *((f"a{n}", f"b{n}") for n in range(9)),
    )
    address = f"/?deck={encode(Deck('', pairs))}&faces=up&board=2x3"
    seen = set()
    for only in ("7", "70"):  # The first selection has the Arabic word, and the second has not.
        page = BeautifulSoup(client.get(f"{address}&only={only}").text, "html.parser")
        assert ("قطة" in page.select_one(".board").text) == (only == "7")
        fonts = tuple(link["href"] for link in page.select("link[as=font]"))
        seen.add((fonts, tuple(page.select_one(".board")["class"])))
    assert len(seen) == 1
