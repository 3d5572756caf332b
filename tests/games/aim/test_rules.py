from math import dist
from random import Random
from string import ascii_lowercase, digits
from urllib.parse import urlencode

import pytest

from pairs_site.engine.game import Refused
from pairs_site.engine.settings import GameSettings
from pairs_site.engine.stream import Dealer
from pairs_site.engine.token import MAX_LENGTH
from pairs_site.games.aim.report import MAX_SHOTS, Score
from pairs_site.games.aim.rules import MAX_RUN, MODES, Aim, State
from pairs_site.games.aim.targets import RADII, SIDE, Target
from pairs_site.web.forms import MAX_BODY
from tests.support.forms import Board

DEALER = Dealer(b"seed")
NOWHERE = (0, 0)  # no target reaches a corner


def dealt(dealer=DEALER, **choices):
    game = Aim(GameSettings(choices))
    return game, game.act(game.start(dealer), ("start", "0"), dealer)


def base36(number, width):
    return "".join((digits + ascii_lowercase)[number // 36**place % 36] for place in reversed(range(width)))


def report(spots, end=None, device="mouse", gap=100, run=1):
    """One shot at each spot, `gap` milliseconds apart."""
    shots = (base36(gap * n, 4) + base36(x, 2) + base36(y, 2) for n, (x, y) in enumerate(spots, 1))
    return f"{run}.{device}.{gap * len(spots) if end is None else end}.{''.join(shots)}"


def scored(game, state, text):
    after = game.act(state, ("report", text), DEALER)
    assert game.unpack(game.pack(after), DEALER) == after
    return after.score, game.view([after], whole=True).record


GAME, READY = dealt()
PERFECT = report(READY.targets)


@pytest.mark.parametrize("mode", MODES)
def test_targets_fit_the_arena_and_never_share_a_spot_or_key_with_the_one_before(mode):
    widest = max(RADII.values())
    for seed in range(50):
        targets = dealt(Dealer(bytes([seed])), mode=mode)[1].targets
        assert len(targets) == MODES[mode].dealt
        assert all(widest <= at <= SIDE - widest for target in targets for at in target)
        for one, other in zip((Target(500, 500), *targets), (*targets, targets[0]), strict=True):
            assert dist(one, other) > 2 * widest and one.key != other.key


def test_keys_lie_as_on_a_number_pad():
    keys = [Target(x, y).key for y in (100, 500, 900) for x in (100, 500, 900)]
    assert keys == [7, 8, 9, 4, 5, 6, 1, 2, 3]


@pytest.mark.parametrize("size", RADII)
def test_scattered_runs_are_scored_by_where_the_shots_fell(size):
    game, state = dealt(size=size)
    random = Random(size)
    for _ in range(20):
        spots, hit_times = [], [0]
        for target in state.targets:
            while True:
                spots.append([at + random.randint(-100, 100) for at in target])
                if dist(spots[-1], target) <= RADII[size]:
                    break
            hit_times.append(100 * len(spots))
        fastest = min(hit_times[n + 1] - hit_times[n] for n in range(30))
        expected = Score("touch", 30, len(spots) - 30, hit_times[-1], round(hit_times[-1] / 30), fastest)
        assert scored(game, state, report(spots, device="touch"))[0] == expected


def test_the_rim_counts():
    (x, y), *rest = READY.targets
    spots = [(x + GAME.radius + 1, y), (x + GAME.radius, y), *rest]
    assert scored(GAME, READY, report(spots))[0][1:3] == (30, 1)


def test_keys_are_scored_by_their_digit():
    keys = [(target.key, 0) for target in READY.targets]
    score, record = scored(GAME, READY, report([keys[1], *keys], device="keys"))
    assert (score, record) == (Score("keys", 30, 1, 3100, 103, 100), 103)


def test_a_timed_run_never_runs_out_of_targets():
    game, state = dealt(mode="time")
    score, record = scored(game, state, report(state.targets * 7, end=30_000, gap=30))
    assert (score.hits, score.accuracy, score.mean, record) == (840, 1, 30, 840)


@pytest.mark.parametrize(
    ("text", "hits", "record"),
    [
        (report([NOWHERE] * 30 + list(READY.targets)), 30, 200),
        (report([NOWHERE] * 31 + list(READY.targets)), 30, None),
        (report(READY.targets[:29], end=600_000), 29, None),
        (report([NOWHERE] * MAX_SHOTS), 0, None),
        (report([], end=600_000), 0, None),
    ],
    ids=["half hit", "hammered", "out of time", "out of shots", "walked away"],
)
def test_only_a_finished_and_aimed_run_enters_a_record(text, hits, record):
    score, entered = scored(GAME, READY, text)
    assert (score.hits, entered) == (hits, record)


NONSENSE = {
    "empty": "",
    "cut short": PERFECT[:-3],
    "not ASCII": PERFECT.replace("1", "١", 1),
    "unknown device": report(READY.targets, device="pen"),
    "stopped early": report(READY.targets[:29]),
    "wrong end": report(READY.targets, end=2000),
    "shots after the end": report([*READY.targets, NOWHERE]),
    "no time passes": report(READY.targets, gap=0),
    "past the limit": report(READY.targets, gap=20_000),
    "outside the arena": report([(SIDE + 1, 0), *READY.targets]),
    "no such key": report([(0, 0)], end=600_000, device="keys"),
    "too many shots": report([NOWHERE] * (MAX_SHOTS + 1), end=600_000),
}


@pytest.mark.parametrize("fault", NONSENSE)
def test_an_impossible_report_is_refused(fault):
    with pytest.raises(Refused):
        GAME.act(READY, ("report", NONSENSE[fault]), DEALER)


def test_repeated_and_late_actions_are_idle():
    done = GAME.act(READY, ("report", PERFECT), DEALER)
    second = GAME.act(done, ("start", "1"), DEALER)
    assert second.run == 2 and second.targets not in ((), READY.targets)
    for state in (State(), done, second):
        assert GAME.act(state, ("report", PERFECT), DEALER) is state
    assert GAME.act(second, ("start", "1"), DEALER) is second


def test_the_run_counter_starts_again():
    assert GAME.act(State(MAX_RUN), ("start", str(MAX_RUN)), DEALER) == READY


def test_the_longest_report_fits_in_a_request():
    longest = report([NOWHERE] * MAX_SHOTS, gap=600, run=MAX_RUN)
    fields = {"token": "t" * MAX_LENGTH, "nonce": "0" * 64, "ms": 10**9, "redraw": 1, "report": longest}
    assert len(urlencode(fields)) <= MAX_BODY


def test_the_deal_and_the_packed_form_are_stable():
    assert GAME.unpack(b"\0\1", DEALER).targets[:3] == ((296, 182), (665, 619), (873, 148))
    packed = bytes.fromhex("0002 01 001e 0003 00003a98 000001f4 0000012c")
    assert GAME.unpack(packed, DEALER) == State(2, (), Score("touch", 30, 3, 15_000, 500, 300))


def test_a_refused_report_is_explained_and_the_run_can_still_be_scored(client):
    board = Board(client, "/en/aim-trainer/?mode=time")
    assert not board.page.select("[data-targets]")
    board.press("start", 0)
    refusal = board.post(("report", "1.mouse.5."), htmx=True)
    assert refusal.status_code == 400 and "not possible" in refusal.text
    page = board.press("report", report([], end=30_000))
    assert page.select_one("#result h2").text.strip() == "No hits this time."
