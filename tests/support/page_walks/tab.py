"""One tab of a walk: what a player can do in it, what it shows, and what its history should hold."""

from typing import NamedTuple

from tests.support.polling import eventually

from .games import Model

_READ_PAGE = """() => {
  const one = (selector) => document.querySelector(selector);
  const all = (selector) => [...document.querySelectorAll(selector)];
  const page = document.documentElement;
  if (!one("#game.scripted") || document.readyState !== "complete") return null;
  const fields = new FormData(one("#settings, #teams form"));
  return {
    language: page.lang,
    isProjector: document.body.classList.contains("projector"),
    showsBoard: !page.classList.contains("resuming"),
    isUnreachable: Boolean(one("#unreachable")),
    isWaiting: Boolean(one("#game .pending")),
    banner: one("#connection").textContent,
    trouble: one("#trouble").textContent.trim(),
    hasNote: Boolean(one("#game .saved")),
    hasDeviceToken: one("#token").value.startsWith("device:"),
    isOnDevice: one("#game").dataset.engine === "device",
    lock: Number(one("#status").dataset.lock ?? 0),
    fields: Object.fromEntries(fields),
    seats: all("#status .seat").map((seat) => seat.querySelector("bdi")?.textContent ?? ""),
    hidesClock: one("#clock")?.parentElement.hidden ?? null,
    hasSound: one("#sound")?.getAttribute("aria-pressed") === "true",
    missesClose: all("[data-state=missed] .face")
      .map((face) => face.className.match(/closes-(\\d)/)?.[1] ?? "tap"),
    position: (%s)(),
  };
}"""
_KEPT_PAGES = """async () => {
  const names = await caches.keys();
  const indexes = await Promise.all(names.map((cacheName) => caches.match("/kept.json", { cacheName })));
  const copies = await Promise.all(indexes.filter(Boolean).map((index) => index.json()));
  return navigator.serviceWorker.controller ? copies.flatMap((copy) => copy.pages) : [];
}"""
# Playwright keeps every page visible, whereas a browser hides a tab that another has come in front of.
_SET_HIDDEN = """(value) => {
  Object.defineProperty(document, "hidden", { value, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""

# No hand gets from the board to the browser's own buttons in less than a tenth of a second.
_TRAVEL = "(steps) => { window.isLeft = true; setTimeout(() => history.go(steps), 100); }"


class Entry(NamedTuple):
    """What one entry of a tab's history should show."""

    game: Model
    language: str
    is_projector: bool = False


class Tab:
    def __init__(self, page, entry):
        self.page = page
        self.entries = [entry]
        self.index = 0

    @property
    def entry(self):
        return self.entries[self.index]

    def neighbour(self, direction):
        """Returns the entry that Back (-1) or Forward (1) leads to, if the model knows one."""
        index = self.index + direction
        return self.entries[index] if 0 <= index < len(self.entries) else None

    def forget_history(self):
        self.entries, self.index = [self.entry], 0

    def read(self):
        shown = self.page.evaluate(_READ_PAGE % self.entry.game.reading_script())
        assert shown, "the page has not started"
        return shown

    def kept_pages(self):
        """Returns the paths that the offline copy holds."""
        return self.page.evaluate(_KEPT_PAGES)

    def hide(self):
        self.page.evaluate(_SET_HIDDEN, True)

    def show(self):
        self.page.evaluate(_SET_HIDDEN, False)

    def press(self, selector):
        self.page.locator(selector).first.click()

    def unfold(self, selector):
        if self.page.locator(f"{selector}:not([open])").count():
            self.press(f"{selector} > summary")

    def follow(self, selector, entry):
        """Presses something that leads to another page, which should show `entry`."""
        before = self.page.evaluate("window.isLeft = true, navigation.currentEntry.index")
        self.press(selector)
        eventually(self._check_arrival)
        # A link to the page's own address takes the place of its entry.
        self.index += self.page.evaluate("navigation.currentEntry.index") - before
        self.entries[self.index :] = [entry]

    def travel(self, direction):
        """Goes back (-1) or forward (1), or reloads (0)."""
        self.page.evaluate(_TRAVEL, direction)
        eventually(self._check_arrival)
        self.index += direction

    def _check_arrival(self):
        assert self.page.evaluate("!window.isLeft"), "no other page has come"
