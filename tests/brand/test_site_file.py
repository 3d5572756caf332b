"""site.toml, and the folder that pins version 2 of an operator's folder."""

import json
import re
import shutil
from io import BytesIO

import pytest
from PIL import Image

from pairs_site.app.check import check
from pairs_site.app.export import build
from pairs_site.brand.palette import DARK, LIGHT, make_palette
from pairs_site.brand.site_file import load_brand
from pairs_site.sources.overlay import Sources
from tests.support import FIXTURES, ROOT
from tests.support.folders import ORIGIN, catalog, check_files, document, entry, site_from, write

FOLDER = FIXTURES / "site-v2"
NAME = "Taman Bermain Nagari"


@pytest.fixture(scope="module")
def site():
    return site_from(FOLDER)


def read(folder, text):
    sources = Sources(write(folder, {"site.toml": text}))
    return load_brand(sources, ["id", "en"]), sources


@pytest.mark.slow
def test_the_folder_is_in_order():
    assert check(FOLDER).problems == []


@pytest.mark.parametrize(("route", "name"), [("/", NAME), ("/en/", "Nagari Playground"), ("/min/", NAME)])
def test_the_name_is_everywhere_on_the_front_page(site, route, name):
    page = document(site, route)
    assert page.title.text.strip() == page.find(property="og:title")["content"] != name
    shown = {page.title.text.strip().partition(" · ")[2], page.h1.text, page.select_one("footer a").text}
    shown.add(page.find(property="og:site_name")["content"])
    shown.add(json.loads(page.find(type="application/ld+json").text)["isPartOf"]["name"])
    shown.add(json.loads(site.resource(f"{route}app.webmanifest").body)["name"])
    assert shown == {name}


def test_the_name_is_on_other_pages_and_on_paper(site):
    page = document(site, site.data.pages["id"]["print"].route)
    assert page.title.text.endswith(NAME) and NAME in page.select_one(".sheet p").text


def test_the_single_file_has_the_name_the_logo_the_colours_and_the_pictures(site):
    _, text = site.renderers["min"].files["device"].single_file("", site.data.themes["bangun-datar"], None)
    assert f"<h1>{NAME}</h1>" in text and "--indigo:#8f1d2c" in text and "data:image/webp;base64" in text
    assert "circle cx=&#39;16&#39; cy=&#39;16&#39; r=&#39;15&#39;" in text


def test_no_bundled_indigo_or_gold_is_left(site):
    assets = site.data.assets
    for name in assets.hashed:
        if name.endswith((".css", "kawung.svg", "card-back.svg")):
            assert not re.search(b"#22325c|#35508f|#2b4178|#e3a23b|#e9cf98", assets.named(name).body), name
    assert json.loads(site.resource("/app.webmanifest").body)["theme_color"] == "#14543a"
    assert document(site, "/").find("meta", {"name": "theme-color"})["content"] == "#14543a"


def test_the_icons_are_drawn_from_the_logo(site):
    for icon in json.loads(site.resource("/app.webmanifest").body)["icons"]:
        image = Image.open(BytesIO(site.resource(icon["src"]).body)).convert("RGB")
        assert f"{image.width}x{image.height}" == icon["sizes"]
        assert image.getpixel((image.width // 2, image.height // 2)) == (0x8F, 0x1D, 0x2C)


@pytest.mark.slow
def test_the_export_has_the_language_and_the_pictures(site, tmp_path):
    folder, out = shutil.copytree(FOLDER, tmp_path / "site"), tmp_path / "out"
    offer = 'themes = ["bangun-datar", "warna"]\nlanguages = ["min"]\n'
    write(folder, {"site.toml": offer + (FOLDER / "site.toml").read_text("utf-8")})
    build(out, ORIGIN, site_dir=folder)
    assert (out / "min/sikola/index.html").exists() and (out / "min/offline.json").exists()
    for name in site.data.themes["bangun-datar"].pictures + site.data.themes["warna"].pictures:
        assert (out / site.urls.static(name)[1:]).exists()


def test_a_catalog_renames_the_front_page_too(tmp_path):
    site = site_from(write(tmp_path, {catalog("id"): entry("Find the Pairs", "Kartu Kita")}))
    assert (document(site, "/").h1.text, document(site, "/en/").h1.text) == ("Kartu Kita", "Find the Pairs")


def test_a_bad_logo_is_left_out(tmp_path):
    site = site_from(write(tmp_path, {"site.toml": 'logo = "logo.png"', "Logo.PNG": "text"}))
    assert [problem.file.name for problem in site.data.sources.left_out] == ["Logo.PNG"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_as_windows_saves_it(tmp_path, encoding):
    brand, _ = read(tmp_path, 'name = "Café"\r\n[light]\r\nheader = "#0A5"'.encode(encoding))
    assert (brand.names, brand.palette.light.header) == ({"id": "Café"}, "#00aa55")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("name = “Kita”", "straight quotes"),
        ("name = Kita", "put the value in quotes"),
        ("name: Kita", "not a colon"),
        ('name = " "', "name must be text"),
        ('name = { ind = "Kita" }', "no language 'ind'"),
        ('nama = "Kita"', "unknown field 'nama'"),
        ('logo = "../logo.png"', "logo: no file"),
        ("version = 2", "only version = 1"),
        ("[light]\nheader = #14452f", "put the value in quotes"),
        ('[light]\nheader = "#fff;}a{b:c"', "[light] header must be a colour"),
        ('[dark]\nhedaer = "#fff"', "no colour 'hedaer'"),
        ('[dark]\nname = "Kita"', "name must come above"),
    ],
)
def test_a_fault_is_named(tmp_path, text, cause):
    (problem,) = read(tmp_path, text)[1].problems
    assert cause in problem.cause


def test_poor_contrast_is_a_note(tmp_path):
    _, sources = read(tmp_path, '[light]\ntext = "#aaa"')
    assert not sources.problems and "poor contrast in [light]: text #aaaaaa" in sources.notes[0].cause


@pytest.mark.parametrize("colour", ["#ffffff", "#ffe600", "#777777", "#c2372f", "#000000"])
@pytest.mark.parametrize("key", ["header", "background"])
def test_colours_that_are_left_out_are_readable(key, colour):
    assert list(make_palette(light={key: colour}, dark={key: colour}).poor_contrasts()) == []


def test_the_usual_colours_are_those_of_the_style_sheet():
    sheet = (ROOT / "site/static/css/_base.css").read_text("utf-8")
    assert make_palette(light={}, dark={}) == (LIGHT, DARK, LIGHT.header)
    assert all(colour in sheet for scheme in (LIGHT, DARK) for colour in vars(scheme).values())


@pytest.mark.parametrize(
    ("drawing", "colours", "header"),
    [
        ('<circle cx="8" cy="8" r="6"/>', "", "#22325c"),
        ('<circle cx="8" cy="8" r="6" fill="#fff"/>', "", None),
        ('<circle cx="8" cy="8" r="6" fill="#fff"/>', '[dark]\nheader = "#eee"', "#eeeeee"),
        (
            '<path d="M0 0h16v16H0z" fill="#fff"/><circle cx="8" cy="8" r="4"/>',
            '[light]\nheader = "#fff"',
            None,
        ),
        ("", "", "#22325c"),
    ],
)
def test_a_logo_that_cannot_be_seen_on_the_header_gets_a_note(tmp_path, drawing, colours, header):
    logo = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 16 16">{drawing}</svg>'
    report = check_files(write(tmp_path, {"site.toml": f'logo = "logo.svg"\n{colours}', "logo.svg": logo}))
    named = [re.search("#[0-9a-f]+", note.cause)[0] for note in report.notes if note.file.name == "logo.svg"]
    assert (report.problems, named) == ([], [header] if header else [])
