"""Each side in its own voice, a teacher's recordings, and the whole of her photos."""

import io
import json
import math
import struct
import wave
from base64 import b64decode

import pytest
from PIL import Image, ImageOps
from playwright.sync_api import expect

from pairs_site.decks.link import Deck, encode
from tests.support import FIXTURES
from tests.support.chromium import overflows, violations
from tests.support.photos import (
    COLOURS,
    add,
    colours_on,
    downloaded,
    plain,
    saved,
    stored_decks,
    upload,
    wait_until_stored,
)
from tests.support.screen import card, expect_on_device, expect_state
from tests.support.servers import wait_for

pytestmark = pytest.mark.calm

EDITOR = "/en/make-cards/"
LISTENING = """window.heard = [];
  addEventListener("sound", () => (window.isSoundLoaded = true), { capture: true });
  speechSynthesis.getVoices = () =>
    ["ind-IDN-f000", "eng-US-f000", ""].map((lang) => ({ lang, localService: true }));
  window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
  speechSynthesis.speak = ({ text, lang }) => text && heard.push(`${text} ${lang}`);
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function () {
    heard.push(this.buffer.duration.toFixed(1));
    start.call(this);
  };"""
NOTE_RECORD_BUTTON = """const { stop } = MediaRecorder.prototype;
  MediaRecorder.prototype.stop = function () {
    window.pressedWhileRecording = document.querySelector("[data-record]").ariaPressed;
    stop.call(this);
  };"""


def tone(seconds, silence=0):
    data = io.BytesIO()
    with wave.open(data, "wb") as file:
        file.setparams((2, 2, 44100, 0, "NONE", ""))
        samples = [0] * int(44100 * silence) + [
            int(9000 * math.sin(n / 9)) for n in range(int(44100 * seconds))
        ]
        file.writeframes(b"".join(struct.pack("<hh", sample, sample) for sample in samples))
    return upload("voice.wav", data.getvalue())


def give_sound(page, place, file):
    with page.expect_file_chooser() as chooser:
        page.locator("[data-sound-file]").nth(place).click()
    chooser.value.set_files(file)


def heard_on_tapping(page, *numbers, **how):
    page.wait_for_function("() => window.isSoundLoaded")
    page.evaluate("heard.length = 0")
    for count, number in enumerate(numbers, 1):
        card(page, number).click(**how)
        page.wait_for_function("(count) => heard.length === count", arg=count)
    return page.evaluate("heard")


@pytest.mark.parametrize("engine", ["server", "device"])
def test_each_column_is_spoken_by_its_own_voice_and_again_on_a_tap(visit, engine):
    deck = encode(Deck("", (("kuda", "horse"), ("sapi", "cow")), ("id", "en")))
    page = visit(f"/?deck={deck}&sound=on&engine={engine}", before=LISTENING, seed=1)
    (first,) = heard_on_tapping(page, 0)
    assert heard_on_tapping(page, 0, force=True) == [first]  # An open card is marked as disabled.
    expect_state(page, "up", 0)
    said = {first, *heard_on_tapping(page, 1), *heard_on_tapping(page, 2, 3)}
    assert said == {"kuda ind-IDN-f000", "sapi ind-IDN-f000", "horse eng-US-f000", "cow eng-US-f000"}


def test_recordings_play_on_their_cards_and_leave_only_in_the_single_file(visit, tmp_path):
    page, sent = visit(EDITOR, before=LISTENING + NOTE_RECORD_BUTTON), []
    page.on("request", lambda request: sent.append(request.post_data_buffer))
    add(page, plain("red"), 1, ["merah"])
    page.click("[data-record]")
    expect(page.locator("[data-listen]")).to_be_focused()  # it stops by itself
    assert page.evaluate("pressedWhileRecording") == "true"
    page.click("#add-word")
    page.keyboard.type("biru")
    expect(page.locator("#play-photos")).to_be_hidden()
    give_sound(page, 1, tone(5, silence=2))
    # A recording that is stopped late is cut too, so the first tile may have the same remark.
    expect(page.locator("#photo-list > :last-child [data-photo-fault=cut]")).to_be_visible()
    wait_for(lambda: [len(deck["sounds"]) for deck in stored_decks(page)] == [2])
    assert violations(page) == [] and not overflows(page)
    (deck,) = stored_decks(page)
    for recording in deck["sounds"].values():
        with wave.open(io.BytesIO(b64decode(recording))) as file:
            assert (file.getnchannels(), file.getframerate()) == (1, 16000)
            assert 0 < file.getnframes() <= 48000 and any(file.readframes(8000))

    file = downloaded(page, "#download-photos", tmp_path)
    page.click("#play-photos")
    expect_on_device(page)
    for address in (None, file.as_uri()):
        if address:
            page.goto(address)
        heard = heard_on_tapping(page, 0, 1) + heard_on_tapping(page, 2, 3)
        assert heard.count("3.0") >= 2 and all(0 < float(seconds) <= 3 for seconds in heard)
    assert not any(sent)


def test_a_refused_microphone_and_a_bad_file_say_so_and_a_deleted_recording_comes_back(visit):
    page, forbidding = visit(EDITOR), {"permissions-policy": "microphone=()", "content-type": "text/html"}
    page.route(f"**{EDITOR}", lambda route: route.fulfill(body=route.fetch().body(), headers=forbidding))
    page.reload()
    add(page, plain("red"), 1)
    page.click("[data-record]")
    expect(page.locator("[data-photo-fault=microphone-refused]")).to_be_visible()
    for file, cause in ((upload("a.mp3", b"no sound"), "no-sound"), (tone(0, silence=1), "silent")):
        give_sound(page, 0, file)
        expect(page.locator(f"[data-photo-fault={cause}]")).to_be_visible()
    give_sound(page, 0, tone(1))
    page.click("[data-unrecord]")
    page.locator("#photo-list").get_by_role("button", name="Restore").click()
    expect(page.locator("[data-listen]")).to_be_visible()


def test_a_named_photo_can_pair_with_itself_and_its_name_is_spoken(visit):
    page = visit(EDITOR, before=LISTENING)
    add(page, plain("red", "green"), 2, ["red", "green"])
    page.check("#photos-alike")
    page.click("#play-photos")
    expect_on_device(page)
    for numbers in ((0, 1), (2, 3)):
        assert set(heard_on_tapping(page, *numbers)) <= {"red eng-US-f000", "green eng-US-f000"}
        expect(card(page, numbers[1]).locator("canvas")).to_have_count(1)


def test_a_photo_stays_whole_until_it_is_cropped_and_the_crop_moves(visit):
    page, standing = visit(EDITOR), Image.new("RGB", (100, 300), COLOURS["green"])
    standing.paste(COLOURS["red"], (0, 0, 100, 100))
    standing.paste(COLOURS["blue"], (0, 200, 100, 300))
    add(page, [saved(standing, "child.png")], 1)
    tile = page.locator("#photo-list canvas")
    assert colours_on(tile, ((0.5, 0.1), (0.5, 0.9), (0.1, 0.5))) == ["red blue card"]
    page.click("[data-crop]")
    for key, colour in (("Home", "red"), ("End", "blue")):
        page.get_by_label("Move the crop").press(key)
        wait_for(lambda colour=colour: colours_on(tile, ((0.1, 0.9),)) == [colour])
    wait_until_stored(page, 0, crop=100)
    page.reload()
    expect(page.get_by_label("Move the crop")).to_have_value("100")


def test_a_webp_is_turned_upright_whatever_its_orientation(visit):
    page, image, files, expected = visit(EDITOR), Image.new("RGB", (100, 100)), [], []
    for (x, y), colour in zip(((0, 0), (50, 0), (0, 50), (50, 50)), COLOURS.values(), strict=True):
        image.paste(colour, (x, y, x + 50, y + 50))
    spots, names = ((0.2, 0.2), (0.8, 0.2), (0.2, 0.8)), {rgb: name for name, rgb in COLOURS.items()}
    for orientation in range(1, 9):
        exif, data = Image.Exif(), io.BytesIO()
        exif[0x0112] = orientation
        image.save(data, "WEBP", lossless=True, exif=exif)
        files.append(upload(f"{orientation}.webp", data.getvalue()))
        turned = ImageOps.exif_transpose(Image.open(data)).convert("RGB")
        expected.append(" ".join(names[turned.getpixel((100 * x, 100 * y))] for x, y in spots))
    add(page, files, 8)
    assert colours_on(page.locator("#photo-list canvas"), spots) == expected


def test_a_stored_deck_of_version_2_opens_and_goes_through_a_backup(visit, tmp_path):
    deck = json.loads((FIXTURES / "photo-deck-v2.json").read_text("utf-8"))
    page = visit("/en/progress/")
    stored_decks(page, deck)
    other = visit("/en/progress/")
    other.set_input_files("#restore", downloaded(page, "#backup", tmp_path))
    expect(other.locator("[data-news=restored]")).to_be_visible()
    assert stored_decks(other) == [deck]
    other.goto(other.url.replace("/en/progress/", f"{EDITOR}#{deck['code']}"))
    expect(other.locator("[data-listen]:visible")).to_have_count(1)
    expect(other.locator("#play-photos")).to_be_visible()
