"""An owner's file reads the same however her editor has saved it."""

from pathlib import Path

import pytest

from pairs_site.sources.overlay import BadFile, as_text

PATH = Path("content/id/halaman.md")
TEXT = "Tabel perkalian: 2 × 3 sama dengan enam, dan 6 ÷ 2 sama dengan tiga.\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_text_is_read_in_the_encodings_of_windows(encoding):
    assert as_text(TEXT.encode(encoding), PATH) == TEXT


def test_utf_16_without_a_mark_does_not_pass_for_utf_8():
    text = "Kucing dan anjing bermain di halaman.\n"
    assert as_text(text.encode("utf-16-le"), PATH) == text


def test_bytes_that_are_no_text_are_refused_although_they_are_valid_utf_8():
    with pytest.raises(BadFile, match="not text"):
        as_text(bytes(range(32)) * 8, PATH)
