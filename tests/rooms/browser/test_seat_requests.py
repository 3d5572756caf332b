"""A player who has lost her page asks for her seat, in real browsers and on either relay."""

import pytest
from playwright.sync_api import expect

from tests.support.chromium import violations
from tests.support.relays import RELAYS, Service
from tests.support.room_screen import link_of, race_of, scripted
from tests.support.screen import card, expect_state

pytestmark = pytest.mark.calm


@pytest.mark.parametrize(("relay", "script"), list(zip(RELAYS, [False, True], strict=True)))
def test_the_host_lets_a_pupil_back_into_a_locked_race(visit, program, relay, script):
    with Service(relay, program) as service:
        projector, lost = race_of(visit, "Ani", origin=service.origin)
        card(lost, 0).click()
        expect_state(lost, "up", 0)
        projector.click("#door")
        expect(projector.locator("#scene[data-closed]")).to_be_attached()

        asker = visit(link_of(projector), script=script)
        expect(asker.locator("#ask")).to_be_in_viewport(ratio=1)
        asker.locator("#name").press_sequentially("Ani\n")
        expect(projector.locator(".check-number")).to_have_text(asker.inner_text(".check-number"))
        assert violations(projector) == []
        projector.press("[name=agree]", "Enter")
        expect(projector.locator(".seat-request")).to_have_count(0)

        expect_state(asker, "up", 0)
        if script:
            scripted(asker)
        card(asker, 1).click()
        expect(projector.locator("#standings li")).to_have_attribute("data-moves", "1")
