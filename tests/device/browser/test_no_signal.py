"""A result, and homework that has been opened, outlast the signal."""

import pytest
from playwright.sync_api import expect

from pairs_site import Settings, create_app
from tests.support import SECRET
from tests.support.chromium import violations
from tests.support.pairs import solution
from tests.support.practice import play_round, word_deck
from tests.support.screen import device_ready, follow, frozen, play_out, wait_until_kept
from tests.support.servers import free_port, in_thread
from tests.support.site import DATA
from tests.support.tools import act, play_to_a_result

pytestmark = pytest.mark.calm

ROUTES = {key: page.route for key, page in DATA.pages["id"].items()}
DAY = "2026-03-04"


@pytest.fixture(scope="module")
def service():
    """Serves the site for a block. A service worker would get past Playwright's offline mode."""
    site, port = create_app(Settings(SECRET)), free_port()
    return lambda: in_thread(site, port)


@pytest.mark.parametrize(
    ("name", "result"),
    [
        ("cards", "#status[data-remaining='0']"),
        ("aim", "#result[data-hits='30']"),
        ("mines", "#result[data-outcome]"),
    ],
)
def test_a_tools_result_outlasts_a_reload_with_no_signal(visit, service, name, result):
    with service() as origin:
        page = visit(origin + ROUTES[name], worker=True)
        play_to_a_result(page, name)
        shown = page.inner_text(result)
        wait_until_kept(page, "/", f"/{name}")
    page.reload()
    expect(page.locator(f"html:not(.resuming) {result}")).to_have_text(shown, use_inner_text=True)


def test_the_result_of_a_themes_page_and_of_a_challenge_outlast_it_too(visit, service):
    moves = solution("?theme=food", 1)
    with service() as origin:
        page = visit(f"{origin}/tema/food/", seed=1, worker=True)
        play_out(page, moves)
        friend = page.context.new_page()
        friend.goto(page.get_attribute("#challenge", "href").replace("http://127.0.0.1:8000", origin))
        play_out(friend, moves)
        wait_until_kept(page, "/", "food")
    for window in (page, friend):
        window.reload()
        expect(window.locator("#result")).to_contain_text("8 langkah")


def test_the_days_result_is_shown_as_text(visit, service, set_time):
    set_time(f"{DAY}T05:00Z")
    with service() as origin:
        page = visit(f"{origin}/?day={DAY}", worker=True)
        play_out(page, solution(f"?day={DAY}", 0))
        wait_until_kept(page, "/", "animals")
    page.reload()
    expect(page.locator("#day-result")).to_contain_text("10 langkah")


def test_minesweepers_clock_stops_while_it_takes_no_taps(visit):
    page = frozen(visit(ROUTES["mines"] + "?level=intermediate"))
    act(page, "mines")
    page.clock.run_for(2000)
    page.context.set_offline(True)
    expect(page.locator("#connection")).to_contain_text("ranjau")
    page.clock.run_for(30_000)
    page.context.set_offline(False)
    expect(page.locator("#connection")).to_be_empty()
    page.clock.run_for(1000)
    expect(page.locator("#clock")).to_have_text("0:03")


def test_a_field_that_cannot_be_fetched_offers_a_new_one_and_is_kept(visit, service):
    with service() as origin:
        page = visit(origin + ROUTES["mines"] + "?level=intermediate", worker=True)
        act(page, "mines")
        opened = page.locator("[data-state=covered]").count()
        wait_until_kept(page, "/", "/mines")
    page.reload()
    expect(page.locator("#unreachable a")).to_be_in_viewport(ratio=1)
    expect(page.locator("#connection")).to_be_empty()
    assert violations(page) == []
    follow(page, "#unreachable a")
    expect(page.locator("html:not(.resuming) [data-state=covered]")).to_have_count(256)
    with service():
        follow(page, "[data-resume]")
        expect(page.locator("html:not(.resuming) [data-state=covered]")).to_have_count(opened)


def test_homework_plays_to_its_end_though_the_signal_goes_before_the_first_tap(visit):
    page = device_ready(visit(f"/?deck={word_deck(20)}&practice=1&name1=Sari"))
    page.wait_for_load_state("networkidle")
    page.context.set_offline(True)
    play_round(page, unknown=[2])
    expect(page.locator("#hand-in")).to_contain_text("19 dari 20")


def test_a_first_visit_with_no_move_fetches_no_copy_and_later_an_opened_tool_is_kept(visit, service):
    with service() as origin:
        page = visit(origin + "/?players=2", worker=True)
        page.click("#settings summary")
        page.fill("[name=name1]", "Ani")
        expect(page.locator(".seat bdi")).to_have_text("Ani")
        expect(page.locator("#save-themes")).to_be_attached()
        page.wait_for_load_state("networkidle")
        assert page.evaluate("caches.keys()") == []
        page.click("#card-0")
        wait_until_kept(page, "/", "animals")
        page.goto(origin + ROUTES["dice"])
        wait_until_kept(page, "/", "/dice")
    page.goto(origin + ROUTES["related"])
    follow(page, f"main [href='{ROUTES['dice']}']")
    act(page, "dice")
