"""Reads and plays the pairs board in a browser."""

import json
import re

from playwright.sync_api import expect

FULL_STORAGE = "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError'); }"
_FILL_STORAGE = """() => {
  for (let size = 2 ** 22, slot = 0; size >= 1; ) {
    try {
      localStorage.setItem(slot++, "x".repeat(size));
    } catch {
      size /= 2;
    }
  }
}"""
BLOCKED_STORAGE = """for (const area of ["localStorage", "sessionStorage"]) {
  Object.defineProperty(window, area, { get() { throw new DOMException("", "SecurityError"); } });
}"""
# The page's own count is never behind, as the server's is while a post is on its way.
COUNT_POSTS = 'window.posts = 0; document.addEventListener("htmx:before:request", () => posts++);'
# No press is then too long, and no double tap too slow, however busy the machine is.
ALL_AT_ONE_TIME = "Object.defineProperty(Event.prototype, 'timeStamp', { value: 0 })"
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
_CLICK_AT_ONCE = '(numbers) => numbers.forEach((n) => document.getElementById("card-" + n).click())'
_KEPT = """async ([scope, text]) => {
  const index = await (await caches.match(scope + "kept.json"))?.text();
  return (await caches.keys()).length == 1 && index?.includes(text);
}"""


def card(page, number):
    return page.locator(f"#card-{number}")


def follow(page, selector):
    """Clicks, and waits until the next page has loaded.

    `expect_navigation` would return too early: it takes a write to the history entry for the navigation.
    """
    with page.expect_event("load"):
        page.click(selector)


def reveal(page, selector):
    """Opens the disclosure that holds a control, if one does."""
    page.locator(selector).first.evaluate("control => control.closest('details')?.setAttribute('open', '')")


def change_language(page, code):
    page.click(".languages summary")
    follow(page, f".languages [lang={code}]")
    expect(page.locator(f"html[lang={code}]:not(.resuming) .scripted")).to_be_visible()


def pick(page, *names):
    """Taps a theme, a size or who plays, and waits for each new board."""
    for name in names:
        link = page.locator(".picks").get_by_role("link", name=name, exact=True)
        link.click()
        expect(link).to_have_attribute("aria-current", "true")
        page.wait_for_load_state()  # It is the page's script that remembers the choice.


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
    page.evaluate(_CLICK_AT_ONCE, numbers)


def play_out(page, moves):
    """For one player."""
    click_at_once(page, *(number for move in moves for number in move))
    expect_winners(page, "1")


def fill_storage(page):
    """Uses up the browser's real quota, so that removing something does make room."""
    page.evaluate(_FILL_STORAGE)


def frozen(page):
    """Reloads the page with a clock that moves only when the test says."""
    page.clock.install(time=0)
    page.reload()
    device_ready(page)
    page.clock.pause_at(3600)
    return page


def stop_clock(page):
    """Like `frozen`, but with no reload. No answer is then late, however slow the machine is."""
    page.clock.install(time=0)
    page.clock.pause_at(3600)
    return page


def _wait_for(page, script, argument=None):
    """Polls from outside, since the page's own timers may be frozen."""
    for _ in range(400):
        if page.evaluate(script, argument):
            return page
        page.wait_for_timeout(50)
    raise AssertionError(f"never true: {script} {argument}")


def device_ready(page):
    """Waits until the device has all that it needs in order to take over."""
    return _wait_for(page, "window.deviceReady")


def styled(page):
    """Waits for the style sheets that the device adds as it draws a page."""
    return _wait_for(page, "[...document.querySelectorAll('[rel=stylesheet]')].every(({ sheet }) => sheet)")


def wait_until_kept(page, scope, text):
    """Until the service worker has just one cache, which is whole and whose index holds this text."""
    _wait_for(page, _KEPT, [scope, text])


def expect_on_device(page):
    expect(page.locator("#game")).to_have_attribute("data-engine", "device")


def finish_on_device(page):
    """Reads the deal from the device's own token, and finds every pair."""
    expect(card(page, 0)).to_be_visible()
    if not page.input_value("#token").startswith("device:"):
        page.locator("[name=card]:not([aria-disabled])").first.click()
        expect(page.locator("#token")).to_have_value(re.compile("^device:"))
    while not page.locator("#result[data-winners]").count():
        state = json.loads(page.input_value("#token").removeprefix("device:"))["state"]
        slots, turned = state["slots"], state["turned"]
        closed = [number for number, owner in enumerate(state["owners"]) if not owner]
        if len(turned) == 1:
            click_at_once(page, slots.index(slots[turned[0]] ^ 1))
        else:
            click_at_once(page, *sorted(closed, key=slots.__getitem__))


def settled(page):
    expect(page.locator("#game .pending")).to_have_count(0)


def wait_for_saving(page):
    """A game is saved 50 ms after a change. However busy the machine is, that timer rings before this one."""
    page.evaluate("new Promise((done) => setTimeout(done, 60))")


def tap_waits(page, numbers, gap):
    """Taps different closed cards `gap` ms apart, and returns how long each took to reach a frame."""
    return page.evaluate(_RECORD_TAPS, [numbers, gap])


def loads_javanese_font(page):
    return styled(page).evaluate(
        """document.fonts.load("1em 'Javanese script'", "ꦲ").then((fonts) => fonts.length == 1)"""
    )
