import random

import pytest

from pairs_site.wordlists.files import ENCODINGS, Contents, read_file

WORDS = [
    ("Windows-1252", "café élève été garçon forêt sœur Noël créée"),
    ("Windows-1252", "Mädchen Größe Tür Füße Äpfel Öl süß ÜBUNG"),
    ("Windows-1252", "niño ¿qué? ¡hola! él ação maçã AÇÃO água"),
    ("Windows-1252", "2×3 12÷4 1½ 90° m² µm Jum’at “kata”"),
    ("Windows-1256", "قطة كلب ماء أم أب كِتَابٌ مدرسة باب"),
    ("Shift_JIS", "ねこ いぬ 水 先生 バナナ 赤い 食べる あ"),
    ("GBK", "狗 你好 谢谢 老师 苹果 香蕉 红色 眼睛"),
    ("EUC-KR", "고양이 물고기 선생님 사과 바나나 하나 학교 친구"),
    ("Big5", "貓 你好 謝謝 老師 蘋果 香蕉 紅色 媽媽"),
    ("Windows-1251", "кошка собака птица вода Москва книга дом стол"),
]


def listed(words):
    return "\n".join(f"{word},arti" for word in words)


@pytest.mark.parametrize(("encoding", "words"), WORDS)
def test_five_words_are_enough_and_with_two_the_right_reading_is_on_offer(encoding, words):
    rng = random.Random(1)
    for _ in range(10):
        text = listed(rng.sample(words.split(), 5))
        assert read_file(text.encode(encoding))[:2] == (text, encoding)
        text = listed(rng.sample(words.split(), 2))
        guess = read_file(text.encode(encoding))
        assert guess.text == text or encoding in guess.other_encodings


def test_a_plain_case_has_no_rivals_and_a_doubtful_one_has():
    assert read_file(listed(["ねこ", "いぬ", "とり"]).encode("sjis")).other_encodings == ()
    guess = read_file(listed(["朋友"]).encode("gbk"))
    assert {"GBK", "Windows-1256"} <= {guess.encoding, *guess.other_encodings} <= ENCODINGS.keys()


def test_a_choice_replaces_only_a_guess():
    text = listed(["朋友"])
    assert read_file(text.encode("gbk"), encoding="GBK") == Contents(text)
    assert read_file(text.encode(), encoding="Big5") == Contents(text)
    assert read_file("café".encode("cp1252"), encoding="rot13").encoding == "Windows-1252"


def test_a_word_that_is_utf8_by_chance_is_told_from_one_that_is_meant():
    chinese, unicode = listed(["猫", "老师", "苹果", "香蕉"]), "\n" + listed(["café", "ねこ"])
    assert read_file(chinese.encode("gbk") + unicode.encode()).text == chinese + unicode
