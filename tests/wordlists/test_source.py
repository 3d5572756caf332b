"""From a file's tables to the text of a list."""

from pairs_site.wordlists import source
from pairs_site.wordlists.files import Cells, Contents, Table


def opened(monkeypatch, *tables):
    rows = (tuple(Cells(line, cells) for line, cells in enumerate(table, 1)) for table in tables)
    contents = Contents(tables=tuple(Table("", each) for each in rows))
    monkeypatch.setattr(source, "read_file", lambda *arguments, **keywords: contents)
    return source.open_upload(source.Upload("a.docx", b""))


def test_a_list_that_stands_in_one_row_is_read_line_by_line(monkeypatch):
    table = [("Bahasa\nInggris", "Bahasa\nIndonesia"), ("cat\ndog\nfish", "kucing\nanjing\nikan")]
    lines = opened(monkeypatch, table).text.split("\n")
    assert lines == ["Bahasa Inggris\tBahasa Indonesia", "cat\tkucing", "dog\tanjing", "fish\tikan"]


def test_a_worksheets_head_is_not_the_table_that_opens(monkeypatch):
    head = [("Mata Pelajaran", "IPAS"), ("Kelas", "IV"), ("Materi", "Indra")]
    organs = [("mata", "melihat"), ("telinga", "mendengar"), ("hidung", "mencium")]
    assert opened(monkeypatch, head, organs).chosen == 1
