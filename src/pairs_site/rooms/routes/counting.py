"""Counts what each address does, within one worker."""

import re
from collections import Counter
from collections.abc import Hashable, Iterator, Mapping
from contextlib import contextmanager, suppress
from ipaddress import IPv4Address, IPv6Address, ip_address
from time import monotonic

from starlette.requests import Request

from ...engine.game import Refused

_MOST_ADDRESSES = 20_000
_WITH_A_PORT = re.compile(r"([\d.]+):\d+|\[(.+)](?::\d+)?")  # as some load balancers write it


def sender(request: Request) -> int:
    """Stands for the visitor's address. Only a proxy that is not on the internet can name another."""
    host = request.client.host if request.client else "127.0.0.1"
    with suppress(ValueError):
        address = _address(host)
        if not address.is_global and (forwarded := request.headers.getlist("x-forwarded-for")):
            address = _address(forwarded[-1].rpartition(",")[2].strip())
        return hash(address.packed[:8])  # one subscriber has a whole /64
    return hash(host)


def _address(text: str) -> IPv4Address | IPv6Address:
    written = _WITH_A_PORT.fullmatch(text)
    address = ip_address(written[1] or written[2] if written else text)
    return (address.ipv4_mapped or address) if isinstance(address, IPv6Address) else address


class Allowance:
    """So many for each address in each period."""

    def __init__(self, most: int, period: int, cause: str) -> None:
        self._most, self._period, self._cause = most, period, cause
        self._spent: Counter[int] = Counter()
        self._since = monotonic()

    def check(self, address: int) -> None:
        if monotonic() - self._since > self._period or len(self._spent) > _MOST_ADDRESSES:
            self._spent, self._since = Counter(), monotonic()
        if self._spent[address] >= self._most:
            raise Refused(self._cause)

    def spend(self, address: int) -> None:
        self.check(address)
        self._spent[address] += 1


class OpenStreams:
    def __init__(self) -> None:
        self._open: Counter[Hashable] = Counter()

    def count(self, group: Hashable) -> int:
        return self._open[group]

    @contextmanager
    def one_more(self, most_by_group: Mapping[Hashable, int]) -> Iterator[None]:
        if any(self._open[group] >= most for group, most in most_by_group.items()):
            raise Refused("streams")
        self._open.update(most_by_group.keys())
        try:
            yield
        finally:
            for group in most_by_group:
                self._open[group] -= 1
                if not self._open[group]:
                    del self._open[group]
