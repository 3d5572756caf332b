"""No TOML file of an owner's gives a traceback."""

import pytest

from pairs_site.app.features import FEATURES
from pairs_site.pages.site_data import SiteData
from tests.support.folders import write

FILES = ("site.toml", "themes/own.toml", "content/id/links.toml", "content/min/language.toml")


@pytest.mark.parametrize(
    "text",
    [
        "name = " + "[" * 5000,
        "name = " + "{a = " * 5000,
        "name = " + "9" * 5000,
        "name" + ".a" * 2000 + " = 1",
    ],
    ids=["lists", "tables", "digits", "dots"],
)
def test_each_file_is_named(tmp_path, text):
    files = dict.fromkeys(FILES, text) | {"content/id/own.md": f"+++\n{text}\n+++\n"}
    problems = SiteData(FEATURES, write(tmp_path, files)).problems
    assert {problem.file for problem in problems} == {tmp_path / name for name in files}
