"""The built scripts are those of the sources, and an owner's are served as written."""

import json
import posixpath
from hashlib import sha256
from urllib.parse import urljoin

import pytest

from pairs_site.pages.assets import Assets
from pairs_site.pages.owner_scripts import BUILT_IN
from pairs_site.sources.overlay import Sources
from tests.support import ROOT
from tests.support.folders import site_from, write
from tests.support.release import recorded
from tests.support.site import DATA

OWN = {
    "static/js/own.js": 'import { a as b } from "./parts/a.js";\nimport "./sound.js";\nf(b, / +/); // a\n',
    "static/js/parts/a.js": "export { default as a } from '../../vendor/lib.mjs';",
    "static/vendor/lib.mjs": "export default 1;",
}


def assets_of(folder, files):
    sources = Sources(write(folder, files))
    return Assets(sources), {problem.file.name: problem.cause for problem in sources.left_out}


def test_the_built_scripts_are_not_stale():
    listed = json.loads((ROOT / "site/scripts/built.json").read_text("utf-8"))["digests"]
    paths = {*ROOT.glob("site/scripts/**/*.js"), *ROOT.glob("site/static/js/**/*.js")}
    paths |= {ROOT / name for name in listed if name.startswith(".tools/")}
    found = {
        path.relative_to(ROOT).as_posix(): sha256(path.read_text("utf-8").encode()).hexdigest()[:16]
        for path in paths
    }
    assert found == listed, "Run `make js`, and delete any module that no script imports."


def test_each_released_script_is_still_served_or_known_to_be_built_in():
    assert set(recorded("scripts", release=2)) - DATA.assets.hashed.keys() == BUILT_IN


def test_an_owners_scripts_are_served_as_written_and_find_what_they_import(tmp_path):
    site = site_from(write(tmp_path, OWN))
    own = site.urls.static("js/own.js")
    for relative, name in {
        "": "js/own.js",
        "./parts/a.js": "js/parts/a.js",
        "../vendor/lib.mjs": "vendor/lib.mjs",
    }.items():
        served = site.resource(urljoin(own, relative))
        assert served.body.decode() == OWN[f"static/{name}"]
        assert served.media_type.startswith("text/javascript")
    assert urljoin(own, "./sound.js") == site.urls.static("js/sound.js")  # so that it runs only once
    assert site.data.assets.used_by("js/own.js") == {"js/parts/a.js", "js/sound.js", "vendor/lib.mjs"}
    assert site.data.sources.left_out == []


def test_a_changed_module_gives_its_importer_a_new_address(tmp_path):
    before, _ = assets_of(tmp_path, OWN)
    after, _ = assets_of(tmp_path, {"static/vendor/lib.mjs": "export default 2;"})
    assert posixpath.dirname(before.hashed["js/own.js"]) != posixpath.dirname(after.hashed["js/own.js"])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_an_owners_script_replaces_a_bundled_one(tmp_path, encoding):
    assets, named = assets_of(tmp_path, {"static/js/sound.js": "say('é');".encode(encoding)})
    assert (assets.named("js/sound.js").body.decode(), named) == ("say('é');", {})


def test_a_replaced_module_that_is_now_built_in_is_named(tmp_path):
    _, named = assets_of(tmp_path, {"static/js/board/clock.js": "export class Clock {}"})
    assert list(named) == ["clock.js"] and "now built into" in named["clock.js"]


def test_a_copy_of_a_released_script_gives_way_to_the_bundled_one(tmp_path):
    files = {
        "static/js/game.js": 'import { Board } from "./board/board.js";',
        "static/js/own.js": 'import { read } from "./board/store.js";',
    }
    assets, named = assets_of(tmp_path, files)
    assert assets.named("js/game.js").body == DATA.assets.named("js/game.js").body
    assert named["game.js"].startswith("left out: it needs js/board/board.js")
    assert named["own.js"].startswith("cannot run: it needs js/board/store.js")


def test_an_owner_may_keep_a_copy_of_a_module_for_a_script_of_their_own(tmp_path):
    files = {"static/js/own.js": 'import "./board/store.js";', "static/js/board/store.js": "export {};"}
    assert assets_of(tmp_path, files)[1] == {}
