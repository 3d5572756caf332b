"""The privacy page's promise: a minute after a request or a room, the process holds nothing of its text."""

import subprocess
import sys

import pytest

from tests.support import ROOT

# In a process of its own, with a real server: the tests' clients and parsers keep what they have seen.
_VISITS = """
import httpx2, sys
from pairs_site.decks.link import Deck, encode
from tests.support.forms import Board, HTMX
from tests.support.rooms import Visitor
MARK = "Rahasiaku"
deck = encode(Deck(MARK, tuple((f"{MARK} {n}", f"{MARK} kata {n}") for n in range(3))))
print(deck, flush=True)
with httpx2.Client(base_url=sys.argv[1], timeout=60) as client:
    query = f"?deck={deck}&players=2&name1={MARK}"
    board = Board(client, f"/{query}&board={MARK}")
    board.press("card", 0, 1, htmx=True), board.press("card", 2)
    for address in ("/", "/cetak-kartu/", "/buat-kartu/", "/deck.json", "/en"):
        assert client.get(address + query, follow_redirects=True).is_success
    for extra in ("share", "download", "together"):
        assert client.get(f"/{query}&{extra}=1").is_success
    fields = {"pairs": f"{MARK} = a\\n{MARK} dua = b\\n{MARK}", "title": MARK, "find": MARK, "offer": "open"}
    client.post("/buat-kartu/", data=fields, files={"file": (f"{MARK}.csv", f"{MARK} tiga;c")})
    for kind in ("turns", "race"):
        host = Visitor.host(client, kind, f"deck={deck}")
        guest = host.guest(MARK)
        host.reload().click("#start")
        player = (host if kind == "turns" else guest).reload()
        assert player.ask(("token", player.token), ("card", 0)).is_success
        assert MARK in host.reload().response.text
        # A token hides its names from a search, so the search is for the token itself.
        print(*(field["value"] for field in host.page.select("[name=held]")), flush=True)
"""
_SERVICE = """
import gc, subprocess, sys, time
from pairs_site import Settings, create_app
from pairs_site.engine import caching
from pairs_site.rooms import limits
from pairs_site.rooms.relay import in_process
from tests.support import SECRET, shortcuts
from tests.support.servers import in_thread

def texts():
    gc.collect()
    seen, waiting = set(), gc.get_objects()
    while waiting:
        if id(each := waiting.pop()) not in seen:
            seen.add(id(each))
            waiting += gc.get_referents(each)
            if isinstance(each, dict):
                waiting += list(each)
            if isinstance(each, str | bytes | bytearray):
                yield each if isinstance(each, str) else each.decode("latin-1")

def holding(*marks):
    marks = [mark[::-1].casefold() for mark in marks]
    others = (text for text in texts() if text not in marks)
    return [text[:200] for text in others if any(mark in text.casefold() for mark in marks)]

shortcuts.take_shortcuts()
caching.SECONDS, limits.IDLE, limits.UNUSED = 0.5, 1, 1
in_process.monotonic = lambda: 0  # The relay's time stands still, so no room lapses during the visits.
with in_thread(create_app(Settings(SECRET))) as origin:
    *tokens, deck = subprocess.check_output([sys.executable, "-", origin], text=True)[::-1].split()
    assert holding(*tokens)
    planted = {"key": (f"a {deck[::-1]}",)}
    assert any(text.startswith("a 1") for text in holding(deck))
    del planted
    in_process.monotonic = lambda: limits.IDLE
    for _ in range(10):  # Together these waits are shorter than the promised minute.
        time.sleep(2 * limits.IDLE)
        if not holding("ukaisahaR", deck, *tokens):
            sys.exit()
    print(*holding("ukaisahaR", deck, *tokens), sep="\\n", end="")
"""


@pytest.mark.slow
def test_no_name_or_deck_outlasts_its_room():
    ended = subprocess.run(
        [sys.executable, "-c", _SERVICE], input=_VISITS, capture_output=True, text=True, cwd=ROOT
    )
    assert (ended.returncode, ended.stderr, ended.stdout) == (0, "", "")
