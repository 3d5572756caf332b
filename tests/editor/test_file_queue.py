"""Files have a short queue of their own."""

import httpx2
import pytest
from playwright.sync_api import expect

from pairs_site import Settings, create_app
from tests.support import SECRET
from tests.support.forms import soup
from tests.support.photos import upload as chosen_file
from tests.support.servers import in_thread
from tests.support.uploads import EDITOR, LIST, files_in_line, upload

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def site():
    app = create_app(Settings(SECRET))
    with in_thread(app) as origin:
        yield app, origin


def test_a_full_queue_refuses_a_file_keeps_the_list_and_holds_up_nothing_else(site):
    with files_in_line(*site), httpx2.Client(base_url=site[1], timeout=60) as client:
        refused = upload(site[1], data={"pairs": "satu = one"})
        assert client.get("/?share=1").is_success and client.get("/?download=1").is_success
        assert soup(client.post(EDITOR, data={"pairs": LIST})).select("a#play")
    page = soup(refused)
    assert (refused.status_code, refused.headers["retry-after"]) == (503, "2")
    assert [fault["data-cause"] for fault in page.select("[data-cause]")] == ["busy"]
    assert page.textarea.text == "satu = one"
    assert upload(site[1]).status_code == 200


def test_a_file_whose_sender_has_left_is_not_read(site):
    with files_in_line(*site, waiting=0) as read:
        with pytest.raises(httpx2.ReadTimeout):
            upload(site[1], timeout=httpx2.Timeout(60, read=1))
        assert httpx2.get(f"{site[1]}/healthz", timeout=60).is_success  # so the server has seen her leave
    assert read == ["earlier.csv"]


def test_the_editor_says_why_it_waits_and_sends_the_file_again(site, visit):
    page = visit(site[1] + EDITOR)
    with files_in_line(*site):
        page.set_input_files("[name=file]", chosen_file("own.csv", LIST.encode()))
        expect(page.locator("#stale [data-when=busy]")).to_be_visible()
    expect(page.locator("[data-pair]")).to_have_count(2)
    expect(page.locator("#stale")).to_be_hidden()
