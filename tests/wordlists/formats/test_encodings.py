import pytest

from pairs_site.wordlists.files import read_file

WORDS = [
    ("cp1252", "café élève été garçon forêt sœur Noël créée"),
    ("cp1252", "Mädchen Größe Tür Füße Äpfel Öl süß ÜBUNG"),
    ("cp1252", "2×3 12÷4 1½ 90° m² µm Jum’at “kata”"),
    ("cp1256", "قطة كلب ماء أم أب كِتَابٌ مدرسة باب"),
    ("cp932", "学校 友達 水 先生 バナナ 赤い 食べる 飲む"),
    ("gbk", "狗 你好 谢谢 老师 苹果 香蕉 红色 眼睛"),
    ("euc-kr", "고양이 물고기 선생님 사과 바나나 하나 학교 친구"),
    ("big5", "貓 你好 謝謝 老師 蘋果 香蕉 紅色 媽媽"),
]


@pytest.mark.parametrize(("encoding", "words"), WORDS)
def test_each_documented_encoding_is_read_and_named(encoding, words):
    text = "\r\n".join(f"{word},arti" for word in words.split())
    contents = read_file(text.encode(encoding))
    assert contents.text == text == text.encode(encoding).decode(contents.encoding)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
@pytest.mark.parametrize(
    "text", ["kuda,horse\nsapi,cow", "café – kopi\r\n“élève” – murid", "قطة;هرة\r\nكبير;صغير"]
)
def test_unicode_is_no_guess_with_or_without_its_mark(text, encoding):
    assert read_file(text.encode(encoding))[:2] == (text, "")


@pytest.mark.parametrize("separator", ";,\t")
@pytest.mark.parametrize("sign", [" × ", "×", " ÷ ", "÷"])
@pytest.mark.parametrize("rows", [2, 4, 100])
def test_a_table_of_arithmetic_as_excel_saves_it_keeps_its_signs(separator, sign, rows):
    text = "".join(f"{number}{sign}1{separator}{number}\r\n" for number in range(2, rows + 2))
    assert read_file(text.encode("cp1252")).text == text


def test_cyrillic_is_read_from_unicode():
    text = "кошка,kucing\r\nсобака,anjing"
    assert read_file(text.encode("utf-8-sig")).text == text
