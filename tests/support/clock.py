"""A machine's two clocks, which move only when a test says."""


class Clock:
    def __init__(self, monkeypatch):
        self._wall, self._steady = 1_800_000_000 * 10**9, 5000 * 10**9
        monkeypatch.setattr("pairs_site.engine.clock.time_ns", lambda: self._wall)
        monkeypatch.setattr("pairs_site.engine.clock.monotonic_ns", lambda: self._steady)

    def pass_by(self, seconds):
        self._steady += round(seconds * 10**9)
        self.step_by(seconds)

    def step_by(self, seconds):
        """Sets the wall clock, as an owner or a time service would. No time passes."""
        self._wall += round(seconds * 10**9)
