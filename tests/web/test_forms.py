import re

import pytest

from pairs_site.engine.play import MAX_ACTIONS
from pairs_site.web.forms import MAX_BODY
from tests.support import ROOT
from tests.support.forms import FORM, HTMX, Board, nonce, soup, token_in
from tests.support.wire import exchange, faces

both_ways = pytest.mark.parametrize("headers", [FORM, HTMX], ids=["plain", "script"])


def test_fields_may_be_percent_encoded(client):
    assert soup(client.post("/", content="token=&%63ard=%31&x=%ff%", headers=FORM)).select(
        "#card-1[data-face]"
    )


@both_ways
@pytest.mark.parametrize(("size", "status"), [(MAX_BODY, 200), (MAX_BODY + 1, 413)])
def test_the_body_limit(client, headers, size, status):
    body = "card=0&padding=".ljust(size, "x")
    assert client.post("/", content=body, headers=headers).status_code == status


@both_ways
@pytest.mark.parametrize("length", [str(MAX_BODY + 1), "9" * 5000], ids=["just over", "absurd"])
def test_a_declared_size_is_refused_unread(client, headers, length):
    answer = exchange(client, "POST", "/en/", headers=headers | {"content-length": length})
    assert (answer.status_code, answer.chunks_read) == (413, 0)
    assert "Too much was sent" in answer.text


@both_ways
def test_a_body_of_unknown_size_is_read_only_up_to_the_limit(client, headers):
    answer = exchange(client, "POST", "/", headers=headers, chunks=[b"x" * (MAX_BODY // 2)] * 100)
    assert (answer.status_code, answer.chunks_read) == (413, 3)


@both_ways
def test_a_body_may_come_in_pieces(client, headers):
    answer = exchange(client, "POST", "/", headers=headers, chunks=[b"ca", b"", b"rd=1", b"2"])
    assert soup(answer).select_one("#card-12")["data-state"] == "up"


@both_ways
def test_a_post_that_breaks_off_is_not_played(client, headers):
    assert not token_in(exchange(client, "POST", "/", headers=headers, chunks=[b"card=1", None]))


def test_a_flip_gets_fragments_when_headers_are_lists(client):
    page = soup(exchange(client, "POST", "/", headers=HTMX, chunks=[b"card=1"]))
    assert page.select_one("#card-1[data-face]") and not page.html


def test_a_multipart_post_does_not_pass_for_a_new_game(client):
    assert client.post("/", files={"card": (None, "0")}).status_code == 400


@pytest.mark.parametrize("htmx", [False, True])
def test_the_limit_of_flips_in_one_request(client, htmx):
    board = Board(client)
    assert board.post(*[("card", 0)] * (MAX_ACTIONS + 1), htmx=htmx).status_code == 413
    assert board.post(*[("card", 0)] * MAX_ACTIONS, htmx=htmx).status_code == 200


def test_the_scripts_largest_post_is_within_the_limits():
    queue = int(
        re.search(r"MAX_QUEUE = (\d+)", (ROOT / "site/scripts/state/tap-guard.js").read_text("utf-8"))[1]
    )
    assert queue <= MAX_ACTIONS
    assert len(f"token={'x' * 300}&nonce={nonce(0)}&ms=359999000" + f"&{'x' * 100}" * queue) <= MAX_BODY


def test_a_game_of_5000_moves_keeps_its_token_short(client):
    seen = faces(Board(client, "/?board=6x6"))
    miss = [0, next(card for card, face in enumerate(seen) if face != seen[0])]
    board, lengths = Board(client, "/?board=6x6"), set()
    for _ in range(200):
        assert board.post(*(("card", card) for card in miss * 25), htmx=True).status_code == 200
        lengths.add(len(board.token))
    assert board.page.select_one("#status")["data-moves"] == "5000"
    assert len(lengths) == 1
    assert lengths.pop() <= 300
