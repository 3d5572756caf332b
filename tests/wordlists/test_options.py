"""The readings that are offered when the reader is not sure."""

import pytest

from pairs_site.wordlists.reader import read_list
from pairs_site.wordlists.reading import Choices
from tests.support.lists import ticked


@pytest.mark.parametrize("text", ["kucing;cat;قطة\nanjing;dog;كلب", "1,5\n2,7"])
def test_an_options_key_gives_the_pairs_that_it_showed(text):
    asked = read_list(text)
    assert not asked.sure
    assert 2 <= len(asked.options) <= 3
    for option in asked.options:
        chosen = read_list(text, Choices.from_key(option.key))
        assert (chosen.sure, ticked(chosen)) == (True, option.pairs)


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("kucing-cat\nikan-fish\nsapi-cow", ("kucing", "cat")),
        ("kucing cat\nikan fish\nsapi cow", ("kucing", "cat")),
        ("1\tapel\n2\tjeruk\n3\tmangga", ("apel", "apel")),
        ("1 apel = apple\n2 ikan = fish\n3 sapi = cow", ("apel", "apple")),
        (
            "andal\ndapat dipercaya oleh orang lain\natlet\norang yang ikut lomba olahraga",
            ("andal", "dapat dipercaya oleh orang lain"),
        ),
        ("-cat = kucing\n-dog = anjing", ("cat", "kucing")),
        (
            "Kata,Jenis,Contoh,Arti\nlari,v,Aku lari.,run\nbuku,n,Ini buku.,book\nair,n,Ada air.,water",
            ("lari", "run"),
        ),
    ],
)
def test_the_right_reading_of_a_doubtful_list_is_one_tap_away(text, wanted):
    asked = read_list(text)
    assert asked.rows == []
    assert wanted in [option.pairs[0] for option in asked.options]


@pytest.mark.parametrize(
    "text",
    [
        "Pada suatu hari, kancil pergi.\nDi sana, ia bertemu buaya.\nKarena lapar, buaya itu mendekat.",
        "Rapat dimulai pukul delapan.\nSemua guru hadir di aula.\nRapat ditutup dengan doa bersama.",
        "Hari : Senin\nTanggal : 4 Januari\nTempat : Aula\nAcara : Rapat wali murid",
        '{\n"name": "pairs",\n"main": "index.js",\n"licence": "MIT"\n}',
        "first_name = input()\nlast_name = input()\nfull_name = first_name + last_name",
    ],
    ids=["story", "minutes", "invitation", "settings", "program"],
)
def test_a_document_that_is_no_list_has_no_ticked_row(text):
    assert ticked(read_list(text)) == ()


@pytest.mark.parametrize(
    "text",
    [
        "1 = satu\n2 = dua\n3 = tiga\n4 = empat",
        "\n".join(f"{a} + {b} = {a + b}" for a in range(1, 6) for b in range(1, 6)),
        "Apa kabar? = How are you?\nAku suka nasi, bukan roti. = I like rice, not bread.",
        "kucing\nburung hantu\nkupu-kupu\nsapi",
        "evaporasi: air berubah menjadi uap karena panas\nkondensasi: uap berubah menjadi titik air",
    ],
    ids=["numbers", "sums", "sentences", "single words", "definitions"],
)
def test_a_clean_list_is_not_asked_about(text):
    assert len(ticked(read_list(text))) == len(text.splitlines())


@pytest.mark.parametrize(
    "text",
    [
        "Ani: Selamat pagi\nBudi: Pagi juga\nAni: Mau ke mana?",
        "Ani: Selamat pagi\nBudi: Pagi juga\nAni: Apa kabar?\nBudi: Baik, terima kasih",
        "A: How are you?\nB: I am fine.\nA: Where do you live?\nB: In Bandung.\nA: Nice.",
        "Guru - Siapa yang piket?\nDina - Saya.\nRudi - Saya juga.\nGuru - Hapus papan tulis.\nDina - Baik.",
        "أحمد: السلام عليكم\nخالد: وعليكم السلام\nأحمد: كيف حالك؟\nخالد: بخير والحمد لله",
    ],
)
def test_a_dialogue_is_asked_about_and_can_still_be_chosen(text):
    asked = read_list(text)
    assert (asked.question, asked.rows) == ("no_list", [])
    assert ticked(read_list(text, Choices.from_key(asked.options[0].key)))


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("bisa: dapat melakukan\nbisa: racun ular\nbulan: satelit bumi\nbulan: tiga puluh hari", 4),
        ("Besar: Big\nKecil: Small\nBesar: Large", 3),
        ("Q: Ibu kota Bali?\nA: Kota Denpasar\nQ: Ibu kota Aceh?\nA: Banda Aceh", 2),
        ("Inggris: good morning\nJawa: sugeng enjing\nInggris: thank you\nJawa: matur nuwun", 2),
    ],
)
def test_a_repeated_word_or_label_is_no_speaker(text, count):
    assert len(ticked(read_list(text))) == count


def test_a_last_question_without_its_answer_shifts_no_pair():
    text = "Tanya: Apa ini?\nJawab: Ini buku.\nTanya: Apa itu?\nJawab: Itu pena.\nTanya: Siapa dia?"
    assert ticked(read_list(text)) == (("Apa ini?", "Ini buku."), ("Apa itu?", "Itu pena."))
