"""The names of columns that the reader knows."""

import re
import unicodedata

from ..engine.caching import cached_briefly

# What teachers write above a column. Synonyms stand together, so "kata = word" is a real pair.
LANGUAGES = {
    "id": "indonesia indonesian indo id إندونيسي إندونيسية",
    "en": "inggris english en eng إنجليزي إنجليزية انجليزي انجليزية",
    "ar": "arab arabic ar عربي عربية",
    "jv": "jawa javanese jv",
    "su": "sunda sundanese",
    "ja": "jepang japanese",
    "zh": "mandarin chinese",
    "ko": "korea korean",
    "fr": "prancis perancis french français فرنسية",
    "de": "jerman german deutsch",
    "es": "spanyol spanish español",
}
_OTHERS = """
    ngoko; krama kromo; kata word words perkataan tembung كلمة كلمات; kosakata vocabulary vocab expression
    mufradat mufrodat مفردات; arti artinya makna meaning meanings teges tegese معنى; terjemahan terjemah
    translation ترجمة; soal pertanyaan question pitakon سؤال; jawaban jawab answer wangsulan جواب إجابة;
    hasil result ناتج; istilah term مصطلح; definisi pengertian definition تعريف; sinonim synonym مرادف;
    antonim lawan antonym opposite ضد; negara country دولة; ibukota capital عاصمة; provinsi province;
    angka bilangan number عدد; nama name jeneng اسم; gambar picture emoji صورة; lambang simbol symbol رمز;
    unsur element; senyawa compound; rumus formula; harga price; baku; tidakbaku; pecahan fraction;
    desimal decimal; pasangan pair partner match; keterangan catatan note notes ملاحظات; front; back;
    left; right; contoh example examples tuladha مثال; singkatan abbreviation akronim; kepanjangan; fungsi
    function; kalimat sentence phrase frasa ukara جملة; verb verba; noun; adjective; past; v1; v2; v3;
    singular tunggal مفرد; plural jamak جمع; slang alay informal; formal; source; target; kanji hanzi;
    kana hiragana katakana; romaji pinyin latin transliterasi transliteration; jenis type pos category
    kategori kelas class level tags tag; pronunciation pelafalan ipa phonetic reading bacaan; deskripsi
    description penjelasan; frequency frekuensi count
"""
_MEANINGS = {word: words.split()[0] for words in _OTHERS.split(";") for word in words.split()} | {
    word: tag for tag, words in LANGUAGES.items() for word in words.split()
}
_FILLER = re.compile(r"\b(?:bahasa|basa|bhs|b\.|اللغة|ال)|\(.{0,30}\)|[\W_]")
_NUMBERED = re.compile(r"(?:sisi|side|kolom|column|col|kartu|card|kata|word)[12ab]")
_ANSWERS = ("arti", "terjemahan", "jawaban", "definisi", "kata", "kosakata", "istilah", "soal", *LANGUAGES)
_KINDS_OF_TEXT = {"kata", "kosakata", "istilah", "arti", "terjemahan", "definisi", "sinonim", "singkatan"}
_EXTRAS = ("keterangan", "contoh", "jenis", "pronunciation", "frequency", "gambar")
_ONE = re.compile(
    r"satu|one|siji|se?tunggal|hiji|واحد|wahid\w*|ichi|いち|一"
    r"|y[iī]|hana|하나|일|un[eo]?|eins|first|pertama|kesatu|kapisan|(?:ال)?أول"
)


def meaning_of(cell: str) -> str:
    """Returns what a column of this name holds, or nothing if it is no name.

    A name may have several words: "Kata Arab".
    """
    return _meaning_of(cell[:100].casefold())


@cached_briefly(512)
def _meaning_of(name: str) -> str:
    """Remembers its answers, because each option looks for a header in the same first lines."""
    word = _FILLER.sub("", name)
    if _NUMBERED.fullmatch(word):
        return word
    if word in _MEANINGS:
        return _MEANINGS[word]
    parts = [_FILLER.sub("", part) for part in re.split(r"[\s_/-]+", name)]
    meanings = [_MEANINGS.get(part, "") for part in parts if part]
    return " ".join(meanings) if all(meanings) else ""


def kinds_of_text_named(cell: str) -> set[str]:
    """Returns what any word of the cell says about a column's text, such as "istilah" in "istilah asing".

    Names such as "kelas" and "gambar" do not count, since they are everyday words on cards too.
    """
    return {_MEANINGS.get(word, "") for word in cell.casefold().split()} & _KINDS_OF_TEXT


def worth_as_a_side(name: str) -> float:
    """Tells by its name whether a column is likelier than others to go on the cards, or less likely."""
    meanings = meaning_of(name).split()
    if any(meaning in _EXTRAS for meaning in meanings):
        return -0.5
    if any(meaning in _ANSWERS for meaning in meanings):
        return 0.3
    return 0


def is_word_for_one(side: str) -> bool:
    """Tells whether a list that starts with this side teaches the numbers."""
    bare = "".join(sign for sign in side.casefold() if not unicodedata.combining(sign))
    return any(map(_ONE.fullmatch, re.findall(r"\w+", bare)[:3]))


def language_named(cell: str) -> str:
    """The tag of the language in a name such as "Kata (Inggris)"."""
    meanings = map(meaning_of, re.findall(r"\w+", cell[:100]))
    return next((meaning for meaning in meanings if meaning in LANGUAGES), "")


def names_numbers(cell: str) -> bool:
    return cell.casefold().rstrip(".") in ("no", "nr", "#", "م", "ت", "№")
