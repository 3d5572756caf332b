"""The built scripts are those of the sources, and an owner's are served as written."""

import json
import posixpath
from hashlib import sha256
from urllib.parse import urljoin

import pytest

from pairs_site.pages.assets import Assets
from pairs_site.sources.overlay import Sources
from tests.support import ROOT
from tests.support.folders import site_from, write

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
