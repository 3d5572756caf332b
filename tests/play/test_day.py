"""The day's game, without script."""

import json
from dataclasses import replace
from datetime import date, timedelta
from itertools import pairwise
from urllib.parse import parse_qs, urlsplit

import pytest
from starlette.testclient import TestClient

from pairs_site import Settings, create_app
from pairs_site.decks.link import Deck, encode
from pairs_site.engine.link import read_link
from pairs_site.engine.play import advance
from pairs_site.engine.token import MAX_LENGTH, Keyring
from pairs_site.games.pairs.day import read_date
from pairs_site.games.pairs.rules import Pairs
from tests.support import FIXTURES, SECRET
from tests.support.forms import Board, soup
from tests.support.pairs import Dealt, stumbling
from tests.support.site import DATA, THEMES, game_of

DAY, SUNDAY = "2026-03-04", "2026-03-01"
DAYS = json.loads((FIXTURES / "days-v1.json").read_text("utf-8"))
DECK = encode(Deck("", (("a", "b"), ("c", "d"))))
NEW_SECRET = "a newer secret for the tests, also long"


@pytest.fixture(autouse=True)
def _noon(set_time):
    set_time(f"{DAY}T05:00Z")


def finish(board, day):
    """The faces, once the day's own solution has found them all."""
    moves = stumbling(Dealt(f"day={day}").pairs)
    page = board.press("card", *(card for move in moves for card in move))
    assert page.select_one("#result")["data-winners"] == "1" and len(board.token) <= MAX_LENGTH
    return ",".join(card["data-face"] for card in page.select("[name=card]"))


def day_of(page):
    return page.select_one("#day-heading")["data-day"]


@pytest.mark.parametrize("day", DAYS)
def test_a_date_keeps_its_game_in_every_language(client, set_time, day):
    set_time("2026-12-25T00:00Z")
    game = game_of("pairs", f"day={day}")
    assert (game.choices["board"], game.choices["theme"]) == (DAYS[day]["board"], DAYS[day]["theme"])
    for seed, pages in enumerate(DATA.pages.values()):
        assert finish(Board(client, f"{pages['pairs'].route}?day={day}", seed), day) == DAYS[day]["faces"]


def test_each_day_has_another_theme_and_size_and_none_needs_reading():
    games = [game_of("pairs", f"day={date(2027, 12, 1) + timedelta(days)}") for days in range(120)]
    for before, game in pairwise(games):
        assert all(game.choices[name] != before.choices[name] for name in ("board", "theme"))
        assert all(side.picture for side in game.setup.theme.sides) and not game.setup.shrunk


def test_only_real_dates_are_read():
    for year in (2023, 2024, 2100):
        real = {str(date(year, 1, 1) + timedelta(days)) for days in range(366)}
        for text in (f"{year}-{month:02}-{day:02}" for month in range(14) for day in range(33)):
            assert bool(read_date(text)) == (text in real), text


@pytest.mark.parametrize("change", [None, {"wordy": True}, {"families": THEMES["animals"].families[:3]}])
def test_the_next_theme_stands_in_for_one_that_is_gone_or_no_longer_suits(change):
    usual, following = (DAYS[day]["theme"] for day in (DAY, "2026-03-05"))
    themes = {name: theme for name, theme in THEMES.items() if name != usual}
    themes |= {usual: replace(THEMES[usual], **change)} if change else {}
    assert read_link(Pairs.with_themes(themes), f"day={DAY}").game.choices["theme"] == following


def test_the_default_theme_serves_when_none_suits():
    short = replace(THEMES["animals"], families=THEMES["animals"].families[:3])
    setup = read_link(Pairs.with_themes({"animals": short}), f"day={DAY}").game.setup
    assert (setup.theme, setup.pairs) == (short, 3)


@pytest.mark.parametrize(
    "setting",
    [
        *("board=2x3", "theme=times", f"deck={DECK}", "deck=broken", "only=3", "look=on", "players=2"),
        *("opponent=easy", f"deal={'0' * 72}&beat=3"),
    ],
)
def test_a_link_cannot_change_the_deal_or_make_it_easier(client, setting):
    board = Board(client, f"/?day=today&{setting}")
    assert board.action == f"/?day={DAY}" and len(board.page.select("#game > .notice")) == 1
    board.action += f"&{setting}"
    assert finish(board, DAY) == DAYS[DAY]["faces"]


def test_the_pace_and_the_pages_settings_apply_but_the_device_never_plays(client):
    board = Board(client, f"/?day={DAY}&reveal=tap&clock=off&view=projector&engine=device")
    assert board.action == f"/?reveal=tap&clock=off&view=projector&day={DAY}"
    assert board.page.select_one("[data-service-only]")
    assert not board.page.select("#game > .notice, :not([hidden]) > #clock, [data-face]")
    assert finish(board, DAY) == DAYS[DAY]["faces"]


def test_a_token_opens_only_on_its_own_day(client):
    ordinary = "/?" + game_of("pairs", f"day={DAY}").next_query()
    eight_weeks_before = "/?day=2026-01-07"  # the same theme and board
    addresses = [f"/?day={DAY}", eight_weeks_before, ordinary]
    for own in addresses:
        board = Board(client, own)
        board.press("card", 0)
        for board.action in addresses:
            assert board.post().status_code == (200 if board.action == own else 400)


def test_the_days_nonce_deals_other_cards_in_a_challenge():
    keys, game = Keyring([SECRET]), game_of("pairs", f"day={DAY}")
    code = advance(keys, game, [], now=0, page=False).deal_code
    challenge = game_of("pairs", game.next_query(deal=code))
    key, nonce = keys.shared_deal(challenge)
    assert challenge.deal(key.dealer(challenge, nonce)) != game.deal(key.dealer(game, nonce))


def test_a_running_game_keeps_its_deal_when_the_secret_is_rotated(client):
    board = Board(client, f"/?day={DAY}")
    board.press("card", 0)
    board.client = TestClient(create_app(Settings([NEW_SECRET, SECRET])))
    pairs = Dealt(f"day={DAY}").pairs
    cards = [card for pair in pairs for card in pair]
    assert board.press("card", *cards[1:]).select("#result[data-winners]")
    assert not Board(board.client, f"/?day={DAY}").press("card", *cards).select("#result[data-winners]")


def test_today_is_jakartas_and_the_form_takes_its_date_over_midnight(client, set_time):
    set_time(f"{DAY}T16:59:59Z")
    board = Board(client, "/?day=+Today")
    assert day_of(board.page) == DAY and not board.page.select("#game > .notice")
    assert board.response.headers["cache-control"] == "no-cache"
    held = {"if-none-match": board.response.headers["etag"]}
    assert client.get("/?day=today", headers=held).status_code == 304
    board.post()

    set_time(f"{DAY}T17:00Z")
    assert day_of(soup(client.get("/?day=today", headers=held))) == "2026-03-05"
    board.action = board.page.select_one(".languages button[lang=ar]")["formaction"]
    assert finish(board, DAY) == DAYS[DAY]["faces"]


@pytest.mark.parametrize(
    ("time", "query", "day", "notice"),
    [
        ("09:59", "day=2026-03-05", DAY, "It is not 2026-03-05 yet"),
        ("10:00", "day=2026-03-05", "2026-03-05", ""),
        ("10:00", "day=9999-12-31", DAY, "It is not 9999-12-31 yet"),
        ("10:00", "day=٢٠٢٦-٠٣-٠١", SUNDAY, ""),
        ("10:00", "day=2026-02-29", DAY, "There is no date 2026-02-29"),
        ("10:00", "day=0000-01-01", DAY, "There is no date 0000-01-01"),
        ("10:00", "day=<b>x</b>", DAY, "There is no date <b>x</b>"),
        ("10:00", f"day={'9' * 5000}", DAY, f"There is no date {'9' * 24},"),
        ("10:00", "day=soon&local=2026-03-03", "2026-03-03", "There is no date soon"),
        ("10:00", "day=today&local=2026-03-05", "2026-03-05", ""),
        ("09:59", "day=today&local=2026-03-05", DAY, ""),
        ("10:00", "day=today&local=x%26look%3Don", DAY, ""),
    ],
    ids=lambda value: value[:30],
)
def test_a_date_that_cannot_be_played_gets_a_notice_and_todays_game(
    client, set_time, time, query, day, notice
):
    set_time(f"{DAY}T{time}Z")
    board = Board(client, f"/en/?{query}")
    said = [line.text.strip() for line in board.page.select("#game > .notice")]
    assert board.action == f"/en/?day={day}" and [line[: len(notice)] for line in said] == [notice] * bool(
        notice
    )


def test_a_post_to_a_day_that_has_not_begun_shows_nothing_of_it(client):
    board = Board(client, f"/?day={DAY}")
    board.action = "/?day=2026-03-06"
    assert finish(board, DAY) == DAYS[DAY]["faces"]


def test_a_themes_own_page_leads_to_the_days_game(client):
    assert client.get("/tema/clocks/?day=today", follow_redirects=False).headers["location"] == "/?day=today"


def test_the_result_is_text_with_no_card_in_it_and_every_new_game_leaves_the_day(client):
    board = Board(client, f"/en/?day={SUNDAY}&clock=off")
    finish(board, SUNDAY)
    page, marks = board.page, board.page.select_one("#finish")
    stars = len(page.select(".stars .earned"))
    assert page.select_one(page.select_one("#share-day")["href"]).text.splitlines() == [
        "Find the Pairs · March 1, 2026",
        "⭐" * stars + "☆" * (3 - stars) + " 22 moves",
        f"Slips: {marks['data-slips']}",
        f"https://pairs.example/en/?day={SUNDAY}",
    ]
    assert (marks["data-day"], marks["data-pairs"], marks["data-moves"]) == (SUNDAY, "15", "22")
    assert not page.select("#challenge, [data-record][data-value], #settings [name=day]")
    for link in page.select("#result a[data-new], #settings a, #download"):
        assert "day" not in parse_qs(urlsplit(link["href"]).query)
