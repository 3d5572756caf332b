"""A blind player: she presses keys, and knows of the page only what Orca says."""

from tests.support.chromium import DESKTOP, open_page

_MOST_TABS = 40


class Player:
    """Prints all that she hears, and notes in `faults` whatever she should have heard and did not."""

    def __init__(self, orca, browser, friends_browser, origin):
        self._orca = orca
        self._browser = browser
        self._friends_browser = friends_browser
        self._origin = origin
        self.page = None
        self.heard = ""
        self.faults = []

    def open(self, path):
        if self.page:
            self.page.context.close()
        self.page = open_page(self._browser, "about:blank", DESKTOP, seed=1, worker=True)
        self.page.bring_to_front()
        self._orca.listen()
        self.page.goto(self._origin + path)
        self.listen(path, until="Finished loading")

    def friend_opens(self, address):
        """Returns a friend's page. Its browser has no window, so Orca knows nothing of it."""
        return open_page(self._friends_browser, address)

    def listen(self, cause, until=""):
        self.heard = self._orca.listen(until)
        print(f"  {cause}: {self.heard}", flush=True)

    def press(self, key, until=" "):
        self._orca.press(key)
        self.listen(key, until)

    def tab_to(self, selector, key="Tab"):
        """Returns how many presses it took. Only the last is printed."""
        for presses in range(1, _MOST_TABS + 1):
            self._orca.press(key)
            self.heard = self._orca.listen(" ", quiet=0.3)
            if self.page.locator(f":is({selector}):focus").count():
                self.heard += self._orca.listen()
                print(f"  {key} × {presses}: {self.heard}", flush=True)
                return presses
        raise RuntimeError(f"{key} never reaches {selector}.")

    def walk_to(self, card):
        """Moves to a card with the arrow keys. They move the focus only if Orca lets them through."""
        goal = self.page.locator(f"#card-{card}").bounding_box()
        for _ in range(self.page.locator("[name=card]").count()):
            here = self.page.locator(":focus").bounding_box()
            across, down = goal["x"] - here["x"], goal["y"] - here["y"]
            if abs(down) > here["height"] / 2:
                self.press("Down" if down > 0 else "Up")
            elif abs(across) > here["width"] / 2:
                self.press("Right" if across > 0 else "Left")
            else:
                return
        raise RuntimeError(f"The arrow keys never reach card {card}.")

    def turn(self, card):
        self.walk_to(card)
        self.press("Return")

    def check(self, is_true, fault):
        if not is_true:
            self.faults.append(f"{fault} Orca said: {self.heard}")
            print(f"  FAULT: {fault}", flush=True)

    def hears(self, *phrases):
        for phrase in phrases:
            self.check(self.heard.count(phrase) == 1, f"“{phrase}” should be said once.")

    def does_not_hear(self, *phrases):
        for phrase in phrases:
            self.check(phrase not in self.heard, f"“{phrase}” should not be said.")
