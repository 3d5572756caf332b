import ast
from importlib.util import resolve_name

import pytest

from tests.support import ROOT

SOURCE = ROOT / "src"
LAYERS = [
    {"engine", "settings"},
    {"decks"},
    {"games"},
    {"rooms"},
    {"pages"},
    {"web", "export", "check"},
    {"cli"},
]
RANK = {name: rank for rank, names in enumerate(LAYERS) for name in names}
IMPURE = {"time", "datetime", "random", "secrets", "os", "pathlib", "jinja2", "markupsafe"}


def imports(path):
    package = ".".join(path.relative_to(SOURCE).parts[:-1])
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name.split(".") for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            module = resolve_name("." * node.level + (node.module or ""), package)
            yield from (f"{module}.{alias.name}".split(".") for alias in node.names)


@pytest.mark.parametrize("layer", sorted(RANK))
def test_imports_run_one_way(layer):
    home = SOURCE / "pairs_site" / layer
    paths = sorted(home.rglob("*.py")) or [home.with_suffix(".py")]
    for path in paths:
        for top, *rest in imports(path):
            assert top != "starlette" or layer == "web", path
            assert top not in IMPURE or layer not in ("games", "decks"), path
            if top == "pairs_site":
                assert rest[0] == layer or RANK[rest[0]] < RANK[layer], path
                if rest[0] == layer == "games":
                    assert rest[1] == path.relative_to(home).parts[0], path
