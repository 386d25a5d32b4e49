"""Who owns this server. A link proves it once, and a cookie from then on.

An address never does: a tunnel's and a proxy's requests come from this very machine.
"""

import secrets

from gamenight.store.values import Values
from gamenight.table import digest

LINK_SECONDS = 24 * 3600
"""Short, because a service's log keeps what was printed at its start."""
BROWSER_SECONDS = 400 * 24 * 3600


def _digest(secret: str) -> str:
    return digest(secret).hex()


def owner_link(base_url: str, key: str) -> str:
    return f"{base_url}#/owner/{key}"


class Owner:
    """Every method blocks."""

    def __init__(self, values: Values) -> None:
        self._values = values

    def new_key(self) -> str:
        """The secret of an owner's link."""
        return self._mint("owner link", LINK_SECONDS)

    def sign_in(self, key: str) -> str | None:
        """The cookie for whoever shows this key, if it is one."""
        if self._values.get("owner link", _digest(key)) is None:
            return None
        return self._mint("owner browser", BROWSER_SECONDS)

    def knows(self, cookie: str) -> bool:
        return self._values.get("owner browser", _digest(cookie)) is not None

    def sign_out(self, cookie: str) -> None:
        self._values.delete("owner browser", _digest(cookie))

    def sign_out_everywhere(self) -> None:
        self._values.delete("owner link")
        self._values.delete("owner browser")

    def _mint(self, kind: str, seconds: float) -> str:
        secret = secrets.token_urlsafe(24)
        self._values.put(kind, _digest(secret), b"", seconds)
        return secret
