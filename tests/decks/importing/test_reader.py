import random
import re
import sys
import unicodedata

import pytest

from pairs_site.decks.importing.reader import read_list, write_list
from pairs_site.decks.importing.reading import MAX_BYTES, Choices
from pairs_site.decks.link import Deck, DeckError, encode, tidy

ANIMALS = (("kucing", "cat"), ("kupu-kupu", "butterfly"), ("burung hantu", "owl"))
COUNTING = {"letter": "abc", "arabic": "١٢٣", "abjad": "أبج", "circled": "①②③"}
SAME = tuple((word, word) for word, _ in ANIMALS)


def lines(pattern):
    return "\n".join(
        pattern.format(a, b, n=n, roman="I" * n, **{name: row[n - 1] for name, row in COUNTING.items()})
        for n, (a, b) in enumerate(ANIMALS, 1)
    )


def causes(remarks):
    return [(remark.cause, remark.line) for remark in remarks]


def pairs(text, **choices):
    reading = read_list(text, "", Choices(**choices))
    assert reading.faults == []
    return reading.deck.pairs


SIGNS = [
    *(
        "\t",
        "\t\t",
        "=",
        " = ",
        ";",
        "; ",
        ",",
        ", ",
        ":",
        ": ",
        " : ",
        " | ",
        "، ",
        "؛",
        " -> ",
        " => ",
        "→",
    ),
    *(" - ", " – ", " — ", "—", " -- ", " − ", "\xa0-\xa0", "\u2003=\u3000", "\t= ", "\t: ", "\t-\t", "    "),
]
MARKS = [
    "",
    "{n}. ",
    "{n}) ",
    "({n}) ",
    "{n}.",
    "{n}.\t",
    "{letter}. ",
    "{arabic}- ",
    "- ",
    "* ",
    "•\t",
    "🔹 ",
    *("{roman}.\t", "1.{n}.\t", "{letter}.", "{abjad}- ", "{circled} ", "{n}-", "{n}．"),
    *("-", "*", "◆ ", "❖", "▶ ", "➡️ ", "ـ ", "\uf076\t", "\uf02d\t", "Ø\t"),
]


@pytest.mark.parametrize("sign", SIGNS)
def test_any_separator_under_any_numbering_and_title(sign):
    for mark in MARKS:
        for title in ("", "Nama hewan\n", "Nama hewan\n\n"):
            reading = read_list(title + lines(mark + "{0}" + sign + "{1}"))
            assert reading.deck == Deck(title.strip(), ANIMALS), (mark, title, reading.remarks)


@pytest.mark.parametrize(
    "pattern",
    [
        *('"{0}","{1}"', '"{0}"; "{1}"', "“{0}” – “{1}”", "'{0}','{1}'", "{n}) *{0}* = _{1}_", "*{0}:* {1}"),
        *(
            "**{0} - {1}**",
            "{n},{0},{1}",
            "{n}.;{0};{1}",
            "{n}\t{0}\t{1}\t\t",
            ",{0},,{1},",
            "{n} - {0} - {1}",
        ),
        *("{n} - {0} = {1}", "{n}\t{0} = {1}", "{0} = {1};;;", "{0} = {1},", "| {0} | {1} |", "{0},{1};;"),
        *("\ufeff\u200f {0}\u200b\xa0= {1}\u2060 \r\n\r", "[25/12 07.3{n}] Bu Guru: {0} = {1}"),
        "{n}\ufe0f\u20e3 {0} = {1}",
    ],
)
def test_lists_as_programs_and_chats_write_them(pattern):
    assert pairs(lines(pattern)) == ANIMALS


def test_every_dash_separates_with_spaces_round_it():
    dashes = [sign for sign in map(chr, range(sys.maxunicode)) if unicodedata.category(sign) == "Pd"]
    for dash in (*dashes, "−", "ـ"):
        assert pairs(lines(f"{{0}} {dash} {{1}}")) == ANIMALS, ascii(dash)


@pytest.mark.parametrize(
    "pattern",
    [
        "{0} >< {1}",
        "{0} / {1}",
        "{0} ({1})",
        "{n}. {0} x {1}",
        "{0} ## {1}",
        "{0}@@{1}",
        "{0}......{1}",
        "{0} ≈ {1}",
    ],
)
def test_a_rarer_sign_on_every_line_separates_with_a_remark(pattern):
    reading = read_list(lines(pattern))
    assert reading.deck.pairs == ANIMALS
    assert ("maybe_whole", 0) in causes(reading.notes)


@pytest.mark.parametrize(
    "text",
    [
        "big\tbesar, luas\nsmall\tkecil, mungil",
        "Kucing = Cat\nAnjing = Dog\nSapi = Cow",
        "Kucing, Cat\nAnjing, Dog\nSapi, Cow",
        "Bab 1: Awal\nBab 2: Isi\nBab 3: Akhir",
        "kucing (n) = cat\nlari (v) = run",
        '"0,5"\n"1,5"',
    ],
)
def test_an_ordinary_list_gets_no_remark(text):
    assert read_list(text).remarks == []


@pytest.mark.parametrize("pattern", ["{0}", "{n}. {0}", "- {0}", "{0},", "{0};;", '"{0}"', "\t{0}\t"])
def test_one_word_a_line_makes_identical_pairs(pattern):
    assert pairs(lines(pattern)) == SAME


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("1/2;0,5\n1/4;0,25", "1/2|0,5|1/4|0,25"),
        ("sep=;\n0,5;1,5\n2,5;3,5", "0,5|1,5|2,5|3,5"),
        ("1,5 = 3/2\n2,5 = 5/2", "1,5|3/2|2,5|5/2"),
        ("0,5, setengah\n0,25, seperempat", "0,5|setengah|0,25|seperempat"),
        ('1/2,"0,5"\n1/4,"0,25"', "1/2|0,5|1/4|0,25"),
        ("2 + 3 = 5\n5 - 3 = 2\n6 : 2 = 3", "2 + 3|5|5 - 3|2|6 : 2|3"),
        ("Pengurangan - Kelas 1\n5 - 3 = 2\n9 - 1 = 8", "5 - 3|2|9 - 1|8"),
        ("1 + 1 = 2\n2 + 2 = 4\n3 + 3 = 6", "1 + 1|2|2 + 2|4|3 + 3|6"),
        ("1) 2 * 3 = 6\n2) 2*4*5 = 40", "2 * 3|6|2*4*5|40"),
        ("No,Pecahan,Desimal\n1,1/2,0.5\n2,1/4,0.25\n3,satu,1", "1/2|0.5|1/4|0.25|satu|1"),
        ("Hari,Tanggal\nKartini,21 April\nGuru,25 November", "Kartini|21 April|Guru|25 November"),
        ("```csv\na,b\nc,d\n```", "a|b|c|d"),
        ("2+3,5\n2x4,8", "2+3|5|2x4|8"),
        ("soal,jawaban\n2+3=?,5\n2+4=?,6", "2+3=?|5|2+4=?|6"),
        ("2 + 3 =\t5\n2 + 4 =\t6", "2 + 3|5|2 + 4|6"),
        ("07:30 - bangun\n08:00 - mandi", "07:30|bangun|08:00|mandi"),
        ("07:30: bangun\n08:00: mandi", "07:30|bangun|08:00|mandi"),
        ("07:30\n08:00", "07:30|07:30|08:00|08:00"),
        ("07.30 = bangun\n1.000 = seribu", "07.30|bangun|1.000|seribu"),
        ("0,5\n1\n1,5", "0,5|0,5|1|1|1,5|1,5"),
        ("1,satu\n2,dua\n3,tiga", "1|satu|2|dua|3|tiga"),
        ("1 - satu\n2 - dua", "1|satu|2|dua"),
        ("1. = first\n2. = second", "1.|first|2.|second"),
        ("1 kg = 1000 g\n2 kg = 2000 g", "1 kg|1000 g|2 kg|2000 g"),
        ("-5 = minus lima\n-an = akhiran", "-5|minus lima|-an|akhiran"),
        ("+ = tambah\n- = kurang\n* = kali", "+|tambah|-|kurang|*|kali"),
        ("A = a\nB = b", "A|a|B|b"),
        ("A. Yani = jenderal\nR. Kartini = penulis", "A. Yani|jenderal|R. Kartini|penulis"),
        ("besar = big; large\nkecil = small; little", "besar|big; large|kecil|small; little"),
        ("Halo, Bu = Hello, Miss\nYa, Pak = Yes, Sir", "Halo, Bu|Hello, Miss|Ya, Pak|Yes, Sir"),
        ('"a = b",c\n"say ""hi""",d', 'a = b|c|say "hi"|d'),
        ('"burung\nhantu",owl\nikan,fish', "burung hantu|owl|ikan|fish"),
        ('5" = 12,7 cm\n2" = 5,1 cm', '5"|12,7 cm|2"|5,1 cm'),
        ("Jum'at = Friday\n_uc_ = puzzle", "Jum'at|Friday|_uc_|puzzle"),
        ("١. قطة، cat\n٢. كلب، dog", "قطة|cat|كلب|dog"),
        ("٣؛ثلاثة\n٤؛أربعة", "٣|ثلاثة|٤|أربعة"),
        ("👩‍🏫 = guru\n🇮🇩 = Indonesia", "👩‍🏫|guru|🇮🇩|Indonesia"),
        ("<b>x</b> = a&amp\n<i> = y", "<b>x</b>|a&amp|<i>|y"),
        ("kucing = cat\nanjing - dog\nikan: fish", "kucing|cat|anjing|dog|ikan|fish"),
        ("kucing - cat\nanjing = dog\nikan = fish", "kucing|cat|anjing|dog|ikan|fish"),
        ("kucing\t\tcat\nburung hantu\towl", "kucing|cat|burung hantu|owl"),
        ("kata = word\nbuku = book", "kata|word|buku|book"),
        ("Indonesia,Jakarta\nJepang,Tokyo", "Indonesia|Jakarta|Jepang|Tokyo"),
        ("No,Kata\n1,apel\n2,jeruk", "apel|apel|jeruk|jeruk"),
        ("• = 1\n•• = 2\n••• = 3", "•|1|••|2|•••|3"),
        ("●\tsatu\n● ●\tdua\n●○\tsetengah", "●|satu|● ●|dua|●○|setengah"),
        ("• ● = bulat\n• ■ = persegi", "●|bulat|■|persegi"),
        ("□ + 3 = 5\n□ x 2 = 4", "□ + 3|5|□ x 2|4"),
        ("√ 4 = 2\n√ 9 = 3", "√ 4|2|√ 9|3"),
        ("⬆️ atas = up\n⬆️ naik = rise\n⬇️ turun = down", "⬆️ atas|up|⬆️ naik|rise|⬇️ turun|down"),
        ("50 - x = 20\n12 - y = 5\n9 - z = 1", "50 - x|20|12 - y|5|9 - z|1"),
        ("10 - tiga = tujuh\n8 - dua = enam", "10 - tiga|tujuh|8 - dua|enam"),
        ("1- 1 = 0\n5- 2 = 3", "1- 1|0|5- 2|3"),
        ("- 3 + 1 = -2\n- 5 + 1 = -4\n2 + 2 = 4", "- 3 + 1|-2|- 5 + 1|-4|2 + 2|4"),
        ("10 Soal\n- 2 + 3 = 5\n- 4 + 4 = 8", "2 + 3|5|4 + 4|8"),
        ("-an\n-kan", "-an|-an|-kan|-kan"),
        ("I\tsatu\nII\tdua", "I|satu|II|dua"),
        ("a.n. = atas nama\nb.d. = bidang", "a.n.|atas nama|b.d.|bidang"),
        ("1-قط\n2-كلب", "قط|قط|كلب|كلب"),
        ("Garam\tNaCl\nAir\tH2O\nOksigen\tO2", "Garam|NaCl|Air|H2O|Oksigen|O2"),
        ("Baku\tTidak Baku\nApotek\tApotik\nIzin\tIjin", "Apotek|Apotik|Izin|Ijin"),
        (
            "ikan, fish\nkupu - kupu, moth\nlaba - laba, spider",
            "ikan|fish|kupu - kupu|moth|laba - laba|spider",
        ),
        ("radio - radio\nhotel - hotel", "radio|radio|hotel|hotel"),
        ("big: besar; luas\nsmall: kecil; mini\nhot: panas", "big|besar; luas|small|kecil; mini|hot|panas"),
        ("besar: big; large\nkecil: small; little", "besar|big; large|kecil|small; little"),
        ("1945 - 1967; Soekarno\n1967 - 1998; Soeharto", "1945 - 1967|Soekarno|1967 - 1998|Soeharto"),
        ("1 / 2\n3 / 4", "1 / 2|1 / 2|3 / 4|3 / 4"),
        ("🐱 kucing\n👩‍🏫 guru", "🐱|kucing|👩‍🏫|guru"),
        ("kucing 🐱\nguru 👩‍🏫", "kucing|🐱|guru|👩‍🏫"),
        ("Hewan,Kaki\nayam,2\nsapi,4", "ayam|2|sapi|4"),
    ],
)
def test_signs_and_numbers_that_belong_to_a_side_stay_there(text, expected):
    assert [side for pair in pairs(text) for side in pair] == expected.split("|")


@pytest.mark.parametrize(
    ("top", "pattern", "title", "left_out"),
    [
        ("Bahasa Indonesia;B. Inggris", "{0};{1}", "", ["header"]),
        ("الكلمة\tالمعنى", "{0}\t{1}", "", ["header"]),
        ("No.,Hewan,Animal", "{n},{0},{1}", "", ["header"]),
        ("Hewan - Animal", "{n}. {0} - {1}", "", ["header"]),
        ("Kosakata: Hewan", "{0} = {1}", "Kosakata: Hewan", ["title"]),
        ("*Hewan*", "{n}) {0} = {1}", "Hewan", ["title"]),
        ("Daftar Kata\t", "{0}\t{1}", "Daftar Kata", ["title"]),
        ("daftar kata;", "{0};{1}", "daftar kata", ["title"]),
        ("hewan\n", "{0} = {1}", "hewan", ["title"]),
        ("hewan", "{n}. {0} = {1}", "hewan", ["title"]),
        ("Hewan:", "{0}: {1}", "Hewan", ["title"]),
        ("Hewan;;\n;;\nNo;Kata;Arti", "{n};{0};{1}", "Hewan", ["title", "header"]),
        ("Hewan\nKelas:,3A\nNo,Kata,Arti", "{n},{0},{1}", "Hewan", ["title", "heading", "header"]),
        ("Hewan\nKelas 3\n", "{0} = {1}", "Hewan", ["title", "heading"]),
        ("# Hewan\n# Oleh: Guru\nKata,Arti", "{0},{1}", "Hewan", ["title", "heading", "header"]),
        ("# Hewan\n# Oleh: Guru", "{0}\t{1}", "Hewan", ["title", "heading"]),
        ("sep=;\nword;meaning", "{0};{1}", "", ["no_words", "header"]),
        ("| Kata | Arti |\n|---|---|", "| {0} | {1} |", "", ["header", "no_words"]),
    ],
)
def test_titles_and_headers_are_left_out_and_named(top, pattern, title, left_out):
    reading = read_list(f"{top}\n{lines(pattern)}")
    assert reading.deck == Deck(title, ANIMALS)
    assert [remark.cause for remark in reading.omissions] == left_out


def test_a_typed_title_wins_over_the_lists():
    reading = read_list("Hewan\n" + lines("{0} = {1}"), " Kelas  3 ")
    assert (reading.deck.title, causes(reading.omissions)) == ("Kelas 3", [("heading", 1)])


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


@pytest.mark.parametrize(
    ("text", "guess", "choices", "first"),
    [
        ("Hewan,Animal\nkucing,cat\nikan,fish", "maybe_header", {"first": "drop"}, ("kucing", "cat")),
        ("soal = answer\nkucing = cat\nikan = fish", "header", {"first": "keep"}, ("soal", "answer")),
        ("1\tapel\n2\tjeruk", "number_sides", {"numbers": "drop"}, ("apel", "apel")),
        ("1 apel = apple\n2 ikan = fish", "numbers_kept", {"numbers": "drop"}, ("apel", "apple")),
        ("1.\tsatu\n2.\tdua", "numbers_dropped", {"numbers": "keep"}, ("1.", "satu")),
        ("1;satu;one\n2;dua;two", "numbers_dropped", {"columns": "1-3"}, ("1", "one")),
        ("a;b;c\nd;e;f", "which_columns", {"columns": "2-3"}, ("b", "c")),
        ("a,b,\nc,d,note\ne,f,", "many_sides", {"columns": "1-2"}, ("a", "b")),
        ("1,5\n2,7", "decimals_or_pairs", {"separator": "comma"}, ("1", "5")),
        ("1,5\n2,7", "decimals_or_pairs", {"separator": "none"}, ("1,5", "1,5")),
        ("kucing-cat\nikan-fish", "rival_separator", {"separator": "dash"}, ("kucing", "cat")),
        ("angka = nama lain\n1 = one\n2 = two", "maybe_header", {"first": "drop"}, ("1", "one")),
        (
            "Organ\tFungsi\nJantung\tPompa\nHati\tSaring",
            "check_header",
            {"first": "drop"},
            ("Jantung", "Pompa"),
        ),
        ("Tokoh,Asal\nKartini,Jepara\nHatta,Agam", "check_header", {"first": "drop"}, ("Kartini", "Jepara")),
        ("العضو\tالوظيفة\nقلب\tضخ\nرئة\tتنفس", "check_header", {"first": "drop"}, ("قلب", "ضخ")),
        ("Tema: Hewan\nKucing: Cat\nAnjing: Dog", "maybe_header", {"first": "drop"}, ("Kucing", "Cat")),
        ("-cat = kucing\n-dog = anjing", "hyphens_kept", {"numbers": "drop"}, ("cat", "kucing")),
        ("-ology = ilmu\n-phobia = takut", "bullets_dropped", {"numbers": "keep"}, ("-ology", "ilmu")),
        ("apel (merah)\npisang (kuning)", "maybe_whole", {"separator": "none"}, ("apel (merah)",) * 2),
        ("kucing/cat\nikan/fish", "rival_separator", {"separator": "other"}, ("kucing", "cat")),
        ('"kucing,cat"\n"ikan,fish"', "rival_separator", {"separator": "comma"}, ("kucing", "cat")),
        ("I\tkucing = cat\nII\tikan = fish", "rival_separator", {"separator": "equals"}, ("I kucing", "cat")),
        ("a - b: c\nd - e: f", "rival_separator", {"separator": "colon"}, ("a - b", "c")),
    ],
)
def test_every_guess_is_shown_and_can_be_overruled(text, guess, choices, first):
    assert guess in [remark.cause for remark in read_list(text).remarks]
    assert pairs(text, **choices)[0] == first


def test_one_space_splits_only_when_chosen():
    text = "kucing cat\nikan fish"
    assert pairs(text)[0] == ("kucing cat", "kucing cat")
    assert pairs(text, separator="space") == (("kucing", "cat"), ("ikan", "fish"))


PIECES = [
    *"ab12 ,;:=-|*_.\"'“”()?#•◆①/🐱٣\t\n",
    " = ",
    " - ",
    "1. ",
    "kata",
    "arti",
    "No",
    "sep=",
    "---",
    "\u200d",
]


def noise(chance, most):
    return "".join(chance.choices(PIECES, k=chance.randint(1, most)))


def test_no_line_with_a_word_vanishes_without_a_remark():
    chance = random.Random(2)
    for _ in range(1500):
        sign = chance.choice(SIGNS)
        text = "\n".join(noise(chance, 3) + sign + noise(chance, 3) for _ in range(chance.randint(1, 5)))
        choices = Choices(
            first=chance.choice(["auto", "keep", "drop"]), numbers=chance.choice(["auto", "drop"])
        )
        reading = read_list(text, "", choices)
        assert bool(reading.deck) != bool(reading.faults), text
        if reading.deck and reading.separator != "lines" and not re.search('"[^"]*\n[^"]*"', text):
            named = {item.line for item in (*reading.entries, *reading.omissions)}
            assert {
                n for n, line in enumerate(text.split("\n"), 1) if any(map(str.isalnum, line))
            } <= named, text


def test_any_deck_comes_back_from_the_editor_unchanged():
    chance, tried = random.Random(3), 0
    while tried < 500:
        sides = [tidy(noise(chance, 4)) for _ in range(6)]
        deck = Deck("", tuple(zip(sides[:3], chance.choice([sides[:3], sides[3:]]), strict=True)))
        try:
            encode(deck)
        except DeckError:
            continue
        text, choices = write_list(deck)
        assert read_list(text, "", choices).deck == deck, text
        tried += 1
    total = Deck("", (("Buah", "Jumlah"), ("apel", "3"), ("jeruk", "4"), ("Total", "7")))
    text, choices = write_list(total)
    assert (read_list(text, "", choices).deck, '"' in text) == (total, False)
    assert write_list(Deck("", ANIMALS)) == (lines("{0} = {1}"), Choices())


@pytest.mark.parametrize(
    "piece", [*' \t,"“*-=1(•🐱', " (a", "ab - ", '"",', ' "a', " *a", "\t ", "- ", "1,", "a=", "---\n"]
)
def test_a_full_file_of_one_sign_is_refused(piece):
    """A pattern that backtracks would hang here."""
    assert read_list("x" + piece * (MAX_BYTES // len(piece)) + "y").deck is None
