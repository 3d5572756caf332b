"""The pairs board as other programs and browsers without script meet it."""

import random
import re
from urllib.parse import quote, urljoin, urlsplit

import pytest

from pairs_site.decks.link import Deck, encode
from pairs_site.pages.language import load_languages
from pairs_site.sources.overlay import Sources
from tests.support.forms import Board, soup
from tests.support.pairs import solution, stumbling
from tests.support.site import PICTURES

MARKUP = "<i onx='1'>&amp;\"{0}"


def cards(page):
    return {int(card["value"]): card for card in page.select("button[name=card]")}


def finished(client, address, seed=0, moves=None):
    board = Board(client, address, seed)
    board.press("card", *(card for move in moves or solution(address, seed) for card in move))
    return board


def deck_of(count):
    return encode(Deck("", tuple((f"kata {n}", f"word {n}") for n in range(count))))


def test_the_board_is_ready_on_arrival(client):
    page = Board(client).page
    assert page.html["lang"] == "id" and page.select_one("form#game")["method"] == "post"
    assert page.select_one("#game input[name=token]")["value"] == ""
    assert [(card["id"], card["data-state"]) for card in cards(page).values()] == [
        (f"card-{number}", "down") for number in range(16)
    ]
    assert cards(page)[6].text == "Baris 2, kolom 3"
    assert not page.select("[data-face], [data-winners], #game .notice")
    status = page.select_one("#status")
    assert [status[f"data-{name}"] for name in ("moves", "turn", "scores")] == ["0", "1", "0"]


def test_a_fragment_holds_only_what_changed(client):
    board = Board(client)
    (a, _), (b, _), (c, c2), *_ = solution("/", 0)
    steps = [
        (a, {a: "up"}),
        (a, {}),
        (b, {a: "missed", b: "missed"}),
        (c, {a: "down", b: "down", c: "up"}),
        (c2, {c: "matched", c2: "matched"}),
        (c, {}),
    ]
    for card, changed in steps:
        page = board.press("card", card, htmx=True)
        assert {number: card["data-state"] for number, card in cards(page).items()} == changed
        others = [part["id"] for part in page.children if part.name != "button"]
        assert others == ["status", "token", "say"]


def test_no_answer_names_a_closed_card(client):
    rng, board = random.Random(1), Board(client, "/en/?sound=on")
    shown = {}
    for _ in range(40):
        page = board.press("card", *rng.choices(range(16), k=rng.randint(1, 5)), htmx=True)
        shown |= {number: card.get("data-face") for number, card in cards(page).items()}
        text = board.response.text.replace(board.token, "")  # A signature may end in "-cow".
        named = {name for name in PICTURES if re.search(rf"\b{name}\b", text)}
        assert named <= set(shown.values())


def test_the_page_loads_the_same_pictures_whatever_was_dealt(client):
    pages = [Board(client, seed=seed).press("card", 0) for seed in range(3)]
    assert len({str(page.select_one("#game > div[hidden]")) for page in pages}) == 1


@pytest.mark.parametrize(
    ("address", "mean"), [("/", "12,4"), ("/?board=6x6", "28,5"), ("/en/", "12.4"), ("/?look=on", "12,4")]
)
def test_a_solo_game_ends_with_the_mean_and_a_way_on(client, address, mean):
    board = finished(client, address).page.select_one("#game")
    result = board.select_one("#result")
    assert result["data-winners"] == "1" and mean in result.text
    links = [link["href"] for link in result.select("a")]
    assert links[0] == address and len(links) == (1 if "6x6" in address else 2)


def test_a_tie_names_its_winners(client):
    address = "/?board=3x4&players=3&name3=Regu+Elang"
    pairs = solution(address, 0)
    miss = (pairs[3][0], pairs[4][0])
    page = finished(client, address, moves=[*pairs[:3], miss, miss, *pairs[3:]]).page
    assert page.select_one("#result")["data-winners"] == "1,3"
    assert page.select_one("#status")["data-scores"] == "3,0,3"
    assert page.select_one("#result h2").text.strip() == "Seri: Pemain 1 dan Regu Elang!"
    assert cards(page)[pairs[5][0]]["class"] == ["seat-3"]
    assert "board=4x4" not in page.select("#result a")[1]["href"]  # the next size is the default


@pytest.mark.parametrize("htmx", [True, False])
@pytest.mark.parametrize("card", ["16", "-1", "", "1.0", "x", "٣", "9" * 5000])
def test_a_card_that_does_not_exist_gets_a_message_and_a_way_on(client, card, htmx):
    response = Board(client, "/?theme=food").post(("card", card), htmx=htmx)
    assert response.status_code == 400 and "tidak bisa dilakukan" in response.text
    assert soup(response).select_one("a[data-new]")["href"] == "/?theme=food"


@pytest.mark.parametrize("written", ["4X5", "4 × 5", " 4x5 ", "4*5", "٤x٥"])
def test_a_board_may_be_spelt_loosely(client, written):
    page = Board(client, f"/?board={quote(written)}").page
    assert len(cards(page)) == 20 and not page.select("#game .notice")


def test_an_unknown_setting_falls_back_and_says_so(client):
    board = Board(client, f"/?board=9x9&players=2&theme={quote('<i>')}&fbclid=1")
    assert len(cards(board.page)) == 16 and board.action == "/?players=2"
    notices = [notice.text for notice in board.page.select("#game .notice")]
    assert len(notices) == 2 and "board=9x9" in notices[0] and "4x4" in notices[0] and "<i>" in notices[1]


def test_four_players_leave_no_seat_for_the_computer(client):
    page = Board(client, "/?players=4&opponent=hard").page
    assert page.select_one("#status")["data-scores"] == "0,0,0,0"
    assert "komputer tidak ikut" in page.select_one("#game .notice").text


def test_a_challenge_deals_the_same_cards(client):
    moves = stumbling(solution("/?theme=food", 5))
    first = finished(client, "/?theme=food&name1=Regu", 5, moves).page
    link = urlsplit(first.select_one("#challenge")["href"])
    assert link.netloc == "pairs.example" and "Regu" not in link.query
    friend = Board(client, f"/?{link.query}", seed=6)
    assert str(len(moves)) in friend.page.select_one("#game .heading").text
    page = friend.press("card", *(card for pair in solution("/?theme=food", 5) for card in pair))
    assert [card["data-face"] for card in cards(page).values()] == [
        c["data-face"] for c in cards(first).values()
    ]
    assert "Kamu menang!" in page.select_one("#result").text
    assert page.select_one("#result a")["href"] == "/?theme=food"
    assert not page.select("[data-record][data-value]")


def test_a_lost_challenge_can_be_tried_again(client):
    link = finished(client, "/?board=2x3").page.select_one("#challenge")["href"]
    friend, pairs = Board(client, link), solution("/?board=2x3", 0)
    page = friend.press("card", *(card for move in stumbling(pairs) for card in move))
    assert [button["href"] for button in page.select("#result a")] == [friend.action, "/?board=2x3"]


def test_a_challenge_takes_its_senders_name_without_script(client):
    ended = finished(client, "/?board=2x3").page
    fields = {field["name"]: field.get("value") for field in ended.select("[form=beside]")}
    sharing = soup(client.get(ended.select_one("#beside")["action"], params=fields | {"from": "<i>Bu Guru"}))
    page = soup(client.get(sharing.select_one("#address")["value"]))
    assert (
        page.select_one("#game .heading").text.strip() == "Tantangan dari <i>Bu Guru: kurang dari 3 langkah"
    )
    assert "<i>Bu Guru" in page.select_one("[property='og:title']")["content"]
    assert "from" not in page.select_one(".picks a")["href"]


def test_a_challenge_whose_key_is_gone_says_so(client):
    assert (
        "dikocok ulang" in Board(client, f"/?deal=AAAAAAAA{'0' * 64}&beat=9").page.select_one(".notice").text
    )


def test_a_dead_challenge_sets_no_target(client):
    board = Board(client, "/?deal=zz&beat=3&theme=food")
    assert board.action == "/?theme=food" and not board.page.select("#game .heading")


@pytest.mark.parametrize("query", ["", "players=2&reveal=tap", "look=on", "opponent=easy"])
def test_without_script_one_button_always_takes_the_focus(client, query):
    board, pairs = Board(client, f"/?{query}"), solution(f"/?{query}", 0)
    looks = [("look", "start"), ("look", "end")] if "look" in query else []
    for action in [*looks, *(("card", pair[0]) for pair in pairs[:3]), ("pause", "1"), ("pause", "0")]:
        board.post(action)
        assert len(board.page.select("#game button[autofocus]")) == 1, action


def test_only_a_plain_solo_game_sets_a_record(client):
    assert len(finished(client, "/").page.select("[data-record][data-value]")) == 2
    for address in ("/?look=on", "/?players=2"):
        assert not finished(client, address).page.select("[data-record][data-value]")


def test_names_travel_beside_the_token_and_are_cut_to_size(client):
    plain, named = Board(client, "/?players=2"), Board(client, f"/?players=2&name1={'ꦱ' * 21}&name2=نور")
    assert [name.text for name in named.page.select("#status bdi")] == ["ꦱ" * 20, "نور"]
    assert named.page.select("#game .notice")
    plain.press("card", 0), named.press("card", 0)
    assert len(plain.token) == len(named.token)


def test_markup_in_names_titles_and_words_stays_text(client):
    deck = encode(Deck(MARKUP, ((MARKUP, "a"), ("b", MARKUP + "2"))))
    address = f"/?deck={deck}&players=2&sound=on&name1={quote(MARKUP)}"
    page = finished(client, address).page
    assert not page.select("[onx]")
    for place in ("#status bdi", "#result bdi", "#game .heading", "#say bdi"):
        assert page.select_one(place).text == MARKUP
    assert MARKUP in [face.text for face in page.select(".face b")]
    assert page.select_one("meta[name=robots]")["content"] == "noindex"


@pytest.mark.parametrize(("size", "dealt"), [(2, 2), (5, 5), (7, 7), (30, 8)])
def test_a_deck_plays_whole_or_in_part(client, size, dealt):
    address = f"/?deck={deck_of(size)}"
    parts = set()
    for seed in range(3):
        page = finished(client, address, seed).page
        assert page.select_one("#status")["data-scores"] == str(dealt) and page.select("[data-winners]")
        parts.add(frozenset(face.text for face in page.select(".face b")))
    assert len(parts) == (3 if size > dealt else 1)


def test_a_small_deck_follows_the_shape_of_its_board(client):
    for board, shape in (("4x4", {"cols-4", "rows-4"}), ("6x4", {"cols-5", "rows-3"})):
        assert shape < set(
            Board(client, f"/?deck={deck_of(7)}&board={board}").page.select_one(".board")["class"]
        )


def test_a_composed_emoji_is_as_large_as_a_simple_one(client):
    deck = encode(Deck("", (("🦙", "👩\u200d🏫"), ("🇫🇯", "👍🏽"), ("❤️", "بَ"))))
    assert len(finished(client, f"/?deck={deck}").page.select(".face .word-13")) == 6


def test_a_token_opens_only_with_its_own_deck(client):
    board = Board(client, f"/?deck={deck_of(9)}")
    board.press("card", 0)
    for board.action in (f"/?deck={deck_of(10)}", "/"):
        assert board.post(("card", 1)).status_code == 400
    assert client.get(f"/?deck={deck_of(9)[:-3]}").status_code == 400


def test_every_picture_has_its_own_name_in_each_language():
    for language in load_languages(Sources()).values():
        assert len({language.gettext(name) for name in PICTURES}) == len(PICTURES)


def test_the_words_on_learning_cards_are_in_the_right_language(client):
    def sides(address):
        page = finished(client, address).page
        return {
            (card["data-face"], card.select_one(".face b").text)
            for card in cards(page).values()
            if card.select(".face b")
        }

    names = load_languages(Sources())
    for lang, address, expected in (("jv", "/jv/?theme=words", 8), ("id", "/ar/?theme=english", 16)):
        found = sides(address)
        assert len(found) == expected
        assert {(pair, names[lang].gettext(pair.replace("-", " "))) for pair, _ in found} <= found


def test_learning_themes_and_decks_keep_records_of_their_own(client):
    def key(query):
        return Board(client, f"/?{query}").page.select_one("[data-record]")["data-record"]

    assert key("") == key("theme=food") == "pairs:16:moves"
    queries = ["", "theme=times", "theme=dots", f"deck={deck_of(8)}", f"deck={deck_of(9)}"]
    assert len(set(map(key, queries))) == len(queries)


def test_without_script_tapping_a_waiting_miss_only_closes_it(client):
    board, ((first, _), (second, _), *_) = Board(client, "/?reveal=tap"), solution("/", 0)
    button = board.press("card", first, second).select_one(f"#card-{second}")
    board.action = urljoin(board.action, button["formaction"])
    assert not board.press("card", second).select("#game .face")


def test_without_script_the_focused_button_steps_the_computer(client):
    address = "/?opponent=easy"
    board, ((first, _), (second, _), *_) = Board(client, address), solution(address, 0)
    page = board.press("card", first, second)
    for _ in ("its first card", "its second card"):
        button = page.select_one("#game button[name=step][autofocus]")
        page = board.press("step", button["value"])
    assert page.select_one("#status")["data-moves"] == "2"
