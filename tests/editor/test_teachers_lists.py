"""Whole lists through the editor's form: each ends with its pairs and no warning."""

import tomllib

import pytest

from tests.support import ROOT
from tests.support.editor import Editor

LISTS = tomllib.loads((ROOT / "tests/fixtures/teachers-lists.toml").read_text(encoding="utf-8"))["list"]


@pytest.mark.parametrize("case", LISTS, ids=lambda case: case["name"])
def test_a_teachers_list_is_read_as_she_meant_it(client, case):
    editor = Editor(client)
    if "file" in case:
        editor.send(file=(case["file"], case["text"].encode(case.get("encoding", "utf-8"))))
    else:
        editor.send(pairs=case["text"])
    for label in case.get("taps", ()):
        editor.tap(label)
    assert (editor.pairs, editor.warnings) == (case["pairs"], [])
    assert editor.page.select_one("#play")
