"""Decks that are hard to fit, and a check of every text of a theme or deck on the cards of a real page."""

from pathlib import Path

from pairs_site.decks.link import Deck
from tests.support.kits import cards_of

_CHECK = Path(__file__).with_suffix(".js").read_text(encoding="utf-8")

_DEFINITIONS = (
    (
        "fotosintesis",
        "Proses tumbuhan hijau membuat makanannya sendiri dari air dan karbon dioksida dengan bantuan "
        "energi dari cahaya matahari",
    ),
    (
        "musyawarah",
        "Pembahasan bersama untuk mencapai keputusan atas penyelesaian masalah dengan mengutamakan "
        "kepentingan seluruh masyarakat",
    ),
    ("evaporasi", "Perubahan air menjadi uap karena panas"),
    ("herbivora", "Hewan pemakan tumbuhan"),
    ("gravitasi", "Gaya tarik bumi yang membuat semua benda jatuh ke bawah, dan menahan bulan pada orbitnya"),
    ("erosi", "Pengikisan tanah oleh air atau angin"),
)
_LONG_WORDS = (
    ("mempertanggungjawabkan", "to account for"),
    ("ketidakberkesinambungan", "discontinuity"),
    ("KEANEKARAGAMAN", "WWW MMM"),
    ("bermegah-megahan", "kupu-kupu"),
    ("penghapus", "I l 1"),
    ("pneumonoultramicroscopicsilicovolcanoconiosis", "penyakit paru-paru"),
)
_ARABIC = (
    ("مُسْتَشْفَى", "rumah sakit"),
    ("بِسْمِ اللَّهِ الرَّحْمَٰنِ الرَّحِيمِ", "Dengan nama Allah"),
    ("الْحَمْدُ لِلَّهِ رَبِّ الْعَالَمِينَ الرَّحْمَٰنِ الرَّحِيمِ مَالِكِ يَوْمِ الدِّينِ", "Segala puji"),
    ("طلب العلم فريضة على كل مسلم", "Menuntut ilmu"),
    ("جِ", "ji"),
    ("فَأَسْقَيْنَاكُمُوهُ", "Kami beri minum"),
)
_JAVANESE = (
    ("ꦏꦸꦕꦶꦁ", "kucing"),
    ("ꦱꦸꦒꦼꦁ ꦲꦺꦚ꧀ꦗꦶꦁ", "sugeng enjing"),
    ("ꦩꦠꦸꦂ ꦤꦸꦮꦸꦤ꧀ ꦱꦔꦼꦠ꧀", "matur nuwun sanget"),
    ("ꦥꦼꦂꦥꦸꦱ꧀ꦠꦏꦄꦤ꧀", "perpustakaan"),
    ("ꦏꦿꦠꦺꦴꦤ꧀", "kraton"),
    ("ꦲꦏ꧀ꦱꦫ", "aksara"),
)
_OTHER_SCRIPTS = (
    ("図書館で本を読みます。", "membaca di perpustakaan"),
    ("достопримечательность", "tempat wisata"),
    ("👨‍👩‍👧‍👦", "keluarga"),
    ("🍎🍎🍎 + 🍎🍎", "lima apel"),
    ("1.000.000 − 1", "999.999"),
    ("H₂SO₄", "asam sulfat"),
)
_SHORT_PAIRS = tuple((f"kata {number}", f"arti {number}") for number in range(12))

# The short pairs fill the larger boards.
HARD_DECKS = {
    name: Deck("", pairs + _SHORT_PAIRS)
    for name, pairs in {
        "definitions": _DEFINITIONS,
        "long-words": _LONG_WORDS,
        "arabic-script": _ARABIC,
        "javanese-script": _JAVANESE,
        "other-scripts": _OTHER_SCRIPTS,
    }.items()
}


def written_faces(theme, deck=None, lang="id"):
    """Returns the markup of the first sides that have text on them, and that of the second sides."""
    pairs = [pair["sides"] for family in cards_of(theme, deck, lang)["families"] for pair in family]
    return [[sides[half]["face"] for sides in pairs if "<b " in sides[half]["face"]] for half in (0, -1)]


def text_faults(page, faces):
    """Returns each fault with its word: split, clipped, small, or too long for its card even at 12 px."""
    return [tuple(fault) for fault in page.evaluate(_CHECK, faces)]
