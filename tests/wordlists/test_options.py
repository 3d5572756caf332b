"""The readings that are offered when the reader is not sure."""

import pytest

from pairs_site.wordlists.reader import read_list
from pairs_site.wordlists.reading import Choices
from tests.support.lists import ticked


@pytest.mark.parametrize("text", ["kucing;cat;قطة\nanjing;dog;كلب", "1,5\n2,7"])
def test_an_options_key_gives_the_pairs_that_it_showed(text):
    asked = read_list(text)
    assert not asked.sure
    assert 2 <= len(asked.options) <= 3
    for option in asked.options:
        chosen = read_list(text, Choices.from_key(option.key))
        assert (chosen.sure, ticked(chosen)) == (True, option.pairs)
