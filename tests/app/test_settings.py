from pathlib import Path

import pytest

from pairs_site import ConfigError, Settings
from tests.support import SECRET


def test_nothing_needs_to_be_set():
    empty = dict.fromkeys(["PAIRS_SECRET", "PAIRS_BASE_URL", "PAIRS_SITE_DIR"], "")
    assert Settings.from_env({}) == Settings.from_env(empty) == Settings((), None, None)


def test_secrets_are_split_at_commas_and_keep_their_order():
    assert Settings.from_env({"PAIRS_SECRET": f" {'b' * 32} ,{'a' * 32},\n"}).secrets == ("b" * 32, "a" * 32)


@pytest.mark.parametrize("secrets", ["z" * 31, f"{SECRET},zzz", [SECRET, "zzz"], "zzz".center(40)])
def test_a_short_secret_is_refused_without_being_shown(secrets):
    with pytest.raises(ConfigError, match=r"32 characters.*pairs-site secret") as refusal:
        Settings(secrets)
    assert "zzz" not in str(refusal.value)


def test_settings_do_not_print_their_secrets():
    assert SECRET not in repr(Settings(SECRET))


@pytest.mark.parametrize(
    ("given", "kept"),
    [
        ("https://example.org/", "https://example.org"),
        (" HTTP://example.org:8080/a/b/\n", "http://example.org:8080/a/b"),
        ("http://[::1]:8000", "http://[::1]:8000"),
        ('https://example.org/kelas "1"', "https://example.org/kelas%20%221%22"),
        ("https://example.org/kelas%201", "https://example.org/kelas%201"),
    ],
)
def test_the_base_url_is_tidied(given, kept):
    assert Settings(base_url=given).base_url == kept


@pytest.mark.parametrize(
    "url",
    [
        "example.org",
        "/games",
        "ftp://example.org",
        "https://",
        "https://[::1",
        "https://example.org:port",
        "https://example.org/?a=b",
        "https://example.org/#a",
        "https://name:word@example.org",
        'https://example.org"',
        "https://example.org\\games",
        "https://example.org//games",
        "https://example.org/../games",
    ],
)
def test_an_unusable_base_url_is_refused(url):
    with pytest.raises(ConfigError, match="PAIRS_BASE_URL must look like"):
        Settings(base_url=url)


def test_the_site_folder_must_exist(tmp_path):
    assert Settings.from_env({"PAIRS_SITE_DIR": str(tmp_path)}).site_dir == Path(tmp_path)
    with pytest.raises(ConfigError, match=r"PAIRS_SITE_DIR is not a folder: .*absent"):
        Settings(site_dir=tmp_path / "absent")
