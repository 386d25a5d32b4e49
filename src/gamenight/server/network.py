"""The listening socket, and the address that other devices can use."""

import contextlib
import errno
import ipaddress
import os
import re
import socket
from urllib.parse import urlsplit

from gamenight.core import Malformed

VIRTUAL = re.compile(
    r"^(docker|br-|bridge|veth|virbr|vmnet|vbox|utun|tun|tap|wg)|virtual|vmware|hyper-v|vpn",
    re.IGNORECASE,
)


def listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listener = socket.create_server((host, port), family=family, backlog=2048)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise Malformed(
                f"Port {port} is in use, perhaps by Game Night itself; choose another with --port."
            ) from error
        cause = os.strerror(error.errno) if error.errno and error.errno > 0 else "no such address"
        raise Malformed(f"Cannot listen on {host}, port {port}: {cause}.") from error
    # Connections inherit this; without it a small second write can wait 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def url_of(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def lan_address() -> str | None:
    """This machine's address on its local network, from the interface list. Nothing is sent."""
    import ifaddr

    found = [
        (bool(VIRTUAL.search(adapter.nice_name)), each.ip)
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if isinstance(each.ip, str)
    ]
    usable = [
        (virtual, not address.startswith("192.168."), not address.startswith("10."), address)
        for virtual, address in found
        if not address.startswith(("127.", "169.254."))
    ]
    return min(usable)[-1] if usable else None


def is_loopback(listener: socket.socket) -> bool:
    return ipaddress.ip_address(listener.getsockname()[0]).is_loopback


def checked_url(url: str) -> str:
    with contextlib.suppress(ValueError):
        parts = urlsplit(url)
        plain = not (parts.query or parts.fragment or parts.username)
        if parts.scheme in ("http", "https") and parts.hostname and plain and parts.port != 0:
            default = ":443" if parts.scheme == "https" else ":80"
            return f"{parts.scheme}://{parts.netloc.removesuffix(default)}{parts.path.rstrip('/')}/"
    raise Malformed(
        "The public URL must look like https://example.org/ or https://example.org/games/."
    )
