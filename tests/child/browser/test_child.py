"""The child's view with script."""

import json

import pytest
from playwright.sync_api import expect

from pairs_site import Settings, create_app
from pairs_site.app.export import build
from tests.support import SECRET
from tests.support.chromium import ON_ITS_SIDE, PHONE, resize, violations
from tests.support.folders import SMALL_SITE, write
from tests.support.pairs import solution
from tests.support.photos import add, colours_on, downloaded, plain
from tests.support.screen import (
    ALL_AT_ONE_TIME,
    BLOCKED_STORAGE,
    card,
    click_at_once,
    device_ready,
    expect_state,
    expect_status,
    finish_on_device,
    follow,
    frozen,
    play_out,
    wait_until_kept,
)
from tests.support.servers import file_host, free_port, in_thread
from tests.support.site import DATA

CHILD = "/?view=child"
ON_DEVICE = f"{CHILD}&engine=device"
ON_SERVER = f"{CHILD}&engine=server"  # However late an answer is, no device takes over and deals anew.
LISTENS = """window.heard = [];
  speechSynthesis.getVoices = () => [{ lang: "id-ID", localService: true }];
  window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
  speechSynthesis.speak = ({ text }) => text && heard.push(text);"""
# The signal is back before the page has found out which themes are kept.
_SIGNAL_FLICKERS = """async () => {
  const lookUp = navigator.serviceWorker.getRegistration();
  navigator.serviceWorker.getRegistration = () => lookUp;
  for (const isOnline of [false, true]) {
    Object.defineProperty(navigator, "onLine", { value: isOnline, configurable: true });
    dispatchEvent(new Event(isOnline ? "online" : "offline"));
  }
  await lookUp;
  await new Promise(requestAnimationFrame);
}"""
OFF_SCREEN = """(parts) => parts.map((part) => part.getBoundingClientRect()).filter((box) =>
  box.top < 0 || box.left < 0 || box.bottom > innerHeight || box.right > innerWidth || box.width < 48
).length"""


def expect_cards(page, count):
    expect(page.locator("html:not(.resuming) [name=card][data-state=down]")).to_have_count(count)


def go_on(page):
    """Presses the button without waiting for the celebration to show it."""
    page.locator("#next-level").evaluate("link => link.click()")


def with_sound(page):
    expect(card(page, 0)).to_be_visible()
    page.evaluate("import(game.dataset.sound).then(() => {})")
    return page


def open_corner(page):
    page.press("#grown-up summary", "Enter")


def stickers(page):
    return page.locator("#album [data-sticker]")


class Fingers:
    """Lays real touches on the screen, each under a name."""

    def __init__(self, page):
        self._page, self._session, self._down = page, page.context.new_cdp_session(page), {}

    def land(self, name, selector, radius=10):
        box = self._page.locator(selector).bounding_box()
        x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        self._down[name] = {"id": len(self._down), "x": x, "y": y, "radiusX": radius, "radiusY": radius}
        self._send("touchStart", self._down.values())

    def lift(self, name):
        self._send("touchEnd", [self._down.pop(name)])

    def _send(self, kind, touches):
        self._session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": list(touches)})


@pytest.mark.calm
def test_a_board_earns_one_sticker_that_speaks_and_a_level_that_lasts(visit):
    page = with_sound(visit(ON_SERVER, seed=1, before=LISTENS))
    play_out(page, solution(CHILD, 1))
    expect(stickers(page)).to_have_count(1)
    name = page.get_attribute("#prize .face", "data-speak")
    assert name == stickers(page).locator(".face").get_attribute("data-speak")
    page.reload()
    expect(page.locator("#prize button .face")).to_have_attribute("data-speak", name)
    with_sound(page).click("#album summary")
    stickers(page).click()
    assert page.evaluate("heard") == [name]
    page.goto(page.url)
    expect_cards(page, 6)


@pytest.mark.parametrize("engine", ["device", "server"])
def test_the_next_board_and_another_theme_keep_her_level_and_album(visit, engine):
    address = f"{CHILD}&engine={engine}"
    page = visit(address, seed=1)
    expect_cards(page, 4)
    if engine == "device":
        finish_on_device(page)
    else:
        play_out(page, solution(address, 1))
    go_on(page)
    expect_cards(page, 6)
    page.click("#album summary")
    follow(page, "#album [data-cards=food]")
    expect(page.locator("#child-marks")).to_have_attribute("data-cards", "food")
    expect_cards(page, 6)
    expect(stickers(page)).to_have_count(1)


def test_her_unfinished_board_waits_for_her_and_is_not_offered_to_a_grown_up(visit, origin):
    page = visit(f"{CHILD}&board=2x4&only=ff0")
    card(page, 5).click()
    expect_state(page, "up", 5)
    page.goto(f"{origin}/?board=2x3")
    expect(device_ready(page).locator("#game .saved")).to_have_count(0)
    page.goto(origin + CHILD)
    expect_state(page, "up", 5)


def test_she_grows_and_collects_where_storage_is_blocked(visit):
    page = visit(ON_DEVICE, before=BLOCKED_STORAGE)
    finish_on_device(page)
    go_on(page)
    expect_cards(page, 6)
    finish_on_device(page)
    expect(stickers(page)).to_have_count(2)


def test_the_largest_board_fits_every_screen(visit):
    page = visit(f"{CHILD}&board=4x5", reduced_motion="reduce")
    expect_cards(page, 20)
    for size in (PHONE, ON_ITS_SIDE, (768, 1024), (1024, 768)):
        resize(page, size)
        assert page.locator("[name=card], #shelf, summary").evaluate_all(OFF_SCREEN) == 0, size


def test_a_card_keeps_its_neighbours_when_the_screen_turns(visit):
    def reached_by(key):
        card(page, 4).press(key)
        return page.evaluate("document.activeElement.id")

    page = visit(f"{CHILD}&board=3x4", has_touch=True, reduced_motion="reduce")
    expect_cards(device_ready(page), 12)
    for size in (PHONE, ON_ITS_SIDE):
        resize(page, size)
        neighbours = {reached_by(f"Arrow{way}") for way in ("Up", "Down", "Left", "Right")}
        assert neighbours == {"card-1", "card-3", "card-5", "card-7"}, size


def test_the_tray_of_a_board_beyond_the_levels_keeps_off_the_cards(visit):
    page = visit(f"{CHILD}&board=6x6", reduced_motion="reduce")
    expect_cards(page, 36)
    for size in (PHONE, ON_ITS_SIDE):
        resize(page, size)
        last, tray = card(page, 35).bounding_box(), page.locator("#shelf").bounding_box()
        assert last["y"] + last["height"] <= tray["y"] <= size[1] - tray["height"], size


def test_a_resting_hand_a_palm_and_a_double_tap_do_no_harm(visit):
    page = visit(f"{ON_DEVICE}&board=2x4", before=ALL_AT_ONE_TIME, has_touch=True, reduced_motion="reduce")
    expect_cards(device_ready(page), 8)
    fingers = Fingers(page)
    fingers.land("palm", "#card-6", radius=70)
    fingers.lift("palm")
    fingers.land("thumb", "#card-7")
    fingers.land("finger", "#card-0")
    fingers.lift("finger")
    fingers.lift("thumb")
    expect_state(page, "up", 0)
    expect_status(page, moves=0)
    box = page.locator("#album summary").bounding_box()
    for _ in range(2):
        page.touchscreen.tap(box["x"] + 20, box["y"] + 20)
    expect(page.locator("#album")).to_have_attribute("open", "")


def test_the_hand_points_at_a_partner_that_she_has_seen(visit):
    page = frozen(visit(ON_SERVER, seed=1))
    expect_cards(page, 4)
    (first, partner), (other, _) = solution(CHILD, 1)
    click_at_once(page, partner, other)
    expect_state(page, "missed", partner, other)
    click_at_once(page, first)
    expect_state(page, "up", first)
    expect(page.locator("[data-pointed]")).to_have_count(0)
    page.clock.run_for(7000)
    expect(card(page, partner)).to_have_attribute("data-pointed", "")


def test_only_a_held_press_opens_the_corner_where_the_album_is_cleared(visit):
    page = frozen(visit(ON_DEVICE))
    page.evaluate("""localStorage["pairs-site:album"] = '{"v": 1, "stickers": ["d1366d97b0"]}'""")
    page.dblclick("#grown-up summary")
    page.clock.run_for(2000)
    expect(page.locator("#leave")).to_be_hidden()
    page.mouse.down()
    page.clock.run_for(1500)
    page.mouse.up()
    for left in (0, 1):
        page.click("#clear-album")
        expect(stickers(page)).to_have_count(left)


def test_it_plays_by_keyboard_and_breaks_no_rule_of_access(visit):
    page = visit(f"/en{ON_DEVICE}", reduced_motion="reduce")
    expect_cards(device_ready(page), 4)
    assert violations(page) == []
    card(page, 0).press("Enter")
    expect_state(page, "up", 0)
    slots = json.loads(page.input_value("#token").removeprefix("device:"))["state"]["slots"]
    partner = slots.index(slots[0] ^ 1)
    for number in (partner, *{1, 2, 3} - {partner}):
        card(page, number).press("Enter")
    expect(page.locator("#next-level")).to_be_focused()
    page.keyboard.press("Enter")
    expect_cards(page, 6)
    expect(card(page, 0)).to_be_focused()
    for part in ("#album", "#grown-up"):
        page.press(f"{part} summary", "Enter")
        assert violations(page) == []
        page.keyboard.press("Escape")


@pytest.mark.calm
def test_the_names_on_photos_wait_for_a_grown_up(visit):
    page = visit(DATA.pages["id"]["deck"].route, before=LISTENS)
    add(page, plain("red", "green"), 2, ["Ibu", "Ayah"])
    page.check("#photos-alike")
    follow(page, "#play-photos")
    follow(page, "a#child[href*=photos]")
    finish_on_device(with_sound(page))
    assert colours_on(stickers(page).locator("canvas")) in (["red"], ["green"])
    assert page.evaluate("heard") == []
    open_corner(page)
    page.click("#photo-names")
    page.keyboard.press("Escape")
    page.click("#prize button")
    assert page.evaluate("heard") in (["Ibu"], ["Ayah"])


def test_it_plays_as_one_file_and_leads_back_to_the_ordinary_board(visit, tmp_path):
    page = visit(downloaded(visit(f"{CHILD}&theme=food"), "#download", tmp_path).as_uri(), offline=True)
    expect_cards(page, 4)
    finish_on_device(page)
    go_on(page)
    expect_cards(page, 6)
    expect(stickers(page)).to_have_count(1)
    open_corner(page)
    page.click("#leave")
    expect_cards(page, 16)
    page.click("#child")
    expect_cards(page, 6)


def test_it_plays_on_a_file_host(visit, tmp_path):
    folder = write(tmp_path / "site", SMALL_SITE)
    with file_host(tmp_path) as origin:
        build(tmp_path / "main", f"{origin}/main", site_dir=folder)
        page = visit(f"{origin}/main/")
        follow(page, "#child")
        expect_cards(page, 4)
        finish_on_device(page)
        go_on(page)
        expect_cards(page, 6)
        page.reload()
        expect_cards(page, 6)
        expect(stickers(page)).to_have_count(1)


@pytest.mark.calm
def test_with_no_signal_it_opens_and_offers_only_the_themes_that_are_kept(visit):
    with in_thread(create_app(Settings(SECRET)), free_port()) as origin:
        page = visit(f"{origin}{CHILD}&theme=food", worker=True)
        card(page, 0).click()
        wait_until_kept(page, "/", "food")
    page.goto(origin + CHILD)
    finish_on_device(page)
    page.click("#album summary")
    expect(page.locator("#album a:visible")).to_have_count(2)
    follow(page, "#album [data-cards=food]")
    expect_cards(page, 6)


def test_the_other_themes_come_back_with_the_signal(visit):
    from_offline_copy = (
        'addEventListener("readystatechange", () => (document.documentElement.dataset.offline = ""), true)'
    )
    page = visit(CHILD, before=from_offline_copy)
    expect_cards(device_ready(page), 4)
    page.click("#album summary")
    expect(page.locator("#album [data-cards=food]")).to_be_hidden()
    page.evaluate(_SIGNAL_FLICKERS)
    expect(page.locator("#album [data-cards=food]")).to_be_visible()
