"""What the bundled themes show, where a public source or a spelling rule fixes it."""

import re
from xml.etree import ElementTree

import pytest

from pairs_site.pages.views.faces import words
from tests.support import ROOT
from tests.support.site import DATA, THEMES


def shown(theme, code):
    """Returns the words on both cards of each pair, by the pair's id."""
    language = DATA.languages[code]
    return {
        pair.id: [words(side, language, DATA.languages) for side in pair.sides]
        for pair in THEMES[theme].pairs
    }


@pytest.mark.parametrize(
    ("theme", "pair", "code", "text"),
    [
        ("pancasila", "star", "en", "1. Ketuhanan Yang Maha Esa"),
        ("pancasila", "rice-and-cotton", "id", "5. Keadilan sosial bagi seluruh rakyat Indonesia"),
        ("surahs", "al-asr", "id", "Masa"),
        ("surahs", "al-asr", "en", "Time"),
        ("surahs", "al-kausar", "id", "Nikmat yang banyak"),
        ("surahs", "asy-syarh", "id", "Pelapangan"),
        ("surahs", "al-lahab", "id", "Gejolak api"),
        ("surahs", "al-lahab", "ar", "المسد"),
        ("angels", "izrail", "ar", "ملك الموت"),
        ("body", "mouth", "jv", "tutuk"),
        ("body", "foot", "jv", "tlapakan sikil"),
        ("jobs", "singer", "jv", "penyanyi"),
    ],
)
def test_a_card_has_the_words_that_are_taught(theme, pair, code, text):
    assert text in shown(theme, code)[pair]


def test_maha_is_written_apart_in_each_name_of_allah():
    for _, meaning in shown("asmaul-husna", "id").values():
        assert re.match("Maha [A-Z]", meaning)


def test_the_chain_has_nine_round_links_and_eight_square_ones():
    links = ElementTree.parse(ROOT / "site/static/pictures/pancasila/chain.svg").find("{*}g")
    assert (len(links.findall("{*}circle")), len(links.findall("{*}rect"))) == (9, 8)
