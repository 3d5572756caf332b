"""From a pupil's last board to her teacher's table."""

import io
from urllib.parse import parse_qs, urlsplit
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from playwright.sync_api import expect

from tests.support.chromium import overflows, violations
from tests.support.photos import add, plain, upload
from tests.support.polling import eventually
from tests.support.practice import play_round, word_deck
from tests.support.results import ENDED, fragment, message
from tests.support.screen import FULL_STORAGE

pytestmark = pytest.mark.calm

DECK = word_deck(6, "<b>Bab 3")
LONG_NAME = "Muhammad Rizky Aditya Pratama <i>Nugroho"
ROWS = "#class-results tr[data-name][data-first-try][data-total]"


def paste(page, text):
    page.fill("#messages", text)
    page.click("#read-messages")


def expect_rows(page, *rows):
    read = "(rows) => rows.map(({ dataset }) => `${dataset.name} ${dataset.firstTry}/${dataset.total}`)"

    def check():
        assert page.locator(ROWS).evaluate_all(read) == list(rows)

    eventually(check)


def text_to_send(page):
    return parse_qs(urlsplit(page.get_attribute("#whatsapp", "href")).query)["text"][0]


def test_a_guests_result_needs_a_name_and_becomes_a_row_and_a_new_homework(visit, origin):
    pupil = visit(f"/en/?deck={DECK}&practice=1393393")
    expect(pupil.locator("#whatsapp[href]")).to_be_in_viewport(ratio=1)
    pupil.click("#whatsapp")
    expect(pupil.locator("#name-needed")).to_be_visible()
    assert len(pupil.context.pages) == 1
    pupil.keyboard.type(LONG_NAME)

    teacher = visit(f"/en/?deck={DECK}&homework=1")
    teacher.goto(text_to_send(pupil).split()[-1])
    expect_rows(teacher, f"{LONG_NAME} 4/6")
    expect(teacher).to_have_url(f"{origin}/en/class-results/")
    expect(teacher.locator("#report-title")).to_have_text("<b>Bab 3")
    expect(teacher.locator("#hardest-pairs .words")).to_have_text(["kata 1 = word 1", "kata 4 = word 4"])
    assert violations(teacher) == [] and not overflows(teacher)

    teacher.click("#hard-homework")
    pupil.goto(teacher.input_value("#address") + "&name1=Sari")
    play_round(pupil, unknown={4})
    teacher.goto(f"{origin}/en/class-results/")
    paste(teacher, text_to_send(pupil))
    expect_rows(teacher, "Sari 3/4")
    expect(teacher.locator("#hardest-pairs .words")).to_have_text(["kata 4 = word 4"])
    expect(teacher.locator("#which-homework option")).to_have_count(2)


def test_an_exported_chat_is_read_kept_saved_and_deleted_without_a_request(visit):
    chat = "a secret\n" + 2 * message(DECK, "Sari", "010000") + message(DECK, "=Budi", "000044")
    chat += message(DECK, "Sari", "000000", ENDED + 60) + message(DECK, "Joko", "000000")[:-9]
    archive = io.BytesIO()
    with ZipFile(archive, "w", ZIP_DEFLATED) as files:
        files.writestr("photo.jpg", b"\xff\xd8")
        files.writestr("_chat.txt", chat)
    page = visit("/en/class-results/")
    expect(page.locator("#first-steps")).to_be_visible()
    requests = []
    page.on("request", lambda request: "/static/" in request.url or requests.append(request.url))
    page.set_input_files("#chat-file", upload("WhatsApp Chat.zip", archive.getvalue()))
    expect_rows(page, "=Budi 4/4", "Sari 5/6")
    expect(page.locator("[data-name=Sari] .later")).to_contain_text("6 of 6")
    expect(page.locator("[data-news=damaged][data-count='1']")).to_contain_text("Joko")

    page.fill("#homework-link", f"https://a.example/?deck={word_deck(6)}&practice=1")
    page.press("#homework-link", "Enter")
    expect(page.locator("[data-news=other-cards]")).to_be_visible()
    page.fill("#homework-link", f"https://a.example/?deck={DECK}&practice=1")
    page.press("#homework-link", "Enter")
    expect(page.locator("#grid thead th").last).to_have_text("kata 5")
    assert requests == [] and "secret" not in page.evaluate("JSON.stringify([localStorage, history.state])")

    page.reload()
    with page.expect_download() as download:
        page.click("#results-file")
    assert "\n'=Budi,4,4,100," in download.value.path().read_text("utf-8")
    page.click("[data-name=Sari] button")
    expect_rows(page, "=Budi 4/4")
    page.click("[data-news=deleted] button")
    expect_rows(page, "=Budi 4/4", "Sari 5/6")
    page.click("#delete-homework")
    page.reload()
    expect(page.locator("#first-steps")).to_be_visible()


def test_the_table_shows_and_grows_where_it_cannot_be_kept(visit):
    page = visit(f"/hasil-kelas/#{fragment(DECK, 'Sari', '010000')}", before=FULL_STORAGE)
    expect(page.locator("#not-kept")).to_be_visible()
    paste(page, message(DECK, "Budi", "000000"))
    expect_rows(page, "Budi 6/6", "Sari 5/6")


def test_a_single_file_of_photos_reports_to_the_site_that_made_it(visit, origin, tmp_path):
    teacher = visit("/buat-kartu/")
    add(teacher, plain("red", "green"), 2, ["merah", "hijau"])
    teacher.click("#homework-photos")
    with teacher.expect_download() as download:
        teacher.click(".homework #download")
    download.value.save_as(tmp_path / "homework.html")
    finished = "history.replaceState({ query: 'practice=139&name1=Sari' }, '')"
    pupil = visit((tmp_path / "homework.html").as_uri(), before=finished)
    link = text_to_send(pupil).split()[-1]
    assert link.startswith(f"{origin}/hasil-kelas/#")
    teacher.goto(link)
    expect(teacher.locator("#hardest-pairs .words")).to_have_text(["hijau"])
