"""The SCORM package, with scorm-again as the learning management system."""

import re
import shutil
from xml.etree import ElementTree
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from tests.support import ROOT
from tests.support.photos import add, colours_on, downloaded, plain
from tests.support.practice import next_board, play_board, play_round, word_deck
from tests.support.servers import file_host

# Moodle, too, has the course in a frame within a frame.
_LMS = """<!doctype html><script src="scorm12.min.js"></script><script>
  window.API = new Scorm12API({ logLevel: 5 });
  API.loadFromJSON(JSON.parse(localStorage.cmi ?? '{"core": {"student_name": "Wati, Sari"}}'));
  window.calls = [];
  for (const name of ["LMSSetValue", "LMSCommit", "LMSFinish"]) {
    const call = API[name].bind(API);
    API[name] = (...given) => calls[calls.push([name, ...given, call(...given)]) - 1].at(-1);
  }
</script><iframe width="360" height="640"
  srcdoc="<iframe name=course src=index.html width=340 height=620></iframe>"></iframe>"""
# What Moodle accepts, which is less than scorm-again does.
_FORMATS = {
    "core.lesson_status": "incomplete|completed",
    "core.exit": "suspend",
    "core.session_time": r"\d{2,4}:\d\d:\d\d",
    "core.score.(min|max|raw)": r"100|\d\d?",
    "suspend_data": ".{1,4096}",
    r"interactions.\d+.id": "[!-~]{1,255}",
    r"interactions.\d+.type": "fill-in",
    r"interactions.\d+.correct_responses.0.pattern": ".{1,255}",
    r"interactions.\d+.result": "correct|wrong",
}


@pytest.fixture
def launch(visit, tmp_path):
    def launched(package):
        with ZipFile(package) as archive:
            archive.extractall(tmp_path)
        shutil.copy(ROOT / "tests/vendor/scorm-again/scorm12.min.js", tmp_path)
        (tmp_path / "lms.html").write_text(_LMS)
        return visit(f"{host}/lms.html", (500, 800))

    with file_host(tmp_path) as host:
        yield launched


def leave(lms):
    """Closes the course, and returns all that it has set."""
    lms.evaluate("document.querySelector('iframe').remove()")
    calls = lms.evaluate("calls")
    assert {call[-1] for call in calls} == {"true"} and calls[-1][0] == "LMSFinish"
    values = [(key.removeprefix("cmi."), value) for name, key, value, *_ in calls if name == "LMSSetValue"]
    for key, value in values:
        (form,) = (form for name, form in _FORMATS.items() if re.fullmatch(name, key))
        assert re.fullmatch(form, value), key
    return values


def test_it_reports_status_score_time_and_each_pair_and_resumes(visit, launch, tmp_path):
    lms = launch(downloaded(visit(f"/en/?deck={word_deck(12)}"), "#scorm", tmp_path))
    play_board(lms.frame("course"), unknown={2})
    first = leave(lms)
    assert (
        first[0]
        == ("core.lesson_status", "incomplete")
        == ("core.lesson_status", dict(first)["core.lesson_status"])
    )
    assert "core.session_time" in dict(first)

    kept = {"suspend_data": dict(first)["suspend_data"], "core": {"student_name": "Wati, Sari"}}
    lms.evaluate("(cmi) => (localStorage.cmi = JSON.stringify(cmi))", kept)
    lms.reload()
    course = lms.frame("course")
    expect(course.locator("#mastery")).to_have_attribute("data-known", re.compile("6|7"))
    play_round(course)
    expect(course.locator("#hand-in")).to_contain_text("Name: Sari Wati")
    assert not next_board(course)
    second = leave(lms)
    assert (dict(second)["core.lesson_status"], dict(second)["core.score.raw"]) == ("completed", "92")
    words, results = (
        [value for key, value in first + second if key.endswith(end)] for end in ("pattern", "result")
    )
    assert sorted(zip(words, results, strict=True)) == sorted(
        (f"kata {n} = word {n}", "wrong" if n == 2 else "correct") for n in range(12)
    )


def test_it_plays_where_no_system_answers(visit, tmp_path):
    with ZipFile(downloaded(visit(f"/en/?deck={word_deck(4)}"), "#scorm", tmp_path)) as archive:
        archive.extractall(tmp_path)
    page = visit((tmp_path / "index.html").as_uri())
    play_round(page)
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
    assert dict(leave(lms))["interactions.0.correct_responses.0.pattern"] == "<merah> = <merah>"
