"""The SCORM package, in a learning management system that behaves as Moodle does."""

import re
import shutil
from xml.etree import ElementTree
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from tests.support import FIXTURES, ROOT
from tests.support.photos import add, colours_on, downloaded, plain
from tests.support.practice import expect_known, play_board, play_round, practise_as, slip, word_deck
from tests.support.servers import file_host

pytestmark = pytest.mark.calm

# Moodle accepts these values, which are fewer than scorm-again does.
_FORMATS = {
    "core.lesson_status": "incomplete|completed|passed",
    "core.exit": "suspend",
    "core.session_time": r"\d{2,4}:\d\d:\d\d",
    "core.score.(min|max|raw)": r"(100|\d\d?)(\.0)?",
    "suspend_data": ".{1,4096}",
    r"interactions.\d+.id": "[!-~]{1,255}",
    r"interactions.\d+.type": "fill-in",
    r"interactions.\d+.(correct_responses.0.pattern|student_response)": ".{1,255}",
    r"interactions.\d+.result": "correct|wrong|0|1",
}


@pytest.fixture
def launch(visit, tmp_path):
    def launched(package=None):
        package = package or downloaded(visit(f"/en/?deck={word_deck(12)}&homework=1"), "#scorm", tmp_path)
        with ZipFile(package) as archive:
            archive.extractall(tmp_path)
        shutil.copy(ROOT / "tests/vendor/scorm-again/scorm12.min.js", tmp_path)
        shutil.copy(FIXTURES / "lms.html", tmp_path)
        return visit(f"{host}/lms.html", (500, 800))

    with file_host(tmp_path) as host:
        yield launched


def stored(lms):
    """Returns what has reached the system's server."""
    return lms.evaluate("server")


def leave(lms):
    """Closes the course, checks every call that it has made, and returns what the server then holds."""
    lms.evaluate("document.querySelector('iframe').remove()")
    calls = lms.evaluate("calls")
    assert {call[-1] for call in calls} == {"true"} and calls[-1][0] == "LMSFinish"
    for _, element, value, _ in (call for call in calls if call[0] == "LMSSetValue"):
        (form,) = (form for name, form in _FORMATS.items() if re.fullmatch(f"cmi.{name}", element))
        assert re.fullmatch(form, value), element
    return stored(lms)


def launch_again(lms, changes=None):
    lms.evaluate("(values) => (sessionStorage.server = JSON.stringify(values))", leave(lms) | (changes or {}))
    lms.reload()
    return lms.frame("course")


def outcome(values):
    return values["core.lesson_status"], values["core.score.raw"]


def test_a_slip_outlasts_leaving_its_board_and_each_pair_has_its_own_column(launch):
    lms = launch()
    course = lms.frame("course")
    expect(course.locator("#whose")).to_have_text("Sari Wati")
    cards = slip(course, 2)
    tried = " = ".join(course.locator(f"#card-{card} .face").text_content() for card in cards)
    assert stored(lms)["core.lesson_status"] == "incomplete"

    play_round(launch_again(lms))
    values = leave(lms)
    assert outcome(values) == ("completed", "92")
    for place in range(12):
        right = f"kata {place} = word {place}"
        row = [values[f"interactions.{place}.{name}"] for name in ("id", "student_response", "result")]
        assert row == [f"pair-{place + 1}", *((tried, "wrong") if place == 2 else (right, "correct"))]
        assert values[f"interactions.{place}.correct_responses.0.pattern"] == right


def test_practising_again_does_not_change_the_score(launch):
    lms = launch()
    course = lms.frame("course")
    play_round(course, unknown={2})
    course.get_by_text("Practise again").click()
    play_round(course)
    expect(course.locator("#hand-in")).to_contain_text("12 of 12")
    expect(launch_again(lms).locator("#hand-in")).to_contain_text("11 of 12")
    assert outcome(leave(lms)) == ("completed", "92")


def test_a_round_that_the_first_package_suspended_goes_on(launch):
    expect_known(launch_again(launch(), {"suspend_data": "1333333310000"}), 7, 12)


def test_a_review_and_a_preview_write_nothing(launch):
    lms = launch()
    usual = {"core.credit": "credit", "core.lesson_mode": "normal"}
    for mode in (
        {"core.credit": "no-credit"},
        {"core.lesson_mode": "review"},
        {"core.lesson_mode": "browse"},
    ):
        play_board(launch_again(lms, usual | mode), unknown={2})
        assert lms.evaluate("calls") == []


@pytest.mark.parametrize("then", ["the line is back", "the page closes"])
def test_an_outcome_that_met_a_dead_line_is_sent_again(launch, then):
    lms = launch()
    course = lms.frame("course")
    expect_known(course, 0, 12)
    lms.evaluate("isLineDown = true")
    play_round(course, unknown={2})
    assert stored(lms)["core.lesson_status"] == "incomplete"
    lms.evaluate("isLineDown = false")
    if then == "the line is back":
        course.evaluate("dispatchEvent(new Event('online'))")
    values = stored(lms) if then == "the line is back" else leave(lms)
    assert outcome(values) == ("completed", "92") and values["interactions.2.result"] == "wrong"


def test_it_plays_where_no_system_answers(visit, tmp_path):
    with ZipFile(downloaded(visit(f"/en/?deck={word_deck(4)}"), "#scorm", tmp_path)) as archive:
        archive.extractall(tmp_path)
    page = visit((tmp_path / "index.html").as_uri())
    play_round(practise_as(page))
    expect(page.locator("#hand-in")).to_contain_text("4 of 4")


def test_the_browser_packs_a_deck_of_photos(visit, launch, tmp_path):
    page = visit("/buat-kartu/")
    add(page, plain("red", "green"), 2, ["<merah>", "hijau"])
    page.fill("#photo-title", "Warna\uffff 🐈")
    page.click("#play-photos")
    package = downloaded(page, "#scorm", tmp_path)
    with ZipFile(package) as archive:
        assert archive.testzip() is None
        manifest = ElementTree.fromstring(archive.read("imsmanifest.xml"))
        assert manifest.findtext(".//{*}item/{*}title") == "Warna\ufffd 🐈"
    lms = launch(package)
    course = lms.frame("course")
    expect(course.locator("[name=card] canvas")).to_have_count(2)
    assert sorted(colours_on(course.locator("[name=card] canvas"))) == ["green", "red"]
    for word in ("<merah>", "hijau"):
        course.locator(f"[name=card]:has(canvas[aria-label='{word}'])").click()
        course.locator("[name=card]", has_text=word).click()
    expect(course.locator("#next-board")).to_be_visible()
    assert leave(lms)["interactions.0.student_response"] == "<merah> = <merah>"
