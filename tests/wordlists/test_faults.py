"""Lists that make no deck, and remarks on those that do."""

import random

import pytest

from pairs_site.wordlists.reader import read_list
from tests.support.lists import causes


@pytest.mark.parametrize(
    ("text", "faults"),
    [
        ("a = b\n\nkucing\nc = d", [("one_side", 3)]),
        ("kucing =\na = b\nc = d", [("one_side", 1)]),
        ("kucing\t\nanjing\tdog\nburung\tbird", [("one_side", 1)]),
        ("kucing\nanjing = dog\nburung = bird", [("one_side", 1)]),
        ("big, large = besar\nsmall, little = kecil\nhot, warm", [("one_side", 3)]),
        ("1. kucing\n2. a = b\n3. c = d", [("one_side", 1)]),
        ("Hewan\nkucing\na = b\nc = d", [("one_side", 2)]),
        ("5 - 3 = 2\n6 - 1 = 5\n7 - 4", [("one_side", 3)]),
        ("a = b\nc = d\nSelamat pagi, Bu", [("one_side", 3)]),
        ("1,a,b\n2,c,\n3,e,f", [("one_side", 2)]),
        ("Kata,Arti\nkucing,\nanjing,", [("one_side", 2), ("one_side", 3)]),
        ("a,b,\nc,,note\ne,f,", [("one_side", 2)]),
        ('"a\nb",c\nd\ne,f', [("one_side", 3)]),
        ("apel\njeruk\nmangga = mango\npisang", [("two_sides", 3)]),
        ("a,b\nc,d,e\nf,g", [("many_sides", 2)]),
        ("apel, jeruk, mangga", [("many_sides", 1)]),
        ("kucing;cat;قطة\nanjing;dog;كلب", [("which_columns", 1)]),
        ("2;3;6\n7;4;28\n5;9;45", [("which_columns", 1)]),
        ("1,5\n2,7", [("decimals_or_pairs", 1)]),
        ('a,b\n"c,d\ne,f', [("open_quote", 2)]),
        ("kucing;???\nanjing;dog\nikan;fi\ufffdh\nsapi;c\0w", [("lost_letters", n) for n in (1, 3, 4)]),
        ("a\tb\nc\t#N/A", [("formula_error", 2)]),
        (f"a = {'b' * 60}\nc = {'d' * 61}", [("side_too_long", 2)]),
        ("2 x 6 = 12\n3 x 4 = 12", [("one_family", 0)]),
        ("Kuda = Horse\nSapi\nBebek = Duck", [("one_side", 2)]),
        ("1. a = proses tumbuhan\nmembuat makanan\n2. c = d", [("one_side", 2)]),
        ("2 + 2 = 4\n3 + 3 = 6\n\n4 + 4\n5 + 5 = 10", [("one_side", 4)]),
        ("Kuda = Horse\nSapi = Cow\n\nBebek =\nAyam = Hen", [("one_side", 4)]),
        ("Kuda: Horse\nSapi: Cow\nBebek:\nAyam: Hen", [("one_side", 3)]),
        ("Kuda\tHorse\nSapi\tCow\nNASA\t\nAyam\tHen", [("one_side", 3)]),
        ("1. قط = cat\nكلب\n2. سمك = fish", [("one_side", 2)]),
        ("a = b\nc = d\n\nkucing", [("one_side", 4)]),
        ("kuda;horse;apel;apple\nsapi;cow;pisang;banana", [("which_columns", 1)]),
        ("a=b;" * 1000, [("too_many_pairs", 0)]),
        ("", [("too_few_pairs", 0)]),
        ("a = b\nb = a", [("too_few_pairs", 0)]),
        ("\n".join(f"a{n} = b{n}" for n in range(101)), [("too_many_pairs", 101)]),
        ("a\n" * 30_000, [("too_many_pairs", 0)]),
    ],
    ids=lambda value: ascii(value)[:40],
)
def test_what_is_wrong_or_ambiguous_names_its_line_and_makes_no_deck(text, faults):
    reading = read_list(text)
    assert (causes(reading.faults), reading.deck, reading.code) == (faults, None, "")


def test_a_shared_side_and_a_repeat_name_the_earlier_line():
    reading = read_list("bisa = can\nular = snake\nsnake = ular\nbisa = venom")
    found = [(remark.cause, remark.line, remark.detail, remark.other) for remark in reading.remarks]
    assert found == [("repeated", 3, "", 2), ("shared_side", 4, "bisa", 1)]
    assert reading.deck.pairs == (("bisa", "can"), ("ular", "snake"), ("bisa", "venom"))


def test_a_deck_too_large_for_a_link_is_refused():
    chance = random.Random(1)
    words = ["".join(chr(chance.randrange(0x4E00, 0x9000)) for _ in range(60)) for _ in range(100)]
    assert causes(read_list("\n".join(words)).faults) == [("link_too_long", 0)]
