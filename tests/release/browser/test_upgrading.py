"""The service is upgraded under open tabs.

The fixture holds what 4e14f73 sent to Chromium, and is never re-recorded.
"""

import gzip
import json
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect
from starlette.responses import Response

from pairs_site import Settings, create_app
from tests.support import FIXTURES, SECRET
from tests.support.folders import write
from tests.support.pairs import solution
from tests.support.room_screen import expect_everywhere, expect_turn, find, game_of, scripted
from tests.support.rooms import pairs_on
from tests.support.screen import (
    card,
    click_at_once,
    expect_on_device,
    expect_state,
    expect_status,
    finish_on_device,
    frozen,
    stop_clock,
    wait_until_kept,
)
from tests.support.servers import in_thread

pytestmark = pytest.mark.calm

RELEASED = json.loads(gzip.decompress((FIXTURES / "release-2/site.json.gz").read_bytes()))
(A, A2), (B, _), *_ = PAIRS = solution("/", 1)
FIRST_RETRY = 400  # milliseconds, within which a refused request is sent again


class Upgradable:
    """Sends 4e14f73's files while `released` says so, and leaves all else to `app`."""

    def __init__(self, app):
        self.app, self.released = app, lambda address: False

    async def __call__(self, scope, receive, send):
        address = f"{scope.get('path')}?{scope.get('query_string', b'').decode()}".rstrip("?")
        file = scope.get("method") == "GET" and self.released(address) and RELEASED["files"].get(address)
        await (Response(file["text"], media_type=file["type"]) if file else self.app)(scope, receive, send)


@pytest.fixture
def site(_network):
    site = Upgradable(_network)
    with in_thread(site) as site.origin:
        yield site


@contextmanager
def the_release(site):
    site.released = lambda address: True
    yield
    site.released = lambda address: False


def update_worker(page):
    """Returns once the served worker has taken over from the page's first one.

    A request that reaches the old worker as it stops starts it again. Chromium then waits for it to idle out,
    which never happens under Playwright, so it is stopped from here.
    """
    devtools, versions = page.context.new_cdp_session(page), set()
    devtools.on(
        "ServiceWorker.workerVersionUpdated",
        lambda update: versions.update(version["versionId"] for version in update["versions"]),
    )
    devtools.send("ServiceWorker.enable")
    registration = page.evaluate_handle("navigator.serviceWorker.ready.then((each) => each.update())")
    page.wait_for_function("({ installing }) => !installing", arg=registration, polling=50)
    for _ in range(50):
        if registration.evaluate("({ waiting }) => !waiting"):
            return
        devtools.send("ServiceWorker.stopWorker", {"versionId": min(versions, key=int)})
        page.wait_for_timeout(200)
    raise AssertionError("the new worker never took over")


def with_theme(folder, *names):
    pairs = json.dumps([[name, name.upper()] for name in names])
    write(folder, {"themes/own.toml": f'label = "Own"\npairs = {pairs}'})
    return create_app(Settings(SECRET, site_dir=folder))


def tap_until_reloading(page, number):
    """Has another release refuse a tap twice. A running clock would let the device take over."""
    click_at_once(page, number)
    expect(page.locator("#connection")).not_to_be_empty()
    page.clock.run_for(FIRST_RETRY)


def test_a_released_tab_plays_on_and_its_offline_copy_is_replaced_whole(visit, site):
    with the_release(site):
        page = visit(f"{site.origin}/", seed=1, worker=True)
        click_at_once(page, A, A2)
        wait_until_kept(page, "/", "animals")
    click_at_once(page, B)
    expect_state(page, "up", B)
    assert page.get_attribute("#game", "data-release") is None

    site.released = lambda address: address.endswith("/")  # the instance that is yet to be restarted
    page.goto(f"{site.origin}/?board=2x3")
    update_worker(page)
    wait_until_kept(page, "/", "offline.json 2-")
    release = page.get_attribute("#game", "data-release")

    site.app = Response(status_code=502)
    site.released = lambda address: False
    page.goto(f"{site.origin}/")
    expect(page.locator("html[data-offline] #game")).to_have_attribute("data-release", release)
    expect_status(page, scores=1)
    finish_on_device(page)


def test_a_released_room_plays_on(visit, site, monkeypatch):
    monkeypatch.setattr("pairs_site.rooms.routes.service.home_of", lambda instance: "abcdef")
    with the_release(site):
        host, guest = (scripted(visit(site.origin + address)) for address in RELEASED["seats"])
    first, second, _ = pairs_on(host)
    expect_turn(host)
    find(host, first)
    expect_everywhere([guest], "matched", *first)
    assert guest.get_attribute("#room", "data-release") is None
    guest.reload()
    find(host, second)
    expect_everywhere([guest], "matched", *first, *second)


def test_pages_that_meet_another_release_reload_and_resume(visit, site, tmp_path):
    host, guest = game_of(visit, "Sari", origin=site.origin)
    first, second, _ = pairs_on(host)
    find(host, first)
    blocked = "Object.defineProperty(window, 'localStorage', { get() { throw new Error('blocked'); } })"
    game = frozen(visit(f"{site.origin}/", seed=1, before=blocked))
    click_at_once(game, A)
    expect_state(game, "up", A)
    editor = visit(f"{site.origin}/en/make-cards/")
    old = game.get_attribute("#game", "data-release")

    upgraded = with_theme(tmp_path, "a", "b")
    stop_clock(editor)  # A pause in the typing would send it, and the page would reload halfway.
    editor.focus("#a1")
    editor.keyboard.type("satu\none\ndua\ntwo")

    # A room posts as soon as its line is back. It goes before the upgrade, and so cuts off no reload.
    for page in (host, guest):
        page.context.set_offline(True)
    site.app = upgraded
    for page in (host, guest):
        page.context.set_offline(False)
    editor.clock.resume()
    tap_until_reloading(game, A2)
    for page in (game, editor, host, guest):
        expect(page.locator(f"[data-release]:not([data-release='{old}'])")).to_have_count(1)
    expect_status(game, moves=1, scores=1)
    expect(game).to_have_url(f"{site.origin}/")
    expect(editor.locator("[data-pair]")).to_have_count(2)
    expect_turn(scripted(host))
    find(host, second)
    expect_everywhere([guest], "matched", *first, *second)


def test_a_game_outlasts_edits_to_its_theme(visit, site, tmp_path):
    site.app = with_theme(tmp_path, *"bcd")
    small = frozen(visit(f"{site.origin}/?theme=own"))
    click_at_once(small, 0)
    face = small.locator("#card-0[data-face]").get_attribute("data-face")
    site.app = with_theme(tmp_path, *"abcdefghij")
    tap_until_reloading(small, 1)
    expect(small.locator("#game.scripted [data-service-only]")).to_have_count(1)
    expect(small.locator("[name=card]")).to_have_count(6)
    expect(card(small, 0)).to_have_attribute("data-face", face)

    game, lost = (frozen(visit(f"{site.origin}/?theme=own&board=2x3", seed=seed)) for seed in (1, 2))
    for page in (game, lost):
        click_at_once(page, 0)
    kept, gone = (page.locator("#card-0[data-face]").get_attribute("data-face") for page in (game, lost))
    assert kept != gone
    site.app = with_theme(tmp_path, *"abcdefghij".replace(gone, "z"))
    for page in (game, lost):
        tap_until_reloading(page, 1)
    expect_status(game, moves=1)
    expect_on_device(game)
    expect(card(game, 0)).to_have_attribute("data-face", kept)
    expect(lost.locator("#trouble[data-cause=changed] a")).to_have_text(["Permainan baru"])
    lost.click("#trouble a")
    expect(lost.locator("#game.scripted:not(:has(.saved)) [data-state=down]:visible")).to_have_count(6)
