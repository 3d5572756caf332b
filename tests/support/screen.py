"""Reads and plays the pairs board in a browser."""

from playwright.sync_api import expect

_RECORD_TAPS = """([cards, gap]) => new Promise((done) => {
  const waits = [], taps = [];
  const look = () => {
    for (const [n, { card, time }] of taps.entries()) {
      const wait = performance.now() - time;
      if (card.querySelector(".face") || wait > 5000) waits[n] ??= wait;
    }
    cards.every((_, n) => waits[n] >= 0) ? done(waits) : requestAnimationFrame(look);
  };
  cards.forEach((number, n) => setTimeout(() => {
    const card = document.getElementById("card-" + number);
    taps.push({ card, time: performance.now() });
    card.click();
  }, n * gap));
  look();
})"""


def card(page, number):
    return page.locator(f"#card-{number}")


def expect_state(page, state, *numbers):
    for number in numbers:
        expect(card(page, number)).to_have_attribute("data-state", state)


def expect_status(page, **values):
    for name, value in values.items():
        expect(page.locator("#status")).to_have_attribute(f"data-{name}", str(value))


def expect_winners(page, winners):
    expect(page.locator("#result")).to_have_attribute("data-winners", winners)


def click_at_once(page, *numbers):
    """All in one task, so that no answer can come in between."""
    page.evaluate(
        "(numbers) => numbers.forEach((n) => document.getElementById('card-' + n).click())", numbers
    )


def play_out(page, moves):
    """For one player."""
    click_at_once(page, *(number for move in moves for number in move))
    expect_winners(page, "1")


def frozen(page):
    """Reloads the page with a clock that moves only when the test says."""
    page.clock.install(time=0)
    page.reload()
    page.clock.pause_at(3600)
    return page


def settled(page):
    expect(page.locator("#game .pending")).to_have_count(0)


def tap_waits(page, numbers, gap):
    """Taps different closed cards `gap` ms apart, and returns how long each took to reach a frame."""
    return page.evaluate(_RECORD_TAPS, [numbers, gap])
