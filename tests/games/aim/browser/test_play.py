import json

import pytest
from playwright.sync_api import expect

from pairs_site.games.aim.report import MAX_SHOTS
from pairs_site.games.aim.targets import RADII, SIDE
from tests.support.chromium import DESKTOP, overflows, violations
from tests.support.screen import device_ready

AIM = "/latihan-membidik/"
# The page's time stands still until a test moves it on.
CLOCK = """window.time = 1;
performance.now = () => time;
Object.defineProperty(Event.prototype, "timeStamp", { get: () => time });"""


@pytest.fixture
def ready(visit):
    def dealt(address=AIM, *arguments, **options):
        page = visit(address, *arguments, seed=1, before=CLOCK, **options)
        page.click("[name=start]")
        expect(page.locator("#target")).to_be_focused()
        return page

    return dealt


def hit(page, times=1, after=500, touch=False, off=0):
    """`off` is how far from the target's centre to aim, in radii."""
    for _ in range(times):
        box = page.evaluate(f"time += {after}, target.getBoundingClientRect().toJSON()")
        spot = box["x"] + box["width"] * (1 + off) / 2, box["y"] + box["height"] / 2
        page.touchscreen.tap(*spot) if touch else page.mouse.click(*spot)


def result(page):
    expect(page.locator("#result")).to_be_visible()
    return page.evaluate("({ ...result.dataset })")


def records(page):
    expect(page.locator("#result .records")).to_be_visible()
    return json.loads(page.evaluate("localStorage['pairs-site:records']"))["best"]


def test_a_run_by_mouse_needs_no_network_and_sets_a_record(ready):
    page = device_ready(ready(AIM, DESKTOP))
    requests = []
    page.on("request", lambda request: request.resource_type == "fetch" and requests.append(request))
    hit(page, 30)  # the first one starts the clock
    hit(page, off=-1.2)
    expect(page.locator("#status b")).to_have_text(["29/30", "0:15", "1"])
    assert requests == []
    hit(page)
    assert result(page) == {"hits": "30", "misses": "1", "mean": "517", "device": "mouse"}
    expect(page.locator(".tally b")).to_have_text(["517 ms", "97%", "500 ms"])
    assert records(page) == {"aim:targets:mouse:medium": 517}

    page.click("#again button")
    expect(page.locator("#target")).to_be_focused()
    hit(page, 31, after=400)
    expect(page.locator("#result strong")).to_be_visible()
    assert records(page) == {"aim:targets:mouse:medium": 400}


@pytest.mark.parametrize("size", RADII)
def test_a_timed_run_by_touch_hits_what_it_shows(ready, size):
    page = ready(f"{AIM}?mode=time&size={size}", has_touch=True)
    share = page.evaluate("target.getBoundingClientRect().width / course.getBoundingClientRect().width")
    assert share == pytest.approx(2 * RADII[size] / SIDE, abs=0.001)
    hit(page, touch=True)
    hit(page, 3, touch=True, off=0.85)
    hit(page, touch=True, off=-1.15)
    expect(page.locator("#timer")).to_have_text("0:28")
    page.evaluate("time += 28000")
    assert result(page) == {"hits": "3", "misses": "1", "mean": "500", "device": "touch"}
    assert records(page) == {f"aim:time:touch:{size}": 3}


def test_more_hits_in_a_timed_run_are_a_new_record(ready):
    page = ready(f"{AIM}?mode=time")
    best = {"aim:time:mouse:medium": 1}
    page.evaluate("best => localStorage['pairs-site:records'] = JSON.stringify({ v: 1, best })", best)
    hit(page, 3)
    page.evaluate("time += 30000")
    expect(page.locator("#result strong")).to_be_visible()


def test_a_run_by_keyboard_on_a_small_phone(visit, network):
    page = visit("/ar/تدريب-التصويب/", (320, 568), before=CLOCK, reduced_motion="reduce")
    assert violations(page) == []
    page.press("[name=start]", "Enter")
    expect(page.locator("#target")).to_be_focused()
    assert violations(page) == []
    network.delay = 0.3
    page.keyboard.press("Enter")
    assert violations(page) == []
    page.keyboard.press("5")  # the first target is never in the middle
    for number in range(30):
        digit = page.evaluate("time += 100, call.textContent")
        page.keyboard.press(f"Numpad{digit}" if number % 2 else digit)
    assert result(page) == {"hits": "30", "misses": "1", "mean": "100", "device": "keys"}
    assert records(page) == {"aim:targets:keys": 100}
    expect(page.locator("#again button")).to_be_focused()
    expect(page.locator("#again button")).to_be_in_viewport(ratio=1)
    assert violations(page) == [] and not overflows(page)


def test_a_report_outlasts_a_dead_network_and_a_reload(ready, network):
    page = ready(f"{AIM}?engine=server")  # The device would score the run after three seconds.
    network.loss = 1
    hit(page, 31)
    expect(page.locator("#connection")).not_to_be_empty()
    page.evaluate("time += 60000")
    page.reload()
    network.loss = 0
    assert result(page) == {"hits": "30", "misses": "0", "mean": "500", "device": "mouse"}


def test_the_longest_run_goes_round_the_targets_and_is_scored(ready):
    page = ready(f"{AIM}?mode=time")
    page.keyboard.press("Enter")
    page.evaluate("""() => {
      for (let shots = 0; shots < 5000 && course.dataset.playing != "over"; shots++) {
        time += 10;
        dispatchEvent(new KeyboardEvent("keydown", { code: "Digit" + call.textContent }));
      }
    }""")
    assert result(page) == {"hits": str(MAX_SHOTS), "misses": "0", "mean": "10", "device": "keys"}


def test_escape_and_leaving_the_tab_go_back_to_the_start(ready):
    page = ready()
    middle = page.locator("#target").bounding_box()
    for cancel in (
        lambda: page.keyboard.press("Escape"),
        lambda: page.evaluate("document.dispatchEvent(new Event('visibilitychange'))"),
        lambda: page.click("#again button"),
    ):
        hit(page, 4)
        expect(page.locator("#hits")).to_have_text("3")
        cancel()
        expect(page.locator("#status b")).to_have_text(["0/30", "0:00", "0"])
        assert page.locator("#target").bounding_box() == middle
    expect(page.locator("#course")).to_have_attribute("data-run", "2")


def test_without_script_it_says_why_it_needs_one(visit):
    page = visit(AIM, script=False)
    assert "perlu JavaScript" in page.inner_text("#arena")
    expect(page.locator("[name=start]")).to_be_hidden()


def test_a_page_that_loads_no_script_leads_on_to_one_that_does(visit, origin):
    """As on a static export, where the first press is a plain post."""
    page = visit("about:blank", before=CLOCK)
    page.route("**/*.js", lambda route: route.abort())
    page.goto(origin + AIM)
    page.click("[name=start]")
    expect(page.locator(".without-script")).to_contain_text("perlu JavaScript")
    expect(page.locator(".without-script")).to_be_visible()
    page.unroute("**/*.js")
    page.click("#again button")
    expect(page.locator("#target")).to_be_focused()
    hit(page, 31)
    assert result(page)["hits"] == "30"
