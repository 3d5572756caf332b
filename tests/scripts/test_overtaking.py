"""A slow task that finishes late does not undo what has happened since it began."""

import json

import pytest

from tests.support import FIXTURES

BACKUP = json.loads((FIXTURES / "backup-v2.json").read_text("utf-8"))
PHOTOS = json.loads((FIXTURES / "backup-v1.json").read_text("utf-8"))["photoDecks"][0]


@pytest.fixture
def overtaking(script):
    return script("tests/scripts/overtaking.js")


def test_a_listing_of_photos_keeps_what_was_saved_or_deleted_meanwhile(overtaking):
    deleted, saved = PHOTOS | {"title": "Deleted"}, PHOTOS | {"title": "Saved", "code": "photos-other"}
    assert overtaking.changeDecksWhileListing(deleted, saved) == ["Saved"]


def test_a_restore_that_fails_keeps_what_another_tab_stored_meanwhile(script, overtaking):
    disk = script("tests/scripts/storage.js")
    disk.reset()
    assert overtaking.playWhileRestoreFails(BACKUP, PHOTOS, {"pairs:16:moves": 8}) is False
    assert list(disk.slots()) == ["records"]
    assert script("site/scripts/storage/records.js").loadRecords() == {"pairs:16:moves": 8}


def test_a_photo_that_is_slow_to_decode_does_not_cover_a_later_one(overtaking):
    assert overtaking.photosPainted() == ["second"]


def test_a_recording_that_is_slow_to_decode_does_not_cut_off_a_later_one(overtaking):
    assert overtaking.recordingsPlayed() == ["second"]
