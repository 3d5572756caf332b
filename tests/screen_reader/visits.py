"""What the player does, and what she must hear. The pages are in English, as Orca's own words are."""

from tests.support.pairs import solution
from tests.support.practice import taps_for, word_deck
from tests.support.room_screen import BOARD, expect_turn, join, link_of, miss, scripted
from tests.support.rooms import pairs_on


def game(player):
    address = "/en/?board=2x3"
    player.open(f"{address}&players=9")
    player.does_not_hear("Save all themes", "players=9")
    player.tab_to("[name=card]")
    player.hears("Row 1, column 1", "Focus mode")
    player.press("Right")
    player.hears("Row 1, column 2")

    (first, partner), *other_pairs = solution(address, seed=1)
    player.turn(first)
    name = player.page.locator(f"#card-{first} img").get_attribute("alt")
    player.hears(name)
    player.walk_to(partner)
    player.walk_to(first)
    player.hears(name)
    player.does_not_hear("found")
    player.turn(partner)
    player.hears("A pair!", "Found: 1 of 3")
    player.walk_to(first)
    player.hears(name, "already found")

    for pair in other_pairs:
        for card in pair:
            player.turn(card)
    player.hears("All found in 3 moves!")
    player.press("Tab")
    player.hears("Play again")


def _play_practice_board(player):
    texts = player.page.locator("[name=card] .face").all_text_contents()
    chosen = [int(card.get_attribute("value")) for card in player.page.locator("[data-must-answer]").all()]
    for card in taps_for(texts, (), *chosen):
        player.turn(card)
        player.does_not_hear("blank", "moves")
        if "A pair!" in player.heard and "Practice done!" not in player.heard:
            player.hears(player.page.inner_text("#mastery").strip())


def practice(player):
    player.open(f"/en/?deck={word_deck(3)}&practice=1&name1=Sari")
    player.tab_to("[name=card]")
    player.hears("first half")
    player.press("Right")
    player.hears("second half")
    _play_practice_board(player)
    while player.page.locator("#next-board").count():
        player.check(player.tab_to("#next-board") == 1, "The next board should be one Tab away.")
        player.press("Return", until="half")
        player.hears("first half")
        _play_practice_board(player)
    player.hears("Practice done!", "Right at the first try: 3 of 3")


def room(player):
    player.open(BOARD)
    player.page.focus("#invite")
    player.press("Return", until="Finished loading")
    friend = join(scripted(player.friend_opens(link_of(player.page))), "Budi")
    player.listen("Budi joins", until="Budi")
    player.hears("Budi")
    player.tab_to("#start")
    player.press("Return", until="Row 1")
    player.hears("Row 1, column 1")

    first, second, third = pairs_on(player.page)
    for card in first:
        player.turn(card)
    player.hears("A pair!", "Player 1 has 1 pair")
    player.walk_to(first[0])
    player.hears("found by Player 1")
    player.turn(second[0])
    player.turn(third[0])
    player.hears("Not a pair", "Turn: Budi")

    expect_turn(friend)
    miss(friend, second, third)
    player.listen("Budi misses", until="Not a pair")
    player.hears("Not a pair", "Turn: Player 1")


def tools(player):
    player.open("/en/draw-a-card/")
    player.tab_to("#draw")
    player.press("Return", until="left")
    player.hears("51 cards left")
    player.tab_to("#shuffle", "shift+Tab")
    player.press("Return", until="shuffled")
    player.tab_to("#undo")
    player.press("Return", until="left")
    player.hears("Draw a card", "51 cards left")

    player.open("/en/dice-roller/")
    player.tab_to("[data-row=dice] a:nth-of-type(3)")
    player.press("Return", until="Finished loading")
    player.check(player.page.inner_text(":focus") == "3", "The chosen number of dice should keep the focus.")

    player.open("/en/2048/")
    player.tab_to("[name=move]")
    player.press("Down")
    player.check(
        player.page.get_attribute("#status", "data-moves") == "1", "An arrow key should slide the tiles."
    )


VISITS = {"game": game, "practice": practice, "room": room, "tools": tools}
