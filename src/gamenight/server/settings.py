"""How the server was asked to run."""

from dataclasses import dataclass

DEFAULT_PORT = 8420
DEFAULT_RATE = 100
DEFAULT_MAX_TABLES = 10_000


@dataclass(frozen=True)
class Settings:
    """`public_url` ends in a slash. A `rate_limit` of 0 lifts every limit on one address."""

    public_url: str | None = None
    loopback_only: bool = True
    allowed_hosts: tuple[str, ...] = ()
    rate_limit: int = DEFAULT_RATE
    table_key: str | None = None
