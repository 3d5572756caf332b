"""A class race, from the code on the projector to the file of results."""

import csv

from playwright.sync_api import expect

from tests.support.chromium import DESKTOP
from tests.support.relays import Service
from tests.support.room_screen import (
    BOARD,
    answered,
    expect_phase,
    expect_row,
    find,
    gather,
    join,
    miss,
    open_room,
    race_of,
    scripted,
    skip_the_show,
    start,
)
from tests.support.rooms import pairs_on
from tests.support.screen import ALL_AT_ONE_TIME, expect_status


def by_typed_code(page, projector):
    page.fill("#by-code [name=code]", projector.inner_text("#room-code").lower())
    page.click("#by-code button")
    return scripted(page)


def results(projector):
    with projector.expect_download() as download:
        projector.click("#results")
    assert download.value.suggested_filename.endswith(".csv")
    text = download.value.path().read_text("utf-8")
    assert text.startswith("\ufeff")
    return list(csv.DictReader(text[1:].splitlines()))


def test_a_whole_race(visit, program):
    with Service("redis", program) as service:
        projector = open_room(visit(service.origin + BOARD, DESKTOP), "#race")
        names = projector.locator("#standings bdi")
        hasty = join(by_typed_code(visit(f"{service.origin}/en/join/"), projector), "Siti")
        careful, joker = gather(visit, projector, "Siti", "Rude")
        expect(names).to_have_text(["Siti", "Siti (2)", "Rude"])
        expect(careful.locator("#headline")).to_have_text("Hello, Siti (2)!")

        projector.get_by_label("Remove Rude").click()
        expect(joker.locator("#removed")).to_be_visible()
        expect(projector.locator("#readmit")).to_be_visible()
        projector.click("#door")
        expect(joker.locator("#headline")).to_contain_text("The room is locked")
        expect(joker.locator("form#join")).to_have_count(0)
        answered(projector)  # A button takes no second press before that.
        projector.press("#door", "Enter")
        join(joker, "=1+1")
        expect(names).to_have_text(["Siti", "Siti (2)", "=1+1"])

        start(projector, hasty, careful, joker)
        first, second, third = pairs_on(hasty)
        for _ in range(2):  # the second time is a slip
            miss(hasty, first, second)
        find(hasty, first)
        expect_row(projector, "Siti", pairs=1, moves=3)
        expect_row(projector, "Siti (2)", pairs=0, moves=0)
        find(hasty, second, third)
        expect(hasty.locator("#result")).to_contain_text("wait for the others")
        find(careful, *pairs_on(careful))
        expect_row(projector, "Siti (2)", pairs=3, moves=3)

        projector.click("#end")
        for page in (projector, hasty, careful, joker):
            expect(page.locator("#podium bdi")).to_have_text(["Siti (2)", "Siti"])
        expect(projector.locator("#tampering")).to_contain_text("not tamper-proof")
        rows = [(row["Name"], row["Place"], row["Pairs"], row["Moves"]) for row in results(projector)]
        assert rows == [("Siti (2)", "1", "3", "3"), ("Siti", "2", "3", "5"), ("'=1+1", "", "0", "0")]

        expect(projector.locator("#hard-pairs")).to_contain_text("1 pupil slipped")
        projector.click("#replay")
        for pupil in (hasty, careful, joker):
            expect(pupil.locator("[name=card]")).to_have_count(4)
            expect_status(pupil, moves=0)
            find(pupil, *pairs_on(pupil))
        expect_phase("ended", projector, hasty, careful, joker)
        joker.fill("#rename [name=name]", "Joko")
        joker.press("#rename [name=name]", "Enter")
        expect(names).to_have_text(["Siti", "Siti (2)", "Joko"])

        service.kill()
        projector.click("#results")
        expect(projector.locator("#refusal")).to_contain_text("The results are safe")
        address = projector.url
        projector.goto("about:blank")
        service.start()
        expect(hasty.locator("#connection")).to_be_empty()
        projector.goto(address.partition("join/")[0])
        projector.click("#way-back a")
        expect(projector.locator("#standings li")).to_have_count(3)
        assert [row["Round"] for row in results(projector)] == ["1"] * 3 + ["2"] * 3


def test_a_double_click_presses_only_one_button(visit):
    def double_click(button):
        button.click()
        answered(projector)  # The buttons have now moved under the mouse.
        projector.mouse.down()
        projector.mouse.up()
        answered(projector)

    projector = open_room(visit(BOARD, DESKTOP, before=ALL_AT_ONE_TIME), "#race")
    gather(visit, projector, "Ani", "Budi", "Citra")
    expect(projector.locator("#standings li")).to_have_count(3)
    double_click(projector.get_by_label("Remove Ani"))
    double_click(projector.locator("#door"))
    expect(projector.locator("#standings bdi")).to_have_text(["Budi", "Citra"])
    expect(projector.locator("#scene[data-closed]")).to_have_attribute("data-phase", "lobby")


def test_children_who_share_a_phone_each_play_their_own_board(visit):
    def hand_over(name):
        phone.click("#leave")
        join(phone, name)

    projector, phone, _ = race_of(visit, "Ani", "Other")
    phone.on("dialog", lambda dialog: dialog.accept())
    find(phone, *pairs_on(phone))
    hand_over("Budi")
    expect(phone.locator("[name=card][data-state=down]")).to_have_count(6)
    skip_the_show(phone)
    find(phone, pairs_on(phone)[0])
    expect_row(projector, "Budi", pairs=1, moves=1)
    hand_over("Ani")
    expect(phone.locator("[name=card][data-state=matched]")).to_have_count(6)
    hand_over("Budi")
    expect_status(phone, moves=1)
