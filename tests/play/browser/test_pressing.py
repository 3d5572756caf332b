"""A card's answer is fetched as the finger lands, and shown only when it lifts on that card."""

import pytest
from playwright.sync_api import expect

from tests.support.screen import card, device_ready, expect_state, expect_status, frozen


def press(page, number):
    card(page, number).hover()
    page.mouse.down()


def test_the_request_goes_as_the_finger_lands_and_is_the_only_one(visit, network):
    page = frozen(visit("/"))  # so that the press is short on a busy machine too
    with page.expect_response(lambda response: response.request.method == "POST") as answer:
        press(page, 0)
    answer.value.finished()
    assert card(page, 0).get_attribute("data-state") == "down"
    page.mouse.up()
    expect_state(page, "up", 0)
    assert network.posts == 1


@pytest.mark.parametrize("engine", ["server", "device"])
def test_a_press_that_slides_off_turns_nothing(visit, engine):
    page = device_ready(visit(f"/?engine={engine}"))
    press(page, 0)
    card(page, 15).hover()
    page.mouse.up()
    card(page, 1).press("Enter")
    expect_state(page, "up", 1)
    expect(page.locator("[data-state=down]")).to_have_count(15)
    expect_status(page, moves=0)
