import logging

import pytest

from pairs_site.engine.game import Refused
from pairs_site.rooms.names import distinct, read_name
from tests.support.forms import soup
from tests.support.rooms import Visitor


@pytest.mark.parametrize(
    ("typed", "name"),
    [("  Siti \n Nur ", "Siti Nur"), ("\u202eAni\x00", "Ani"), ("Rene\u0301", "René"), ("👩‍🏫", "👩‍🏫")],
)
def test_a_name_is_one_line_of_what_shows(typed, name):
    assert read_name(typed) == name


@pytest.mark.parametrize("typed", ["", " ", "\u200d", "\u3164\u2800", "\u0301", "\U0001d159"])
def test_a_name_must_show(typed):
    with pytest.raises(Refused, match="no-name"):
        read_name(typed)


def test_names_that_look_alike_get_a_number():
    assert distinct("Ayu", ["Ayu Dewi"]) == "Ayu"
    assert [distinct(name, ["Ayu", "ayu (2)"]) for name in ("AYU", "A\u200dyu")] == [
        "AYU (3)",
        "A\u200dyu (3)",
    ]


def test_a_refused_name_stays_in_its_field(client):
    guest = Visitor.host(client).guest("x" * 21)
    assert (guest.cause, guest.page.select_one("#join [name=name]")["value"]) == ("long-name", "x" * 21)


@pytest.mark.parametrize("kind", ["turns", "race"])
def test_names_stay_text_and_out_of_the_logs(client, caplog, kind):
    caplog.set_level(logging.DEBUG, "pairs_site")
    name = '"><u>{n}&amp;</u>'
    host = Visitor.host(client, kind)
    guest = host.guest(name)
    pages = [host.reload().page, guest.page]
    player = guest if kind == "race" else host
    host.click("#start")
    taps = [("card", card) for pair in player.reload().pairs for card in pair]
    pages += [soup(player.ask(("token", player.token), *taps)), host.reload().page, guest.reload().page]
    for page in pages:
        assert name in page.text and not page.select("u")
    assert "<u>" not in caplog.text
