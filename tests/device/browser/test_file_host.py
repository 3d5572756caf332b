"""The export on a plain file host with no service anywhere, and the game as one file."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from pairs_site.app.export import build
from pairs_site.decks.link import Deck, encode
from tests.support.chromium import DESKTOP, overflows, violations
from tests.support.forms import soup
from tests.support.photos import add, colours_on, plain
from tests.support.screen import (
    card,
    change_language,
    device_ready,
    expect_on_device,
    expect_state,
    expect_status,
    finish_on_device,
    loads_javanese_font,
    pick,
    reveal,
    styled,
)
from tests.support.servers import file_host
from tests.support.site import THEMES

pytestmark = pytest.mark.calm

MARKUP = "</script><b id=x>../&"


@pytest.fixture(scope="module")
def host(tmp_path_factory):
    root = tmp_path_factory.mktemp("host")
    with file_host(root) as origin:
        build(root / "main", f"{origin}/main")
        yield f"{origin}/main"


def downloaded(page, folder):
    reveal(page, "#download")
    with page.expect_download() as download:
        page.click("#download")
    path = Path(folder, download.value.suggested_filename)
    download.value.save_as(path)
    return path


def test_the_days_game_says_that_it_needs_the_service(visit, host):
    page = visit(f"{host}/en/?day=today&engine=device")
    expect(page.locator("#trouble")).to_contain_text("needs a server")
    expect(card(page, 0)).to_be_hidden()


def test_only_a_site_with_the_service_offers_rooms(visit, host, tmp_path):
    served, hosted = device_ready(visit("/en/")), visit(f"{host}/en/")
    expect(hosted.locator("#invite, #race")).to_have_count(0)
    expect(served.locator("#invite, #race")).to_have_count(2)
    single = visit(downloaded(served, tmp_path).as_uri())
    expect(card(single, 0)).to_be_visible()
    expect(single.locator("#invite, #race, [href*=together]")).to_have_count(0)


def test_each_kind_of_theme_plays_from_the_query(visit, host):
    page = visit(f"{host}/ar/")
    card(page, 0).click()
    expect_on_device(page)
    for theme in ("food", "dots", "english", "clocks", "flags", "hijaiyah"):
        page.goto(f"{host}/?theme={theme}&board=2x3")
        finish_on_device(page)
        assert {card(page, n).get_attribute("data-face") for n in range(6)} <= {
            pair.id for family in THEMES[theme].families for pair in family
        }


def test_the_settings_form_the_links_and_the_projector_follow_the_query(visit, host):
    page = visit(f"{host}/?players=9")
    expect(page.locator("#game .notice")).to_contain_text("players=9")
    pick(page, "4×5", "Satu HP", "Angka")
    expect(page).to_have_url(f"{host}/?board=4x5&players=2&theme=numbers")
    expect(page.locator(".picks").get_by_role("link", name="4×5")).to_have_attribute("aria-current", "true")
    card(page, 19).click()
    expect_state(page, "up", 19)
    assert violations(styled(page)) == []
    page.click("#share")
    expect(page.locator("#address")).to_have_value(f"{host}/?board=4x5&players=2&theme=numbers")
    page.get_by_role("link", name="Kembali ke permainan").click()
    expect_state(page, "up", 19)
    change_language(page, "en")
    expect_state(page, "up", 19)
    page.set_viewport_size(dict(zip(("width", "height"), DESKTOP, strict=True)))
    page.get_by_role("link", name="Projector view").click()
    expect(card(page, 19)).to_contain_text("D5")  # the game in play keeps its board
    expect(card(page, 19)).to_be_in_viewport(ratio=1)
    expect(page.locator("header, footer, #settings")).to_have_count(0)


def test_what_needs_the_service_says_so_at_once(visit, host, origin):
    page = visit("about:blank")
    for route in (
        "buat-kartu/",
        "cetak-kartu/",
        f"?deck={encode(Deck('', ('aa', 'bb')))}",
        f"?deal={'a' * 72}",
    ):
        page.goto(f"{host}/{route}")
        expect(page.get_by_role("alert")).to_contain_text("butuh server")
    with page.expect_response("**/healthz?probe"):
        page.goto(f"{origin}/buat-kartu/")
    expect(page.locator("#no-service")).to_be_hidden()


def test_a_themes_page_leads_to_its_own_cards_on_paper(visit, host):
    page = visit(f"{host}/tema/clocks/")
    page.get_by_role("link", name="Cetak kartu").first.click()
    expect(page.locator(".sheet .drawing")).to_have_count(len(THEMES["clocks"].pairs))
    page.check("[name=pairs][value='6']")
    expect(page.locator(".sheet .face")).to_have_count(12)
    expect(page.locator(".sheet .drawing").first).to_have_css("position", "absolute")


def test_a_theme_that_repeats_an_answer_prints_the_same_pairs_as_by_the_service(visit, host, client):
    address = "/cetak-kartu/?theme=subtraction"
    page = visit(host + address)
    expect(page.locator(".sheet .face")).to_have_text(
        [face.text for face in soup(client.get(address)).select(".face")]
    )
    expect(page.locator("#shared")).to_have_count(0)
    page.check("[name=pairs][value=all]")
    expect(page.locator("#shared")).to_be_visible()


def test_picked_pairs_print_as_by_the_service(visit, host, client):
    address = "/cetak-kartu/?theme=subtraction&pick=d"
    page = visit(host + address)
    page.check("[name=backs]")
    faces = [face.text for face in soup(client.get(address)).select(".face")]
    assert len(faces) == 6
    expect(page.locator(".sheet .face")).to_have_text(faces)


def test_a_file_host_sends_a_theme_and_keeps_the_tools_off_the_pupils_page(visit, host):
    page = visit(f"{host}/?theme=english&reveal=4&name1=Rina")
    page.click("#homework")
    link = f"{host}/?theme=english&practice=1"
    expect(page.locator("#address")).to_have_value(link)
    assert page.input_value("#message").endswith(f"\n{link}")
    for sender, field, sent in (
        ("whatsapp", "text", page.input_value("#message")),
        ("classroom", "url", link),
    ):
        assert page.evaluate(f"new URL({sender}.href).searchParams.get('{field}')") == sent
    expect(page.locator("#qr")).to_be_visible()
    assert violations(styled(page)) == []
    page.click("#practice")
    expect(page.locator("#settings .comfort")).to_be_attached()
    expect(page.locator(".side a, .side button")).to_have_count(0)


def test_her_own_photos_play_print_and_download(visit, host, tmp_path):
    page = visit(f"{host}/buat-kartu/")
    add(page, plain("red", "green"), 2, ["merah", "hijau"])
    page.click("#play-photos")
    finish_on_device(page)
    assert downloaded(page, tmp_path).name == "Foto-sendiri.html"
    page.get_by_role("link", name="Cetak kartu").first.click()
    page.check("[name=backs]")
    expect(page.locator(".sheet")).to_have_count(2)
    assert colours_on(page.locator(".sheet canvas")) == ["red", "green"]
    expect(page.get_by_role("alert")).to_have_count(0)


def test_a_browser_too_old_for_the_script_is_told(visit, host):
    page = visit("about:blank")
    page.route("**/htmx.*.js", lambda route: route.fulfill(body=""))
    for query in ("", "?board=6x6"):
        page.goto(f"{host}/{query}")
        expect(page.get_by_role("alert")).to_contain_text("terlalu usang")
        expect(card(page, 0)).to_be_disabled()


def test_the_single_file_plays_from_disk_with_no_request(visit, host, tmp_path):
    """The browser makes this one. The next two play one that the service makes."""
    path = downloaded(visit(f"{host}/"), tmp_path)
    assert path.name == "Hewan.html"
    page, requests = visit("about:blank", offline=True), []
    page.on("request", lambda request: request.url.startswith("data:") or requests.append(request.url))
    page.goto(path.as_uri())
    card(page, 0).click()
    assert card(page, 0).locator("img").evaluate("img => img.decode().then(() => img.naturalWidth)")
    pick(page, "2×3", "Satu HP")
    expect_status(page, scores="0,0")
    finish_on_device(page)
    page.get_by_role("link", name="Main lagi").click()
    expect(page.locator("[data-state=down]:visible")).to_have_count(6)
    card(page, 5).click()
    assert requests == [path.as_uri()] and violations(page) == [] and not overflows(page)
    page.reload()
    expect_state(page, "up", 5)


@pytest.mark.parametrize("made_by", ["service", "browser"])
def test_a_themes_own_sheet_and_font_come_with_its_board_and_its_file(visit, host, origin, tmp_path, made_by):
    page = visit(f"{origin if made_by == 'service' else host}/?theme=javanese&board=2x3")
    expect(page.locator("[name=card]:visible")).to_have_count(6)
    path = downloaded(page, tmp_path)
    for shown in (page, visit(path.as_uri(), offline=True)):
        card(shown, 0).click()
        expect_state(shown, "up", 0)
        assert loads_javanese_font(shown)


def test_a_decks_text_stays_text_in_the_file_and_its_name(visit, tmp_path):
    deck = encode(Deck(MARKUP, ((MARKUP, "قطة"), ("the contents go here", "<!--"))))
    path = downloaded(visit(f"/?deck={deck}"), tmp_path)
    assert path.name == "script-b-id=x-&.html"
    page = visit(path.as_uri())
    finish_on_device(page)
    assert sorted(page.locator(".face b").all_inner_texts()) == sorted(
        [MARKUP, "قطة", "the contents go here", "<!--"]
    )
    expect(page.locator(".heading")).to_have_text(MARKUP)
    expect(visit(path.as_uri(), script=False).locator(".notice")).to_contain_text("JavaScript")


def test_a_themes_result_reaches_the_class_table(visit, host):
    page = visit(f"{host}/en/?theme=english&pick=15&practice=1339&name1=Sari")
    expect(page.locator("#result-link")).to_contain_text("#r1")
    hard = page.locator("#hard-pairs b").all_text_contents()
    page.goto(page.text_content("#result-link"))
    expect(page.locator("[data-name=Sari][data-first-try='2'][data-total='3']")).to_be_visible()
    expect(page.locator("#hardest-pairs .words")).to_have_text([" = ".join(hard)])
