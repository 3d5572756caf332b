"""A simple model of each game: how to read its board, what to tap, and what that tap must do.

A position holds nothing that depends on the language, the comfort or who answered. Tests in any browser can
use these models, since they only name a script to run and buttons to press.
"""

from typing import NamedTuple

from pairs_site.games.pairs.view import CLOSING_GUARD

_READ = """() => {
  const all = (selector) => [...document.querySelectorAll("#game " + selector)];
  const marks = (id) => document.getElementById(id)?.dataset ?? {};
  return %s;
}"""


class Tap(NamedTuple):
    button: str  # a CSS selector
    value: object = None
    times: int = 1
    wait: float = 0  # the seconds to let pass first


class Model:
    """One game. `position` is the board as it was last seen, and `tap` is a move made since then."""

    address = ""
    setting_links = ()  # the links to the address's own setting, and to another
    position_script = ""
    has_an_end = True
    play_again = None  # the link from a result to a new game, where no button on the board goes on

    def __init__(self, setting=0):
        self.setting = setting
        self.position = None
        self.tap = None
        self.pace = "1"
        self.is_on_device = False

    @classmethod
    def reading_script(cls):
        return _READ % cls.position_script

    def check(self, shown):
        """Fails unless this is the position to expect."""
        if self.position is None:
            assert self.is_new(shown), "a new game shows moves"
        elif self.tap is None:
            assert shown == self.position, "the board has changed by itself"
        else:
            self.check_move(self.position, self.tap.value, shown)

    def accept(self, shown):
        self.position, self.tap = shown, None

    @property
    def is_over(self):
        return bool(self.position.get("result"))

    @property
    def is_unfinished(self):
        """Whether the game's address must bring it back in any tab."""
        return not self.is_over

    @property
    def hides_its_state(self):
        """Whether the device cannot take the game over from the service."""
        return False


class Pairs(Model):
    address = "/en/"
    setting_links = ("#settings a:has(.cols-4.rows-4)", "#settings a:has(.cols-2.rows-3)")
    play_again = "#result a.primary"
    position_script = """{
      states: all("[name=card]").map((card) => card.dataset.state),
      faces: all("[name=card]").map((card) => card.dataset.face ?? null),
      moves: Number(marks("status").moves),
      turn: Number(marks("status").turn),
      scores: marks("status").scores.split(",").map(Number),
      result: marks("result").winners ?? null,
    }"""

    def __init__(self, setting=0):
        super().__init__(setting)
        self.seen = {}
        self._just_closed = []

    def is_new(self, shown):
        return set(shown["states"]) == {"down"} and shown["moves"] == 0

    def accept(self, shown):
        if self.tap:
            self._just_closed = [
                card for card, state in enumerate(self.position["states"]) if state == "missed"
            ]
        super().accept(shown)
        self.seen |= {card: face for card, face in enumerate(shown["faces"]) if face}

    def choose(self, chance):
        """Mostly takes a pair that it knows, so that a game ends soon."""
        states = self.position["states"]
        closed = [card for card, state in enumerate(states) if state == "down"]
        choices = [card for card in closed if card not in self.seen]
        if "up" in states:
            wanted = self.seen[states.index("up")]
            choices = [card for card in closed if self.seen.get(card) == wanted] or choices
        if not choices or chance.random() < 0.2:
            choices = closed
        card = chance.choice(choices)
        # A card that has just closed ignores taps for a moment.
        return Tap(f"#card-{card}", card, wait=CLOSING_GUARD / 1000 if card in self._just_closed else 0)

    def check_move(self, before, card, after):
        for number, face in enumerate(after["faces"]):
            assert face is None or face == self.seen.get(number, face), f"card {number} has another face"
        expected = self._after_tap(before, card, after["faces"][card])
        assert {name: after[name] for name in expected} == expected, "the tap did something else"
        assert bool(after["result"]) == (set(after["states"]) == {"matched"}), "the result is out of step"

    def _after_tap(self, before, card, face):
        states = [state.replace("missed", "down") for state in before["states"]]
        moves, turn, scores = before["moves"], before["turn"], list(before["scores"])
        if "missed" in before["states"] and self.pace == "tap" and len(scores) > 1:
            return {"states": states, "moves": moves, "turn": turn, "scores": scores}
        if "up" not in states:
            states[card] = "up"
            return {"states": states, "moves": moves, "turn": turn, "scores": scores}
        first = states.index("up")
        if self.seen[first] == face:
            states[first] = states[card] = "matched"
            scores[turn - 1] += 1
        else:
            states[first] = states[card] = "missed"
            turn = turn % len(scores) + 1
        return {"states": states, "moves": moves + 1, "turn": turn, "scores": scores}


class PairsForTwo(Pairs):
    address = "/en/?board=2x3&players=2"
    setting_links = ("#settings a:has(.cols-2.rows-3)", "#settings a:has(.cols-3.rows-4)")


class Tiles(Model):
    address = "/en/2048/"
    setting_links = ("#settings a[href*='4x4']", "#settings a[href*='5x5']")
    has_an_end = False  # It takes well over a hundred moves.
    position_script = """{
      rows: all("[role=row]").map((row) => [...row.children].map((cell) => Number(cell.textContent) || 0)),
      moves: Number(marks("status").moves),
      score: Number(marks("status").score),
      result: marks("result").outcome ?? null,
    }"""

    def is_new(self, shown):
        return shown["moves"] == 0

    def choose(self, chance):
        rows = self.position["rows"]
        ways = [way for way in ("left", "right", "up", "down") if _slid(rows, way) != rows]
        way = chance.choice(ways)
        return Tap(f"[name=move][value={way}]", way)

    def check_move(self, before, way, after):
        assert after["moves"] == before["moves"] + 1, "the move was not counted once"
        if before["moves"] == 0:
            return  # The first move also deals the first tiles.
        changes = []
        for slid_row, row in zip(_slid(before["rows"], way), after["rows"], strict=True):
            changes += [(old, new) for old, new in zip(slid_row, row, strict=True) if old != new]
        assert changes in ([(0, 2)], [(0, 4)]), "more has changed than one new tile"


def _slid(rows, way):
    if way in ("up", "down"):
        return _transposed(_slid(_transposed(rows), "left" if way == "up" else "right"))
    if way == "right":
        return [_slid_left(row[::-1])[::-1] for row in rows]
    return [_slid_left(row) for row in rows]


def _transposed(rows):
    return [list(column) for column in zip(*rows, strict=True)]


def _slid_left(row):
    tiles, slid = [tile for tile in row if tile], []
    while tiles:
        tile = tiles.pop(0)
        if tiles and tiles[0] == tile:
            tile += tiles.pop(0)
        slid.append(tile)
    return slid + [0] * (len(row) - len(slid))


class Mines(Model):
    address = "/en/minesweeper/"
    setting_links = ("#settings a[href*=beginner]", "#settings a[href*=intermediate]")
    play_again = "#result a.primary"
    position_script = """{
      cells: all("[name=cell]").map((cell) => cell.dataset.state),
      result: marks("result").outcome ?? null,
    }"""

    def is_new(self, shown):
        return set(shown["cells"]) == {"covered"}

    def choose(self, chance):
        cell = chance.choice(
            [cell for cell, state in enumerate(self.position["cells"]) if state == "covered"]
        )
        return Tap(f"#cell-{cell}", cell)

    def check_move(self, before, cell, after):
        assert after["cells"][cell] != "covered", "the cell is still covered"
        for old, new in zip(before["cells"], after["cells"], strict=True):
            assert old in ("covered", new), "an open cell has changed"
        assert (after["cells"][cell] == "blown") == (after["result"] == "lost"), "the result is out of step"

    @property
    def hides_its_state(self):
        return self.position is not None and not self.is_new(self.position) and not self.is_over


class TicTacToe(Model):
    address = "/en/tic-tac-toe/"
    setting_links = ("#settings a[href*=medium]", "#settings a[href*=friend]")
    position_script = """{
      squares: all("[name=square]").map((square) => square.dataset.mark ?? ""),
      rounds: [...marks("status").scores.split(","), marks("status").draws].map(Number),
      result: marks("outcome").winner ?? null,
    }"""
    is_unfinished = True  # The score goes on from round to round.

    def is_new(self, shown):
        return not any(shown["squares"]) and not any(shown["rounds"])

    def choose(self, chance):
        if self.is_over:
            return Tap("[name=next]")
        square = chance.choice([square for square, mark in enumerate(self.position["squares"]) if not mark])
        return Tap(f"#square-{square}", square)

    def check_move(self, before, square, after):
        assert sum(after["rounds"]) == sum(before["rounds"]) + bool(after["result"]), "the score is wrong"
        if square is None:
            assert after["squares"].count("") >= 8, "no new round has begun"
            return
        assert after["squares"][square], "the square is still empty"
        assert before["squares"].count("") - after["squares"].count("") <= 2, "there are too many new marks"
        for old, new in zip(before["squares"], after["squares"], strict=True):
            assert old in ("", new), "a mark has changed"


class Dice(Model):
    address = "/en/dice-roller/"
    setting_links = ("#settings .counts a:nth-of-type(2)", "#settings .counts a:nth-of-type(3)")
    has_an_end = False
    position_script = """{
      throws: Number(marks("status").throws),
      latest: all("#history td:nth-child(2)").map((faces) => faces.textContent),
    }"""

    def is_new(self, shown):
        return shown["throws"] == 0

    def choose(self, chance):
        return Tap("#roll")

    def check_move(self, before, _, after):
        assert after["throws"] == before["throws"] + 1, "the throw was not counted once"
        earlier = after["latest"][1:]
        assert earlier == before["latest"][: len(earlier)], "an earlier throw has changed"


class Cards(Model):
    address = "/en/draw-a-card/"
    setting_links = ("#settings a[href*='deck=52']", "#settings a[href*='deck=32']")
    position_script = """{
      drawn: all("#drawn li").map((card) => card.querySelector("use").href.baseVal + card.textContent),
      remaining: Number(marks("status").remaining),
      result: all(".run-out").length,
    }"""

    def is_new(self, shown):
        return shown["drawn"] == []

    @property
    def is_unfinished(self):
        return bool(self.position["drawn"]) and not self.is_over

    def choose(self, chance):
        if self.is_over:
            return Tap("#shuffle", 0)
        count = chance.choice([1, 5, 13])
        return Tap(f"[name=draw][value='{count}']", count)

    def check_move(self, before, count, after):
        if count == 0:
            assert after["drawn"] == [], "the deck was not shuffled"
            return
        assert after["remaining"] == max(0, before["remaining"] - count), "the draw was not counted once"
        assert after["drawn"][: len(before["drawn"])] == before["drawn"], "a drawn card has changed"
        assert len(set(after["drawn"])) == len(after["drawn"]), "a card was drawn twice"


class Aim(Model):
    address = "/en/aim-trainer/"
    setting_links = ("#settings .sizes a:has(.medium)", "#settings .sizes a:has(.large)")
    position_script = """{
      targets: marks("course").targets ?? null,
      result: marks("result").hits ? { ...marks("result") } : null,
    }"""
    is_unfinished = False  # A run is timed in one go, so there is nothing to come back to.

    def is_new(self, shown):
        return shown == {"targets": None, "result": None}

    def choose(self, chance):
        if self.position["targets"]:
            return Tap("#target", "run", times=31)  # The first hit starts the clock.
        return Tap("[name=start]", "start")

    def check_move(self, before, move, after):
        if move == "start":
            assert after["targets"] and not after["result"], "no run is ready"
        else:
            assert after["result"] and after["result"]["hits"] == "30", "the run has no result"


MODELS = (Pairs, PairsForTwo, Tiles, Mines, TicTacToe, Dice, Cards, Aim)
