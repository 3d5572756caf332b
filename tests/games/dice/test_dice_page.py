import re
from fractions import Fraction

import pytest

from pairs_site.games.dice.odds import Chance, ways_to_throw
from pairs_site.pages.language import Language
from tests.support.forms import Board

PAGE = "/en/dice-roller/"


def faces(page):
    return [int(die["data-face"]) for die in page.select("#tray [data-face]")]


def test_nothing_is_thrown_at_first(client):
    page = Board(client, PAGE + "?dice=3").page
    assert [die.text for die in page.select("#tray svg")] == ["?"] * 3
    assert page.select_one("#history").has_attr("hidden")
    assert page.select_one("#odds figcaption").text == "Most likely: 10 and 11."


@pytest.mark.parametrize(("count", "sides"), [(1, 4), (2, 6), (5, 10), (10, 20)])
def test_a_throw_shows_its_total_and_exact_chance(client, count, sides):
    page = Board(client, f"{PAGE}?dice={count}&sides={sides}").press("roll", "1")
    total = sum(faces(page))
    exact = Fraction(ways_to_throw(count, sides)[total], sides**count)
    assert len(faces(page)) == count
    assert page.select_one("#status")["data-total"] == page.select_one("text.marked").text == str(total)
    assert {Fraction(shown.text.replace(",", "")) for shown in page.select(".fraction")} == {exact}
    assert float(page.select_one(".chance b").text.strip("≈= %")) == pytest.approx(100 * exact, rel=0.05)
    assert page.title.text.strip().startswith(f"Throw 1: {page.select_one('#tray')['aria-label']}.")
    assert page.select_one("#roll").has_attr("autofocus")


def test_the_rarest_total_is_not_written_as_zero():
    chance = Chance(1, 20**10)
    assert Language("id").percent(chance.share, chance.decimals) == "0,0000000000098%"


def test_a_six_sided_die_has_pips(client):
    board = Board(client, PAGE + "?dice=10")
    dice = [die for _ in range(4) for die in board.press("roll", "1", htmx=True).select("[data-face]")]
    pips = {(int(die["data-face"]), die.select_one(".pips")["d"].count("h0")) for die in dice}
    assert pips == {(face, face) for face in range(1, 7)}


def test_only_six_and_nine_are_underlined(client):
    board = Board(client, PAGE + "?dice=10&sides=10")
    dice = [die for _ in range(6) for die in board.press("roll", "1", htmx=True).select("[data-face]")]
    assert all(die.text == die["data-face"] for die in dice)
    assert {die.text for die in dice if die.select(".underline")} == {"6", "9"}


def test_the_history_lists_the_last_ten_throws(client):
    board = Board(client, PAGE)
    thrown = [faces(board.press("roll", "1", htmx=True)) for _ in range(12)]
    rows = [[cell.text for cell in row] for row in board.page.select("#history tbody tr")]
    assert rows == [[str(n), f"{a} + {b}", str(a + b)] for n, (a, b) in enumerate(thrown, 1)][:1:-1]


def test_the_chart_has_a_bar_in_proportion_for_each_total(client):
    bars = Board(client, PAGE).page.select("#odds .chart rect")
    heights = [float(bar["height"]) for bar in bars]
    assert [round(height / heights[0]) for height in heights] == [1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1]


def test_the_widest_chart_hides_no_total(client):
    chart = Board(client, PAGE + "?dice=10&sides=20").press("roll", "1").select_one("#odds .chart")
    heights = [int(height) for height in re.findall(r"V(\d+)h1", chart.path["d"])]
    assert len(heights) == 191
    assert heights == heights[::-1]
    assert 0 < heights[0] < heights[60] < heights[95] == max(heights)
