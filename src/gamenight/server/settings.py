"""How the server was asked to run."""

from dataclasses import dataclass

DEFAULT_PORT = 8420
DEFAULT_RATE = 100
DEFAULT_MAX_TABLES = 10_000
DEFAULT_PROXIES = "127.0.0.1,::1"


@dataclass(frozen=True)
class Settings:
    """`public_url` ends in a slash. A `rate_limit` of 0 lifts every limit on one address."""

    host: str | None = None
    share: bool = False
    public_url: str | None = None
    allowed_hosts: tuple[str, ...] = ()
    proxies: str = DEFAULT_PROXIES
    rate_limit: int = DEFAULT_RATE
    table_key: str | None = None
    access_log: bool = False
