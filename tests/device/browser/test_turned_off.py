"""An owner sets `on_device = false` on a site that visitors have installed."""

from pairs_site import Settings, create_app
from tests.support import SECRET
from tests.support.folders import write
from tests.support.polling import eventually
from tests.support.screen import card, expect_state, wait_until_kept
from tests.support.servers import free_port, in_thread


def check_uninstalled(page):
    assert page.evaluate("async () => (await navigator.serviceWorker.getRegistrations()).length") == 0
    assert page.evaluate("caches.keys()") == []


def test_the_next_visit_plays_on_the_service_and_removes_the_offline_copy(visit, tmp_path):
    port = free_port()
    page = visit("about:blank", worker=True)
    with in_thread(create_app(Settings(SECRET)), port) as origin:
        page.goto(f"{origin}/?engine=device")
        card(page, 0).click()
        wait_until_kept(page, "/", "animals")

    small = create_app(Settings(SECRET, site_dir=write(tmp_path, {"site.toml": "on_device = false"})))
    with in_thread(small, port):
        page.reload()
        card(page, 1).click()
        expect_state(page, "up", 1)
        expect_state(page, "down", 0)
        eventually(lambda: check_uninstalled(page))
