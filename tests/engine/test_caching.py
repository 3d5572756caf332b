import weakref
from threading import Event

from pairs_site.engine import caching


class Name:
    pass


def test_a_second_call_gets_the_first_result():
    cached, name = caching.cached_briefly(8)(lambda name: [name]), Name()
    assert cached(name) is cached(name)


def test_each_entry_goes_by_itself(monkeypatch):
    monkeypatch.setattr(caching, "SECONDS", 0.2)
    cached = caching.cached_briefly(8)(lambda name: [name])
    for _ in range(2):
        name, gone = Name(), Event()
        weakref.finalize(name, gone.set)
        cached(name)
        del name
        assert gone.wait(10)
