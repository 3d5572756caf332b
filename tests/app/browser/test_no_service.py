"""`build --no-service` under a path on a plain file host: all that it offers works."""

import re
from urllib.parse import unquote, urldefrag, urljoin, urlsplit
from zipfile import ZipFile

import pytest
from lxml import html
from playwright.sync_api import expect

from pairs_site.cli import main
from tests.support.photos import downloaded
from tests.support.screen import card, expect_state, finish_on_device, follow, play_out, wait_until_kept
from tests.support.servers import file_host
from tests.support.site import DATA
from tests.support.tools import BUTTONS, act, play_to_a_result

pytestmark = pytest.mark.calm

PAGES = DATA.pages["en"]


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    return tmp_path_factory.mktemp("host")


@pytest.fixture(scope="module")
def host(root):
    with file_host(root) as origin:
        main(["build", str(root / "main"), "--base-url", f"{origin}/main", "--no-service"])
        yield f"{origin}/main"


def documents(root, host, pattern="**/*.html"):
    for path in (root / "main").glob(pattern):
        yield f"{host}/{path.relative_to(root / 'main')}", html.fromstring(path.read_text("utf-8"))


def test_every_link_and_form_leads_to_a_file_and_asks_for_nothing_that_needs_the_service(root, host):
    for address, document in documents(root, host):
        for link in document.xpath("//a/@href | //form/@action | //@formaction | //@src | //link/@href"):
            target = urlsplit(urljoin(address, link))
            if target.netloc == urlsplit(host).netloc:
                file = root / unquote(target.path).lstrip("/")
                assert file.is_file() or (file / "index.html").is_file(), (address, link)
                assert not re.search("day=|together=", target.query), (address, link)
        assert not document.xpath("//form[@method='post'][not(@id='game')]"), address


def test_no_page_speaks_of_what_is_left_out(root, host):
    gone = r"\b(?:a|the|your) room\b|\brooms\b|class race|(?:today.s|daily) game|word list"
    gone += r"|paste (?:\w+ )?list|(?<!never reach )the server"
    gone += "|without JavaScript|if JavaScript is on|wait for a new page"
    for address, document in documents(root, host, "en/**/*.html"):
        said = [
            document.body.text_content(),
            *document.xpath("//meta/@content | //script[@type='application/ld+json']/text()"),
        ]
        assert not re.findall(f".{{0,40}}(?:{gone}).{{0,40}}", " ".join(said), re.IGNORECASE), address
    privacy = (root / f"main{PAGES['privacy'].route}index.html").read_text("utf-8")
    assert "no move or result is sent" in privacy


@pytest.mark.parametrize("name", ["pairs", *BUTTONS])
def test_each_game_plays_to_a_result_and_so_do_its_settings_and_links(visit, host, name):
    page, unanswered = visit(host + PAGES[name].route), []
    page.on("response", lambda answer: answer.status >= 400 and unanswered.append(answer.url))
    finish_on_device(page) if name == "pairs" else play_to_a_result(page, name)
    links = page.locator("#game a, .side a").evaluate_all("(links) => links.map(({ href }) => href)")
    assert links
    for address in {
        urldefrag(link).url for link in links if "theme=" not in link and "download=" not in link
    }:
        page.goto("about:blank")
        page.goto(address)
        if "share=1" in address:
            expect(page.locator("#address")).to_have_value(re.compile(f"^{host}"))
        elif page.locator("#game").count():
            expect(page.locator("#game.scripted")).to_be_visible()
            expect(page.locator("html.resuming")).to_have_count(0)
            expect(page.get_by_role("alert")).to_have_count(0)
    assert unanswered == []


def test_dice_and_cards_take_their_settings_with_no_post(visit, host):
    page = visit(host + PAGES["dice"].route)
    act(page, "dice")
    follow(page, ".kinds [href$='=20']")
    page.click("[name=roll]")
    expect(page).to_have_url(re.compile("sides=20$"))
    expect(page.locator("#token")).to_have_value(re.compile('"count":1,'))
    token = page.input_value("#token")
    page.reload()
    expect(page.locator("#token")).to_have_value(token)
    expect(page.locator(".kinds [aria-current]")).to_have_text("20")


def test_a_challenge_carries_its_deal(visit, host):
    page = visit(f"{host}/?board=2x3")
    finish_on_device(page)
    dealt = [card(page, number).get_attribute("data-face") for number in range(6)]
    address = urljoin(host, page.get_attribute("#challenge", "href"))
    friend = visit(address)
    expect(friend.locator("[name=card]:visible")).to_have_count(6)
    play_out(friend, [[n for n in range(6) if dealt[n] == face] for face in set(dealt)])
    damaged = visit(address.replace("deal=2", "deal=20"))
    expect(damaged.locator("#game .notice")).to_be_visible()
    card(damaged, 0).click()
    expect_state(damaged, "up", 0)


def test_the_other_pages_work_without_what_is_left_out(visit, host):
    page = visit(f"{host}/?board=2x3")
    finish_on_device(page)
    page.goto(host + PAGES["progress"].route)
    expect(page.locator("#games tbody tr")).to_have_count(1)
    page.goto(host + PAGES["deck"].route)
    expect(page.locator("#photo-tools")).to_be_visible()
    page.goto(host + PAGES["print"].route + "?theme=food")
    expect(page.locator(".sheet .face").first).to_be_visible()
    expect(page.get_by_role("alert")).to_have_count(0)
    expect(visit(f"{host}/", script=False).locator("#needs-script")).to_be_visible()


def test_a_tool_that_was_played_once_opens_with_no_signal_and_the_offline_page_leads_to_it(visit, root, host):
    with file_host(root) as origin:
        page = visit(f"{origin}/main{PAGES['tiles'].route}", worker=True)
        act(page, "tiles")
        wait_until_kept(page, "/main/", '"/tiles"')
    page.goto(f"{origin}/main{PAGES['tiles'].route}?board=5x5")
    act(page, "tiles")
    expect(page.locator("#grid [role=cell]")).to_have_count(25)
    page.goto(f"{origin}/main{PAGES['dice'].route}")
    expect(page.locator("#game")).to_have_count(0)
    page.goto(f"{origin}/main{DATA.pages['jv']['tiles'].route}?board=6x6")
    page.click("main .primary")
    expect(page.locator("#grid [role=cell]")).to_have_count(36)


def test_a_theme_is_practised_and_packed_for_moodle(visit, host, tmp_path):
    page = visit(f"{host}/tema/english/")
    with ZipFile(downloaded(page, "#scorm", tmp_path)) as package:
        assert package.namelist() == ["imsmanifest.xml", "index.html"] and package.testzip() is None
    page.click("#practice")
    page.click("#only-try")
    expect(page.locator("#mastery")).to_have_attribute("data-known", "0")
    finish_on_device(page)
    page.locator("#next-board").press("Enter")
    expect(page.locator("#game:has(#start-over) #mastery")).to_have_attribute("data-known", "7")


def test_the_gallery_is_searched_as_it_is_typed_and_from_its_address(visit, host):
    page = visit(f"{host}/tema/")
    page.fill("[name=q]", "SD pecahan")
    expect(page.locator("#themes a:visible")).to_have_count(2)
    page.reload()
    expect(page.locator("#themes a:visible")).to_have_count(2)
    page.fill("[name=q]", "zzz")
    expect(page.locator("#no-themes")).to_be_visible()


def test_a_tools_notice_of_an_unknown_setting_names_the_value_that_is_used(visit, host):
    page = visit(f"{host}{PAGES['dice'].route}?sides=7")
    expect(page.locator("#game .notice")).to_contain_text(re.compile(r"sides=7.*\b6\b"))
