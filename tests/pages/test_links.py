"""Links and pictures as other generators take them, and what an owner is told of her mistakes."""

from io import BytesIO

import pytest
from PIL import ExifTags, Image

from pairs_site.app.check import check
from pairs_site.pages.content import load_pages
from pairs_site.sources.overlay import Sources
from tests.support.folders import SMALL_SITE, check_files, document, page, site_from, write

LINKS = {
    "faq.md": "/sd/en/faq/",
    "./help.md#tips": "/sd/en/how-to-play/#tips",
    "pairs.md?board=3x4": "/sd/en/?board=3x4",
    "../id/privacy.md": "/sd/privasi/",
    "../faq/": "../faq/",
    "https://kamus.example/README.md": "https://kamus.example/README.md",
}
# Each stands on a line of its own in one page, and has its cause.
MISTAKES = {
    "[a](fak.md)": "dead link fak.md; the nearest key is 'faq'",
    "[a](page:teacher#phones)": "dead link page:teacher#phones; the nearest key is 'teachers'",
    "[a](cara-bermain.md)": "dead link cara-bermain.md; the nearest key is 'help'",
    "[a](/privasy/)": "dead link /privasy/; the nearest key is 'privacy'",
    "[a](help.md#tip)": "dead anchor /cara-bermain/#tip; the nearest is #tips",
    "![a](foto.png)": "dead link foto.png; the nearest file is content/id/Foto.png",
    "![a](Foto.png)": "dead link Foto.png; the file is empty",
    "{{ pairs.gone }}": "wrong placeholder: no figure 'pairs.gone'",
}


def photo():
    file, tags = BytesIO(), Image.Exif()
    tags[ExifTags.IFD.GPSInfo] = {1: "S"}
    Image.new("RGB", (4000, 3000), "teal").save(file, "jpeg", exif=tags)
    return file.getvalue()


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    files = {
        "content/en/links.md": page(" ".join(f"[a]({written})" for written in LINKS)),
        "content/id/album.md": page("![Kelas](<foto/kelas 1.JPG>) [Jadwal](jadwal.pdf#page=2) [FAQ](faq.md)"),
        "content/en/album.md": page("![Class](foto/kelas%201.JPG) ![Owl](../../static/vendor/noto/owl.svg)"),
        "content/id/foto/kelas 1.JPG": photo(),
        "content/id/jadwal.pdf": b"%PDF-1.4",
        "content/id/gaji.pdf": b"%PDF-1.4 private",
    }
    return site_from(write(tmp_path_factory.mktemp("links"), files), "https://pairs.example/sd")


def served(site, address):
    return site.resource(address.removeprefix("/sd").replace("%20", " "))


def test_a_link_to_a_markdown_file_leads_to_its_page(site):
    assert [link["href"] for link in document(site, "/en/links/").select("article a")] == list(LINKS.values())


def test_a_page_that_is_not_translated_links_within_the_readers_language(site):
    assert document(site, "/jv/album/").select("article a")[1]["href"].startswith("/sd/jv/")


def test_a_photo_beside_its_page_is_sent_small_and_without_its_place(site):
    sent = Image.open(BytesIO(served(site, document(site, "/album/").article.img["src"]).body))
    assert (sent.size, dict(sent.getexif())) == ((1024, 768), {})


def test_a_translation_finds_the_indonesian_pages_picture_and_static_files(site):
    assert [picture["src"] for picture in document(site, "/en/album/").select("article img")] == [
        document(site, "/album/").article.img["src"],
        site.urls.static("vendor/noto/owl.svg"),
    ]


def test_only_a_file_that_a_page_links_to_is_published(site):
    address, anchor = document(site, "/album/").article.a["href"].split("#")
    assert (served(site, address).media_type, anchor) == ("application/pdf", "page=2")
    assert not [route for route in site.routes if "gaji" in route]
    notes = check_files(site.data.sources.site_dir).notes
    assert [note.file.name for note in notes if note.cause.startswith("not used")] == ["gaji.pdf"]


@pytest.mark.slow
def test_each_mistake_has_its_line_and_the_nearest_name(tmp_path):
    text = page("## Judul\n\n" + "\n".join(MISTAKES)).replace("\n", "\r\n")
    files = SMALL_SITE | {"content/id/a.md": text, "content/id/Foto.png": b""}
    expected = {f"line {line}: {cause}" for line, cause in enumerate(MISTAKES.values(), 8)}
    assert {problem.cause for problem in check(write(tmp_path, files)).problems} == expected


def read_page(folder, text):
    sources = Sources(write(folder, {"content/id/a.md": text}))
    pages = load_pages(sources, ["id", "en", "jv", "ar"])
    return pages["id"].get("a"), [problem.cause for problem in sources.problems]


def test_a_wrong_field_has_its_line(tmp_path):
    _, [cause] = read_page(tmp_path, page(nav="satu"))
    assert cause == "line 4: bad front matter: nav must be a whole number"


@pytest.mark.parametrize("include", ["[help, 'faq']", "\n  - help\n  - faq", "\n- help\n- faq"])
def test_yaml_is_answered_with_toml_that_works(tmp_path, include):
    yaml = f"""---
title: 'Jum''at: "Bersih"'
description: >
  Dua
  baris.
label: 2027 # tahun
nav: 1
updated: 2027-01-02
include: {include}
tags: [a, b]
---
"""
    _, [cause] = read_page(tmp_path, yaml)
    mended, causes = read_page(tmp_path, cause[cause.index("+++") :])
    assert (causes, mended.title, mended.description) == ([], 'Jum\'at: "Bersih"', "Dua baris.")
    assert (mended.label, mended.nav, str(mended.updated), mended.include) == (
        "2027",
        1,
        "2027-01-02",
        ["help", "faq"],
    )
