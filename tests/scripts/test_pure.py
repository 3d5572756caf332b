"""The retry queue, the tap guard and game keys, each from its cases."""

from tests.support.scripts import cases, each_case

_UNTROUBLED = {"retries": 0, "isFailing": False, "troubles": 0}
_ADMITTED = {
    "send": {"sent": "card", "newlyHeld": 0},
    "step": {"sent": "step", "newlyHeld": 0},
    "hold": {"sent": None, "newlyHeld": 1},
    "drop": {"sent": None, "newlyHeld": 0},
}


@each_case(cases("retry-queue"))
def test_the_retry_queue(script, case):
    outcome = script("tests/scripts/pure.js").runQueue(case)
    assert outcome == {name: (_UNTROUBLED | case)[name] for name in ("posts", "left", *_UNTROUBLED)}


@each_case(cases("tap-guard"))
def test_the_tap_guard(script, case):
    outcome = script("tests/scripts/pure.js").runGuard(case)
    assert outcome == {"verdict": case["verdict"], **_ADMITTED[case["verdict"]]}


@each_case(cases("game-keys"))
def test_game_keys(script, case):
    call = getattr(script("site/scripts/shared/game-key.js"), case["call"])
    assert call(*case["given"]) == case["gives"]
