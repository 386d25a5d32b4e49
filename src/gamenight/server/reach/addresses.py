"""This machine's addresses, and the names and URLs that its owner types."""

import contextlib
import ipaddress
import re
from collections.abc import Iterable
from urllib.parse import urlsplit

import idna
import ifaddr
from msgspec import Struct

from gamenight.core import Malformed

VIRTUAL = re.compile(
    r"^(docker|podman|cni|lx[cd]|incus|br-|bridge|veth|feth|virbr|vmnet|vbox|utun|tun|tap|wg|zt)"
    r"|virtual|vmware|hyper-v|vpn|wireguard|tailscale|zerotier",
    re.IGNORECASE,
)
TAILSCALE = ipaddress.ip_network("100.64.0.0/10")
HOST_NAME = re.compile(r"(\*\.)?[a-z0-9_-]+(\.[a-z0-9_-]+)*|[0-9a-f:.]+")


class Network(Struct, frozen=True):
    """This machine's address on one network, and the name of the adapter that has it."""

    address: str
    adapter: str


def networks() -> list[Network]:
    """The likeliest to be the home's comes first. They are read from the system, not probed."""
    found = [
        Network(each.ip, adapter.nice_name)
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if isinstance(each.ip, str) and not each.ip.startswith(("127.", "169.254."))
    ]
    return sorted(found, key=_unlikeliness)


def _unlikeliness(network: Network) -> tuple[bool, bool, bool, str]:
    address = network.address
    is_virtual = bool(VIRTUAL.search(network.adapter)) or ipaddress.ip_address(address) in TAILSCALE
    return is_virtual, not address.startswith("192.168."), not address.startswith("10."), address


def is_loopback(address: str) -> bool:
    return ipaddress.ip_address(address).is_loopback


def url_of(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def _in_ascii(name: str) -> str:
    """A host name as browsers send it, which is in punycode."""
    return name if name.isascii() else idna.encode(name, uts46=True).decode()


def checked_url(url: str) -> str:
    """A public URL with no default port, and with a closing slash."""
    with contextlib.suppress(ValueError):
        parts = urlsplit(url.strip())
        plain = not (parts.query or parts.fragment or parts.username)
        if parts.scheme in ("http", "https") and parts.hostname and plain and parts.port != 0:
            place = parts.netloc.removesuffix(":443" if parts.scheme == "https" else ":80")
            name, colon, rest = place.partition(":")
            return f"{parts.scheme}://{_in_ascii(name)}{colon}{rest}{parts.path.rstrip('/')}/"
    raise Malformed(
        "The public URL must look like https://example.org/ or https://example.org/games/."
    )


def host_names(typed: Iterable[str]) -> tuple[str, ...]:
    """The names in what was given to `--allow-host`. One may begin with `*.`.

    >>> host_names(["https://Games.example:8443/x/, *.bücher.example", ".example.org."])
    ('games.example', '*.xn--bcher-kva.example', '*.example.org')
    """
    return tuple(_host_name(word) for each in typed for word in each.replace(",", " ").split())


def checked_proxies(typed: str) -> str:
    """What was given to `--proxies`, as uvicorn reads it. It would pass over what it cannot.

    >>> checked_proxies("10.0.0.1/8 ::1, *")
    '10.0.0.0/8,::1/128,*'
    """
    return ",".join(_proxy(word) for word in typed.replace(",", " ").split())


def _proxy(word: str) -> str:
    try:
        return word if word == "*" else str(ipaddress.ip_network(word, strict=False))
    except ValueError:
        raise Malformed(
            f"--proxies takes addresses such as 10.0.0.5 or 172.16.0.0/12, not “{word}”."
        ) from None


def _host_name(word: str) -> str:
    with contextlib.suppress(ValueError):
        name = urlsplit(word if "//" in word else f"//{word}").hostname or ""
        bare = name.removeprefix("*.").strip(".")
        wildcard = "*." if name.startswith(("*.", ".")) else ""
        if HOST_NAME.fullmatch(pattern := wildcard + _in_ascii(bare)):
            return pattern
    raise Malformed(
        f"--allow-host takes names such as games.example.org or *.example.org, not “{word}”."
    )
