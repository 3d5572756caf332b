"""What becomes of a word list in an owner's themes/ when the reader is not sure."""

from tests.support.folders import check_files


def said_of(tmp_path, text):
    (tmp_path / "themes").mkdir()
    (tmp_path / "themes/bulan.csv").write_text(text, "utf-8")
    report = check_files(tmp_path)
    return " ".join(each.cause for each in (*report.problems, *report.notes) if each.file.name == "bulan.csv")


def test_a_doubtful_list_keeps_its_guess_and_its_owner_is_shown_the_first_pair(tmp_path):
    said = said_of(tmp_path, "1,Januari\n2,Februari\n3,Maret\n4,April")
    assert "the first pair was read as: 1 | Januari" in said
