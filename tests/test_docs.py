"""The docs name all that the code offers."""

import re

from tests.support import ROOT
from tests.support.site import GAMES

SCRIPTS = [ROOT / "site/scripts/play/game.js", *(ROOT / "site/scripts/play/board").glob("*.js")]


def doc(name):
    return (ROOT / "docs" / name).read_text("utf-8")


def test_every_mark_that_the_shared_script_follows_is_listed():
    code = "".join(path.read_text("utf-8") for path in SCRIPTS)
    marks = set(re.findall(r"\[data-([a-z]+)|dataset\.([a-z]+)|\"([a-z]+)\" in (?:marks|\w+\.dataset)", code))
    names = {"".join(found) for found in marks}
    names |= set(re.findall(r"numberOr\(marks\.(\w+)", code))
    for listed in re.findall(r"const \{ ([\w, ]+) \} = \w+\.dataset", code):
        names |= set(listed.split(", "))
    assert len(names) > 15
    assert {name for name in names if f"`data-{name}" not in doc("adding-a-game.md")} == set()


def test_every_setting_and_action_is_listed():
    text = doc("playing.md")
    for game in GAMES.values():
        for name in (*(option.name for option in game.options), *game.actions):
            assert re.search(f"`{name}[`=]", text), (game.name, name)
