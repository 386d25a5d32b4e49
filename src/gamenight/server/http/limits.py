"""What one address may ask of the server."""

import contextlib
import ipaddress
import time
from collections import Counter
from collections.abc import Iterator
from functools import lru_cache

from starlette.types import Scope

from gamenight.table import Busy

BURST_SECONDS = 4
NEW_TABLES_PER_HOUR = 200
NEW_DEVICES_PER_HOUR = 100
SOCKETS_PER_ADDRESS = 500
CALCULATIONS_PER_ADDRESS = 6
IMPORTS_PER_ADDRESS = 2
ARRIVALS_PER_MINUTE = 10
ARRIVALS_BURST = 40
WRONG_CODES_PER_MINUTE = 4
WRONG_CODES_BURST = 10
ALL_WRONG_CODES_PER_MINUTE = 60
ALL_WRONG_CODES_BURST = 120
MAX_IMPORTS = 6
UPLOADS_PER_ADDRESS = 12
MAX_UPLOADS = 60
MAX_SOCKETS = 10_000
MAX_ADDRESSES = 50_000


def address_of(scope: Scope) -> str:
    return _network((scope.get("client") or ("",))[0])


@lru_cache(maxsize=4096)
def _network(host: str) -> str:
    """The address that limits count: for IPv6 its /64, all of which one customer holds."""
    with contextlib.suppress(ValueError):
        if ":" in host and not ipaddress.IPv6Address(host).ipv4_mapped:
            return str(ipaddress.IPv6Network((host, 64), strict=False))
    return host


class RateLimit:
    """A token bucket for each address. A rate of 0 is no limit."""

    def __init__(self, per_second: float, burst: float, refusal: str) -> None:
        self._per_second = per_second
        self._burst = burst
        self._refusal = refusal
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

    def refund(self, address: str) -> None:
        """Gives back what was just spent."""
        if address in self._buckets:
            left, then = self._buckets[address]
            self._buckets[address] = (left + 1, then)


class ConcurrencyLimit:
    """How many of something each address holds. A cap of 0 is no limit."""

    def __init__(self, cap: int, refusal: str) -> None:
        self._cap = cap
        self._refusal = refusal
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
        """A `rate` of 0 lifts every limit on one address, and leaves those on the server."""

        def unless_lifted(limit: int) -> int:
            return limit if rate else 0

        self.requests = RateLimit(
            rate, rate * BURST_SECONDS, "Too many requests from this address; wait a moment."
        )
        self.new_tables = RateLimit(
            unless_lifted(NEW_TABLES_PER_HOUR) / 3600,
            NEW_TABLES_PER_HOUR,
            "Too many new tables from this address; try again in a minute.",
        )
        self.new_devices = RateLimit(
            unless_lifted(NEW_DEVICES_PER_HOUR) / 3600,
            NEW_DEVICES_PER_HOUR,
            "Too many new devices at this address; try again in a minute.",
        )
        self.sockets = ConcurrencyLimit(
            unless_lifted(SOCKETS_PER_ADDRESS), "This address has too many screens open."
        )
        self.all_sockets = ConcurrencyLimit(MAX_SOCKETS, "This server has too many screens open.")
        busy = "Other imports are under way; try again in a moment."
        self.imports = ConcurrencyLimit(unless_lifted(IMPORTS_PER_ADDRESS), busy)
        self.all_imports = ConcurrencyLimit(MAX_IMPORTS, busy)
        self.arrivals = RateLimit(
            unless_lifted(ARRIVALS_PER_MINUTE) / 60,
            ARRIVALS_BURST,
            "Too many requests to be let in from this address; wait a minute.",
        )
        self.wrong_codes = RateLimit(
            unless_lifted(WRONG_CODES_PER_MINUTE) / 60,
            WRONG_CODES_BURST,
            "Too many wrong codes from this address; wait a minute and try again.",
        )
        # It refills far faster than one address's, so that no one guesser can lock others out.
        self.all_wrong_codes = RateLimit(
            ALL_WRONG_CODES_PER_MINUTE / 60,
            ALL_WRONG_CODES_BURST,
            "Too many wrong codes have been tried on this server; try again in a few seconds.",
        )
        busy = "Other pictures are on their way; try again in a moment."
        self.uploads = ConcurrencyLimit(unless_lifted(UPLOADS_PER_ADDRESS), busy)
        self.all_uploads = ConcurrencyLimit(MAX_UPLOADS, busy)
        self.calculations = ConcurrencyLimit(
            unless_lifted(CALCULATIONS_PER_ADDRESS),
            "This address has too many calculations running; wait for one to finish.",
        )
