"""A teacher's own deck, and the code that carries it in a link.

A version 1 code is "1", then base 62 of: a packing byte, the body, and a CRC-32 of those two.
The body is UTF-8: the title, then a line for each pair, with a tab between sides that differ.
Version 2 is for a deck that names its languages: a first line has their two tags, with a tab between.
The code is unsigned, so that it outlives the secret; `decode` therefore trusts nothing in it.
"""

import hashlib
import math
import re
import string
import unicodedata
import zlib
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

MIN_PAIRS = 2
MAX_PAIRS = 100
MAX_SIDE = 120
MAX_TITLE = 60
MAX_UNCOMPOSED = 4 * max(MAX_SIDE, MAX_TITLE)  # no letter is composed of more than four
MAX_LINK = 7400  # leaves about 750 bytes of nginx's 8 KB request line for the path and settings

LANGUAGE_TAG = re.compile(r"[a-z]{2,3}(?:-[A-Za-z0-9]{2,8}){0,2}")

_PLAIN, _DEFLATED = b"\0", b"\1"
_MAX_BODY = 44 + 4 * MAX_TITLE + MAX_PAIRS * 2 * (4 * MAX_SIDE + 1)

# Not base64url: chat apps read "_" as markup and drop a final "-".
_DIGITS = string.digits + string.ascii_uppercase + string.ascii_lowercase
_DIGIT_VALUES = {digit: value for value, digit in enumerate(_DIGITS)}
_BLOCK_BYTES = 32  # blocks keep the conversion linear
_BLOCK_WIDTHS = [math.ceil(size * 8 / math.log2(62)) for size in range(_BLOCK_BYTES + 1)]

# Soft hyphens, zero-width spaces and direction marks. Joiners stay: emoji and Persian need them.
INVISIBLE = re.compile("[\xad\u061c\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]")
_RUN_OF_MARKS = re.compile(rf"(?<![^\w ])[^\w ]{{{MAX_SIDE + 4}}}")
BLANKS = " \t\u200c\u200d"  # these mean nothing at the ends of a side
CONTROL_CHARACTER = re.compile("[\0-\x1f\x7f-\x9f\ud800-\udfff]")


class DeckCause(StrEnum):
    DAMAGED = "damaged"
    UNKNOWN_VERSION = "unknown_version"
    LINK_TOO_LONG = "link_too_long"
    UNPACKS_TOO_LARGE = "unpacks_too_large"
    TOO_FEW_PAIRS = "too_few_pairs"
    TOO_MANY_PAIRS = "too_many_pairs"
    TITLE_TOO_LONG = "title_too_long"
    SIDE_TOO_LONG = "side_too_long"
    EMPTY_SIDE = "empty_side"
    BAD_CHARACTER = "bad_character"
    DUPLICATE_PAIR = "duplicate_pair"
    ONE_FAMILY = "one_family"


class DeckError(ValueError):
    def __init__(self, cause: DeckCause) -> None:
        super().__init__(cause)
        self.cause = cause


@dataclass(frozen=True)
class Deck:
    title: str
    pairs: tuple[tuple[str, str], ...]
    languages: tuple[str, str] = ("", "")  # of each side; empty for the page's

    @cached_property
    def digest(self) -> bytes:
        """Identifies the pairs and their order, whatever the title or the compression."""
        return hashlib.blake2b(_pair_lines(self).encode(), digest_size=8).digest()

    @cached_property
    def families(self) -> tuple[tuple[int, ...], ...]:
        """The pairs' positions. Those that share a side, even by way of another pair, are one family."""
        heads: dict[str, str] = {}  # each word leads to another of its family, and the last to itself

        def head(side: str) -> str:
            word = word_key(side)
            while heads.setdefault(word, word) != word:
                word = heads[word]
            return word

        for first, second in self.pairs:
            heads[head(second)] = head(first)
        families: dict[str, list[int]] = {}
        for position, (first, _) in enumerate(self.pairs):
            families.setdefault(head(first), []).append(position)
        return tuple(map(tuple, families.values()))


def tidy(text: str) -> str:
    """The only form a side or title may take: composed, single-spaced, with nothing invisible."""
    if text.isascii():  # Most cells of a long list are, and have nothing to compose or to hide.
        return " ".join(text.split())
    spaced = " ".join(INVISIBLE.sub("", text).split()).strip(BLANKS)
    # Composing takes quadratic time in a run of marks, and could not make this one short enough.
    hopeless = len(spaced) > MAX_UNCOMPOSED or _RUN_OF_MARKS.search(spaced)
    return spaced if hopeless else unicodedata.normalize("NFC", spaced)


def word_key(side: str) -> str:
    """Equal for sides that a player takes for one word. Case counts in letters and symbols (A a, CO Co)."""
    bare = side.replace("\ufe0f", "")
    return bare.casefold() if len(bare) > 2 else bare


def encode(deck: Deck) -> str:
    _check(deck)
    version, tags = ("2", "\t".join(deck.languages) + "\n") if any(deck.languages) else ("1", "")
    body = f"{tags}{deck.title}\n{_pair_lines(deck)}".encode()
    deflated = zlib.compress(body, 9, wbits=-zlib.MAX_WBITS)
    packed = min(_PLAIN + body, _DEFLATED + deflated, key=len)
    code = version + to_base62(packed + crc32(packed))
    if len(code) > MAX_LINK:
        raise DeckError(DeckCause.LINK_TOO_LONG)
    return code


def decode(code: str) -> Deck:
    if len(code) > MAX_LINK:
        raise DeckError(DeckCause.LINK_TOO_LONG)
    if not (code.isascii() and code.isalnum()):
        raise DeckError(DeckCause.DAMAGED)
    if code[0] not in "12":
        raise DeckError(DeckCause.UNKNOWN_VERSION)
    try:
        body = _unpack(_from_base62(code[1:])).decode()
    except (UnicodeDecodeError, zlib.error) as error:
        raise DeckError(DeckCause.DAMAGED) from error
    tags, _, body = body.partition("\n") if code[0] == "2" else ("", "", body)
    title, *lines = body.split("\n")
    rows = (line.split("\t", 1) for line in lines)
    deck = Deck(title, tuple((sides[0], sides[-1]) for sides in rows), tags.partition("\t")[::2])
    _check(deck)
    return deck


def _check(deck: Deck) -> None:
    if len(deck.pairs) < MIN_PAIRS:
        raise DeckError(DeckCause.TOO_FEW_PAIRS)
    if len(deck.pairs) > MAX_PAIRS:
        raise DeckError(DeckCause.TOO_MANY_PAIRS)
    if not all(map(LANGUAGE_TAG.fullmatch, filter(None, deck.languages))):
        raise DeckError(DeckCause.DAMAGED)
    _check_text(deck.title, MAX_TITLE, DeckCause.TITLE_TOO_LONG)
    for pair in deck.pairs:
        for side in pair:
            if not side:
                raise DeckError(DeckCause.EMPTY_SIDE)
            _check_text(side, MAX_SIDE, DeckCause.SIDE_TOO_LONG)
    if len({frozenset(map(word_key, pair)) for pair in deck.pairs}) < len(deck.pairs):
        raise DeckError(DeckCause.DUPLICATE_PAIR)
    if len(deck.families) < MIN_PAIRS:  # a board takes one pair from each
        raise DeckError(DeckCause.ONE_FAMILY)


def _check_text(text: str, limit: int, too_long: DeckCause) -> None:
    if len(text) > limit:
        raise DeckError(too_long)
    if CONTROL_CHARACTER.search(text) or text != tidy(text):
        raise DeckError(DeckCause.BAD_CHARACTER)


def _pair_lines(deck: Deck) -> str:
    return "\n".join(left if left == right else f"{left}\t{right}" for left, right in deck.pairs)


def crc32(packed: bytes) -> bytes:
    return zlib.crc32(packed).to_bytes(4)


def _unpack(data: bytes) -> bytes:
    packed, checksum = data[:-4], data[-4:]
    packing, body = packed[:1], packed[1:]
    if checksum != crc32(packed) or packing not in (_PLAIN, _DEFLATED):
        raise DeckError(DeckCause.DAMAGED)
    if packing == _PLAIN:
        return body
    inflater = zlib.decompressobj(-zlib.MAX_WBITS)
    body = inflater.decompress(body, _MAX_BODY + 1)
    if len(body) > _MAX_BODY:
        raise DeckError(DeckCause.UNPACKS_TOO_LARGE)
    if not inflater.eof or inflater.unused_data:
        raise DeckError(DeckCause.DAMAGED)
    return body


def to_base62(data: bytes) -> str:
    digits = []
    for start in range(0, len(data), _BLOCK_BYTES):
        block = data[start : start + _BLOCK_BYTES]
        number = int.from_bytes(block)
        for _ in range(_BLOCK_WIDTHS[len(block)]):
            number, value = divmod(number, 62)
            digits.append(_DIGITS[value])
    return "".join(digits)


def _from_base62(digits: str) -> bytes:
    data = bytearray()
    for start in range(0, len(digits), _BLOCK_WIDTHS[-1]):
        block = digits[start : start + _BLOCK_WIDTHS[-1]]
        number = 0
        for digit in reversed(block):
            number = number * 62 + _DIGIT_VALUES[digit]
        try:
            data += number.to_bytes(_BLOCK_WIDTHS.index(len(block)))
        except (ValueError, OverflowError) as error:
            raise DeckError(DeckCause.DAMAGED) from error
    return bytes(data)
