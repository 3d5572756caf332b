"""A comfort setting changes the game in play, and never starts another."""

import pytest

from tests.support.forms import Board, soup
from tests.support.pairs import solution

(A, A2), (B, _), (C, _), *_ = solution("/", 1)


def begun(client, address="/en/?players=2"):
    board = Board(client, address, seed=1)
    board.press("card", A, A2)
    return board


def apply(board, **chosen):
    """Presses the settings' own button, as a browser without script does. Returns the next page."""
    button = soup(board.response).select_one("#apply")
    fields = {button["name"]: button["value"]}
    for field in button.find_parent("form").select("input"):
        if field.get("type") not in ("radio", "checkbox") or field.has_attr("checked"):
            fields[field["name"]] = field["value"]
    fields = {name: value for name, value in (fields | chosen).items() if value is not None}
    board.response = board.client.post(button["formaction"], data=fields)
    assert board.response.status_code == 200
    return soup(board.response)


def test_a_posted_name_takes_its_seat(client):
    board = begun(client)
    board.post(("name2", "Budi"), ("card", B), htmx=True)
    assert [seat.text for seat in board.page.select("#status bdi")] == ["Budi"]
    assert board.page.select_one("#status")["data-scores"] == "1,0"


def test_a_posted_pace_wins_over_the_tokens_and_stays_in_the_next(client):
    board = begun(client, "/?reveal=2")
    board.post(("reveal", "4"), ("card", B), htmx=True)
    board.post(("card", C), htmx=True)
    assert len(board.page.select(".face.closes-4")) == 2


def test_a_pace_in_the_query_still_gives_way_to_the_tokens(client):
    board = begun(client, "/?reveal=2")
    board.action = "/?reveal=4"
    assert len(board.press("card", B, C, htmx=True).select(".face.closes-2")) == 2


@pytest.mark.parametrize("address", ["/", "/?faces=up", "/2048/"])
def test_drawing_a_board_again_does_not_begin_its_game(client, address):
    board = Board(client, address)
    board.post(("redraw", "1"), htmx=True)
    assert board.token == ""


def test_without_script_one_button_applies_the_settings_and_the_game_goes_on(client):
    page = apply(begun(client), name1="Ani", reveal="tap")
    assert page.select_one("#status")["data-scores"] == "1,0"
    assert page.select_one("#status bdi").text == "Ani"
    assert page.select_one("#game")["action"] == "/en/?players=2&reveal=tap&name1=Ani"


def test_a_box_that_is_no_longer_ticked_goes_back_to_its_default(client):
    board = begun(client, "/?clock=off")
    assert board.page.select_one("#clock").parent.has_attr("hidden")
    assert not apply(board, clock=None).select_one("#clock").parent.has_attr("hidden")


def test_the_button_takes_the_game_to_the_projector_which_has_one_too(client):
    board = begun(client)
    assert apply(board, view="projector").body["class"] == ["projector"]
    page = apply(board, name2="Regu B")
    assert page.body["class"] == ["projector"]
    assert (page.select_one("#status")["data-scores"], page.select_one("#status bdi").text) == (
        "1,0",
        "Regu B",
    )


def test_the_button_keeps_the_days_game_that_day(client, set_time):
    set_time("2026-03-04T05:00Z")
    board = Board(client, "/?day=2026-03-04")
    board.press("card", 0)
    page = apply(board, reveal="2")
    assert page.select_one("#day-heading")["data-day"] == "2026-03-04"
    assert page.select_one("#card-0")["data-state"] == "up"


def test_before_the_first_move_the_button_begins_no_game(client):
    page = apply(Board(client, "/?players=2"), name1="Ani")
    assert (page.select_one("#token")["value"], page.select_one("#status bdi").text) == ("", "Ani")
