"""Some logic exists in both Python and script. Both sides must give what cases/twins.json says.

The games' rules are compared in test_same_rules.py and test_same_tools.py.
"""

import json

import pytest

from pairs_site.pages.views.fitting import RULES
from pairs_site.pages.views.spreadsheet import words_of_numbers
from pairs_site.printing.views import PAPER
from tests.support import twins
from tests.support.kits import cards_of, kit_of
from tests.support.scripts import cases
from tests.support.site import THEMES

each_twins_case = pytest.mark.parametrize(
    ("twin", "given", "gives"),
    [
        pytest.param(twin, case["given"], case["gives"], id=f"{twin}-{number}")
        for twin, listed in cases("twins").items()
        for number, case in enumerate(listed)
    ],
)


def exported_for(given):
    """Returns what the service would have sent the script for a case."""
    exported = {"paper": PAPER, "wordsOfNumbers": sorted(words_of_numbers())}
    if "game" in given or "lang" in given:
        exported["kit"] = kit_of(given.get("game", "pairs"), given.get("lang", "id")) | {"macros": None}
    if given.keys() & {"word", "text", "texts"}:
        exported["fitting"] = RULES
    if "theme" in given:
        exported["cards"] = cards_of(THEMES[given["theme"]])
    return exported


@each_twins_case
def test_in_python(twin, given, gives):
    assert json.loads(json.dumps(getattr(twins, twin)(**given))) == gives


@each_twins_case
def test_in_script(script, twin, given, gives):
    assert getattr(script("tests/scripts/twins.js"), twin)(given, exported_for(given)) == gives
