"""The export on a plain file host, with the service at another address."""

import pytest
from lxml import html
from playwright.sync_api import expect

from pairs_site.app.export import build
from tests.support.folders import FEW_THEMES, write
from tests.support.servers import file_host
from tests.support.site import DATA, GAMES

pytestmark = pytest.mark.calm

GAME_PAGES = [page for page in DATA.pages["en"].values() if page.game and not page.theme]


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    return tmp_path_factory.mktemp("host")


@pytest.fixture(scope="module")
def host(origin, root, tmp_path_factory):
    folder = write(tmp_path_factory.mktemp("site"), FEW_THEMES)
    with file_host(root) as files:
        build(root / "main", f"{files}/main", origin, site_dir=folder)
        yield f"{files}/main"


def test_forms_and_settings_go_to_the_service(root, host, origin):
    for path in root.rglob("*.html"):
        document = html.fromstring(path.read_text("utf-8"))
        # A form with no action belongs to a script, and is never sent.
        assert all(action.startswith(f"{origin}/") for action in document.xpath("//form/@action")), path
        for address in document.xpath("//a/@href"):
            assert not (address.startswith(("/", "?")) and "?" in address), (path, address)
        assert not document.xpath("//form[@id='game'][//script[@src]]"), path
        assert all(address.startswith(host) for address in document.xpath("//link[@rel='canonical']/@href"))
    assert f'href="{origin}/?board=3x4"' in (root / "main/index.html").read_text("utf-8")


@pytest.mark.parametrize("script", [True, False])
def test_the_first_tap_carries_on_at_the_service(visit, host, origin, script):
    page = visit(f"{host}/ar/", script=script)
    page.click("#card-5")
    expect(page).to_have_url(f"{origin}/ar/")
    page.wait_for_load_state()
    expect(page.locator("#card-5")).to_have_attribute("data-state", "up")
    page.click("#card-6")
    expect(page.locator("#status")).to_have_attribute("data-moves", "1")


def test_every_game_starts_from_the_file_host(visit, host, origin):
    page = visit("about:blank")
    for game in GAME_PAGES:
        page.goto(host + game.route)
        names = ", ".join(f"[name={action}]" for action in GAMES[game.game].actions)
        page.locator(f"#game button:is({names}):enabled:visible:not([aria-disabled=true])").first.click()
        page.wait_for_url(f"{origin}/en/**")
        expect(page.locator("#token")).not_to_have_value("")


def test_pages_stay_on_the_host_and_settings_lead_to_the_service(visit, host, origin):
    page = visit(f"{host}/")
    failed = []
    page.on("response", lambda response: response.status >= 400 and failed.append(response.url))
    page.locator("footer").get_by_role("link", name="Cara bermain").click()
    expect(page).to_have_url(f"{host}/cara-bermain/")
    page.get_by_role("link", name="12 atau 16 kartu hewan").click()
    expect(page).to_have_url(f"{origin}/?board=3x4")
    expect(page.locator("button[name=card]")).to_have_count(12)

    page.goto(f"{host}/")
    page.locator(".picks").get_by_role("link", name="6×6").click()
    expect(page.locator("button[name=card]")).to_have_count(36)
    assert failed == []
