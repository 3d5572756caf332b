"""Reused markup is never another game's, and takes a bounded amount of memory."""

import weakref

from pairs_site.pages.templating import DRAWINGS_KEPT, draw_each
from tests.support.forms import Board


def test_a_value_is_drawn_once_for_each_appearance():
    drawn = []

    def macro(appearance, value):
        drawn.append((appearance, value))
        return f"<{appearance}{value}>"

    assert [draw_each([1, 2, 1], macro, look) for look in "aba"] == [
        "<a1><a2><a1>",
        "<b1><b2><b1>",
        "<a1><a2><a1>",
    ]
    assert drawn == [("a", 1), ("a", 2), ("b", 1), ("b", 2)]


def test_old_values_are_let_go():
    first = frozenset({"a card"})
    kept = weakref.ref(first)
    draw_each([first], "{}{}".format, "")
    del first
    assert kept()
    draw_each(range(DRAWINGS_KEPT), "{}{}".format, "")
    assert not kept()


def test_the_same_flip_is_drawn_in_each_games_own_language_and_names(client):
    for address, said in [
        ("/?players=2&name2=Regu+A", "Baris 1, kolom 2"),
        ("/en/?players=2&name2=Regu+A", "Row 1, column 2"),
        ("/en/?players=2&name2=Regu+B", "Turn: Regu B"),
        ("/en/?players=2&name2=Regu+B&view=projector", "B1"),
    ]:
        assert said in Board(client, address).press("card", 0, 1, htmx=True).select_one("#say").text
