"""Each tool's two sets of rules draw the same, given the same chance and the same actions."""

import json
import random
import re
from urllib.parse import urlencode

import pytest
from bs4 import BeautifulSoup

from pairs_site.engine.link import read_link
from pairs_site.engine.play import advance, preview
from pairs_site.engine.token import Keyring
from pairs_site.games.aim.targets import SIDE
from pairs_site.games.mines.field import members
from pairs_site.games.tiles.grid import DIRECTIONS
from pairs_site.play.pages import changed_parts
from tests.support import FIXTURES, SECRET
from tests.support.forms import nonce
from tests.support.kits import SITE, apart_from_chart, kit_of
from tests.support.site import DATA, GAMES

KEYS = Keyring([SECRET])


class Recorder:
    """A dealer, and its streams, that notes each question with its answer."""

    def __init__(self, dealer):
        self._dealer = dealer
        self.draws = {"below": [], "choice": [], "sample": []}

    def stream(self, *name):
        self._stream = self._dealer.stream(*name)
        return self

    def __getattr__(self, kind):
        def draw(question, *size):
            answer = getattr(self._stream, kind)(question, *size)
            self.draws["sample" if size else kind].append(
                (question if kind == "below" else [*question], answer)
            )
            return answer

        return draw


def draws_in(game, state, action, dealer):
    """The state after an action, and the chance in it."""
    recorder = Recorder(dealer)
    after = game.act(state, action, recorder)
    if game.name == "cards":  # the service shuffles the whole deck, and the device draws from what is left
        seen = game.seen(after)
        left = [place for place in range(len(game.deck)) if place not in seen["earlier"]]
        recorder.draws["sample"] = [(left, seen["hand"])]
    return after, recorder.draws


def slide(rng, game, state):
    rare = rng.random()
    return (
        ("undo", "1")
        if rare < 0.1
        else ("continue", "1")
        if rare < 0.12
        else ("move", rng.choice([*DIRECTIONS]))
    )


def sweep(rng, game, state):
    cell, rare = rng.randrange(game.field.size), rng.random()
    safe = [*members(game.field.everything & ~state.mines & ~state.opened & ~state.flags)] or [cell]
    if rare < 0.2:
        return ("flag", str(rng.choice([*members(state.mines), cell])))
    if rare < 0.4:
        return ("dig", str(rng.choice([*members(state.opened | state.flags), cell])))
    return ("dig", str(rng.choice(safe)))


def shoot(rng, game, state):
    if not state.targets or rng.random() < 0.1:
        return ("start", str(state.run + (rng.random() < 0.2)))
    device, skill = rng.choice(["mouse", "touch", "keys"]), rng.uniform(0.2, 1)
    time, hits, shots = 0, 0, ""
    while (time := time + rng.randrange(200, 900)) < game.mode.limit:
        target, hit = state.targets[hits % len(state.targets)], rng.random() < skill
        near, far = ((target.key, 0), (target.key % 9 + 1, 0)) if device == "keys" else (target, (0, SIDE))
        x, y = near if hit else far
        shots, hits = shots + base36(time, 4) + base36(x, 2) + base36(y, 2), hits + hit
        if hit and hits == game.mode.goal:
            break
    return ("report", f"{state.run}.{device}.{min(time, game.mode.limit)}.{shots}")


def base36(number, width):
    return "".join("0123456789abcdefghijklmnopqrstuvwxyz"[number // 36**at % 36] for at in range(width))[::-1]


def draw_cards(rng, game, state):
    return rng.choice(
        [("shuffle", "1"), ("undo", "1"), *(("draw", str(rng.randint(1, 13))) for _ in range(9))]
    )


def mark(rng, game, state):
    return ("next", "round") if rng.random() < 0.25 else ("square", str(rng.randrange(9)))


# The player, the posts in a game, and signs of the rarer things that the games must have come to.
TOOLS = {
    "tiles": (slide, 110, ['data-outcome="over"', "merged"]),
    "mines": (sweep, 30, ['data-outcome="won"', 'data-outcome="lost"']),
    "tictactoe": (mark, 25, ['data-winner="0"', 'data-winner="1"', 'data-winner="2"']),
    "dice": (lambda *_: ("roll", "1"), 6, ['class="chart"']),
    "cards": (draw_cards, 15, ["joker", 'name="undo"']),
    "aim": (shoot, 4, ['data-device="keys"', "data-record"]),
}


def service_game(rng, renderer, name):
    """A script for the device, which takes over after a few posts, and what the service drew."""
    choose, posts, _ = TOOLS[name]
    chosen = {option.name: rng.choice(option.values) for option in GAMES[name].options if rng.random() < 0.6}
    game, seed = read_link(GAMES[name], urlencode(chosen)).game, rng.getrandbits(64)
    dealer, own = (
        KEYS.newest.dealer(game, seed.to_bytes(32)),
        renderer.env.get_template(f"games/{name}.html").module,
    )
    script = {"query": urlencode(chosen), "token": "", "seen": "", "posts": []}
    drawn = [own.board(preview(game)) + own.settings(game, *[False] * hasattr(own, "settings_are_links"))]
    state, token, head_start = game.start(dealer), "", rng.choice([0, 1, 3]) * (name != "mines")
    for post in range(posts):
        fields, draws = [("ms", str(rng.randrange(10**6))), *[("redraw", "1")] * (rng.random() < 0.05)], []
        for _ in range(rng.choice([1, 1, 2, 3])):
            fields.append(choose(rng, game, state))
            state, chance = draws_in(game, state, fields[-1], dealer)
            draws.append(chance)
        play = advance(KEYS, game, [("token", token), ("nonce", nonce(seed)), *fields], now=0, page=False)
        token = play.token
        if post < head_start:
            script |= {"token": token, "seen": play.seen}
        else:
            script["posts"].append({"body": urlencode(fields), "draws": draws})
            drawn.append(changed_parts(renderer, play))
    return script, drawn


def comparable(html):
    """Without the token and the state beside it. A chart may round the other way."""
    html = re.sub(r'name="token" value="[^"]*"| data-seen="[^"]*"', "", html)
    return apart_from_chart(html)


def test_every_tool_is_compared():
    assert {*TOOLS, "pairs"} == set(GAMES)


@pytest.mark.parametrize("name", TOOLS)
def test_every_board_and_announcement_is_the_same(script, name):
    device, everything = script("tests/scripts/same-rules.js"), ""
    for lang, count in zip(DATA.languages, (9, 3, 3, 3), strict=True):
        rng = random.Random(lang)
        games = [service_game(rng, SITE.renderers[lang], name) for _ in range(count)]
        played = device.playTool(kit_of(name, lang), [game for game, _ in games])
        for (game, expected), answers in zip(games, played, strict=True):
            for ours, theirs in zip(map(comparable, expected), map(comparable, answers), strict=True):
                assert theirs[0] == ours[0], game["query"]
                assert theirs[1] == pytest.approx(ours[1], abs=0.11)
            everything += "".join(answers)
    assert [sign for sign in TOOLS[name][2] if sign not in everything] == []


@pytest.mark.parametrize("name", TOOLS)
def test_a_version_1_game_of_the_device_is_drawn_as_it_was_left(script, name):
    case = json.loads((FIXTURES / "device-tools-v1.json").read_text("utf-8"))[name]
    game = {"query": "", "token": case["token"], "seen": "", "posts": [{"body": "redraw=1", "draws": []}]}
    [(_, answer)] = script("tests/scripts/same-rules.js").playTool(kit_of(name), [game])
    board = BeautifulSoup(answer, "html.parser")
    assert board.select(case["shows"])
    assert state_in(board.select_one("#token")["value"]) == state_in(case["token"])


def state_in(device_token):
    return json.loads(device_token.removeprefix("device:"))["state"]
