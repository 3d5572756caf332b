"""Opens, joins and plays rooms in a browser."""

import re

from playwright.sync_api import expect

from .screen import card, expect_state

BOARD = "/en/?board=2x3"
POSTS = re.compile(r"\?room=[^&]+$")  # the script's, but not its stream
# These stop and restart all that a page's style sheets time. The first may also run ahead of the page.
HOLD_ANIMATIONS = """(() => {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync("*, ::before, ::after { animation-play-state: paused !important; }");
  document.adoptedStyleSheets = [sheet];
})()"""
RELEASE_ANIMATIONS = "document.adoptedStyleSheets = []"


def open_room(page, button="#invite"):
    """From the pairs page. The page is then the host's."""
    page.on("dialog", lambda dialog: dialog.accept())
    page.click(button)
    return scripted(page)


def scripted(page):
    expect(page.locator("#room.scripted")).to_be_attached()
    return page


def link_of(page):
    return page.get_attribute("a#room-link", "href")


def join(page, name):
    page.fill("form#join [name=name]", name)
    page.click("form#join button")
    expect(page.locator("form#join")).to_have_count(0)
    return page


def answered(page):
    """Until every press has had its own answer. News of a press may reach any page before that."""
    expect(page.locator("#room .pending")).to_have_count(0)


def gather(visit, host, *names, **options):
    """A page for each guest, in the order of their seats."""
    return [join(scripted(visit(link_of(host), **options)), name) for name in names]


def start(host, *players):
    expect(host.locator("#start")).not_to_have_attribute("aria-disabled", "true")
    host.click("#start")
    expect_phase("playing", host, *players)
    for page in {host, *players}:
        skip_the_show(page)
    for page in players:
        expect(card(page, 0)).to_be_visible()


def skip_the_show(page):
    """Winds a race's countdown or the reveal of its podium to the end."""
    page.evaluate("""document.querySelectorAll(".countdown, #podium").forEach((part) => {
      part.getAnimations({ subtree: true }).forEach((animation) => animation.finish());
    })""")


def game_of(visit, *names, origin="", **options):
    """A started game's pages. The first is that of the host, who gives no name."""
    host = open_room(visit(origin + BOARD, **options))
    pages = [host, *gather(visit, host, *names, **options)]
    start(host, *pages)
    return pages


def race_of(visit, *names, origin="", **options):
    """A started race's pages. The first is the projector's."""
    host = open_room(visit(origin + BOARD, **options), "#race")
    pupils = gather(visit, host, *names, **options)
    start(host, *pupils)
    return [host, *pupils]


def expect_phase(phase, *pages):
    for page in pages:
        expect(page.locator("#scene")).to_have_attribute("data-phase", phase)


def expect_everywhere(pages, state, *numbers):
    for page in pages:
        expect_state(page, state, *numbers)


def expect_turn(page):
    """Until the page calls its own player, which it does once a miss has closed."""
    expect(page.locator("#turn[data-own] .call")).to_be_visible()
    # CSS times the call. On a busy machine the script's lock ends a little later, and then marks the seat.
    turn = page.get_attribute("#status", "data-turn")
    expect(page.locator(f"#status > :nth-child({turn})[aria-current]")).to_have_count(1)


def expect_row(projector, name, **figures):
    row = projector.locator(f'#standings [data-name="{name}"]')
    for figure, value in figures.items():
        expect(row).to_have_attribute(f"data-{figure}", str(value))


def move(page, first, second):
    """Taps two cards, and waits until the move has counted."""
    moves = int(page.get_attribute("#status", "data-moves"))
    card(page, first).click()
    card(page, second).click()
    counted = page.locator(f'#status[data-moves="{moves + 1}"], #scene[data-phase=ended]')
    expect(counted.first).to_be_attached()


def find(page, *pairs):
    for pair in pairs:
        move(page, *pair)


def miss(page, pair, other):
    move(page, pair[0], other[0])
