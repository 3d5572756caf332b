"""A game is lost only when its player says so."""

from contextlib import suppress

import pytest
from playwright.sync_api import Error, expect

from tests.support.chromium import violations
from tests.support.pairs import solution
from tests.support.polling import eventually
from tests.support.screen import (
    FULL_STORAGE,
    card,
    change_language,
    click_at_once,
    expect_state,
    expect_status,
    follow,
    frozen,
    play_out,
    settled,
    wait_for_saving,
)
from tests.support.site import DATA

pytestmark = pytest.mark.calm

SAVE_DELAY = 50  # milliseconds
PAIRS = solution("/", 1)
(A, A2), (B, B2), *_ = PAIRS
# An address, a first move, and what then shows that the game is under way.
STARTED = {
    "pairs": ("/", "#card-0", "#card-0[data-state=up]"),
    "tiles": ("/2048/", "[value=left]", "#status[data-moves='1']"),
    "mines": ("/penyapu-ranjau/", "#cell-40", "#cell-40[data-state='0']"),
    "tictactoe": ("/tic-tac-toe/", "#square-0", "#square-0[data-mark]"),
    "dice": ("/lempar-dadu/", "#roll", "#status[data-throws='1']"),
    "cards": ("/ambil-kartu/", "#draw", "#status[data-remaining='51']"),
}


def started(visit, game, **options):
    address, move, shown = STARTED[game]
    page = visit(address, seed=1, **options)
    page.click(move)
    expect(page.locator(shown)).to_be_visible()
    return page, shown


def test_each_game_outlasts_a_closed_tab_and_another_language(visit, origin):
    page = visit("about:blank", seed=1)
    for address, move, shown in STARTED.values():
        page.goto(origin + address)
        page.click(move)
        expect(page.locator(shown)).to_be_visible()
    wait_for_saving(page)  # A busy machine may end a tab before its last handlers have run.
    later = page.context.new_page()
    page.close()
    for game, (*_, shown) in STARTED.items():
        later.goto(origin + DATA.pages["ar"][game].route)
        expect(later.locator(shown)).to_be_visible()
    later.click(".languages summary")
    follow(later, ".languages [lang=id]")
    expect(later.locator(shown)).to_be_visible()


def test_without_script_the_language_menu_takes_the_game_along(visit):
    page, shown = started(visit, "pairs", script=False)
    page.click(".languages summary")
    follow(page, ".languages button[lang=en]")
    expect(page.locator(shown)).to_contain_text("Row 1")


def test_the_logo_offers_a_game_with_other_settings_and_resumes_it(visit, origin):
    page = visit("/?players=2", seed=1)
    click_at_once(page, A, A2)
    expect_status(page, scores="1,0")
    follow(page, "footer [href='/pertanyaan-umum/']")
    follow(page, ".brand")
    expect(page.locator("#card-15")).to_be_in_viewport(ratio=1)
    assert violations(page) == []
    follow(page, "[data-resume]")
    expect_status(page, scores="1,0")
    follow(page, ".saved [data-new]")
    expect(page.locator(".scripted [data-state=down]:visible")).to_have_count(16)
    page.get_by_role("button", name="Tutup").click()
    page.goto(origin)
    expect(page.locator("#game.scripted")).not_to_contain_text("belum selesai")


def test_a_result_outlasts_a_reload_and_a_change_of_language_but_a_new_visit_is_a_new_game(visit, origin):
    page = visit("/", seed=1)
    play_out(page, PAIRS)
    page.reload()
    expect_status(page, scores=8)
    change_language(page, "en")
    expect(page.locator("#result")).to_contain_text("All found in 8 moves")
    page.goto(f"{origin}/")
    expect(page.locator("html:not(.resuming) .scripted [data-state=down]")).to_have_count(16)
    expect(page.locator(".saved")).to_have_count(0)


@pytest.mark.parametrize(("address", "note"), [("/en/", "goes on"), ("/en/?theme=food", "unfinished")])
def test_a_note_about_an_earlier_game_does_not_stay_above_a_result(visit, origin, address, note):
    page, _ = started(visit, "pairs")
    page.goto(origin + address)
    expect(page.locator("html:not(.resuming) .saved")).to_contain_text(note)
    play_out(page, solution(address, 1))
    expect(page.locator(".saved")).to_have_count(0)


def test_a_reload_while_offline_and_another_once_it_is_back(visit):
    page, shown = started(visit, "pairs")
    page.context.set_offline(True)
    with page.expect_event("requestfailed", lambda request: request.is_navigation_request()):
        page.evaluate("location.reload()")
    page.wait_for_url("chrome-error://**")
    page.context.set_offline(False)
    with suppress(Error):  # Chromium may be reloading by itself already
        page.reload()
    expect(page.locator(shown)).to_be_visible()


def test_until_its_game_is_back_the_board_neither_shows_nor_takes_a_tap(visit, network):
    page = visit("/?engine=server", seed=1)  # The device would bring the game back after 3 s.
    click_at_once(page, 0)
    expect_state(page, "up", 0)
    scripts = []
    page.route("**/game.*.js", lambda route: scripts.append(route))
    network.holding = True
    page.reload(wait_until="commit")

    def check_that_the_script_is_held():
        page.wait_for_selector("#connection", state="attached")
        assert scripts

    eventually(check_that_the_script_is_held)
    for _ in ("before the script", "before the answer"):
        expect(card(page, 5)).to_be_hidden()
        click_at_once(page, 5)
        while scripts:
            scripts.pop().continue_()
        page.wait_for_selector(".scripted")
    network.holding = False
    expect(page.locator("#card-0[data-state=up]")).to_be_visible()
    expect_status(page, moves=0)


def test_if_the_script_never_comes_the_game_goes_on_by_plain_form(visit):
    page, shown = started(visit, "pairs")
    page.route("**/htmx.*.js", lambda route: route.abort())
    page.reload(wait_until="commit")
    expect(page.locator(f"#game:not(.scripted) {shown}")).to_be_visible()


def test_where_htmx_cannot_run_every_game_plays_by_plain_form(visit, origin):
    page = visit("about:blank")
    page.route("**/htmx.*.js", lambda route: route.fulfill(body=""))
    for address, move, shown in STARTED.values():
        page.goto(origin + address)
        follow(page, move)
        expect(page.locator(shown)).to_be_visible()


def test_a_browser_that_names_no_submitter_plays_and_pauses(visit):
    page, _ = started(visit, "pairs", before="delete SubmitEvent.prototype.submitter")
    page.click(".bar [name=pause]")
    expect(page.locator(".scripted .cover")).to_be_visible()


@pytest.mark.parametrize(("game", "slip"), [("mines", ".bar [data-new]"), ("tiles", "#settings > .button")])
def test_a_slipped_tap_on_new_game_has_a_way_back_even_after_a_move(visit, game, slip):
    page, shown = started(visit, game)
    before = page.inner_text("#game .table, #grid")
    follow(page, slip)
    expect(page.locator("[data-resume]")).to_be_visible()
    expect(page.locator(shown)).to_have_count(0)
    page.click("#cell-0, [value=down]")
    settled(page)
    page.reload()
    follow(page, "[data-resume]")
    expect(page.locator(shown)).to_be_visible()
    assert page.inner_text("#game .table, #grid") == before


def test_a_game_on_offer_outlasts_a_double_tap_and_the_end_of_the_next(visit):
    page, shown = started(visit, "mines")
    page.check("[name=mode][value=flag]")
    follow(page, ".bar [data-new]")
    reachable = """(button) => {
      button.parentElement.append(button); // which starts its animation again
      const { x, y, width, height } = button.getBoundingClientRect();
      return button.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    }"""
    assert not page.locator(".saved button").evaluate(reachable)
    page.evaluate("document.querySelectorAll('[name=cell]').forEach((cell, at) => at < 50 && cell.click())")
    expect(page.locator("#result[data-outcome]")).to_be_visible()
    settled(page)
    later = page.context.new_page()
    later.goto(page.url)
    follow(later, "[data-resume]")
    expect(later.locator(shown)).to_be_visible()
    expect(later.locator("[name=mode][value=flag]")).to_be_checked()


@pytest.mark.parametrize(
    ("game", "other", "own"),
    [("tiles", "5×5", "4×4"), ("tictactoe", "Mudah", "Sedang"), ("cards", "32", "52"), ("dice", "20", "6")],
)
def test_each_choice_keeps_its_game_and_a_new_game_is_new(visit, game, other, own):
    page, shown = started(visit, game)
    for choice, count in ((other, 0), (own, 1)):
        with page.expect_event("load"):
            page.locator(f"#settings a:has-text('{choice}')").last.press("Enter")
        expect(page.locator("#settings [aria-current]").last).to_contain_text(choice)
        expect(page.locator(f"html:not(.resuming) .scripted {shown}")).to_have_count(count)
    follow(page, "#settings > .button")
    expect(page.locator(f"html:not(.resuming) .scripted:not(:has({shown}))")).to_be_visible()
    expect(page.locator("[data-resume]")).to_have_count(0 if game == "dice" else 1)


def test_two_visible_windows_play_one_game(visit, network):
    """The clock is held, so that the windows save in turn and no slow post is sent again."""
    first = frozen(visit("/2048/", seed=1))

    def save_at(window, moves):
        expect_status(window, moves=moves)
        window.clock.run_for(SAVE_DELAY)

    first.click("[value=left]")
    save_at(first, 1)
    second = first.context.new_page()
    second.goto(first.url)
    save_at(second, 1)
    first.click("[value=down]")
    save_at(first, 2)
    save_at(second, 2)
    second.click("[value=right]")
    save_at(second, 3)
    save_at(first, 3)
    first.wait_for_timeout(300)
    assert network.posts == 6  # they do not set each other off for ever


def test_full_storage_says_so_and_a_reload_keeps_the_latest_move(visit):
    page, _ = started(visit, "tiles")
    page.evaluate(f"() => {{ {FULL_STORAGE} }}")
    page.click("[value=down]")
    expect_status(page, moves=2)
    expect(page.locator("#unsaved")).to_contain_text("Tidak bisa disimpan")
    # The best score is refused first. The game is saved 50 ms later, sooner than a person could reload.
    page.wait_for_function("() => history.state.copy")
    page.reload()
    expect_status(page, moves=2)


def test_a_refusal_under_a_briefly_wrong_secret_keeps_the_game_and_its_tap(visit):
    page, _ = started(visit, "tiles")
    page.route("**/2048/", lambda route: route.continue_(post_data="token=foreign"))
    page.click("[value=down]")
    expect(page.get_by_role("alert")).to_be_visible()
    page.unroute("**/2048/")
    follow(page, "#trouble a:not([data-new])")
    expect_status(page, moves=2)


def test_a_portals_page_is_not_taken_for_an_answer(visit):
    page = visit("/", seed=1)
    portal = '<input id="token" value="wifi"><div id="trouble">Log in</div><div id="status">Hello</div>'
    page.route("**/", lambda route: route.fulfill(body=portal, content_type="text/html"), times=2)
    click_at_once(page, A)
    expect_state(page, "up", A)
    expect(page.locator("#clock")).to_contain_text("0:0")
    expect(page.locator("#trouble")).to_be_empty()
