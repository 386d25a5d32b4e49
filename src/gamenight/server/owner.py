"""Who owns this server. A link proves it once, and a cookie from then on.

An address never does: a tunnel's and a proxy's requests come from this very machine.
"""

import hashlib
import hmac
import secrets

from gamenight.store.values import Values

LINK_SECONDS = 24 * 3600
BROWSER_SECONDS = 400 * 24 * 3600


def _digest(secret: str) -> str:
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def owner_link(base_url: str, key: str) -> str:
    return f"{base_url}#/owner/{key}"


class Owner:
    """Every method blocks."""

    def __init__(self, values: Values) -> None:
        self._values = values
        self.start_key = secrets.token_urlsafe(24)
        """For the link that is printed at start. It is never saved, so it ends with the process."""
        self._reset_at_start = self._last_reset()

    def new_key(self) -> str:
        """A key that every process on this database takes, for a day."""
        return self._mint("owner link", LINK_SECONDS)

    def sign_in(self, key: str) -> str | None:
        """The cookie for whoever shows this key, if it is one."""
        is_start_key = hmac.compare_digest(_digest(key), _digest(self.start_key))
        if is_start_key and self._last_reset() == self._reset_at_start:
            return self._mint("owner browser", BROWSER_SECONDS)
        if self._values.get("owner link", _digest(key)) is not None:
            return self._mint("owner browser", BROWSER_SECONDS)
        return None

    def _last_reset(self) -> bytes | None:
        return self._values.get("owner reset", "")

    def knows(self, cookie: str) -> bool:
        return self._values.get("owner browser", _digest(cookie)) is not None

    def sign_out(self, cookie: str) -> None:
        self._values.delete("owner browser", _digest(cookie))

    def sign_out_everywhere(self) -> None:
        self._values.put("owner reset", "", secrets.token_bytes(8))
        self._values.delete("owner link")
        self._values.delete("owner browser")

    def _mint(self, kind: str, seconds: float) -> str:
        secret = secrets.token_urlsafe(24)
        self._values.put(kind, _digest(secret), b"", seconds)
        return secret
