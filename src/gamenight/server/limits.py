"""What one address may ask of the server."""

import contextlib
import ipaddress
import time
from collections import Counter
from collections.abc import Iterator
from functools import lru_cache

from starlette.types import Scope

from gamenight.table.errors import Busy

BURST_SECONDS = 4
NEW_TABLES_PER_HOUR = 200
SOCKETS_PER_ADDRESS = 500
CALCULATIONS_PER_ADDRESS = 6
MAX_IMPORTS = 6
MAX_SOCKETS = 10_000
MAX_ADDRESSES = 50_000


def address_of(scope: Scope) -> str:
    return _network((scope.get("client") or ("",))[0])


@lru_cache(maxsize=4096)
def _network(host: str) -> str:
    """One IPv6 customer holds a whole /64."""
    with contextlib.suppress(ValueError):
        if ":" in host and not ipaddress.IPv6Address(host).ipv4_mapped:
            return str(ipaddress.IPv6Network((host, 64), strict=False))
    return host


class Rate:
    """A token bucket for each address. A rate of 0 is no limit."""

    def __init__(self, per_second: float, burst: float, refusal: str) -> None:
        self._per_second, self._burst, self._refusal = per_second, burst, refusal
        self._buckets: dict[str, tuple[float, float]] = {}

    def spend(self, address: str) -> None:
        if not self._per_second:
            return
        now = time.monotonic()
        left, then = self._buckets.pop(address, (self._burst, now))
        left = min(self._burst, left + (now - then) * self._per_second)
        self._buckets[address] = (left - 1 if left >= 1 else left, now)
        if len(self._buckets) > MAX_ADDRESSES:
            del self._buckets[next(iter(self._buckets))]
        if left < 1:
            raise Busy(self._refusal)


class AtOnce:
    """How many of something each address holds. A cap of 0 is no limit."""

    def __init__(self, cap: int, refusal: str) -> None:
        self._cap, self._refusal = cap, refusal
        self._held: Counter[str] = Counter()

    @contextlib.contextmanager
    def holding(self, address: str) -> Iterator[None]:
        if self._cap and self._held[address] >= self._cap:
            raise Busy(self._refusal)
        self._held[address] += 1
        try:
            yield
        finally:
            self._held[address] -= 1
            if not self._held[address]:
                del self._held[address]


class Limits:
    def __init__(self, rate: int) -> None:
        on = bool(rate)
        self.requests = Rate(
            rate, rate * BURST_SECONDS, "Too many requests from this address; wait a moment."
        )
        self.new_tables = Rate(
            on * NEW_TABLES_PER_HOUR / 3600,
            NEW_TABLES_PER_HOUR,
            "Too many new tables from this address; try again in a minute.",
        )
        self.sockets = AtOnce(on * SOCKETS_PER_ADDRESS, "This address has too many screens open.")
        self.all_sockets = AtOnce(MAX_SOCKETS, "This server has too many screens open.")
        busy = "Other imports are under way; try again in a moment."
        self.imports, self.all_imports = AtOnce(on * 2, busy), AtOnce(MAX_IMPORTS, busy)
        self.calculations = AtOnce(
            on * CALCULATIONS_PER_ADDRESS,
            "This address has too many calculations running; wait for one to finish.",
        )
