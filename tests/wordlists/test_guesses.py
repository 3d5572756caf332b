"""Each guess is shown, and a choice overrules it."""

import pytest

from pairs_site.wordlists.reader import read_list
from tests.support.lists import causes, pairs


@pytest.mark.parametrize(
    ("text", "guess", "choices", "first"),
    [
        ("Hewan,Animal\nkucing,cat\nikan,fish", "maybe_header", {"first": "drop"}, ("kucing", "cat")),
        ("soal = answer\nkucing = cat\nikan = fish", "header", {"first": "keep"}, ("soal", "answer")),
        ("1\tapel\n2\tjeruk", "which_reading", {"numbers": "drop"}, ("apel", "apel")),
        ("1 apel = apple\n2 ikan = fish", "which_reading", {"numbers": "drop"}, ("apel", "apple")),
        ("1.\tsatu\n2.\tdua", "numbers_dropped", {"numbers": "keep"}, ("1.", "satu")),
        ("1;satu;one\n2;dua;two", "numbers_dropped", {"columns": "1-3"}, ("1", "one")),
        ("a;b;c\nd;e;f", "which_columns", {"columns": "2-3"}, ("b", "c")),
        ("a,b,\nc,d,note\ne,f,", "spare_columns", {"columns": "1-2"}, ("a", "b")),
        ("1,5\n2,7", "which_reading", {"separator": "comma"}, ("1", "5")),
        ("1,5\n2,7", "which_reading", {"separator": "none"}, ("1,5", "1,5")),
        ("kucing-cat\nikan-fish", "which_reading", {"separator": "dash"}, ("kucing", "cat")),
        ("angka = nama lain\n1 = one\n2 = two", "maybe_header", {"first": "drop"}, ("1", "one")),
        (
            "Organ\tFungsi\nJantung\tPompa\nHati\tSaring",
            "maybe_header",
            {"first": "drop"},
            ("Jantung", "Pompa"),
        ),
        ("Tokoh,Asal\nKartini,Jepara\nHatta,Agam", "check_header", {"first": "drop"}, ("Kartini", "Jepara")),
        ("العضو\tالوظيفة\nقلب\tضخ\nرئة\tتنفس", "check_header", {"first": "drop"}, ("قلب", "ضخ")),
        ("Tema: Hewan\nKucing: Cat\nAnjing: Dog", "maybe_header", {"first": "drop"}, ("Kucing", "Cat")),
        ("-cat = kucing\n-dog = anjing", "which_reading", {"numbers": "drop"}, ("cat", "kucing")),
        ("-ology = ilmu\n-phobia = takut", "bullets_dropped", {"numbers": "keep"}, ("-ology", "ilmu")),
        ("apel (merah)\npisang (kuning)", "maybe_whole", {"separator": "none"}, ("apel (merah)",) * 2),
        ("kucing/cat\nikan/fish", "which_reading", {"separator": "other"}, ("kucing", "cat")),
        ('"kucing,cat"\n"ikan,fish"', "which_reading", {"separator": "comma"}, ("kucing", "cat")),
        ("I\tkucing = cat\nII\tikan = fish", "which_reading", {"separator": "equals"}, ("I kucing", "cat")),
        ("ab - cd: ef\ngh - ij: kl", "which_reading", {"separator": "colon"}, ("ab - cd", "ef")),
    ],
)
def test_every_guess_is_shown_and_can_be_overruled(text, guess, choices, first):
    assert guess in causes(read_list(text))
    assert pairs(text, **choices)[0] == first


def test_one_space_splits_only_when_chosen():
    text = "kucing cat\nikan fish"
    assert pairs(text, separator="none")[0] == ("kucing cat", "kucing cat")
    assert pairs(text, separator="space") == (("kucing", "cat"), ("ikan", "fish"))
