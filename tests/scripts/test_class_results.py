"""Reading pupils' links from a chat, adding them up, and keeping them."""

import csv
import json
import random
from io import StringIO

import pytest

from pairs_site.decks.link import Deck, encode
from pairs_site.games.pairs.result_link import cards_id, write_result
from tests.support import FIXTURES
from tests.support.practice import word_deck
from tests.support.results import ENDED, fragment, message

DECK = word_deck(4)
SIGNS = {"paths": ["hasil-kelas", "class-results"], "nameLabels": ["Nama:", "Name:"]}
SARI = fragment(DECK, "Sari", "0102")
LINKS = json.loads((FIXTURES / "result-link-v1.json").read_text("utf-8"))
STORED = json.loads((FIXTURES / "class-results-v1.json").read_text("utf-8"))


@pytest.fixture
def results(script):
    return lambda name: script(f"site/scripts/practice/results/{name}.js")


def homework(*sent):
    """Each result is a name, its marks and the seconds after the first."""
    listed = [{"name": name, "marks": marks, "at": ENDED + after} for name, marks, after in sent]
    return {"id": "", "cards": None, "results": listed}


def test_links_of_version_1_still_open(results):
    for link in LINKS:
        assert results("link").readResult(link["fragment"]) == link["result"]


def test_the_script_reads_whatever_python_writes(results):
    rng = random.Random(1)
    written = []
    for count in range(2, 101):
        name = "".join(rng.choices("aZ '=<أ🦋", k=rng.randrange(41)))
        marks = "".join(rng.choices("012345", k=count))
        written.append(
            {"cards": rng.randbytes(4).hex(), "at": rng.getrandbits(32), "marks": marks, "name": name}
        )
    text = "\n".join(f"https://a.example/hasil-kelas/#{write_result(**result)}" for result in written)
    assert results("messages").findResults(text, SIGNS) == {"results": written, "damaged": []}


def test_no_changed_or_shortened_link_is_read_as_a_result(results):
    spoiled = set()
    for place, character in enumerate(SARI):
        before, after = SARI[:place], SARI[place + 1 :]
        spoiled |= {before, before + after, before + ("y" if character == "x" else "x") + after}
    text = "\n".join(f"https://a.example/hasil-kelas/#{each}" for each in spoiled)
    found = results("messages").findResults(text, SIGNS)
    assert (found["results"], len(found["damaged"])) == ([], len(spoiled))


@pytest.mark.parametrize(
    "text",
    [
        f"({{site}}/hasil-kelas/#{SARI}).",
        f"*{{site}}/en/class-results/?fbclid=a_b#{SARI}*\u200e",
        f'{{{{"text": "Nama: Sari\\n{{site}}\\/hasil-kelas\\/#{SARI}"}}}}',
        f"https://mail.example/url?q=https%3A%2F%2Fa.example%2Fhasil-kelas%2F%23{SARI}&sa=D",
        f"{{site}}/a-page-that-the-owner-renamed/#{SARI}",
    ],
)
def test_a_link_is_found_whatever_stands_round_it(results, text):
    found = results("messages").findResults(text.format(site="https://a.example"), SIGNS)
    assert ([result["name"] for result in found["results"]], found["damaged"]) == (["Sari"], [])


def test_other_links_are_not_taken_for_damaged_results(results):
    text = "#rajin #r1 https://a.example/hasil-kelas-3/ https://a.example/?theme=english&practice=1#how"
    assert results("messages").findResults(text, SIGNS) == {"results": [], "damaged": []}


def test_a_damaged_link_is_named_only_by_its_own_message(results):
    cut = message(DECK, "Budi", "0000")[:-5] + "\n"
    text = cut + cut + message(DECK, "Sari", "0102") + "https://a.example/hasil-kelas/#r1abc"
    damaged = results("messages").findResults(text, SIGNS)["damaged"]
    assert [(link["line"], link["name"]) for link in damaged] == [(4, "Budi"), (13, "")]


@pytest.mark.parametrize(
    "deck",
    [
        Deck("", (("a", "b"), ("c", "c"))),
        Deck("<b>Kata</b>", tuple((f"كلمة {n}", f"word {n}") for n in range(100)), ("ar", "en")),
    ],
)
def test_a_decks_words_are_read_from_its_code(results, deck):
    code = encode(deck)
    pairs = [list(dict.fromkeys(pair)) for pair in deck.pairs]
    assert results("known-cards").readDeck(code) == {
        "query": f"deck={code}",
        "title": deck.title,
        "pairs": pairs,
    }
    assert results("known-cards").readDeck(code[:-1]) is None
    assert results("link").cardsId(code) == cards_id(code)


def test_a_deck_that_was_mended_after_it_was_sent_still_gives_its_words(script, results):
    entry = {"code": word_deck(5), "earlier": [DECK]}
    script("tests/scripts/storage.js").reset({"local": {"decks": {"v": 2, "decks": [entry]}}})
    cards = results("known-cards").findCards(cards_id(DECK), {"themes": {}, "pastedCodes": []})
    assert cards["query"] == f"deck={DECK}" and len(cards["pairs"]) == 4


def test_the_earliest_result_counts_in_whatever_order_they_come(results):
    pupils = results("marking").pupilsOf(homework(("sari  WATI", "0000", 60), ("Sari Wati", "0142", 0)))
    [pupil] = pupils
    assert (pupil["first"]["name"], pupil["first"]["firstTry"], pupil["first"]["total"]) == (
        "Sari Wati",
        1,
        3,
    )
    assert [score["firstTry"] for score in pupil["later"]] == [4]


def test_results_without_a_name_are_not_one_pupils(results):
    assert len(results("marking").pupilsOf(homework(("", "00", 0), ("", "01", 9)))) == 2


def test_the_hardest_pairs_are_those_that_most_pupils_missed_at_first(results):
    marking = results("marking")
    sent = homework(("A", "5013004", 0), ("B", "5001000", 0), ("A", "5300000", 9))
    pairs = marking.pairsOf(sent, marking.pupilsOf(sent))
    assert [(pair["place"], pair["missed"]) for pair in marking.hardestPairs(pairs, 8)] == [(3, 2), (2, 1)]
    pick = int(marking.pickOfHardest(pairs, 8), 16)
    assert pick & 0b1101 == 0b1100 and pick.bit_count() == 4


@pytest.mark.parametrize("separator", ",;")
def test_the_file_keeps_names_and_words_as_text(results, separator):
    sent = homework(('=HYPERLINK("x";"y")', "014", 0), ("007", "000", 0), ("007", "001", 9))
    sent["cards"] = {"query": "", "title": "", "pairs": [["-1", "minus"], ["1/2"], ["a, b", "c"]]}
    form = {"headings": list("ABCDEF"), "wordsOfNumbers": [], "separator": separator}
    text = results("results-file").resultsCsv(sent, form)
    head, *rows = csv.reader(StringIO(text.removeprefix("\ufeff")), delimiter=separator)
    assert text.startswith("\ufeff") and head[6:] == ["'-1 = minus", "'1/2", "a, b = c"]
    assert [row[:4] + row[5:] for row in rows] == [
        ['\'=HYPERLINK("x";"y")', "1", "2", "50", "", "0", "1", ""],
        ["'007", "3", "3", "100", "'2/3", "0", "0", "0"],
    ]


def test_stored_results_of_version_1_still_open_and_a_damaged_homework_is_left_out(script):
    stored = STORED | {"homeworks": [*STORED["homeworks"], {"id": "x", "cards": None, "results": []}]}
    script("tests/scripts/storage.js").reset({"local": {"class-results": stored}})
    assert script("site/scripts/storage/class-results.js").loadClassResults() == STORED["homeworks"]


def test_a_backup_adds_its_results_and_words_to_those_that_are_here(script):
    disk, backup = (
        script("tests/scripts/storage.js"),
        json.loads((FIXTURES / "backup-v2.json").read_text("utf-8")),
    )
    [kept] = backup["classResults"]
    own = [kept["results"][0], {"name": "Dewi", "at": ENDED, "marks": "000"}]
    disk.reset({"local": {"class-results": {"v": 1, "homeworks": [kept | {"cards": None, "results": own}]}}})
    assert disk.restore(backup) is True
    joined = kept | {"results": [*own, kept["results"][1]]}
    assert script("site/scripts/storage/class-results.js").loadClassResults() == [joined]
