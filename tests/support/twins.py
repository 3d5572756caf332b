"""Python's side of tests/scripts/test_twins.py. Each function takes the `given` of a case."""

from pairs_site.decks.photos import is_photo_deck
from pairs_site.decks.sides import Pair
from pairs_site.device.single_file import filled_file
from pairs_site.engine.link import read_link
from pairs_site.engine.play import advance
from pairs_site.engine.token import Keyring
from pairs_site.games.pairs.halves import columns_for, half_of, in_halves
from pairs_site.games.pairs.layout import read_layout
from pairs_site.games.pairs.practice import read_round
from pairs_site.games.pairs.result_link import write_result
from pairs_site.pages.templating import clock
from pairs_site.pages.views import chart as charts
from pairs_site.pages.views import fitting, text_width
from pairs_site.pages.views.gallery import is_found
from pairs_site.pages.views.spreadsheet import as_text
from pairs_site.pages.xml_text import xml_safe
from pairs_site.printing.sheets import SIZES, lay_out, playable_pairs
from pairs_site.printing.views import read_printout

from . import SECRET
from .site import DATA, GAMES, THEMES, game_of

_KEYS = Keyring([SECRET])
_NOT_SENT_WITH_A_MOVE = ("sound", "view")


def comfort():
    game = game_of("pairs")
    sent = [name for name in game.comfort if name not in _NOT_SENT_WITH_A_MOVE]
    return {"names": sorted(game.comfort), "defaults": {name: game.choices.get(name, "") for name in sent}}


def link(game, query):
    opened, notices = read_link(GAMES[game], query)
    return {
        "query": opened.query(),
        "played": opened.query(**dict.fromkeys(opened.comfort, "")),
        "next": opened.next_query(),
        "notices": notices,
    }


def practice(theme, code, proved, missed):
    pairs = THEMES[theme].pairs
    current = read_round(code, THEMES[theme])
    after = current.after(proved=[pairs[at].id for at in proved], missed=[pairs[at].id for at in missed])
    fields = ("restarted", "over", "known", "not_due", "first_try", "hard_ones", "board")
    shown = {name: getattr(current, name) for name in fields}
    return shown | {"begins": current.opening_pair is not None, "after": after.code}


def carried_deal(theme, code, pairs):
    deal = read_layout(code, THEMES[theme], pairs)
    if deal is None:
        return None
    return [(deal.pairs[slot // 2].id, slot % 2) for slot in deal.slots]


def halves(pairs, wordy):
    columns, cards = columns_for(pairs, wordy=wordy), range(2 * pairs)
    return {
        "columns": columns,
        "halves": "".join(str(half_of(card, pairs=pairs, columns=columns)) for card in cards),
        "slots": " ".join(map(str, in_halves(cards[::-1], columns))),
    }


def service_token(token):
    game, snapshot = _KEYS.read(token, game_of("pairs"))
    state = game.unpack(snapshot.state, snapshot.key.dealer(game, snapshot.nonce))
    shown = {name: getattr(state, name) for name in ("turn", "moves", "slips")}
    return shown | {"turned": list(state.turned), "owners": list(state.owners)}


def number(lang, value, pattern):
    return DATA.languages[lang].number(value, pattern)


def percent(lang, share, places):
    return DATA.languages[lang].percent(share, places)


def joined(lang, items):
    return DATA.languages[lang].join(items)


def result_link(**result):
    return write_result(**result)


def spreadsheet_text(text):
    return as_text(text)


def duration(milliseconds):
    return clock(milliseconds)


def playing_time(milliseconds):
    fields = [("ms", str(milliseconds)), ("card", "0")]
    return advance(_KEYS, game_of("pairs"), fields, now=0, page=False).elapsed


def chart(first, chances, marked, label):
    return charts.lay_out(dict(enumerate(chances, first)), marked, label)._asdict()


def search(words, asked):
    return is_found(words, asked)


def pairs_to_print(theme):
    printout = read_printout(f"theme={theme}", THEMES, "animals")
    first = [pair.id for pair in playable_pairs(THEMES[theme])[:4]]
    return {"usual": printout.choices["pairs"], "counts": printout.counts, "first": first}


def sheets(pairs, size, backs):
    numbered = [Pair(str(pair), (f"{pair}a", f"{pair}b")) for pair in range(pairs)]
    return [
        " ".join(["back" if sheet.back else "front", *(place or "-" for place in sheet.places)])
        for sheet in lay_out(numbered, SIZES[size], backs=backs)
    ]


def xml_text(text):
    return xml_safe(text)


def single_file(query):
    return filled_file(["", ""], query=query, cards={}, pictures={}, styles=[], scorm=False)


def word_width(word):
    return text_width.word_width(word)


def text_classes(text):
    return fitting.text_classes(text)


def set_classes(texts):
    return " ".join(fitting.set_classes(texts))


def photo_code(code):
    return is_photo_deck(code)
