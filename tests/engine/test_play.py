import json
import string

import pytest

from pairs_site.engine.game import Refused
from pairs_site.engine.link import read_link
from pairs_site.engine.play import MAX_ACTIONS, advance
from pairs_site.engine.settings import Option
from pairs_site.engine.token import MAX_LENGTH, Keyring
from tests.support import FIXTURES, SECRET
from tests.support.forms import nonce
from tests.support.pairs import solution
from tests.support.site import GAMES

Pairs = GAMES["pairs"]
KEYS, NEW_SECRET = Keyring([SECRET]), "another secret that is long enough too"
V1 = json.loads((FIXTURES / "pairs-token-v1.json").read_text(encoding="utf-8"))


def play(token="", *cards, query="", keys=KEYS, now=0, kind=Pairs, **fields):
    form = [("token", token), ("nonce", nonce(0)), *fields.items(), *(("card", str(card)) for card in cards)]
    return advance(keys, read_link(kind, query).game, form, now, page=True)


def faces(played):
    return [card.face for card in played.view.cards]


def refusal(*arguments, **options):
    with pytest.raises(Refused) as caught:
        play(*arguments, **options)
    return caught.value.cause


@pytest.mark.parametrize("case", V1, ids=lambda case: case["query"][:50])
def test_version_1_tokens_keep_their_game_and_their_deal(case):
    game, snapshot = KEYS.read(case["token"], read_link(Pairs, case["query"]).game)
    state = game.unpack(snapshot.state, snapshot.key.dealer(game, snapshot.nonce))
    shown = (state.deal.face(card) for card in range(len(state.owners)))
    assert " ".join(f"{pair}:{side.text}" for pair, side in shown) == case["deal"]
    fields = {
        name: list(value) if isinstance(value, bytes) else value for name, value in state._asdict().items()
    }
    assert {name: fields[name] for name in case["state"]} == case["state"]
    assert snapshot.elapsed == case["elapsed"]
    assert KEYS.read_deal(case["challenge"]) == (snapshot.key, snapshot.nonce)


def test_no_changed_character_is_accepted():
    token = play("", 0, 1, 2).token
    for at in range(len(token)):
        assert refusal(token[:at] + token[at + 1 :]) == "token"
        for other in set(string.ascii_letters[::5] + "0_-.=+/ é") - {token[at]}:
            assert refusal(token[:at] + other + token[at + 1 :]) == "token"
    assert refusal(token + "A") == refusal(token + "=") == "token"


def test_the_deal_depends_on_the_secret_and_a_foreign_token_is_refused():
    foreign = Keyring([NEW_SECRET])
    look = {"query": "look=on", "look": "start"}
    assert faces(play(**look)) == faces(play(**look)) != faces(play(keys=foreign, **look))
    assert refusal(play("", 0, keys=foreign).token) == "token"


def test_without_a_nonce_the_server_draws_one():
    deals = {
        advance(KEYS, read_link(Pairs, "").game, [("card", "0")], 0, page=True).deal_code for _ in range(20)
    }
    assert len(deals) == 20


def test_a_game_keeps_its_deal_when_the_secret_is_rotated():
    cards = [card for pair in solution("/", 0) for card in pair]
    finished = play(play("", cards[0]).token, *cards[1:], keys=Keyring([NEW_SECRET, SECRET]))
    assert finished.view.status.winners == (1,)


def test_the_settings_in_the_token_beat_those_in_the_link():
    token = play("", 0, query="board=6x6&players=3").token
    assert play(token, 35, query="sound=on").game.query() == "board=6x6&players=3&sound=on"


def test_a_later_option_keeps_old_tokens_and_deals():
    class Later(Pairs):
        options = (*Pairs.options, Option("backs", ("kawung", "parang")))

    token = play("", 0, 1).token
    assert faces(play(token, kind=Later)) == faces(play(token))


def test_the_limit_on_actions():
    assert play("", *[0] * MAX_ACTIONS).view.status.moves == 0
    assert refusal("", *[0] * (MAX_ACTIONS + 1)) == "size"


def test_five_thousand_moves_do_not_grow_the_token():
    query = "board=6x6"
    (first, _), (second, _), *_ = pairs = solution(f"/?{query}", 0)
    played = play("", first, query=query)
    length = len(played.token)
    played = play(played.token, second, query=query)
    for _ in range(200):
        played = play(played.token, *[first, second] * 25, query=query)
    played = play(played.token, *(card for pair in pairs for card in pair), query=query)
    assert (played.view.status.moves, played.view.status.winners) == (5019, (1,))
    assert played.view.review.slips == 5000
    assert len(played.token) == length <= MAX_LENGTH


def test_without_script_the_server_keeps_the_time_from_first_flip_to_last_less_pauses():
    cards = [card for pair in solution("/", 0) for card in pair]
    played = play("", cards[0], now=50_000)
    assert (played.elapsed, played.running) == (0, True)
    played = play(played.token, now=53_000, pause="1")
    played = play(played.token, now=99_000, pause="0")
    played = play(played.token, *cards[1:], now=101_000)
    assert (played.elapsed, played.running) == (5000, False)
    assert play(played.token, 0, now=999_000, ms="7").elapsed == 5000


def test_with_script_the_browser_keeps_the_time():
    assert play(play("", 0).token, 1, now=60_000, ms="1234").elapsed == 1234


@pytest.mark.parametrize("reported", ["359999001", "1000000000", "9" * 5000])
def test_a_clock_that_has_run_for_weeks_stops_and_the_game_goes_on(reported):
    assert play("", 0, ms=reported).elapsed == 359_999_000
