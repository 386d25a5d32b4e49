"""A stand-in for `cloudflared tunnel --url …`: a proxy on loopback, with a new address each time.

It writes what the real one does, and adds the headers that Cloudflare does. `install` puts it in
a folder for `PATH`, where it also lists the process id of each run.
"""

import asyncio
import os
import sys
from pathlib import Path
from urllib.parse import urlsplit

PREAMBLE = """\
Thank you for trying this. See https://www.cloudflare.com/website-terms/ for the terms.
Requesting new quick Tunnel on trycloudflare.com...
+------------------------------------------------+
|  Your quick Tunnel has been created! Visit it  |
|  {address}  |
+------------------------------------------------+
Registered tunnel connection connIndex=0 protocol=quic"""


def install(folder, says=""):
    """The environment for a server that is to find it. With `says`, it only writes that."""
    program = Path(folder) / "cloudflared"
    program.write_text(f'#!/bin/sh\nexec "{sys.executable}" -I -S "{__file__}" "$@"\n')
    program.chmod(0o755)
    return {
        "PATH": f"{folder}{os.pathsep}{os.environ['PATH']}",
        "STAND_IN_RUNS": str(Path(folder) / "runs"),
        "STAND_IN_SAYS": says,
        # So that an https address in `says` is never looked up.
        "https_proxy": "http://127.0.0.1:1",
        "no_proxy": "127.0.0.1",
    }


def runs(folder):
    listed = Path(folder) / "runs"
    return [int(line) for line in listed.read_text().split()] if listed.exists() else []


async def _pump(reader, writer):
    try:
        while data := await reader.read(65536):
            writer.write(data)
            await writer.drain()
    finally:
        writer.close()


async def _relay(origin, reader, writer):
    """One request to a connection, so that only its first lines need to be read."""
    visitor = writer.get_extra_info("peername")[0]
    lines = (await reader.readuntil(b"\r\n\r\n")).decode("latin-1").split("\r\n")[:-2]
    is_socket = any(line.lower() == "upgrade: websocket" for line in lines)
    lines = [
        line for line in lines if not line.lower().startswith(("connection:", "cf-connecting-ip:"))
    ]
    lines += [f"Connection: {'Upgrade' if is_socket else 'close'}", f"Cf-Connecting-Ip: {visitor}"]
    answers, requests = await asyncio.open_connection(origin.hostname, origin.port)
    requests.write("\r\n".join([*lines, "", ""]).encode("latin-1"))
    await asyncio.gather(_pump(reader, requests), _pump(answers, writer), return_exceptions=True)


async def _main(arguments):
    assert arguments[0] == "tunnel"
    origin = urlsplit(arguments[arguments.index("--url") + 1])
    asyncio.get_running_loop().set_exception_handler(lambda *_: None)
    proxy = await asyncio.start_server(lambda *ends: _relay(origin, *ends), "127.0.0.1")
    with Path(os.environ["STAND_IN_RUNS"]).open("a") as listed:
        print(os.getpid(), file=listed)
    address = f"http://127.0.0.1:{proxy.sockets[0].getsockname()[1]}"
    for line in (os.environ["STAND_IN_SAYS"] or PREAMBLE.format(address=address)).splitlines():
        if line == "exit":
            sys.exit(1)
        level = "ERR" if "failed" in line or "error" in line else "INF"
        print(f"2026-01-01T00:00:00Z {level} {line}", file=sys.stderr, flush=True)
    await proxy.serve_forever()


if __name__ == "__main__":
    asyncio.run(_main(sys.argv[1:]))
