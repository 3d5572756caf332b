"""The scripts import downwards only and never in a circle, and the state needs no page."""

import re
from graphlib import TopologicalSorter

import pytest

from tests.support import ROOT

SCRIPTS = ROOT / "site/scripts"
FEATURES = {"play", "device", "editor", "rooms", "practice", "child", "printing", "games"}
LAYERS = [
    {"file"},
    FEATURES,
    {"board", "photos", "rules"},
    {"state", "engine"},
    {"transport"},
    {"storage"},
    {"shared"},
]
DEPTH = {name: depth for depth, names in enumerate(LAYERS) for name in names}
TYPED = {"board", "state", "transport", "storage"}
OLDER_THAN_TYPES = {
    "board/grid.js",
    "board/records.js",
    "board/sound-switch.js",
    "storage/offline-copy.js",
    "transport/release.js",
}

FILES = {
    path.relative_to(SCRIPTS).as_posix(): path.read_text("utf-8")
    for path in sorted(SCRIPTS.glob("*/**/*"))
    if path.suffix in (".js", ".ts")
}
_COMMENT = re.compile(r"/\*.*?\*/|(?<!\S)//[^\n]*", re.DOTALL)
_IMPORT = re.compile(r"""(?:\bfrom|\bimport)\s*\(?\s*["'`](\.\.?/[^"'`]+)""")
_DOM = re.compile(
    r"\b(document|window|navigator|location|htmx|\w*Element\w*|querySelector\w*|\w+EventListener|dispatchEvent"
    r"|classList|dataset|innerHTML|textContent|requestAnimationFrame)\b"
)


def folder_of(name):
    return name.split("/")[0]


def code_of(name):
    return _COMMENT.sub("", FILES[name])


def imports_in(text, name):
    """Returns the files that a part of this file names. A file of declarations goes by a .js name."""
    found = set()
    for relative in _IMPORT.findall(text):
        target = (SCRIPTS / name).parent.joinpath(relative).resolve().relative_to(SCRIPTS).as_posix()
        found.add(target if target in FILES else target.removesuffix(".js") + ".d.ts")
    return found


def test_every_folder_has_a_layer():
    assert set(map(folder_of, FILES)) == set(DEPTH)


@pytest.mark.parametrize("folder", sorted(DEPTH))
def test_imports_run_down(folder):
    """The import of a type counts too."""
    wrong = []
    for name in FILES:
        if folder_of(name) != folder:
            continue
        for target in imports_in(FILES[name], name):
            if folder_of(target) != folder and DEPTH[folder_of(target)] <= DEPTH[folder]:
                wrong.append(f"{name} imports {target}")
    assert wrong == []


def test_no_modules_import_each_other():
    """A type that a comment imports loads nothing, so it makes no circle."""
    graph = {name: imports_in(code_of(name), name) for name in FILES}
    assert "state/clock.js" in graph["state/game.js"]
    assert set(TopologicalSorter(graph).static_order()) == set(FILES)


def test_the_state_and_the_retry_queue_name_no_dom():
    names = [name for name in FILES if folder_of(name) == "state"] + ["transport/retry-queue.js"]
    assert [(name, word) for name in names for word in _DOM.findall(code_of(name))] == []


def test_new_scripts_of_the_game_have_their_types_checked():
    names = [name for name in FILES if folder_of(name) in TYPED and name.endswith(".js")]
    assert {name for name in names if not FILES[name].startswith("// @ts-check\n")} <= OLDER_THAN_TYPES
