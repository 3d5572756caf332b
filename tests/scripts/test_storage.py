"""What a release has stored opens whole, and storage loses nothing without a word."""

import json

import pytest

from pairs_site.engine.play import advance
from pairs_site.engine.token import Keyring
from tests.support import FIXTURES, SECRET
from tests.support.scripts import ScriptError, cases, each_case
from tests.support.site import game_of

MIGRATIONS = cases("migrations")
# Each format that fills one slot: its module, the names of its functions, and a value that it can write.
FORMATS = {
    "preferences": ("Preferences", {"sound": True}),
    "records": ("Records", {"pairs:16:moves": 9}),
    "decks": ("DeckList", {"decks": [], "deletions": {}}),
    "history": ("History", {"games": [], "days": []}),
    "class-results": ("ClassResults", []),
    "album": ("Album", {"stickers": [], "level": "", "speaksPhotos": False}),
    "learned": ("Learned", {"pupils": []}),
}


def fixture(name):
    return json.loads((FIXTURES / f"{name}.json").read_text("utf-8"))


def without(table, *names):
    return {name: value for name, value in table.items() if name not in names}


@pytest.fixture
def disk(script):
    return script("tests/scripts/storage.js")


@pytest.fixture
def storage(script):
    return lambda name: script(f"site/scripts/storage/{name}.js")


@each_case(MIGRATIONS["games"])
def test_a_saved_game_is_migrated(disk, storage, case):
    disk.reset(
        {case.get("area", "local"): {f"game:{case['id']}": case["stored"]}, "entry": case.get("entry")}
    )
    assert storage("games").readGame(case["id"], case.get("pageKey", "")) == case["gives"]


@each_case(MIGRATIONS["released games"])
def test_version_2_opens_as_its_release_wrote_it(disk, storage, case):
    stored = fixture("saved-games-v2")[case["says"]]
    disk.reset({"local": {f"game:{stored['id']}": stored}})
    kept = without(stored, "faces", "modes")
    assert storage("games").readGames() == [kept | {"v": 3, "finished": False} | case["gains"]]


@pytest.mark.parametrize("name", fixture("saved-games-v3"))
def test_version_3_opens_unchanged(disk, storage, name):
    stored = fixture("saved-games-v3")[name]
    disk.reset({"local": {f"game:{stored['id']}": stored}})
    assert storage("games").readGames() == [stored]


@pytest.mark.parametrize("version", [2, 3])
@pytest.mark.parametrize("name", ["pairs", "pairs with an unanswered tap", "mines", "dice"])
def test_the_service_plays_a_saved_game_on_from_its_key_and_comfort(storage, version, name):
    stored = fixture(f"saved-games-v{version}")[name]
    saved = storage("game-slots").openGame(stored, stored["id"])
    fields = [("token", saved["token"]), *saved["comfort"].items(), *map(tuple, saved["queue"])]
    play = advance(Keyring([SECRET]), game_of(*saved["key"].split("?")), fields, now=0, page=True)
    assert play.token[:50] == saved["token"][:50]
    assert play.game.choices.get("reveal", "1") == saved["comfort"].get("reveal", "1")


def test_the_ended_games_open_and_grow(disk, storage):
    stored = fixture("ended-games-v1")
    disk.reset({"local": {"ended": stored}})
    storage("games").endGame("later")
    assert disk.slots() == {"ended": {"v": 1, "ids": [*stored["ids"], "later"]}}


@each_case(MIGRATIONS["preferences"])
def test_preferences_are_migrated(disk, storage, case):
    disk.reset({"local": {"preferences": case["stored"]}})
    assert storage("preferences").loadPreferences() == case["gives"]
    assert storage("preferences").writePreferences({})
    assert disk.slots() == {"preferences": {"v": 2, **case["gives"]}}


def test_preferences_of_version_2_open_unchanged(disk, storage):
    stored = fixture("preferences-v2")
    disk.reset({"local": {"preferences": stored}})
    assert storage("preferences").loadPreferences() == without(stored, "v")


@pytest.mark.parametrize(("preferences", "name"), [({"sender": "Sari  Wati "}, "Sari Wati"), ({}, "")])
def test_what_version_1_had_learned_goes_to_the_name_that_signed(disk, storage, preferences, name):
    stored = fixture("learned-v1")
    expected = {"pupils": [{"name": name, **without(stored, "v")}]}
    disk.reset({"local": {"learned": stored, "preferences": {"v": 1, **preferences}}})
    assert storage("learned").loadLearned() == expected
    disk.reset()
    disk.restore(
        fixture("backup-v1") | {"learned": without(stored, "v"), "preferences": {"v": 1, **preferences}}
    )
    assert storage("learned").loadLearned() == expected


def test_a_backup_adds_its_pupils_and_brings_no_earlier_round_back(disk, storage):
    sari, budi = fixture("learned-v2")["pupils"]
    further = sari | {"name": "SARI", "decks": [sari["decks"][0] | {"round": "13391", "changedAt": 2e12}]}
    disk.reset({"local": {"learned": {"v": 2, "pupils": [further]}}})
    disk.restore(fixture("backup-v2"))
    assert storage("learned").loadLearned() == {"pupils": [further, budi]}


def test_an_album_of_version_1_is_written_as_it_was_read(disk, storage):
    stored = fixture("album-v1")
    disk.reset({"local": {"album": stored}})
    assert storage("album").writeAlbum(storage("album").loadAlbum())
    assert disk.slots() == {"album": stored}


def test_an_album_loses_only_what_is_damaged(storage):
    damaged = {"stickers": ["a", 7, None, "a", "b"], "level": "2x2&deck=x", "speaksPhotos": "yes"}
    assert storage("album").openAlbum(damaged) == {"stickers": ["a", "b"], "level": "", "speaksPhotos": False}


def test_a_backup_adds_its_stickers_and_level_but_gives_no_leave_to_speak_names(disk, storage):
    disk.reset({"local": {"album": {"v": 1, "stickers": ["own", "d1366d97b0"], "level": "2x3"}}})
    disk.restore(fixture("backup-v2") | {"album": fixture("album-v1")})
    joined = {"stickers": ["d1366d97b0", "810d547ad3", "own"], "level": "2x4", "speaksPhotos": False}
    assert storage("album").loadAlbum() == joined


@each_case(MIGRATIONS["device tokens"])
def test_a_device_token_is_migrated(storage, case):
    assert storage("device-token").readDeviceToken(case["token"]) == case["gives"]


@pytest.mark.parametrize("name", fixture("device-token-v2"))
def test_a_device_token_of_version_2_is_read_and_written(storage, name):
    case = fixture("device-token-v2")[name]
    assert storage("device-token").readDeviceToken(case["token"]) == without(case, "token")
    assert storage("device-token").writeDeviceToken(case) == case["token"]


def test_a_backup_of_version_1_comes_out_as_version_2(disk, storage):
    backup = fixture("backup-v1")
    [game] = backup["games"]
    disk.reset()
    assert disk.restore(backup) is True
    migrated = {"v": 3, "finished": False, "seen": game["faces"], "switches": {}, "comfort": {}}
    assert storage("backup/file").gather(disk.photoDecks()) == backup | {
        "v": 2,
        "photoDecks": [deck | {"v": 2, "sounds": {}} for deck in backup["photoDecks"]],
        "games": [without(game, "faces") | migrated],
        "deletedDecks": {},
        "ended": [],
        "classResults": [],
        "album": {"stickers": [], "level": "", "speaksPhotos": False},
        "learned": {"pupils": []},
        "preferences": {"comfort": {}, "usual": {}, "tries": {}, "sound": True},
    }


def test_a_backup_of_version_2_comes_out_as_it_went_in(disk, storage):
    backup = fixture("backup-v2")
    disk.reset()
    assert disk.restore(backup) is True
    latest_first = sorted(backup["games"], key=lambda game: -game["savedAt"])
    assert storage("backup/file").gather([]) == backup | {"games": latest_first}


def test_a_deck_list_of_version_1_opens_with_no_deletions(disk, storage):
    stored = json.loads(fixture("my-cards-v1")["storage"]["pairs-site:decks"])
    disk.reset({"local": {"decks": stored}})
    assert storage("decks").loadDeckList() == {"decks": stored["decks"], "deletions": {}}


def test_a_deck_list_of_version_2_is_written_as_it_was_read(disk, storage):
    stored = fixture("deck-list-v2")
    disk.reset({"local": {"decks": stored}})
    assert storage("decks").writeDeckList(storage("decks").loadDeckList())
    assert disk.slots() == {"decks": stored}


def test_a_backup_brings_back_no_deck_that_was_deleted_since(disk, storage):
    backup = fixture("backup-v2")
    deleted, *kept = backup["decks"]
    disk.reset()
    storage("decks").deleteDeck(deleted)
    disk.restore(backup)
    assert storage("decks").loadDecks() == kept


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"v": 3}, "newer"),
        ({"ended": [7]}, "unreadable"),
        ({"deletedDecks": {"77e0a1b2": "yesterday"}}, "unreadable"),
        ({"classResults": [{"id": "x", "cards": None, "results": [{"name": "Sari"}]}]}, "unreadable"),
        ({"games": [{"v": 3}]}, "unreadable"),
        ({"preferences": None}, "unreadable"),
    ],
)
def test_a_backup_that_cannot_be_used_changes_nothing(disk, change, reason):
    disk.reset()
    assert (disk.restore(fixture("backup-v2") | change), disk.slots()) == (reason, {})


@each_case(cases("keeping"))
def test_what_is_kept(disk, case):
    outcome = disk.keep(case)
    assert outcome["left"] == case["left"]
    assert outcome["ended"] == sorted(case.get("ended", []))
    assert outcome["refused"] == case.get("refused", [])
    assert case.get("revisions", {}).items() <= outcome["revisions"].items()
    assert set(case.get("told", [])) <= set(outcome["told"])


@pytest.mark.parametrize("cause", ["a failing disk", "a later release"])
@pytest.mark.parametrize("slot", FORMATS)
def test_a_failed_read_is_not_taken_for_an_empty_store(disk, storage, slot, cause):
    name, value = FORMATS[slot]
    stored = {slot: {"v": 99 if cause == "a later release" else 1, "precious": True}}
    disk.reset({"local": stored})
    if cause == "a failing disk":
        disk.failReads()
    with pytest.raises(ScriptError, match=r"cannot be read|later release"):
        getattr(storage(slot), f"load{name}")()
    getattr(storage(slot), f"read{name}")()
    assert f"read pairs-site:{slot}" in disk.told()
    assert getattr(storage(slot), f"write{name}")(value) is False
    assert disk.slots() == stored
