"""Each game, a practice and a room in WebKit, the engine of Safari and of every browser on an iPhone."""

import random
import time
from urllib.parse import urlsplit

import httpx2
import pytest

from tests.support.page_walks import games
from tests.support.polling import eventually
from tests.support.practice import taps_for, word_deck
from tests.support.rooms import Visitor
from tests.support.screen import click_at_once
from tests.support.tools import play_to_a_result
from tests.support.webkit import find_browser, launch

_IS_READY = """() => document.readyState === "complete"
  && Boolean(document.querySelector("html:not(.resuming) #game.scripted"))
  && !document.querySelector("#game .pending")"""


@pytest.fixture(scope="module")
def webkit(program, unavailable, tmp_path_factory):
    xvfb, driver = program("Xvfb"), program("WebKitWebDriver")
    binary = find_browser() or unavailable(
        "Tests that need WebKit's MiniBrowser were skipped: it was not found."
    )
    with launch(xvfb, driver, binary, tmp_path_factory.mktemp("webkit")) as browser:
        yield browser


def expect_position(webkit, game, language="en"):
    """Waits until the board shows what the game's model expects."""

    def check():
        assert webkit.evaluate("() => document.documentElement.lang") == language
        assert webkit.evaluate(_IS_READY)
        shown = webkit.evaluate(game.reading_script())
        game.check(shown)
        return shown

    game.accept(eventually(check))


def begin(webkit, address, game):
    webkit.goto(address)
    expect_position(webkit, game)
    return game


def move(webkit, game, chance, language="en"):
    game.tap = game.choose(chance)
    time.sleep(game.tap.wait)
    for _ in range(game.tap.times):
        webkit.click(game.tap.button)
    expect_position(webkit, game, language)


@pytest.mark.parametrize("model", [games.Mines, games.TicTacToe, games.Cards, games.Aim])
def test_a_tool_plays_to_its_result(webkit, origin, model):
    game, chance = begin(webkit, origin + model.address, model()), random.Random(1)
    while not game.is_over:
        move(webkit, game, chance)


def test_dice_keep_their_throws_over_a_reload(webkit, origin):
    game = begin(webkit, origin + games.Dice.address, games.Dice())
    for _ in range(2):
        move(webkit, game, random.Random(1))
    webkit.reload()
    expect_position(webkit, game)


def test_2048_plays_to_its_end_on_the_device(webkit, origin):
    game = begin(webkit, f"{origin}{games.Tiles.address}?engine=device", games.Tiles())
    move(webkit, game, random.Random(1))
    play_to_a_result(webkit, "tiles")
    assert webkit.text("[data-engine=device] #result h2") == "No moves left."


def test_pairs_goes_on_after_a_change_of_language_and_after_back(webkit, origin):
    game, chance = begin(webkit, f"{origin}/en/?board=2x3", games.Pairs()), random.Random(1)
    move(webkit, game, chance)
    webkit.click(".languages summary")
    webkit.click(".languages a[lang=ar]")
    expect_position(webkit, game, "ar")
    move(webkit, game, chance, "ar")
    webkit.back()
    expect_position(webkit, game)
    while not game.is_over:
        move(webkit, game, chance)
    webkit.reload()
    expect_position(webkit, game)


def test_a_practice_plays_to_its_end(webkit, origin):
    webkit.goto(f"{origin}/en/?deck={word_deck(10)}&practice=1&name1=Sari")
    solve_face_up_board(webkit)
    while webkit.evaluate("() => Boolean(document.getElementById('next-board'))"):
        webkit.click("#next-board")
        solve_face_up_board(webkit)
    assert "10 of 10" in webkit.text("#hand-in")


def solve_face_up_board(webkit):
    webkit.wait_for("html:not(.resuming) #game.scripted [data-state=down] .face")
    texts = webkit.evaluate(
        "() => [...document.querySelectorAll('[name=card] .face')].map((face) => face.textContent)"
    )
    chosen = webkit.evaluate("() => document.querySelector('[name=card][data-state=up]')?.value")
    click_at_once(webkit, *taps_for(texts, chosen=int(chosen) if chosen else None))
    webkit.wait_for("#result[data-winners]")


def test_a_room_shows_a_guests_move_and_plays_to_its_end(webkit, origin):
    webkit.goto(f"{origin}/en/?board=2x3")
    webkit.click("#invite")
    webkit.wait_for("#room.scripted")
    link = urlsplit(webkit.evaluate("() => document.getElementById('room-link').href"))
    with httpx2.Client(base_url=origin, trust_env=False) as client:
        guest = Visitor(client, client.get(f"{link.path}?{link.query}")).press("name", "Budi")
        webkit.click("#start:not([aria-disabled=true])")
        webkit.wait_for("#scene[data-phase=playing]")
        first, second, third = guest.reload().pairs
        for card in (*first, second[0], third[0]):
            webkit.click(f"#card-{card}")
            webkit.wait_for(f"#card-{card}:not([data-state=down])")
        eventually(lambda: turn_up(guest, second[0]))  # Her turn begins when the miss has closed.
        webkit.wait_for(f"#card-{second[0]}[data-state=up]")
        guest.flip(second[1], *third)
    webkit.wait_for("#scene[data-phase=ended]")
    assert webkit.text("#result[data-winners='2'] h2") == "Budi wins!"


def turn_up(guest, card):
    assert guest.reload().flip(card).page.select(f"#card-{card}[data-state=up]")
