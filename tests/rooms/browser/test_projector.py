"""A race as a class sees it on the wall and on its phones."""

import httpx2
import pytest
from playwright.sync_api import expect

from tests.support.chromium import DESKTOP, PHONE, violations
from tests.support.races import finish, started
from tests.support.room_screen import HOLD_ANIMATIONS, expect_phase, scripted, skip_the_show
from tests.support.rooms import Visitor, key_of

BOARD = "board=2x3"
COUNTS_NOTES = """window.notes = 0;
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (when) { window.notes += 1; start.call(this, when); };"""
LINES_OF_A_WORD = """(name, word) => {
  const range = new Range(), text = name.firstChild.firstChild, start = text.data.indexOf(word);
  range.setStart(text, start);
  range.setEnd(text, start + word.length);
  return range.getClientRects().length;
}"""
LEADING = """(name) => {
  const { lineHeight, fontSize } = getComputedStyle(name);
  return parseFloat(lineHeight) / parseFloat(fontSize);
}"""
ENTRIES = "(steps) => steps.map((step) => step.getAnimations()[0]?.effect.getTiming().delay)"


@pytest.fixture
def client(origin):
    with httpx2.Client(base_url=origin, timeout=60) as client:
        yield client


def test_a_full_class_of_namesakes_fits_the_screen_at_every_stage(visit, client):
    host = Visitor.host(client, "race", BOARD)
    key = key_of(host.link)
    for number in range(60):
        host.ask(("name", "Muhammad Notonegoro"), seat=key.write_seat(str(number)))
    projector = scripted(visit(host.address, DESKTOP, reduced_motion="reduce"))
    last = projector.locator("#standings li").nth(59)
    expect(last).to_be_in_viewport(ratio=1)
    projector.click("#start")
    expect_phase("playing", projector)
    for part in (last, last.get_by_text("(60)"), projector.locator("#end")):
        expect(part).to_be_in_viewport(ratio=1)
    assert last.locator("bdi").evaluate("(name) => parseFloat(getComputedStyle(name).fontSize)") >= 18
    host.ask(("end", 1))
    expect_phase("ended", projector)
    expect(projector.locator("#start")).to_be_in_viewport(ratio=1)


def test_a_namesakes_number_keeps_off_the_track_in_a_small_class(visit, client):
    host, *_ = started(client, "Muhammad Notonegoro", "Muhammad Notonegoro", query=BOARD)
    lane = visit(host.address, DESKTOP).locator("#standings li").last
    number, track = (lane.locator(part).bounding_box() for part in (".number", ".track"))
    assert number["x"] + number["width"] <= track["x"]


def test_a_reload_brings_the_projector_back_without_navigation(visit, client):
    host, _ = started(client, "Ani", query=BOARD)
    projector = scripted(visit(host.address, DESKTOP, reduced_motion="reduce"))
    projector.reload()
    expect(projector.locator("#race-sound")).to_be_visible()
    expect(projector.get_by_role("navigation")).to_have_count(0)
    skip_the_show(projector)
    assert violations(projector) == []


def test_the_host_hears_the_race_only_while_sound_is_on(visit, client):
    def notes_as_one_finishes(number):
        before = projector.evaluate("notes")
        finish(pupils[number])
        expect(projector.locator("#standings [data-done]")).to_have_count(number + 1)
        return projector.evaluate("notes") - before

    def switch_sound(to):
        # Two quick clicks on one spot would count as a double tap.
        projector.press("#race-sound", "Enter")
        expect(projector.locator("#race-sound")).to_have_attribute("aria-pressed", to)

    host, *pupils = started(client, "Ani", "Budi", "Citra", "Dewi", query=BOARD)
    projector = scripted(visit(host.address, DESKTOP, before=COUNTS_NOTES))
    skip_the_show(projector)
    assert notes_as_one_finishes(0) == 0
    switch_sound(to="true")
    assert notes_as_one_finishes(1) > 0
    switch_sound(to="false")
    assert notes_as_one_finishes(2) == 0


def test_the_podium_comes_from_the_lowest_place_up_unless_motion_is_unwelcome(visit, client):
    host, *pupils = started(client, "Ani", "Budi", query=BOARD)
    first, second, _ = pupils[1].pairs
    pupils[1].flip(*[first[0], second[0]] * 2)
    for pupil in pupils:
        finish(pupil)
    projector = visit(host.address, DESKTOP, before=HOLD_ANIMATIONS)
    steps = projector.locator("#podium li")
    winner, runner_up = steps.evaluate_all(ENTRIES)
    assert winner >= runner_up + 1000
    projector.emulate_media(reduced_motion="reduce")
    assert projector.evaluate("document.getAnimations().length") == 0


def test_names_on_a_phones_podium_keep_their_words_whole_and_their_marks_clear(visit, client):
    _, *pupils = started(client, "Muhammad Notonegoro", "عَبْدُ الرَّحْمٰنِ", "ꦱꦸꦂꦪ ꦮꦸꦭꦤ꧀", query=BOARD)
    for pupil in pupils:
        finish(pupil)
    phone = visit(pupils[0].address, PHONE, reduced_motion="reduce")
    name = phone.locator("#podium bdi", has_text="Muhammad")
    assert [name.evaluate(LINES_OF_A_WORD, word) for word in ("Muhammad", "Notonegoro")] == [1, 1]
    for script, leading in (("arabic", 1.85), ("javanese", 2.05)):
        assert phone.locator(f"#podium .{script}").evaluate(LEADING) == pytest.approx(leading, abs=0.01)
