"""Imports run down the layers of docs/architecture.md, and never in a circle."""

import ast
import re
from graphlib import TopologicalSorter
from importlib.util import resolve_name

import pytest

from tests.support import ROOT

SOURCE = ROOT / "src"
LAYERS = [
    {"cli", "asgi"},
    {"app"},
    {"editor", "rooms", "device", "printing"},
    {"play"},
    {"web"},
    {"pages"},
    {"themes", "brand"},
    {"sources", "wordlists", "games"},
    {"decks"},
    {"engine", "settings", "plain_text"},
]
DEPTH = {name: depth for depth, names in enumerate(LAYERS) for name in names}
IMPURE = {"time", "random", "secrets", "os", "pathlib", "jinja2", "markupsafe"}


def name_of(path):
    return ".".join(path.relative_to(SOURCE).with_suffix("").parts).removesuffix(".__init__")


MODULES = {name_of(path): path for path in sorted(SOURCE.rglob("*.py"))}


def imports(module):
    """The modules that it imports."""
    package = ".".join(MODULES[module].relative_to(SOURCE).parts[:-1])
    for node in ast.walk(ast.parse(MODULES[module].read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            origin = resolve_name("." * node.level + (node.module or ""), package)
            names = (f"{origin}.{alias.name}" for alias in node.names)
            yield from (name if name in MODULES else origin for name in names)


def test_every_package_has_a_layer():
    assert {module.split(".")[1] for module in MODULES if "." in module} == {*DEPTH, "__main__"}


@pytest.mark.parametrize("layer", sorted(DEPTH))
def test_imports_run_down(layer):
    for module in MODULES:
        if module.split(".")[1:2] != [layer]:
            continue
        for top, *rest in (name.split(".") for name in imports(module)):
            assert top != "starlette" or DEPTH[layer] <= DEPTH["web"], module
            assert top not in IMPURE or layer not in ("games", "decks"), module
            if top == "pairs_site" and rest:
                assert rest[0] == layer or DEPTH[rest[0]] > DEPTH[layer], module
                assert not rest[0] == layer == "games" or rest[1] == module.split(".")[2], module


def test_the_rules_read_no_clock():
    rules = [path for module, path in MODULES.items() if module.startswith("pairs_site.games.")]
    assert [path for path in rules if re.search(r"\.(now|today)\(", path.read_text("utf-8"))] == []


def test_no_modules_import_each_other():
    """Also for a type alone, or inside a function."""
    graph = {module: set(imports(module)) & MODULES.keys() for module in MODULES if "." in module}
    assert set(TopologicalSorter(graph).static_order()) >= graph.keys()


@pytest.mark.parametrize("name", ["play", "device", "editor", "printing", "rooms"])
def test_a_feature_has_folders_of_its_name(name):
    homes = ("src/pairs_site", "site/templates", "site/scripts", "tests")
    assert [home for home in homes if not (ROOT / home / name).is_dir()] == []
