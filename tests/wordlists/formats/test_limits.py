import random
import struct
import subprocess
import sys
from zipfile import ZIP_BZIP2

import pytest

from pairs_site.wordlists.files import MAX_OFFICE_BYTES, read_file
from pairs_site.wordlists.formats import child, package
from pairs_site.wordlists.formats.contents import Cells, Table
from pairs_site.wordlists.formats.work import read_here
from pairs_site.wordlists.reading import Unreadable
from tests.support import ROOT
from tests.support.office import SAMPLES, docx, docx_table, ods, ods_row, parts_of, xlsx, xlsx_row, zipped

HALF = xlsx("<row><c><v>0.5</v></c></row>")
WRITERS = {
    "xlsx": lambda *tables: xlsx(*("".join(xlsx_row(*row) for row in rows) for rows in tables)),
    "ods": lambda *tables: ods(*("".join(ods_row(*row) for row in rows) for rows in tables)),
    "docx": lambda *tables: docx("".join(docx_table(*rows) for rows in tables)),
}


def fault(data, read=read_here):
    with pytest.raises(Unreadable) as refusal:
        read(data, "en")
    return refusal.value.cause


def test_the_child_sends_tables_back_and_leaves_no_library_in_its_parent():
    code = (
        "import sys; sys.path.insert(0, sys.argv[1]); from pairs_site.wordlists.files import read_file;"
        "print(read_file(sys.stdin.buffer.read(), locale='id').tables,"
        "{'lxml', 'openpyxl', 'docx'} & sys.modules.keys())"
    )
    command = [sys.executable, "-c", code, ROOT / "src"]
    printed = subprocess.run(command, input=HALF, capture_output=True, check=True).stdout.decode()
    assert printed.strip() == f"{(Table('S0', (Cells(1, ('0,5',)),)),)} set()"


def test_a_host_that_cannot_start_a_process_still_reads(monkeypatch, caplog):
    monkeypatch.setattr(sys, "executable", "")
    assert read_file(HALF).tables[0].rows == (Cells(1, ("0.5",)),)
    assert "uncapped" in caplog.text


def test_a_broken_installation_is_not_blamed_on_the_file(monkeypatch):
    monkeypatch.setattr(sys, "path", [])
    with pytest.raises(ChildProcessError, match="pairs_site"):
        read_file(HALF)


def test_a_child_that_does_not_answer_is_given_up(monkeypatch):
    monkeypatch.setattr(child, "_WAIT", 0)
    assert fault(HALF, read_file) == "unpacks_too_large"


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no limits on CPU and memory")
def test_a_small_file_of_endless_elements_is_stopped():
    assert (
        fault(xlsx(xlsx_row("a") + "<row>" + "<c/>" * 7_000_000 + "</row>" + xlsx_row("b")), read_file)
        == "unpacks_too_large"
    )


def test_the_limit_on_the_file_itself():
    padding = MAX_OFFICE_BYTES - len(zipped(parts_of(HALF) | {"photo.png": b""}, 0))
    full = zipped(parts_of(HALF) | {"photo.png": bytes(padding)}, 0)
    assert len(full) == MAX_OFFICE_BYTES and read_file(full).tables
    assert fault(full + b"\0", read_file) == "file_too_large"


def test_the_unpacked_size_is_checked_first_and_a_header_cannot_lie(monkeypatch):
    monkeypatch.setattr(package, "MAX_UNPACKED", 10_000)
    content = parts_of(ods(ods_row("a")))["content.xml"]
    honest = zipped({"content.xml": content + b" " * 10_000})
    assert fault(honest) == "unpacks_too_large"
    lying = honest.replace(struct.pack("<I", len(content) + 10_000), struct.pack("<I", len(content)))
    assert fault(lying) == "damaged_file"
    assert fault(zipped({"content.xml": content}, ZIP_BZIP2)) == "damaged_file"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize(
    ("kind", "part"), [("xlsx", "xl/0.xml"), ("ods", "content.xml"), ("docx", "word/document.xml")]
)
def test_entities_are_refused(kind, part, encoding):
    parts = parts_of(WRITERS[kind]([["&word;", "b"]]))
    parts[part] = ('<!DOCTYPE x [<!ENTITY word "a">]>' + parts[part].decode()).encode(encoding)
    assert fault(zipped(parts)) == "damaged_file"


def test_the_doctype_of_an_old_manifest_does_no_harm():
    manifest = {"META-INF/manifest.xml": '<!DOCTYPE manifest SYSTEM "Manifest.dtd"><manifest/>'}
    assert read_here(zipped(parts_of(ods(ods_row("a"))) | manifest), "en").tables


@pytest.mark.parametrize("kind", WRITERS)
def test_tables_are_cut_short_or_left_out_and_never_crowd_out_a_short_list(kind):
    huge, large, short = [["x" * 999]] * 600, [["x" * 999]] * 300, [["a", "b"]]
    contents = read_here(WRITERS[kind](huge, large, large, short), "en")
    assert ([len(table.rows) for table in contents.tables], len(contents.left_out)) == ([300, 224, 1], 1)
    assert [table.rest_line for table in contents.tables] == [0, 225, 0]
    assert fault(WRITERS[kind]([["", " "]])) == "empty_file"


def test_huge_repeats_leave_room_for_a_list_of_a_hundred_pairs():
    endless = ods_row("x", down=10**12, across=10**12)
    contents = read_here(ods(endless, endless, ods_row("a", down=101, across=3)), "en")
    assert (len(contents.tables[0].rows), contents.left_out) == (101, ("S0", "S1"))


def test_a_row_beyond_any_sheet_is_damage():
    assert fault(ods(ods_row("", down=10**400) + ods_row("a"))) == "damaged_file"


@pytest.mark.parametrize("sample", sorted(SAMPLES.iterdir()), ids=lambda path: path.name)
def test_a_file_that_was_cut_short_is_never_read_in_part(sample):
    data, rng = sample.read_bytes(), random.Random(1)
    assert fault(data[:-30]) == "damaged_file"
    parts = parts_of(data)
    for name in parts.keys() & {"xl/worksheets/sheet2.xml", "content.xml", "word/document.xml"}:
        for end in rng.sample(range(len(parts[name])), 5):
            assert fault(zipped(parts | {name: parts[name][:end]})) == "damaged_file"
