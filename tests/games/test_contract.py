"""What the shared layer relies on, for every game that exists."""

import random
from contextlib import suppress
from itertools import product

import pytest

from pairs_site.engine.game import Refused
from pairs_site.engine.link import read_link
from pairs_site.engine.play import MAX_ACTIONS
from pairs_site.engine.stream import Dealer
from pairs_site.engine.token import MAX_LENGTH
from tests.support.forms import Board, soup, tree
from tests.support.site import DATA, GAMES

ROUTES = {
    (page.game, page.lang): route for route, page in DATA.routes.items() if page.game and not page.theme
}
SETTINGS = [
    (name, query)
    for name, game in GAMES.items()
    for query in ["", *(f"{option.name}={option.values[-1]}" for option in game.options)]
]
each_game = pytest.mark.parametrize("name", GAMES)


def offered(name, board):
    buttons = tree(board.response).xpath("//*[@id='game']//button")
    return [
        (button.get("name"), button.get("value", ""))
        for button in buttons
        if button.get("name") in GAMES[name].actions
    ]


def wander(client, name, query="", steps=12):
    """A board and the actions that brought it there, chosen at random among those on its page."""
    rng, board, taken = random.Random(1), Board(client, f"{ROUTES[name, 'id']}?{query}"), []
    while len(taken) < steps and (actions := offered(name, board)):
        taken.append(rng.choice(actions))
        assert board.post(taken[-1], ("ms", "0")).status_code == 200
        assert len(board.token) <= MAX_LENGTH
    return board, taken


def lasting(page):
    """The board's buttons and status, less what only an animation needs."""
    parts = page.select("#game button[id], #game #status")
    return [(part["id"], part.text.split(), part.get("data-state"), part.get("aria-label")) for part in parts]


@each_game
@pytest.mark.parametrize("lang", DATA.languages)
def test_it_has_a_page_that_plays_and_lists_the_others(client, name, lang):
    board = Board(client, ROUTES[name, lang])
    assert DATA.routes[ROUTES[name, lang]].text_lang == board.page.html["lang"] == lang
    assert board.page.select_one("#game #token")["value"] == ""
    assert len(board.page.select("#related a")) == len(GAMES) - 1
    assert board.post(offered(name, board)[0]).status_code == 200 and board.token


@pytest.mark.parametrize(("name", "query"), SETTINGS)
def test_one_post_equals_many_and_its_fragment_brings_the_page_up_to_date(client, name, query):
    slow, taken = wander(client, name, query)
    fast = Board(client, slow.action)
    page = fast.page
    assert fast.post(*taken, ("ms", "0"), htmx=True).status_code == 200
    assert len(fast.page.select("#say > *")) == len(taken)
    for part in fast.page.find_all(recursive=False):
        assert part["hx-swap-oob"]
        page.select_one(f"#game #{part['id']}").replace_with(part)
    for button in page.select("#game button[name]"):
        assert button.has_attr("hx-post") == (button["name"] in GAMES[name].actions)
    assert lasting(page) == lasting(slow.page) != []
    ids = [part["id"] for part in page.select("[id]")]
    assert len(ids) == len(set(ids))


@each_game
def test_the_start_shows_nothing_that_was_dealt(name):
    game = read_link(GAMES[name], "").game
    starts = [game.start(Dealer(seed)) for seed in (b"a", b"b")]
    assert len({game.pack(state) for state in starts}) == 1
    assert game.view(starts[:1], True) == game.view(starts[1:], True)


@each_game
def test_a_long_game_packs_small_and_unpacks_the_same(client, name):
    rng, game, dealer = random.Random(2), read_link(GAMES[name], "").game, Dealer(b"seed")
    board, taken = wander(client, name)
    actions = taken + offered(name, board) + offered(name, Board(client, board.action))
    state = game.start(dealer)
    for _ in range(1500):
        state = game.act(state, rng.choice(actions), dealer)
        packed = game.pack(state)
        assert game.pack(game.unpack(packed, dealer)) == packed and len(packed) < 140


@each_game
def test_nonsense_is_refused_or_idle(client, name):
    """At the start and in mid-game, since an action may be idle in only one of them."""
    game, dealer = read_link(GAMES[name], "").game, Dealer(b"")
    state = game.start(dealer)
    for played in wander(client, name, steps=3)[1]:
        for action, value in product(game.actions, ("", "-1", "9" * 30, "1e3", "é", "\0", "1,2,3")):
            with suppress(Refused):
                assert game.act(state, (action, value), dealer) is state, (action, value)
        state = game.act(state, played, dealer)


@each_game
def test_a_full_queue_is_served_and_another_games_token_is_not(client, name):
    board = Board(client, ROUTES[name, "en"])
    action = offered(name, board)[0]
    assert board.post(*[action] * MAX_ACTIONS, htmx=True).status_code == 200
    assert board.post(*[action] * (MAX_ACTIONS + 1), htmx=True).status_code == 413
    for other in GAMES.keys() - {name}:
        board.action = ROUTES[other, "en"]
        response = board.post(htmx=True)
        assert response.status_code == 400 and soup(response).select("#trouble a[data-new]")


@each_game
def test_it_loads_no_other_games_script(client, name):
    sources = [script["src"] for script in Board(client, ROUTES[name, "id"]).page.select("script[src]")]
    loaded = {source.removeprefix("/static/").partition(".")[0] for source in sources}
    assert loaded - {f"js/games/{name}", "js/service-check"} == {"js/early", "vendor/htmx/htmx", "js/game"}
