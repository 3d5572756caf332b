"""Plays face-up boards from what they show, as a pupil who knows the list."""

from playwright.sync_api import expect

from pairs_site.decks.link import Deck, encode

from .screen import click_at_once, expect_state


def word_deck(count, title="Kosakata", first=0):
    """A card's partner has the same number."""
    return encode(Deck(title, tuple((f"kata {n}", f"word {n}") for n in range(first, first + count))))


def taps_for(texts, unknown=(), chosen=None):
    """Every pair, from the top. A word in `unknown` is first tried with a wrong partner.

    `chosen` is the card that the board opened with, which is answered first.
    """
    pairs = [
        (card, texts.index(text.replace("kata", "word"))) for card, text in enumerate(texts) if "kata" in text
    ]
    wrong = []
    for at, (first, _) in enumerate(pairs):
        if number_of(texts[first]) in unknown:
            # The chosen card's partner will have left the board, so it cannot be the wrong one.
            others = [second for card, second in pairs[at + 1 :] + pairs[:at] if card != chosen]
            wrong.append((first, others[-1]))
    moves = sorted([*wrong, *pairs], key=lambda move: move[0] != chosen)
    taps = [card for move in moves for card in move]
    return taps if chosen is None else taps[1:]


def chosen_on(page):
    """Returns the card that is chosen on a parsed page, or None."""
    card = page.select_one("[name=card][data-state=up]")
    return int(card["value"]) if card else None


def number_of(text):
    return int(text.split()[-1])


def practise_as(page, name="Sari"):
    """Answers the question who is practising. None stands for somebody who only tries."""
    if name is None:
        page.click("#only-try")
    else:
        page.fill("#who [name=pupil]", name)
        page.press("#who [name=pupil]", "Enter")
    expect(page.locator("#whose")).to_be_visible()
    return page


def expect_known(page, known, total=10):
    expect(page.locator(f"#mastery[data-known='{known}'][data-total='{total}']")).to_be_visible()


def slip(page, word):
    """Tries a word with a wrong partner, and returns the two cards."""
    texts = page.locator("[name=card] .face").all_text_contents()
    cards = taps_for(texts, {word})[:2]
    click_at_once(page, *cards)
    expect_state(page, "missed", *cards)
    return cards


def play_board(page, unknown=()):
    """Returns the numbers of its words. `page` may be a frame."""
    expect(page.locator("#game.scripted [data-state=down] .face").first).to_be_visible()
    texts = page.locator("[name=card] .face").all_text_contents()
    chosen = [int(card.get_attribute("value")) for card in page.locator("[name=card][data-state=up]").all()]
    click_at_once(page, *taps_for(texts, unknown, *chosen))
    expect(page.locator("#result[data-winners]")).to_be_visible()
    return set(map(number_of, texts))


def next_board(page):
    """Says whether there was one."""
    if not page.locator("#next-board").count():
        return False
    page.locator("#next-board").press("Enter")
    expect(page.locator("#result[data-winners]")).to_have_count(0)
    return True


def play_round(page, unknown=()):
    """Each unknown word is missed once."""
    unknown = set(unknown) - play_board(page, unknown)
    while next_board(page):
        unknown -= play_board(page, unknown)


def hand_in(page):
    """Taps the button for WhatsApp, without going there."""
    page.evaluate("addEventListener('click', (click) => click.preventDefault(), { once: true })")
    page.click("#whatsapp")
