"""Three people take turns, each in a browser of their own."""

from playwright.sync_api import expect

from tests.support.room_screen import (
    BOARD,
    POSTS,
    expect_everywhere,
    expect_phase,
    expect_turn,
    find,
    game_of,
    gather,
    join,
    link_of,
    miss,
    open_room,
    scripted,
    start,
)
from tests.support.rooms import pairs_on
from tests.support.screen import card, expect_state, expect_status, expect_winners, settled


def test_a_whole_game_of_three(visit):
    """test_nginx.py plays one on Redis."""
    ani = join(open_room(visit(BOARD)), "Ani")
    expect(ani.locator("#start")).to_have_attribute("aria-disabled", "true")
    budi, citra = gather(visit, ani, "Budi", "<b>Citra</b>")
    players = [ani, budi, citra]
    for page in players:
        expect(page.locator("#seats bdi")).to_have_text(["Ani", "Budi", "<b>Citra</b>"])
        assert page.url == link_of(ani)  # which holds no seat, so it is safe to pass on
    expect(budi.locator("#start")).to_have_count(0)
    start(ani, *players)
    first, second, third = pairs_on(ani)

    latecomer = scripted(visit(ani.url))
    latecomer.route(POSTS, lambda route: route.abort())  # so all that it shows came by its stream
    expect(latecomer.locator("#headline")).to_have_text("The game has started. Watch for now!")
    everyone = [*players, latecomer]
    for page in (budi, latecomer):
        card(page, third[0]).click(force=True)
        settled(page)
    card(ani, first[0]).click()
    expect_everywhere(everyone, "up", first[0])
    expect_everywhere(everyone, "down", third[0])
    card(ani, second[0]).click()
    expect_everywhere(everyone, "missed", first[0], second[0])

    expect_turn(budi)
    card(budi, first[0]).click()
    expect_state(budi, "up", first[0])
    budi.reload()
    expect_turn(budi)
    card(budi, first[1]).click()
    expect_everywhere(everyone, "matched", *first)
    miss(budi, second, third)

    expect_turn(citra)
    find(citra, second, third)
    for page in everyone:
        expect_winners(page, "3")
    expect(ani.locator("#result h2")).to_contain_text("<b>Citra</b>")
    expect(latecomer.locator("#again")).to_be_hidden()

    citra.click("#again")
    for page in everyone:
        expect_status(page, moves=0)
    expect_turn(budi)  # each game has another beginner
    pair = pairs_on(budi)[0]
    find(budi, pair)
    expect_everywhere(everyone, "matched", *pair)


def test_a_refusal_goes_once_it_no_longer_holds(visit):
    host, guest = game_of(visit, "Budi")
    find(host, *pairs_on(host))
    expect_phase("ended", guest)  # Until then, leaving asks first.
    guest.click("#leave")
    expect(host.locator("#seats [data-name]")).to_have_count(1)
    host.click("#again")
    expect(host.locator("#refusal")).to_have_text("Wait for somebody to join first.")
    gather(visit, host, "Citra")
    expect(host.locator("#refusal")).to_be_empty()


def test_a_board_is_taken_up_though_another_swap_overlaps_it(visit):
    host, guest = game_of(visit, "Budi")
    first, second, _ = pairs_on(host)
    guest.evaluate(
        """() => htmx.registerExtension("overlap", {
          htmx_before_swap: (element, { ctx }) => {
            const text = '<div id="refusal" hx-swap-oob="outerMorph"></div>';
            const other = { text, sourceElement: element, target: element, swap: "none" };
            if (ctx.streamed) queueMicrotask(() => htmx.swap(other));
          },
        })"""
    )
    miss(host, first, second)
    expect_turn(guest)
    find(guest, first)


def test_a_share_that_fails_says_so(visit):
    refuse = "() => Promise.reject(new TypeError())"
    faults = f"navigator.share = navigator.clipboard.writeText = {refuse}; document.execCommand = () => false"
    host = open_room(visit(BOARD, before=faults))
    host.click("#send-link")
    expect(host.locator("#send-link")).to_have_text("Not shared. Copy the link yourself.")
