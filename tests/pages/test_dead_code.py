import pytest

from pairs_site.pages.assets import Assets
from pairs_site.pages.dead_code import without_dead_code
from pairs_site.sources.overlay import Sources
from tests.support.folders import write
from tests.support.site import DATA

FUNCTION = "function spare(a) {\n  if (a) {\n    return 1;\n  }\n\n  return 2;\n}\n"


@pytest.mark.parametrize(
    "dead",
    [
        FUNCTION,
        f"async {FUNCTION}",
        "const spare = (a) => a + 1;\n",
        'const SLOT = "slot";\nconst spare = () => SLOT;\n',
    ],
)
def test_an_unused_declaration_goes_though_a_property_has_its_name(dead):
    used = "function run(list) {\n  list.spare();\n}\nrun([]);"
    assert without_dead_code(dead + used).strip() == used


@pytest.mark.parametrize(
    "script",
    [
        FUNCTION + "f(...spare());",
        FUNCTION + "f(`${spare()}`);",
        FUNCTION + "f({ spare });",
        f"export {FUNCTION}",
        "const started = start();",
        "const started = (() => start())();",
    ],
)
def test_what_is_used_or_exported_or_does_something_stays(script):
    assert without_dead_code(script) == script


def test_the_early_script_carries_only_the_part_of_the_store_that_it_uses():
    assert b"readGame" in DATA.assets.named("js/early.js").body
    assert b"writeRecords" not in DATA.assets.named("js/early.js").body


def test_an_operators_script_stays_whole(tmp_path):
    files = {
        "static/js/own.js": 'import { a } from "./a.js";',
        "static/js/a.js": f"export const a = 1;\n{FUNCTION}",
    }
    assert b"spare" in Assets(Sources(write(tmp_path, files))).named("js/own.js").body
