"""The bundled themes: their facts, and that no board is ambiguous."""

import re
import unicodedata
from fractions import Fraction
from itertools import combinations
from math import dist
from operator import sub, truediv

import pytest

from pairs_site.decks.themes import Group
from pairs_site.games.pairs.options import FIRST_THEMES
from pairs_site.pages.views import faces
from pairs_site.themes import drawings
from tests.support.forms import soup
from tests.support.site import DATA, THEMES

LANGUAGES = DATA.languages
ASEAN = {"BN", "ID", "KH", "LA", "MM", "MY", "PH", "SG", "TH", "TL", "VN"}


def pairs(theme):
    return [pair.sides for family in THEMES[theme].families for pair in family]


def words(side, code="id"):
    return faces.words(side, LANGUAGES[code], LANGUAGES)


def spoken(side, code="id"):
    return faces.spoken(side, LANGUAGES[code], LANGUAGES)


def printed(client, theme):
    cards = soup(client.get(f"/cetak-kartu/?theme={theme}&pairs=all")).select(".sheet .face")
    assert cards
    return list(zip(cards[::2], cards[1::2], strict=True))


@pytest.mark.parametrize("name", THEMES)
def test_a_theme_is_described_in_each_language_and_fills_the_largest_board(name):
    theme = THEMES[name]
    assert theme.description.keys() == LANGUAGES.keys()
    assert name in FIRST_THEMES or theme.label.keys() == LANGUAGES.keys()
    assert theme.group is not Group.LEARNING
    assert len(theme.families) >= {"colors": 11, "pancasila": 5, "angels": 9, "body": 12, "jobs": 12}.get(
        name, 18
    )


@pytest.mark.parametrize("name", THEMES)
def test_no_two_families_share_a_word_in_any_language(name):
    for code in LANGUAGES:
        seen = set()
        for family in THEMES[name].families:
            said = {(side.kind, side.lang, words(side, code)) for pair in family for side in pair.sides}
            assert not said & seen, code
            seen |= said


@pytest.mark.parametrize(
    ("theme", "ids"),
    [
        ("fractions", {"1/2", "2/4"}),
        ("sums", {"1+3", "2+2"}),
        ("shapes", {"square", "rectangle", "rhombus"}),
        ("capitals", {"I", "L"}),
        ("flags", {"ID", "SG"}),
        ("hijaiyah", {"ح", "ه"}),
        ("angels", {"munkar", "nakir"}),
        ("asmaul-husna", {"ar-rahman", "ar-rahim"}),
    ],
)
def test_a_board_takes_only_one_of(theme, ids):
    assert any(ids <= {pair.id for pair in family} for family in THEMES[theme].families)


def test_sums_add_up():
    for question, answer in pairs("sums"):
        assert sum(map(int, question.text.split("+"))) == int(answer.text) <= 20


def test_differences_quotients_and_percentages_are_right():
    for theme, sign, operation in (("subtraction", "−", sub), ("division", "÷", truediv)):
        for question, answer in pairs(theme):
            assert operation(*map(int, question.text.split(sign))) == int(answer.text)
    for fraction, share in pairs("percents"):
        assert 100 * Fraction(fraction.text) == Fraction(share.text.rstrip("%"))
        assert words(share) == words(share, "en").replace(".", ",")


def test_syllables_spell_their_picture_and_a_vowel_mark_its_sound():
    for picture, word in pairs("syllables"):
        assert word.text.replace("-", "") == spoken(picture, "ar") == spoken(word)
    for letter, sound in pairs("harakat"):
        assert (
            unicodedata.name(letter.text[1]).split()[1]
            == {"a": "FATHA", "i": "KASRA", "u": "DAMMA"}[sound.text[1]]
        )
        assert unicodedata.name(letter.text[0]).split()[2][0] == sound.text[0].upper()


@pytest.mark.parametrize(
    ("query", "start"),
    [
        ("hijaiyah", "alif ba ta tsa jim"),
        ("capitals", "a b c d e"),
        ("letters", "A B C D E F G"),
        ("numbers&pairs=10", "1 2 3 4 5 6 7 8 9 10"),
        ("shapes&pairs=6", "lingkaran segitiga persegi persegi panjang"),
    ],
)
def test_print_follows_the_order_that_is_taught(client, query, start):
    assert " ".join(second.text for _, second in printed(client, query)).startswith(start)


def test_a_pie_is_shaded_as_its_fraction_says(client):
    for pie, stacked in printed(client, "fractions"):
        shares = [len(pie.select("path[fill]")), len(pie.select("path"))]
        assert shares == [int(number.text) for number in stacked.select("text")]
    assert all(pie.text == stacked.text for pie, stacked in pairs("fractions"))
    values = [Fraction(family[0].id) for family in THEMES["fractions"].families]
    assert len(set(values)) == len(values)


def test_printing_all_fractions_warns_of_the_equal_ones(client):
    notice = soup(client.get("/cetak-kartu/?theme=fractions&pairs=all")).select_one("#shared").text
    assert "1/2, 2/4" in notice and "1/4" not in notice


def test_a_clocks_hands_show_its_time(client):
    for clock, time in printed(client, "clocks"):
        short, long = (float(hand["transform"][7:-1]) for hand in clock.select("path"))
        assert time.text.strip() == f"{int(short // 30) or 12:02}.{int(long // 6):02}"
        assert short % 30 * 12 == long
    assert [drawings.NUMERALS[hour] for hour in (12, 3)] == [(0, -38), (38, 0)]
    half = next(sides for sides in pairs("clocks") if sides[0].text == "3:30")
    assert {spoken(side) for side in half} == {"pukul setengah empat"}
    assert {spoken(side, "en") for side in half} == {"half past three"}


@pytest.mark.parametrize(
    ("name", "corners", "lengths"),
    [
        ("square", 4, 1),
        ("rhombus", 4, 1),
        ("rectangle", 4, 2),
        ("trapezoid", 4, 3),
        ("triangle", 3, 1),
        ("pentagon", 5, 1),
        ("hexagon", 6, 1),
        ("octagon", 8, 1),
    ],
)
def test_a_polygon_has_its_sides(name, corners, lengths):
    points = [tuple(map(float, point.split())) for point in drawings.SHAPES[name].path[1:-1].split("L")]
    assert len(points) == corners
    assert len({round(dist(point, points[n - 1])) for n, point in enumerate(points)}) == lengths


def test_colours_are_far_apart_and_named_on_the_card(client):
    colours = [tuple(bytes.fromhex(side.text[1:])) for side, _ in pairs("colors")]
    assert min(dist(*two) for two in combinations(colours, 2)) > 80
    card, _ = printed(client, "colors")[0]
    assert (card.rect["fill"], card.b.text) == ("#e02020", "merah")


def test_letters_go_with_their_pictures_and_small_forms_in_every_language():
    for code in LANGUAGES:
        for picture, letter in pairs("initials"):
            assert (spoken(picture, code)[0].upper(), picture.voice) == (letter.text, "id")
    assert all(capital.text == small.text.upper() != small.text for capital, small in pairs("capitals"))


def test_letters_have_their_unicode_names():
    for letter, name in pairs("javanese"):
        expected = {"dha": "dda", "tha": "tta"}.get(name.text, name.text)
        assert unicodedata.name(letter.text) == f"JAVANESE LETTER {expected.upper()}"
        assert spoken(letter) == name.text
    assert len(pairs("hijaiyah")) == 29
    for letter, name in pairs("hijaiyah"):
        initial = unicodedata.normalize("NFD", words(name, "en").lstrip("‘"))[0].upper()
        assert unicodedata.name(letter.text).split()[2][0] == {"ذ": "T"}.get(letter.text, initial)
        assert spoken(letter) == words(name, "ar")
        assert spoken(letter)[0] == {"ا": "أ", "ء": "ه"}.get(letter.text, letter.text)


def test_an_arabic_word_is_its_pictures_name_with_vowel_marks():
    for picture, word in pairs("arabic"):
        assert re.sub("[\u064b-\u0652]", "", words(word)) == words(picture, "ar")
        assert "\u064c" in words(word)[-2:]  # a shadda comes after it


def test_every_province_and_all_of_asean_are_there():
    assert len(THEMES["provinces"].families) == 38
    countries = {country.text: country for _, country in pairs("flags")}
    assert countries.keys() >= ASEAN and not countries.keys() & {"MC", "PL"}
    assert [words(countries["KH"], code) for code in ("id", "en")] == ["Kamboja", "Cambodia"]
