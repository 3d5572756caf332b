"""The device plays and draws exactly as the service does, given the same layout and the same actions."""

import random
import re
from collections import Counter
from urllib.parse import urlencode

import pytest

from pairs_site.decks.link import Deck, encode
from pairs_site.engine.link import read_link
from pairs_site.engine.play import advance, preview
from pairs_site.engine.stream import Dealer
from pairs_site.engine.token import Keyring
from pairs_site.play.pages import changed_parts
from tests.support import SECRET
from tests.support.forms import nonce
from tests.support.kits import SITE, apart_from_chart, kit_of
from tests.support.site import DATA, GAMES

GAMES_EACH = 40  # in each language
KEYS = Keyring([SECRET])
MARKUP = "<i a='b'>&\"$&{0}*~"
DECKS = [
    encode(Deck(MARKUP, ((MARKUP, "a"), ("قطة", "🐈"), ("sama", "sama")))),
    encode(Deck("", tuple((f"kata {n}", f"word {n}") for n in range(14)))),
]


@pytest.fixture
def device(script):
    return script("tests/scripts/same-rules.js")


class _Luck:
    """Stands in for the computer's stream, as a constant does for the browser's random numbers."""

    value = 0

    def choice(self, items):
        return items[self.value % len(items)]


@pytest.fixture
def luck(monkeypatch):
    luck, real = _Luck(), Dealer.stream
    monkeypatch.setattr(
        Dealer, "stream", lambda self, name, *rest: luck if name == "computer" else real(self, name)
    )
    return luck


def random_query(rng):
    kind = GAMES["pairs"]
    chosen = {
        option.name: rng.choice(option.values + option.passing)
        for option in kind.options
        if rng.random() < 0.45
    }
    extras = {
        "deck": rng.choice(DECKS),
        "name1": MARKUP,
        "name2": "ꦱ" * 25,
        "BOARD": rng.choice(["٢ × 3", "9x9"]),
        "players": "1",
        "reveal": "tap",
        "only": f"{rng.getrandbits(12):x}",
    }
    query = urlencode(chosen | {name: value for name, value in extras.items() if rng.random() < 0.2})
    if rng.random() < 0.8:
        return query
    query = query.replace("view=child", "view=page")  # Her view would drop the practice.
    digits = rng.choice(["0", "0123468ce9fn", "3333333349fn1"])
    marks = "".join(rng.choice(digits) for _ in read_link(kind, query).game.setup.theme.pairs)
    return f"{query}&practice=1{marks[: rng.choice([0, 1, *[999] * 9])]}"


def random_action(rng, game, state, skill):
    closed = [card for card, owner in enumerate(state.owners) if not owner] or [0]
    if rng.random() < 0.12:
        return rng.choice([("look", "start"), ("look", "end"), ("close", "0"), ("step", "1"), ("card", "1")])
    if state.turn == game.setup.computer:
        return ("step", "1")
    if len(state.turned) == 1 and rng.random() < skill:
        return ("card", str(state.deal.partner(state.turned[0])))
    return ("card", str(rng.choice(closed)))


def service_game(rng, renderer, luck):
    """A script for the device, which takes over after a few posts, and what the service drew."""
    query, seed = random_query(rng), rng.getrandbits(64)
    game, notices = read_link(GAMES["pairs"], query)
    dealer = KEYS.newest.dealer(game, seed.to_bytes(32))
    state, token, skill = game.start(dealer), "", rng.uniform(0.3, 1)
    faces = {
        card: [state.deal.face(card)[0], int(state.deal.is_second(card))] for card in range(len(state.owners))
    }
    if game.setup.face_up:
        faces = dict(enumerate(game.view([state], whole=True).dealt))
    script = {
        "query": query,
        "cards": renderer.files["device"].cards(game.setup.theme, game.setup.deck),
        "faces": faces,
    }
    own = renderer.env.get_template("games/pairs.html").module
    lines = "".join(own.notice_line(notice, game) for notice in notices)
    drawn = [
        "".join(
            [
                own.head(game),
                own.beside_board(game),
                lines,
                own.board(preview(game)),
                own.settings(game),
                own.links(game),
            ]
        )
    ]
    script |= {"token": "", "posts": []}
    head_start, more_after_the_end = rng.choice([0, 1, 6]), not (game.setup.round and game.setup.round.over)
    elapsed = 0
    while more_after_the_end:
        more_after_the_end -= state.over
        is_handed_a_stopped_clock = head_start == 0 and token and not game.running(state)
        time = elapsed if is_handed_a_stopped_clock else rng.randrange(10**6)
        luck.value, fields = rng.randrange(1000), [("ms", str(time))]
        fields += [("redraw", "1")] * (rng.random() < 0.05)
        for _ in range(rng.choice([1, 1, 2, 5])):
            fields.append(random_action(rng, game, state, skill))
            state = game.act(state, fields[-1], dealer)
        play = advance(KEYS, game, [("token", token), ("nonce", nonce(seed)), *fields], now=0, page=False)
        token, elapsed, head_start = play.token, play.elapsed, head_start - 1
        if head_start >= 0:
            script["token"] = token
        else:
            script["posts"].append({"body": urlencode(fields), "luck": luck.value})
            drawn.append(changed_parts(renderer, play))
    return script, drawn


def apart_from_layout(html):
    """Returns a fresh face-up board without its faces. Which card it opens with is said at the end."""
    opening = re.compile(r'data-state="up" data-face="([^"]*)"[^>]* data-must-answer')
    html = opening.sub('data-state="down" aria-pressed="false"', html) + "".join(opening.findall(html))
    return re.sub(r'data-dealt="[^"]*"|<span class="face[ "].*?(?=</button>)', "", html)


def comparable(html):
    """Without the token, the host and a challenge's code. A chart may round the other way."""
    html = re.sub(r'data-slot="(date|result)">[^<]*|https://wa.me[^"]*', "", html)  # a script writes these
    html = re.sub(r'<link rel="preload"[^>]*>', "", html)  # the device draws too late to gain by one
    if "data-dealt" in html:  # each has dealt its own
        html = apart_from_layout(html)
    html = re.sub(r"https?://(pairs\.example|127\.0\.0\.1:\d+)", "", html)
    html = re.sub(r'name="token" value="[^"]*"|(?<=deal=)[\w-]+|(?<=name="deal" value=")[\w-]+', "", html)
    return apart_from_chart(html)


@pytest.mark.parametrize("lang", DATA.languages)
def test_every_card_mark_and_announcement_is_the_same(device, luck, lang):
    rng = random.Random(lang)
    unseen = {'class="chart"', "data-auto", 'data-action="close"', "data-cue", 'data-winners="1,'}
    unseen |= {"forgotten", 'id="replay"', 'id="next-board"', 'id="hand-in"', 'aria-pressed="true">'}
    unseen |= {"data-must-answer", 'data-found="leaving"', 'data-found="gone"', 'data-found="paired"'}
    unseen |= {'id="next-level"'}
    for _ in range(4):  # a draw is rare, so it may take a further batch
        games = [service_game(rng, SITE.renderers[lang], luck) for _ in range(GAMES_EACH)]
        played = device.playPairs(kit_of("pairs", lang), [script for script, _ in games])
        for (script, expected), answers in zip(games, played, strict=True):
            for ours, theirs in zip(map(comparable, expected), map(comparable, answers), strict=True):
                assert theirs[0] == ours[0], script["query"]
                assert theirs[1] == pytest.approx(ours[1], abs=0.11)
        everything = "".join(answer for answers in played for answer in answers)
        unseen = {sign for sign in unseen if sign not in everything}
        if not unseen:
            break
    assert not unseen


@pytest.mark.parametrize(
    ("faces", "layouts"),
    [
        ({}, 720),  # three pairs with unlike sides, in any order
        ({0: ["a", 1], 3: ["b", 0]}, 3 * 24),  # c, d or e, and then the four unseen cards in any order
    ],
    ids=["fresh", "mid-game"],
)
def test_every_layout_is_equally_likely(device, faces, layouts):
    names = ["a", "b", "c"] if not faces else ["a", "b", "c", "d", "e"]
    families = [[{"id": name, "sides": [{"spoken": "1"}, {"spoken": "2"}]}] for name in names]
    families[0] += [{**families[0][0], "id": "like-a"}] * bool(faces)
    each = 15
    counts = Counter(device.deal(kit_of("pairs"), {"families": families}, faces, each * layouts))
    assert all(
        layout.split()[card] == f"{pair}{side}" for layout in counts for card, (pair, side) in faces.items()
    )
    assert layouts - 2 <= len(counts) <= layouts and not any("like-a" in layout for layout in counts)
    chi_squared = sum((count - each) ** 2 / each for count in counts.values())
    assert chi_squared < layouts + 7 * (2 * layouts) ** 0.5  # a fair shuffle fails once in ten million runs


def test_a_draw_from_the_uneven_remainder_is_thrown_away(device):
    cards = {"families": [[{"id": name, "sides": [{"spoken": "1"}]}] for name in "abc"]}
    uneven = 2**32 - 1  # 3 does not divide 2 ** 32, so the last value would favour 0
    assert device.dealFrom(kit_of("pairs"), cards, [uneven, 1]) == device.dealFrom(
        kit_of("pairs"), cards, [1]
    )
