"""A theme is one file, and all the rest follows from it."""

import pytest
from starlette.testclient import TestClient

from pairs_site import Settings, create_app
from pairs_site.games.pairs.options import FIRST_THEMES
from tests.support import ROOT, SECRET
from tests.support.folders import ORIGIN, catalog, check_files, entry, write
from tests.support.forms import Board, soup
from tests.support.site import THEMES
from tests.support.wire import faces, play_to_the_end

SENSES = """label = { id = "Indra", en = "Senses <b>" }
sides = ["text", "text:en"]
pairs = [["mata", "eye"], ["telinga", "ear"], ["kuping", "Ear"], ["hidung", "nose"], ["lidah", "tongue"]]
"""
PETS = """label = "Pets"
group = "pictures"
order = 0
pictures = "pets"
sides = ["picture", "picture"]
pairs = ["tabby cat", "dog"]
"""
FILES = {
    "themes/senses.toml": SENSES,
    "themes/pets.toml": PETS,
    "static/pets/tabby-cat.png": b"png",
    "static/pets/dog.svg": "<svg/>",
    catalog("id"): entry("Pets", "Peliharaan") + entry("tabby cat", "kucing belang"),
}
LABEL = 'label = "A"\n'
FAULTS = {
    "syntax": ("label = A", "(at line 1,"),
    "unlabelled": ("pairs = [1, 2]", "label is missing"),
    "half-labelled": ('label = { id = "" }\npairs = [1, 2]', "id is missing"),
    "typo": (LABEL + "pears = [1, 2]", "unknown field 'pears'"),
    "group": (LABEL + 'group = "x"\npairs = [1, 2]', "no group 'x'"),
    "kind": (LABEL + 'sides = ["text", "sound"]\npairs = [1, 2]', "no kind of side 'sound'"),
    "language": (LABEL + 'sides = ["text", "word:fr"]\npairs = [1, 2]', "no language 'fr'"),
    "one-kind": (LABEL + 'sides = ["text"]\npairs = [1, 2]', "sides must name two kinds"),
    "three-sides": (LABEL + "pairs = [1, [2, 3, 4]]", "pair 2: it must have two sides"),
    "decimal": (LABEL + "pairs = [1, 2.50]", "pair 2: a side must be text in quotes"),
    "blank": (LABEL + 'pairs = [1, " "]', "pair 2: a side must have 1 to 90"),
    "picture": (
        LABEL + 'sides = ["picture", "word"]\npairs = ["cat", "yeti"]',
        "no static file vendor/noto/yeti",
    ),
    "dots": (LABEL + 'sides = ["text", "dots"]\npairs = [1, 900]', "'900' is not a number of dots"),
    "color": (LABEL + 'sides = ["color", "text"]\npairs = ["red", "blue"]', "'red' is not a colour"),
    "shape": (LABEL + 'sides = ["shape", "text"]\npairs = ["blob", "oval"]', "not one of the shapes"),
    "fraction": (LABEL + 'sides = ["fraction", "text"]\npairs = ["1/0", "1/2"]', "not a fraction"),
    "pie": (LABEL + 'sides = ["pie", "text"]\npairs = ["5/4", "1/2"]', "not part of 2 to 12 slices"),
    "clock": (LABEL + 'sides = ["clock", "text"]\npairs = ["3:60", "3:00"]', "not a time"),
    "country": (LABEL + 'sides = ["country", "text"]\npairs = ["XX", "ID"]', "not a country's code"),
    "wordless": (LABEL + "pairs = [1, {}]", "pair 2: a side must be text in quotes"),
    "side-field": (LABEL + 'pairs = [1, { spokken = "a" }]', "'spokken' is not a language's code"),
    "twice": (LABEL + "pairs = [1, 2, 1]", "2 pairs have the id '1'"),
    "stranger": (LABEL + "pairs = [1, 2, 3]\nalike = [[1, 4]]", "alike names '4'"),
    "flat": (LABEL + "pairs = [1, 2, 3]\nalike = [1, 2]", "alike must hold lists"),
    "few": (LABEL + "pairs = [1, 2]\nalike = [[1, 2]]", "at least 2 pairs"),
    "printed-stranger": (LABEL + "pairs = [1, 2]\nprinted = [1, 4]", "printed names '4'"),
    "printed-few": (LABEL + "pairs = [1, 2]\nprinted = [1, 1]", "printed needs at least 2"),
    "printed-shared": (LABEL + "pairs = [[1, 5], [2, 5], 3]\nprinted = [1, 2]", "which share a side"),
    "Two Words": (LABEL + "pairs = [1, 2]", "the file's name may hold only"),
}


def client_with(folder, files):
    return TestClient(create_app(Settings(SECRET, ORIGIN, write(folder, files))))


@pytest.fixture(scope="module")
def school(tmp_path_factory):
    return client_with(tmp_path_factory.mktemp("school"), FILES)


def test_the_released_themes_are_unedited():
    assert {name: THEMES[name].digest.hex() for name in FIRST_THEMES} == FIRST_THEMES


def test_label_group_and_order_place_a_theme_in_the_pickers(school):
    page = soup(school.get("/"))
    first = page.select_one(".picks a")
    assert (first["href"], first.text.strip()) == ("/?theme=pets", "Peliharaan")
    assert "/pets/tabby-cat." in first.img["src"]
    assert soup(school.get("/tema/")).select("#themes a > b")[1].text == "Indra"
    for address, label in (("/en/print-cards/", "Senses <b>"), ("/jv/cithak-kertu/", "Indra")):
        assert soup(school.get(address)).select_one("option[value=senses]").text == label


def test_it_plays_and_prints_with_one_of_two_pairs_that_share_a_side(school):
    page = play_to_the_end(school, "/?theme=senses").page
    assert "wordy" in page.select_one(".board")["class"]
    assert sorted(face.text.lower() for face in page.select(".face [lang=en]")) == [
        "ear",
        "eye",
        "nose",
        "tongue",
    ]
    assert len(soup(school.get("/cetak-kartu/?theme=senses")).select(".face")) == 8
    pictures = play_to_the_end(school, "/?theme=pets").page.select(".face img")
    assert {picture["alt"] for picture in pictures} == {"kucing belang", "anjing"}


def test_a_game_outlasts_other_themes_but_not_an_edit_of_its_own(school, client, tmp_path):
    animals = (ROOT / "site/themes/animals.toml").read_text().replace('"dog", "cow"', '"cow", "dog"')
    later = client_with(
        tmp_path,
        FILES
        | {
            "themes/aaa.toml": PETS,
            "themes/senses.toml": SENSES.replace("Indra", "Pancaindra"),
            "themes/pets.toml": PETS.replace('"tabby cat", "dog"', '"dog", "tabby cat"'),
            "themes/animals.toml": animals,
        },
    )
    for theme, status in (("senses", 200), ("food", 200), ("pets", 400), ("animals", 400)):
        board = Board(school, f"/?theme={theme}")
        board.press("card", 0)
        board.client = later
        assert board.post(("card", 1)).status_code == status, theme
    assert faces(Board(later, "/?theme=senses")) == faces(Board(school, "/?theme=senses"))
    board = Board(school, "/?theme=senses")
    board.press("card", 0)
    board.client = client  # which has no such theme
    assert board.post(("card", 1)).status_code == 400


def test_the_check_names_each_fault_and_nothing_in_a_sound_theme(tmp_path):
    faulty = {f"themes/{name}.toml": text for name, (text, _) in FAULTS.items()}
    report = check_files(write(tmp_path, FILES | faulty | {"themes/list.pdf": ""}))
    causes = {problem.file.stem: problem.cause for problem in report.problems}
    assert causes.keys() == FAULTS.keys()
    assert [name for name, (_, cause) in FAULTS.items() if cause not in causes[name]] == []
    assert [note.file.name for note in report.notes] == ["list.pdf"]
