import json
import random
import string
import zlib
from pathlib import Path

import pytest

from pairs_site.decks import link as codec
from pairs_site.decks.link import MAX_LINK, Deck, DeckCause, DeckError, decode, encode
from pairs_site.decks.themes import deck_theme

V1 = json.loads((Path(__file__).parents[1] / "fixtures/deck-v1.json").read_text(encoding="utf-8"))
ANIMALS = Deck("Hewan", (("kucing", "cat"), ("kupu-kupu", "butterfly"), ("🐘", "🐘")))


def refusal(function, argument):
    with pytest.raises(DeckError) as caught:
        function(argument)
    return caught.value.cause


def forged(packed):
    return "1" + codec.to_base62(packed + codec.crc32(packed))


def deflated(body):
    return b"\1" + zlib.compress(body, wbits=-15)


@pytest.mark.parametrize("case", V1, ids=lambda case: case["packing"])
def test_version_1_links_keep_opening(case):
    deck = decode(case["code"])
    assert deck == Deck(case["title"], tuple(map(tuple, case["pairs"])))
    assert deck.digest.hex() == case["digest"]


def test_version_2_links_keep_opening_and_only_a_deck_with_a_language_gets_one():
    case = json.loads((Path(__file__).parents[1] / "fixtures/deck-v2.json").read_text(encoding="utf-8"))
    deck = decode(case["code"])
    assert deck == Deck(case["title"], tuple(map(tuple, case["pairs"])), tuple(case["languages"]))
    assert (deck.digest, encode(ANIMALS)[0]) == (ANIMALS.digest, "1")
    assert [side.lang for pair in deck_theme(deck).pairs for side in pair.sides] == ["id", "en-GB"] * 2 + [
        "",
        "",
    ]


def test_random_decks_come_back_from_alphanumeric_codes():
    rng = random.Random(1)
    for count in range(2, 101):
        words = ["".join(rng.choices("ab_*~é猫ق🐘", k=rng.randint(1, 9))) + str(n) for n in range(count)]
        deck = Deck(rng.choice(["", "Kelas 3"]), tuple((w, rng.choice([w, f"={w}"])) for w in words))
        code = encode(deck)
        assert set(code) <= set(string.ascii_letters + string.digits)
        assert decode(code) == deck


def test_digest_follows_the_pairs_only():
    assert len(ANIMALS.digest) == 8
    assert ANIMALS.digest == Deck("", ANIMALS.pairs).digest != Deck("Hewan", ANIMALS.pairs[::-1]).digest


@pytest.mark.parametrize("code", [case["code"] for case in V1], ids=lambda code: len(code))
def test_cut_or_altered_codes_are_refused(code):
    for at in range(1, len(code)):
        assert refusal(decode, code[:at]) == DeckCause.DAMAGED
        for other in set("0zé.") - {code[at]}:
            assert refusal(decode, code[:at] + other + code[at + 1 :]) == DeckCause.DAMAGED
    assert refusal(decode, code + "0") == DeckCause.DAMAGED


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("", "damaged"),
        ("3" + encode(ANIMALS)[1:], "unknown_version"),
        ("2" + encode(ANIMALS)[1:], "damaged"),
        ("1" * (MAX_LINK + 1), "link_too_long"),
        (forged(deflated(b"a" * 4_000_000)), "unpacks_too_large"),
        (forged(deflated(b"\na\nb")[:-1]), "damaged"),
        (forged(deflated(b"\na\nb") + b"more"), "damaged"),
        (forged(b"\1\xff\xff"), "damaged"),
        (forged(b"\2\na\nb"), "damaged"),
        (forged(b"\0\na\n\xff"), "damaged"),
        (forged(b"\0\na\nb\tc\td"), "bad_character"),
    ],
    ids=lambda value: value[:17],
)
def test_bad_codes_are_refused(code, cause):
    assert refusal(decode, code) == cause


@pytest.mark.parametrize(
    ("title", "pairs", "cause"),
    [
        ("", [], "too_few_pairs"),
        ("", [(str(n), str(n)) for n in range(100)], "too_many_pairs"),
        ("t" * 61, [("a", "b")], "title_too_long"),
        ("", [("a" * 121, "b")], "side_too_long"),
        ("", [("a", "")], "empty_side"),
        ("\a", [("a", "b")], "bad_character"),
        ("", [("a\0", "b")], "bad_character"),
        ("", [("\u202eab", "b")], "bad_character"),
        ("", [("a ", "b")], "bad_character"),
        ("", [("water", "Air")], "duplicate_pair"),
        ("", [("udara", "air")], "one_family"),
        ("", [("air", "air")], "one_family"),
    ],
)
def test_both_directions_enforce_the_rules(title, pairs, cause):
    deck = Deck(title, (("air", "water"), *pairs))
    assert refusal(encode, deck) == cause
    assert refusal(decode, forged(b"\0" + f"{title}\n{codec._pair_lines(deck)}".encode())) == cause


def test_pairs_that_share_a_side_are_one_family_even_by_way_of_another():
    pairs = (("bisa", "can"), ("ular", "snake"), ("racun", "venom"), ("Bisa", "venom"), ("A", "a"))
    deck = decode(encode(Deck("", pairs)))
    assert deck.pairs == pairs
    assert [[pair.id for pair in family] for family in deck_theme(deck).families] == [
        ["0", "2", "3"],
        ["1"],
        ["4"],
    ]


def test_the_largest_deck_fits_if_it_compresses():
    sides = [chr(0x1F400 + n) * 60 for n in range(200)]
    deck = Deck("🐘" * 60, tuple(zip(sides[::2], sides[1::2], strict=True)))
    assert decode(encode(deck)) == deck


def test_a_deck_too_long_for_a_link_is_refused():
    rng = random.Random(2)
    sides = ["".join(rng.choices(string.ascii_letters, k=60)) for _ in range(200)]
    deck = Deck("", tuple(zip(sides[::2], sides[1::2], strict=True)))
    assert refusal(encode, deck) == DeckCause.LINK_TOO_LONG
