import gzip
import posixpath
import re

import brotli
import pytest

from pairs_site.pages.assets import Assets
from pairs_site.sources.overlay import Sources
from tests.support.folders import write
from tests.support.forms import soup


@pytest.fixture(scope="module")
def assets():
    return Assets(Sources())


def test_every_picture_in_a_style_sheet_is_served(assets):
    targets = {
        posixpath.normpath(posixpath.join(posixpath.dirname(name), address))
        for name, resource in assets.resources.items()
        if name.endswith(".css")
        for address in re.findall(r'url\("([^":#]+)"\)', resource.body.decode())
    }
    assert targets
    assert targets <= assets.resources.keys()


def test_parts_are_taken_in_and_not_served(assets):
    assert "css/_base.css" not in assets.hashed
    assert not [name for name, file in assets.resources.items() if b"@import" in file.body]


def test_a_new_picture_renames_the_sheets_that_use_it_and_nothing_else(assets, tmp_path):
    changed = Assets(Sources(write(tmp_path, {"static/pictures/kawung.svg": "<svg/>"}))).hashed
    renamed = {name for name in changed if changed[name] != assets.hashed[name]}
    assert "css/site.css" in renamed
    assert {name for name in renamed if not name.endswith(".css")} == {"pictures/kawung.svg"}


def test_hidden_files_and_backups_are_not_published(assets, tmp_path):
    write(tmp_path, {"static/.env": "a", "static/.git/config": "b", "static/css/site.css~": "c"})
    assert Assets(Sources(tmp_path)).hashed == assets.hashed


def test_compressed_copies_hold_the_same_bytes(assets):
    sheet = assets.resources[assets.hashed["css/site.css"]]
    assert gzip.decompress(sheet.encoded("gzip")) == brotli.decompress(sheet.encoded("br")) == sheet.body


def test_pages_offer_png_icons_of_the_stated_size(client):
    page = soup(client.get("/"))
    for selector, size in {"[rel=icon][sizes='32x32']": 32, "[rel=apple-touch-icon]": 180}.items():
        picture = client.get(page.select_one(selector)["href"]).content
        assert (picture[1:4], picture[16:24]) == (b"PNG", size.to_bytes(4) * 2)
