"""A folder of pictures is a theme, however untidy it is."""

import random
import unicodedata
from io import BytesIO

import pytest
from PIL import ExifTags, Image

from pairs_site.app.features import FEATURES
from pairs_site.pages.site_data import SiteData
from pairs_site.themes.file_names import theme_id, theme_label
from tests.support.folders import check_files, site_from, write


def picture(shade, *, kind="png", size=(8, 8), **options):
    file = BytesIO()
    Image.new("RGB", size, (shade * 9, 0, 0)).save(file, kind, **options)
    return file.getvalue()


def svg(inside="", attributes=""):
    return f'<svg xmlns="http://www.w3.org/2000/svg" {attributes}>{inside}</svg>'


def exif(tag, value):
    tags = Image.Exif()
    tags[tag] = value
    return tags


def names(theme):
    return [side.text for side in theme.sides]


USABLE = {
    "Anak_Ayam.PNG": ("Anak Ayam", picture(1)),
    unicodedata.normalize("NFD", "café.jpeg"): ("café", picture(2, kind="jpeg")),
    "foto (1).png": ("foto (1)", picture(3)),
    "foto (2).png": ("foto (2)", picture(4)),
    "ikan.png.png": ("ikan", picture(5, kind="jpeg")),
    "kucing (1).png": ("kucing", picture(6)),
    "kupu-kupu #1?.webp": ("kupu-kupu #1?", picture(7, kind="webp")),
    "sapi.jpg": ("sapi", picture(8, kind="jpeg")),
    "بطة.svg": ("بطة", svg()),
}
UNUSABLE = {
    "sapi.png": (picture(9), "sapi.jpg is called 'sapi' too"),
    "sapi (1).jpg": (picture(10), "sapi.jpg is called 'sapi' too"),
    "twin.png": (picture(1), "the same picture as Anak_Ayam.PNG"),
    "empty.png": (b"", "the file is empty"),
    "text.png": ("halo", "not a PNG, JPEG, WebP or SVG"),
    "moving.gif": (picture(11, kind="gif"), "not a PNG, JPEG, WebP or SVG"),
    "phone.png": (b"\0\0\0\x18ftypheic" + bytes(40), "HEIC"),
    "cut.png": (picture(12, size=(300, 300))[:200], "damaged"),
    "heavy.png": (picture(13) + bytes(30_000_000), "too large"),
    "vast.png": (picture(14, size=(2400, 2400)), "too large"),
    "long.svg": (svg(" " * 200_000), "too large"),
    "page.svg": ("<html></html>", "not an SVG"),
    "open.svg": ("<svg>", "not a readable SVG"),
    "script.svg": (svg("<script>f()</script>"), "holds a script"),
    "handler.svg": (svg(attributes='onload="f()"'), "holds a script"),
    "link.svg": (svg('<a href="java&#9;script:f()"/>'), "holds a script"),
    "xslt.svg": ('<?xml-stylesheet href="#a"?>' + svg(), "holds a script"),
    "needy.svg": (svg('<image href="other.png"/>'), "needs another file"),
}


@pytest.fixture(scope="module")
def untidy(tmp_path_factory):
    files = {name: body for name, (_, body) in USABLE.items()}
    files |= {name: body for name, (body, _) in UNUSABLE.items()}
    files |= dict.fromkeys(["Thumbs.db", ".DS_Store", "._sapi.jpg", "../Sepi/Thumbs.db"], "x")
    root = tmp_path_factory.mktemp("untidy")
    folder = write(root / "themes/Hewan Kita", files)
    return folder, site_from(root), check_files(root)


def test_the_usable_pictures_are_the_theme(untidy):
    _, site, _ = untidy
    theme = site.data.themes["hewan-kita"]
    assert (theme.label, theme.group) == ("Hewan Kita", "pictures")
    assert names(theme) == [name for name, _ in USABLE.values()]
    assert all(site.serves(site.urls.static(name)) for name in theme.pictures)
    assert site.data.assets.named(theme.pictures[4]).media_type == "image/jpeg"


@pytest.mark.parametrize("name", UNUSABLE)
def test_an_unusable_picture_is_named(untidy, name):
    folder, _, report = untidy
    (cause,) = [cause for file, cause in report.problems if file == folder / name]
    assert UNUSABLE[name][1] in cause


def test_only_an_empty_folder_is_named_besides(untidy):
    folder, _, report = untidy
    (other,) = [problem for problem in report.problems + report.notes if problem.file.name not in UNUSABLE]
    assert other.file == folder.parent / "Sepi" and "needs 2 usable pictures" in other.cause


def test_a_photo_is_sent_small_upright_and_without_its_place(tmp_path):
    noise = BytesIO()
    Image.frombytes("RGBA", (600, 600), random.Random(1).randbytes(600 * 600 * 4)).save(noise, "png")
    files = {
        "a.jpg": picture(1, kind="jpeg", size=(4000, 3000), exif=exif(ExifTags.Base.Orientation, 6)),
        "b.jpg": picture(2, kind="jpeg", exif=exif(ExifTags.IFD.GPSInfo, {1: "S"})),
        "c.png": noise.getvalue(),
    }
    write(tmp_path / "themes/foto", files)
    data = SiteData(FEATURES, tmp_path)
    sent = [Image.open(BytesIO(data.assets.named(name).body)) for name in data.themes["foto"].pictures]
    assert [image.size for image in sent] == [(384, 512), (8, 8), (512, 512)]
    assert not sent[1].getexif() and sent[2].has_transparency_data
    assert data.sources.notes == []


def test_the_digest_follows_the_names_and_not_the_bytes(tmp_path):
    def digest(files):
        write(tmp_path / "themes/own", files)
        return SiteData(FEATURES, tmp_path).themes["own"].digest

    first = digest({"a.png": picture(1), "b.png": picture(2)})
    (tmp_path / "themes/own/a.png").unlink()
    assert digest({"a.svg": svg(), "b.png": picture(3)}) == first
    assert digest({"c.png": picture(4)}) != first


def test_a_theme_file_names_the_pictures_and_outlives_a_bad_one(tmp_path):
    files = {
        "Kebun/Anak_Ayam.PNG": picture(1),
        "Kebun/sapi.png": picture(2),
        "Kebun/ikan.png": "",
        "kebun.toml": 'pairs = [["anak ayam", "chick"], ["sapi", "cow"], ["ikan", "fish"]]',
    }
    write(tmp_path / "themes", files)
    assert names(site_from(tmp_path).data.themes["kebun"]) == ["anak ayam", "chick", "sapi", "cow"]


@pytest.mark.parametrize(
    ("folder", "name", "label"),
    [
        ("hewan_laut", "hewan-laut", "Hewan laut"),
        ("buah-buahan-pasar", "buah-buahan-pasar", "Buah-buahan pasar"),
    ],
)
def test_a_folder_gives_the_id_and_the_label(folder, name, label):
    assert (theme_id(folder), theme_label(folder)) == (name, label)


def test_folders_in_other_scripts_get_ids_of_their_own():
    assert theme_id("حيوانات").isascii() and theme_id("حيوانات") != theme_id("فواكه")


@pytest.mark.parametrize(
    ("files", "published"),
    [
        ({}, 3),
        ({"site.toml": 'themes = ["animals"]'}, 0),
        ({"themes/kelas.toml": 'pairs = ["ani", "budi"]'}, 2),
        (
            {
                "site.toml": 'themes = ["dua"]',
                "themes/dua.toml": 'label = "Dua"\npictures = "pictures/themes/kelas"\n'
                'sides = ["picture", "picture"]\npairs = ["ani", "citra"]',
            },
            2,
        ),
    ],
)
def test_only_the_photos_that_an_offered_theme_shows_are_published(tmp_path, files, published):
    photos = {f"themes/kelas/{name}.png": picture(n) for n, name in enumerate(["ani", "budi", "citra"])}
    one_language = {"site.toml": 'languages = ["id"]\n' + files.get("site.toml", "")}
    site = site_from(write(tmp_path, photos | files | one_language))
    assert sum(route.startswith("/static/pictures/themes/kelas.") for route in site.routes) == published
