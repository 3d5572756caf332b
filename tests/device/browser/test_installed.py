"""After one game, the site opens with its server stopped."""

import pytest
from playwright.sync_api import expect

from pairs_site import Settings, create_app
from pairs_site.decks.link import Deck, encode
from tests.support import SECRET
from tests.support.folders import catalog, entry, write
from tests.support.photos import add, colours_on, plain
from tests.support.screen import card, expect_state, finish_on_device, loads_javanese_font, wait_until_kept
from tests.support.servers import free_port, in_thread

pytestmark = pytest.mark.calm

DECK = encode(Deck("Kata", (("satu", "one"), ("dua", "two"))))


@pytest.fixture
def serve():
    port = free_port()
    base = f"http://127.0.0.1:{port}/main"
    return base, lambda folder=None: in_thread(create_app(Settings(SECRET, base, folder)), port)


def play(page, address, kept):
    page.goto(address)
    card(page, 0).click()
    wait_until_kept(page, "/main/", kept)


def test_any_board_and_each_theme_or_deck_played_opens_with_no_server(visit, serve):
    base, server = serve
    page = visit("about:blank", worker=True)
    with server():
        play(page, f"{base}/?theme=food", "food")
        play(page, f"{base}/?deck={DECK}", DECK)
        manifest = page.request.get(page.locator("[rel=manifest]").evaluate("link => link.href")).json()
        assert (manifest["start_url"], manifest["scope"]) == ("/main/", "/main/")
        assert page.context.new_cdp_session(page).send("Page.getAppManifest")["errors"] == []

    page.goto(f"{base}/?day=today")
    expect(page.locator("#trouble")).to_contain_text("Permainan harian perlu internet")
    page.goto(f"{base}/kemajuan/")
    expect(page.locator("#no-games")).to_be_visible()

    for query, cards in (("", 16), ("?theme=food&board=2x3&players=2", 6), (f"?deck={DECK}", 4)):
        page.goto(f"{base}/{query}")
        expect(page.locator("[name=card]:visible")).to_have_count(cards)
        finish_on_device(page)
        assert (
            page.locator(".face img").evaluate_all("all => Promise.all(all.map((img) => img.decode()))")
            is not None
        )
    for route, heading in (("cara-bermain", "Cara bermain"), ("pertanyaan-umum", "Pertanyaan umum")):
        page.goto(f"{base}/{route}/")
        expect(page.locator("h1")).to_have_text(heading)
    page.goto(f"{base}/?deal={'0' * 72}&beat=9")
    expect(page.locator(".unplayable #trouble")).to_contain_text("Tantangan ini perlu internet")
    page.goto(f"{base}/tema/")
    assert page.locator("#themes a:not([data-not-kept]) > b").all_inner_texts() == ["Hewan", "Makanan"]
    expect(page.locator("[data-theme=vehicles]")).to_have_accessible_name("Kendaraan Perlu internet")
    widths = page.locator("#themes img:visible").evaluate_all("all => all.map((img) => img.naturalWidth)")
    assert len(widths) == 4 and all(widths)
    page.evaluate(
        "localStorage['pairs-site:preferences'] = JSON.stringify({ v: 1, 'pairs?': 'theme=times' })"
    )
    page.goto(f"{base}/", wait_until="commit")
    expect(page.locator("#trouble")).to_contain_text("belum ada di perangkat")
    page.click("#trouble [data-new]")
    expect(page.locator(".scripted [name=card]:visible")).to_have_count(16)
    for route in ("2048", "buat-kartu"):
        page.goto(f"{base}/{route}/")
        expect(page.locator("main")).to_contain_text("butuh internet")
    page.get_by_role("link", name="Kembali ke permainan").click()
    expect(page.locator("#game.scripted")).to_be_visible()
    card(page, 0).click()
    expect_state(page, "up", 0)


def test_the_copy_is_made_once_the_line_is_back_and_a_deck_that_fails_holds_nothing_up(visit, serve):
    base, server = serve
    page = visit("about:blank", worker=True)
    with server():
        page.goto(f"{base}/?theme=food&engine=device")
        page.wait_for_selector("#save-themes", state="attached")
    card(page, 0).click()
    expect_state(page, "up", 0)
    ask = """async (wanted) => {
      const { port1, port2 } = new MessageChannel();
      const { active } = await navigator.serviceWorker.ready;
      active.postMessage({ plan: "/main/offline.json", wanted }, [port2]);
      return new Promise((done) => (port1.onmessage = ({ data }) => done(data)));
    }"""
    assert page.evaluate(ask, []) is False
    with server():
        page.evaluate("dispatchEvent(new Event('online'))")
        wait_until_kept(page, "/main/", "food")
        page.evaluate(ask, ["/main/deck.json?deck=1broken", "sea"])
        wait_until_kept(page, "/main/", '"sea"')


def test_a_deck_is_kept_in_its_pages_language_with_its_font(visit, serve):
    base, server = serve
    deck = encode(Deck("", (("ꦲ", "ha"), ("🦆", "bebek"))))
    page = visit("about:blank", worker=True)
    with server():
        play(page, f"{base}/en/?deck={deck}", deck)
    page.goto(f"{base}/en/?deck={deck}")
    finish_on_device(page)
    assert loads_javanese_font(page)


def test_her_own_photos_are_listed_edited_played_and_printed_with_no_server(visit, serve):
    base, server = serve
    page = visit("about:blank", worker=True)
    with server():
        page.goto(f"{base}/buat-kartu/")
        add(page, plain("red", "green"), 2)
        page.click("#play-photos")
        finish_on_device(page)
        wait_until_kept(page, "/main/", "/photos")
    page.goto(f"{base}/")
    page.get_by_role("link", name="Buat kartu sendiri").first.click()
    page.get_by_role("link", name="Ubah Foto sendiri").click()
    add(page, plain("blue"), 3, ["merah"])
    page.click("#play-photos")
    finish_on_device(page)
    assert set(colours_on(page.locator("[name=card] canvas"))) == {"red", "green", "blue"}
    page.get_by_role("link", name="Cetak kartu").first.click()
    expect(page.locator(".sheet canvas")).to_have_count(5)
    page.goto(f"{base}/cetak-kartu/?theme=food")
    expect(page.locator("main")).to_contain_text("butuh internet")


def test_an_upgrade_shows_at_once_drops_the_old_cache_and_keeps_every_saved_theme(visit, serve, tmp_path):
    base, server = serve
    page = visit("about:blank", worker=True)
    with server():
        page.goto(f"{base}/")
        expect(page.locator("#save-themes")).to_contain_text(" KB)")
        page.click("#downloads summary")
        assert page.get_attribute("#save-themes", "aria-live") is None  # It is announced only once pressed.
        page.click("#save-themes")
        expect(page.locator("#save-themes")).to_have_attribute("aria-live", "polite")
        expect(page.locator("#save-themes")).to_have_attribute("data-state", "saved")
        page.reload()
        expect(page.locator("#save-themes")).to_have_attribute("data-state", "saved")
        before = page.evaluate("caches.keys()")
    with server(write(tmp_path, {catalog("id"): entry("No account, no cookies, no ads.", "Versi baru")})):
        page.goto(f"{base}/cara-bermain/")
        expect(page.locator("footer")).to_contain_text("Versi baru")
        wait_until_kept(page, "/main/", "Versi baru")
        assert page.evaluate("caches.keys()") != before
    page.goto(f"{base}/?theme=vehicles&board=2x3")
    expect(page.locator("footer")).to_contain_text("Versi baru")
    finish_on_device(page)
    page.click("#gallery")
    page.click("[data-theme=provinces]")
    expect(page.locator("#pick-theme")).to_contain_text("Provinsi")
    page.goto(f"{base}/tema/sums/?board=2x3")
    expect(page.locator("[name=card]:visible")).to_have_count(6)
