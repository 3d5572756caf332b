"""The steps of a walk, and what must hold after each."""

import random
import time
from urllib.parse import urlsplit

from tests.support.polling import eventually
from tests.support.screen import BLOCKED_STORAGE, fill_storage, wait_for_saving

from . import comfort
from .chance import seeding_script
from .games import Pairs
from .tab import Entry, Tab

LANGUAGES = ("id", "en", "jv", "ar")

_PATHS_BY_LANGUAGE = """Object.fromEntries(
  [...document.querySelectorAll(".languages a")].map((link) => [link.lang, link.pathname])
)"""


class NotNowError(Exception):
    """A step cannot be taken from here, or the product promises nothing about it."""


def only_if(condition):
    if not condition:
        raise NotNowError


def name_of(step):
    return step.__name__.replace("_", " ")


class Walk:
    """One player with one browser, and a model of what she should see."""

    def __init__(self, model, page, service, seed):
        self.log = ["open"]
        self._model = model
        self._service = service
        self._context = page.context
        self._faults = page.faults
        self._seed = seed
        self._chance = random.Random(seed)
        # When the device takes over, it deals anew. So the taps must not use up the steps' chance.
        self._tap_chance = random.Random(seed)
        self._tab = Tab(page, Entry(model(), "en"))
        self._shown = None
        self._latest_games = {0: self._game}  # by setting
        self._comfort = dict(comfort.USUAL)
        self._storage_works = True
        self._offline_paths = None  # While there is no signal, these are the pages that the browser has kept.
        self._paths = page.evaluate(_PATHS_BY_LANGUAGE)

    def take(self, count):
        """Takes so many steps. They are drawn like cards from a deck, so that a short walk has many kinds."""
        self._begin_game()
        deck = []
        while count:
            deck = deck or self._chance.sample(self._steps(), len(self._steps()))
            count -= self._try(deck.pop())
        # Whatever has had to wait for the line must still be there.
        self._try(self.go_online)

    def _steps(self):
        steps = [self.tap] * 4 + [self.hurry, self.change_language, self.back] * 2
        steps += [self.play_to_the_end, self.reload, self.forward, self.visit_other_setting]
        steps += [self.change_line, self.go_offline, self.go_online, self.restart_service]
        steps += [self.use_second_tab, self.reopen_tab, self.spoil_storage]
        if issubclass(self._model, Pairs):
            steps += [self.change_comfort] * 4 + [self.open_projector]
        return steps

    def _try(self, step):
        """Takes a step and checks the page. Says whether the step could be taken."""
        self._context.add_init_script(seeding_script(f"{self._seed} {len(self.log)}"))
        self.log.append(name_of(step))
        try:
            step()
        except NotNowError:
            self.log.pop()
            return False
        self._check()
        return True

    def _note(self, detail):
        self.log[-1] += f", {detail}"

    # The steps.

    def tap(self):
        only_if(self._can_be_answered)
        if self._game.is_over and self._game.play_again:
            only_if(self._can_begin_a_game)
            self._note("play again")
            self._tab.follow(
                self._game.play_again, self._tab.entry._replace(game=self._new_game(self._game.setting))
            )
            self._begin_game()
            self._forget_history_unless_stored()
        else:
            self._make_move()

    def play_to_the_end(self):
        only_if(self._can_be_answered and self._game.has_an_end and not self._game.is_over)
        while not self._game.is_over:
            self._make_move()
            self._check()

    def hurry(self):
        """Takes another step while the answer to a tap is still on its way."""
        only_if(self._offline_paths is None and not self._game.is_over)
        steps = [self.reload]
        if not self._tab.entry.is_projector:
            steps.append(self.change_language)
        if isinstance(self._game, Pairs) and "missed" not in self._game.position["states"]:
            steps.append(self.change_comfort)  # After a miss, the pace decides what the tap does.
        if self._tab.neighbour(-1) and self._tab.neighbour(-1).game is self._game:
            steps.append(self.back)
        step = self._chance.choice(steps)
        self._service.network.holding = True
        self._make_move()
        self._note(name_of(step))
        step()
        self._service.network.holding = False

    def reload(self):
        self._wait_unless_stored()
        self._tab.travel(0)

    def back(self):
        self._travel(-1)

    def forward(self):
        self._travel(1)

    def change_language(self):
        entry = self._tab.entry
        others = [
            language for language in LANGUAGES if language != entry.language and self._can_open(language)
        ]
        only_if(others and not entry.is_projector)
        language = self._chance.choice(others)
        self._note(language)
        self._tab.unfold(".languages")
        self._tab.follow(f".languages a[lang={language}]", entry._replace(language=language))

    def change_comfort(self):
        only_if(self._can_be_answered)
        choices = comfort.choices_on(self._shown)
        name = self._chance.choice(list(choices))
        value = self._chance.choice([value for value in choices[name] if value != self._comfort[name]])
        self._note(f"{name}={value}")
        self._comfort[name] = value
        comfort.choose(self._tab, name, value)

    def open_projector(self):
        only_if(not self._tab.entry.is_projector)
        self._tab.unfold("#settings details")
        self._tab.follow("#settings label:has([name=view])", self._tab.entry._replace(is_projector=True))

    def visit_other_setting(self):
        """Plays a move of another game, and comes back by Back or by the first game's own link."""
        only_if(not self._tab.entry.is_projector and self._can_be_answered and self._can_begin_a_game)
        first = self._game
        other = self._latest_games.get(1 - first.setting)
        needs_service = other and other.hides_its_state and not other.is_on_device
        only_if(self._offline_paths is None or not needs_service)
        # Without storage no link finds its game, and a finished game makes room for the next.
        only_if(self._storage_works or (first.is_unfinished and not (other and other.is_unfinished)))
        by_link = self._chance.random() < 0.5
        self._choose_setting(1 - first.setting)
        if by_link and self._storage_works and first.is_unfinished:
            self._note("back by its link")
            self._choose_setting(first.setting)
        else:
            self._note("Back")
            self._tab.travel(-1)
        self._forget_history_unless_stored()

    def change_line(self):
        network = self._service.network
        line = self._chance.choice(["slow", "lossy", "slow", "lossy", "good"])
        self._note(line)
        network.delay = 0.3 if line == "slow" else 0
        network.loss = 0.3 if line == "lossy" else 0

    def go_offline(self):
        only_if(self._offline_paths is None)
        eventually(self._check_page_is_kept)
        # The browser's switch does not hold for a service worker, so the service goes too.
        self._context.set_offline(True)
        self._service.stop()
        self._offline_paths = self._tab.kept_pages()

    def go_online(self):
        only_if(self._offline_paths is not None)
        self._service.start()
        self._context.set_offline(False)
        self._offline_paths = None

    def restart_service(self):
        """The player taps while the service is down."""
        only_if(self._offline_paths is None)
        self._service.stop()
        if not self._game.is_over:
            self._make_move()
        self._service.start()

    def use_second_tab(self):
        """A move in a second tab must reach the first. Then either of them is closed."""
        only_if(self._storage_works and self._game.is_unfinished and self._can_be_answered)
        first = self._tab
        first.hide()
        second = self._open_tab(first.page.url)
        self._check()
        self._make_move()
        self._check()
        self._switch_to(first)
        self._check()
        kept, closed = self._chance.sample([first, second], 2)
        self._note("close the first" if closed is first else "close the second")
        self._switch_to(kept)
        closed.page.close()

    def reopen_tab(self):
        only_if(self._storage_works and self._game.is_unfinished)
        address = self._tab.page.url
        wait_for_saving(self._tab.page)  # A busy machine may end a tab before its last handlers have run.
        self._tab.page.close()
        self._open_tab(address)

    def spoil_storage(self):
        """From now on the game is promised to last only in this tab, and in the history that begins here."""
        only_if(self._storage_works)
        self._storage_works = False
        self._tab.forget_history()
        if self._chance.random() < 0.5:
            self._note("full")
            fill_storage(self._tab.page)
            return
        self._note("blocked")
        # Blocking hides what was stored, so the game begins anew, and so does the comfort.
        self._context.add_init_script(BLOCKED_STORAGE)
        address = self._paths[self._tab.entry.language] + "?" + urlsplit(self._model.address).query
        self._tab.page.close()
        self._comfort, self._latest_games = dict(comfort.USUAL), {}
        self._open_tab(self._service.origin + address, Entry(self._new_game(0), self._tab.entry.language))
        self._begin_game()

    # The parts of steps.

    def _make_move(self):
        game = self._game
        game.pace = self._comfort["reveal"]
        game.tap = game.choose(self._tap_chance)
        self._note(game.tap.button)
        # After a miss the next player's taps are locked out for a while.
        time.sleep(max(self._shown["lock"] / 1000, game.tap.wait))
        for _ in range(game.tap.times):
            self._tab.press(game.tap.button)

    def _new_game(self, setting):
        self._latest_games[setting] = self._model(setting)
        self._shown = None
        return self._latest_games[setting]

    def _begin_game(self):
        """A game with no move is not kept, so the walk makes one in each game that it opens."""
        self._check()
        self._make_move()
        self._check()

    def _choose_setting(self, setting):
        game = self._latest_games.get(setting)
        is_resumed = game and game.is_unfinished
        if not is_resumed:
            game = self._new_game(setting)
        self._tab.follow(self._model.setting_links[setting], self._tab.entry._replace(game=game))
        if not is_resumed:
            self._begin_game()
        self._check()

    def _forget_history_unless_stored(self):
        """Without room in storage, a game that has been left may have had to make way."""
        if not self._storage_works:
            self._tab.forget_history()

    def _wait_unless_stored(self):
        """Only as it saves does a game learn that storage refuses it."""
        if not self._storage_works:
            wait_for_saving(self._tab.page)

    def _travel(self, direction):
        entry = self._tab.neighbour(direction)
        only_if(entry and self._can_open(entry.language))
        self._wait_unless_stored()
        self._tab.travel(direction)

    def _open_tab(self, address, entry=None):
        page = self._context.new_page()
        page.on("pageerror", lambda error: self._faults.append(str(error)))
        page.goto(address)
        self._tab = Tab(page, entry or self._tab.entry)
        return self._tab

    def _switch_to(self, tab):
        if tab is not self._tab:
            self._tab.hide()
            tab.show()
            self._tab = tab

    # The model.

    @property
    def _game(self):
        return self._tab.entry.game

    @property
    def _can_begin_a_game(self):
        """Without storage, only a link carries comfort to the next game, and not all of it."""
        if not self._storage_works and self._comfort != comfort.USUAL:
            return False
        return self._offline_paths is None or self._comfort["engine"] != "server"

    @property
    def _can_be_answered(self):
        if self._offline_paths is None or self._game.is_on_device:
            return True
        return self._comfort["engine"] != "server" and not self._game.hides_its_state

    def _can_open(self, language):
        return self._offline_paths is None or self._paths[language] in self._offline_paths

    # The checks.

    def _check(self):
        self._shown = eventually(self._check_page)
        if self._shown["showsBoard"]:
            self._game.accept(self._shown["position"])
            self._game.is_on_device = self._shown["hasDeviceToken"]
        assert self._faults == []

    def _check_page(self):
        shown, entry = self._tab.read(), self._tab.entry
        assert (shown["language"], shown["isProjector"]) == (entry.language, entry.is_projector)
        assert not shown["trouble"]
        if shown["isUnreachable"] and not self._can_be_answered:
            return shown
        assert shown["showsBoard"], "the board is hidden"
        assert not shown["isWaiting"], "a tap has had no answer"
        assert not (shown["banner"] and self._can_be_answered), "the page still waits for the line"
        self._game.check(shown["position"])
        assert not (shown["hasNote"] and shown["position"].get("result")), "a note stands above the result"
        if isinstance(self._game, Pairs):
            comfort.check(shown, self._comfort)
        return shown

    def _check_page_is_kept(self):
        assert self._paths[self._tab.entry.language] in self._tab.kept_pages(), "there is no offline copy"
