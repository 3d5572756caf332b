import io
import zipfile

import pytest

from pairs_site.wordlists.draft import Draft, submit
from pairs_site.wordlists.files import read_file
from pairs_site.wordlists.reading import MAX_BYTES
from pairs_site.wordlists.source import Upload

LATIN = "café – kopi\r\n“élève” – murid\r\n", (("café", "kopi"), ("élève", "murid"))
ARABIC = "قطة;هرة\r\nكبير;صغير", (("قطة", "هرة"), ("كبير", "صغير"))
UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]


def zipped(name):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        archive.writestr(name, "<x/>")
    return data.getvalue()


def upload(data, name="list.csv", draft=None):
    return submit(draft or Draft(), Upload(name, data))


@pytest.mark.parametrize("encoding", UNICODE)
@pytest.mark.parametrize(("text", "pairs"), [LATIN, ARABIC], ids=["latin", "arabic"])
def test_unicode_is_read_with_or_without_its_mark(text, pairs, encoding):
    _, reading = upload(text.encode(encoding))
    assert (reading.deck.pairs, reading.remarks) == (pairs, [])


@pytest.mark.parametrize(("sample", "encoding"), [(LATIN, "Windows-1252"), (ARABIC, "Windows-1256")])
def test_a_windows_encoding_is_a_guess(sample, encoding):
    _, reading = upload(sample[0].encode(encoding))
    assert reading.deck.pairs == sample[1]
    assert read_file(sample[0].encode(encoding)).encoding == encoding


def test_one_windows_line_does_not_spoil_the_others():
    _, reading = upload("قطة,cat\n".encode() + "café,kopi".encode("cp1252"))
    assert reading.deck.pairs == (("قطة", "cat"), ("café", "kopi"))


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("a.xlsx", zipped("[Content_Types].xml"), "damaged_file"),
        ("a.xlsx", b"\xd0\xcf\x11\xe0" + "EncryptedPackage".encode("utf-16-le"), "damaged_file"),
        ("a.ods", bytes(500), "damaged_file"),
        ("renamed.csv", zipped("xl/workbook.bin"), "workbook"),
        ("a.xls", b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(500), "workbook"),
        ("a.xls", b"<html><table><tr><td>a", "workbook"),
        ("a.pptx", zipped("ppt/presentation.xml"), "document"),
        ("a.pdf", b"%PDF-1.7\n", "document"),
        ("a.txt", rb"{\rtf1 a = b}", "document"),
        ("a.zip", zipped("a.csv"), "not_text"),
        ("a.png", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\1\0\0\0\1\x08\x02", "not_text"),
        ("a.csv", b"kucing,c\0at\nanjing,dog", "not_text"),
        ("a.csv", b"\xef\xbb\xbf\r\n", "empty_file"),
        ("a.csv", b"a,b\nc,d".ljust(MAX_BYTES + 1), "file_too_large"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_other_files_are_named_for_what_they_are_and_cost_no_typing(name, data, cause):
    draft, reading = upload(data, name, Draft("a = b\nc = d"))
    assert [(fault.cause, fault.detail) for fault in reading.faults] == [(cause, name)]
    assert (draft.text, reading.deck) == ("a = b\nc = d", None)


def test_a_file_of_exactly_the_limit_is_read():
    assert upload(b"a,b\nc,d".ljust(MAX_BYTES))[1].deck
