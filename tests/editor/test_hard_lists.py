"""Lists that were once misread, brought through the editor's form."""

import json

import pytest

from tests.support import ROOT
from tests.support.editor import Editor

LISTS = ROOT / "tests/wordlists/lists"
CASES = json.loads((LISTS / "expected.json").read_text("utf-8"))


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["file"])
def test_a_list_gives_its_pairs_at_once_or_with_the_first_reading_on_offer(client, case):
    data = (LISTS / case["file"]).read_bytes()
    editor = Editor(client)
    if case["how"] == "pasted":
        editor.send(pairs=data.decode())
    else:
        editor.send(file=(case["file"], data))
    if editor.page.select_one("#readings"):
        assert "asks" in case.get("or", "")
        assert editor.pairs == []
        editor.press("#readings button[name=reading]")
    assert editor.pairs == ["|".join(pair) for pair in case["pairs"]]
