"""No word on a card is split or clipped. `CARD_SWEEP=all` tries every theme, language, board and screen."""

import os

import pytest

from pairs_site.decks.link import encode
from pairs_site.decks.themes import deck_theme
from pairs_site.pages.views.faces import texts_on_cards
from tests.support.card_text import HARD_DECKS, text_faults, written_faces
from tests.support.chromium import DESKTOP, ON_ITS_SIDE, PHONE, overflows, resize
from tests.support.kits import SITE
from tests.support.site import DATA, THEMES

WHOLE = os.environ.get("CARD_SWEEP") == "all"
SAMPLE = [("words", "id"), ("definitions", "id")]
OWN_SCREENS = (PHONE, ON_ITS_SIDE, DESKTOP)
PROJECTORS = ((1024, 768), (1280, 720), (1920, 1080))
BOARDS = ("4x4", "6x6") if WHOLE else ("4x4",)


def every_case():
    """Lists each deck, and each theme once for every language in which its cards read differently."""
    cases = [(name, "id") for name in HARD_DECKS]
    for name, theme in THEMES.items():
        seen = [[]]
        for lang, language in DATA.languages.items():
            texts = texts_on_cards(theme, language, DATA.languages)
            if texts not in seen:
                seen.append(texts)
                cases.append((name, lang))
    return cases


def query_and_faces(name, lang):
    if deck := HARD_DECKS.get(name):
        return f"deck={encode(deck)}", written_faces(deck_theme(deck), deck, lang)
    return f"theme={name}", written_faces(THEMES[name], None, lang)


def views(query):
    """Yields the query of each way to play, with the screens on which it is tried."""
    for board in BOARDS:
        for faces in ("down", "up"):
            yield f"{query}&board={board}&faces={faces}", OWN_SCREENS
            yield f"{query}&board={board}&faces={faces}&view=projector", PROJECTORS


def unexcused(faults, name):
    """A hard deck holds words that no small card could show at 12 px. A bundled theme may not."""
    return [(fault, word) for fault, word in faults if not (fault == "too long" and name in HARD_DECKS)]


@pytest.mark.parametrize(("name", "lang"), every_case() if WHOLE else SAMPLE)
def test_no_word_is_split_or_clipped(visit, origin, name, lang):
    query, faces = query_and_faces(name, lang)
    page = visit("about:blank", script=False, reduced_motion="reduce")
    found = {}
    for view, screens in views(query):
        page.goto(f"{origin}{SITE.renderers[lang].url('pairs')}?{view}")
        for screen in screens:
            resize(page, screen)
            found[view.removeprefix(query), screen] = unexcused(text_faults(page, faces), name)
            assert not overflows(page), (view, screen)

    page.goto(f"{origin}{SITE.renderers[lang].url('print')}?{query}&size=small")
    page.emulate_media(media="print")
    found["paper"] = unexcused(text_faults(page, faces), name)
    assert any(faces)
    assert not (wrong := {place: faults for place, faults in found.items() if faults}), str(wrong)
