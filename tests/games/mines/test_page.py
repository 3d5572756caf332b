import pytest

from tests.support.forms import Board

ADDRESS = "/en/minesweeper/"


def states(page):
    return [cell["data-state"] for cell in page.select("button[name=cell]")]


def test_an_expert_token_stays_short_with_a_flag_on_every_cell(client):
    board = Board(client, ADDRESS + "?level=expert")
    board.press("cell", 0)
    for start in range(0, 480, 60):
        board.press("flag", *range(start, start + 60), htmx=True)
    assert "covered" not in states(board.press("mode", "dig"))
    assert len(board.token) <= 300


def test_covered_cells_differ_only_in_their_place(client):
    page = Board(client, ADDRESS + "?level=intermediate").press("cell", 100)
    covered = page.select("[data-state=covered]")
    assert len(covered) >= 40
    for cell in covered:
        row, column = divmod(int(cell["value"]), 16)
        assert not cell.contents
        assert cell.attrs == {
            "hx-post": "",
            "hx-swap-oob": "outerMorph",
            "id": f"cell-{cell['value']}",
            "name": "cell",
            "value": cell["value"],
            "data-state": "covered",
            "aria-label": f"Row {row + 1}, column {column + 1}: covered",
        }


@pytest.mark.parametrize("htmx", [False, True])
def test_an_answer_says_what_a_press_did(client, htmx):
    page = Board(client, ADDRESS).press("cell", 40, htmx=htmx)
    opened = sum(state.isdigit() for state in states(page))
    assert (
        page.select_one("#say").text.split() == f"Row 5, column 5: empty. Squares opened: {opened}.".split()
    )
