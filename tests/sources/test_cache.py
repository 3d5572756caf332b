"""The cache is only a shortcut: whatever happens to it, the answer is right."""

import os
from io import BytesIO
from unittest.mock import Mock, patch

import pytest
from PIL import Image

from pairs_site.app.features import FEATURES
from pairs_site.pages.site_data import SiteData
from pairs_site.sources.cache import Cache
from pairs_site.sources.stamps import file_stamp
from tests.support.folders import contents, write


def is_reused(folder, inputs=("a",), site_dir=None):
    """Stands for one run of the program."""
    cache, make = Cache(folder, site_dir), Mock(return_value="value")
    with cache.section("work"):
        assert cache.reuse(inputs, make) == "value"
    return not make.called


def test_the_next_run_reuses_only_what_has_the_same_inputs(tmp_path):
    runs = [is_reused(tmp_path, (name,)) for name in "aab"]
    assert runs == [False, True, False]


def test_what_a_run_did_not_use_is_dropped(tmp_path):
    assert [is_reused(tmp_path, (name,)) for name in "aba"] == [False, False, False]


def test_two_sites_do_not_push_each_other_out(tmp_path):
    assert [is_reused(tmp_path, (name,), tmp_path / name) for name in "aba"] == [False, False, True]


def test_another_version_of_the_program_reuses_nothing(tmp_path):
    is_reused(tmp_path)
    with patch("pairs_site.sources.cache.program_stamp", return_value="0" * 64):
        assert not is_reused(tmp_path)


@pytest.mark.parametrize(
    "damage", [lambda body: b"", lambda body: body[:-9], lambda body: body.replace(b"value", b"other")]
)
def test_a_damaged_file_is_made_again(tmp_path, damage):
    is_reused(tmp_path)
    write(tmp_path, {name: damage(body) for name, body in contents(tmp_path).items()})
    assert [is_reused(tmp_path), is_reused(tmp_path)] == [False, True]


def test_a_folder_that_cannot_be_made_stops_nothing(tmp_path):
    assert not is_reused(write(tmp_path, {"file": ""}) / "file/cache")


def test_a_full_disk_stops_nothing(tmp_path):
    with patch("pathlib.Path.write_bytes", side_effect=OSError(28, "No space left on device")):
        assert not is_reused(tmp_path)


def test_a_folder_that_others_can_write_to_is_not_read(tmp_path):
    is_reused(tmp_path)
    tmp_path.chmod(0o777)
    assert not is_reused(tmp_path)


def test_nothing_is_kept_outside_a_section(tmp_path):
    cache = Cache(tmp_path)
    assert [cache.reuse(("a",), lambda value=value: value) for value in (1, 2)] == [1, 2]
    assert contents(tmp_path) == {}


def test_files_that_nothing_has_used_for_a_month_are_removed(tmp_path):
    write(tmp_path, {"old.cache": "", "recent.cache": "", "notes.txt": ""})
    for name in ("old.cache", "notes.txt"):
        os.utime(tmp_path / name, (0, 0))
    is_reused(tmp_path)
    assert contents(tmp_path).keys() & {"old.cache", "recent.cache", "notes.txt"} == {
        "recent.cache",
        "notes.txt",
    }


def test_an_edit_changes_the_stamp_though_the_size_and_the_times_stay(tmp_path):
    path = write(tmp_path, {"a.txt": "one"}) / "a.txt"
    with patch("os.stat", return_value=path.stat()):
        before = file_stamp(path)
        path.write_text("two")
        assert file_stamp(path) != before


def photo(colour):
    file = BytesIO()
    Image.new("RGB", (1100, 40), colour).save(file, "jpeg")
    return file.getvalue()


def test_a_restart_reads_only_the_changed_photo_and_repeats_the_notes(tmp_path):
    files = {f"themes/kelas/{colour}.jpg": photo(colour) for colour in ("red", "blue")}
    folder = write(tmp_path / "site", files | {"themes/kata.csv": "satu,one\ndua,two\ntiga,three\nempat,"})
    SiteData(FEATURES, folder, cache_dir=tmp_path / "cache")
    write(folder, {"themes/kelas/red.jpg": photo("orange")})
    with patch("PIL.Image.open", side_effect=Image.open) as decode:
        restarted = SiteData(FEATURES, folder, cache_dir=tmp_path / "cache")
    fresh = SiteData(FEATURES, folder)
    assert decode.call_count == 1
    assert restarted.release == fresh.release
    assert restarted.sources.notes == fresh.sources.notes
    assert "kata.csv" in [note.file.name for note in restarted.sources.notes]
