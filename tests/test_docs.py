"""The docs name all that the code offers."""

import re
import tomllib

import pytest

from tests.support import ROOT
from tests.support.site import GAMES

SCRIPTS = [ROOT / "site/scripts/play/game.js", *(ROOT / "site/scripts/board").glob("*.js")]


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
    text = doc("reference/links.md") + doc("reference/forms.md")
    for game in GAMES.values():
        for name in (*(option.name for option in game.options), *game.actions):
            assert re.search(f"`{name}[`=]", text), (game.name, name)


def test_the_changelog_opens_with_this_version():
    version = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["version"]
    assert re.findall(r"^## (.*)", doc("../CHANGELOG.md"), re.MULTILINE)[0] == version


def test_the_readme_lists_every_page():
    assert set(re.findall(r"\(docs/(\S+\.md)\)", doc("../README.md"))) == {
        path.relative_to(ROOT / "docs").as_posix() for path in ROOT.glob("docs/**/*.md")
    }


@pytest.mark.parametrize("path", [*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")], ids=lambda path: path.name)
def test_every_link_and_every_named_test_exists(path):
    text = path.read_text("utf-8")
    prose = re.sub(r"```.*?```|`[^`]*`", "", text, flags=re.DOTALL)
    for name, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", prose):
        target = path.parent / name if name else path
        assert target.exists(), name
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings], (
                name
            )
    assert [name for name in re.findall(r"`(tests/[\w/.-]+)`", text) if not (ROOT / name).exists()] == []


def test_every_fixture_that_pins_a_format_exists():
    names = re.findall(r"`([\w/-]*(?:-v\d|release-\d/[\w-]+)(?:\.json)?)`", doc("reference/formats.md"))
    assert len(names) > 25
    assert [name for name in names if not (ROOT / "tests/fixtures" / name).exists()] == []
