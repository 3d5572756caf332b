"""Lists that are longer than can be read at once, and sets of long sides."""

import random
import string

import pytest

from pairs_site.wordlists.files import read_file
from pairs_site.wordlists.formats.work import read_here
from pairs_site.wordlists.material import Material
from pairs_site.wordlists.reader import read_list
from pairs_site.wordlists.reading import Choices
from pairs_site.wordlists.sets import into_sets, is_too_long
from pairs_site.wordlists.table import PairTable
from tests.support.office import xlsx, xlsx_row


def words(count):
    return [(f"kata{number}", f"word{number}") for number in range(count)]


@pytest.mark.parametrize(("count", "rest_line"), [(2000, None), (2001, 2003), (40_000, 2003)])
def test_a_text_gives_its_first_2000_pairs_and_the_line_of_the_rest(count, rest_line):
    text = "Daftar kata\n\n" + "\n".join(map(" = ".join, words(count)))
    reading = Material(contents=read_file(text.encode())).read(Choices(), 0)
    assert (reading.pairs, reading.rest_line) == (words(2000), rest_line)


def test_a_sheet_gives_its_first_2000_pairs_and_the_row_of_the_rest():
    book = xlsx("".join(xlsx_row(*pair) for pair in [("Kata", "Arti"), *words(11_000)]))
    reading = Material(contents=read_here(book, "en")).read(Choices(), 0)
    assert (reading.pairs, reading.rest_line) == (words(2000), 2002)


def test_a_few_dozen_long_pairs_are_cut_into_sets_whose_links_fit():
    chance = random.Random(1)
    sides = ["".join(chance.choices(string.ascii_lowercase, k=120)) for _ in range(180)]
    reading = read_list(
        "\n".join(f"{first} = {second}" for first, second in zip(sides[::2], sides[1::2], strict=True))
    )
    table = PairTable("", tuple(reading.rows))
    assert is_too_long(table)
    assert sum(len(each.outcome().deck.pairs) for each in into_sets(table)) == 90
