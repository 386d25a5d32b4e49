"""A Cloudflare quick tunnel, run through the `cloudflared` on PATH and kept alive."""

import asyncio
import logging
import os
import re
import shutil
import ssl
import subprocess
import sys
import tempfile
import urllib.request
from collections.abc import Callable
from http.client import HTTPException
from pathlib import Path
from typing import Literal

import truststore
from msgspec import Struct

from gamenight.core import refuse

DOWNLOADS = "https://github.com/cloudflare/cloudflared/releases"
INSTALL = {
    "darwin": f"run “brew install cloudflared” in Terminal or, without Homebrew, see {DOWNLOADS}.",
    "win32": (
        "run “winget install --id Cloudflare.cloudflared” in a terminal, then start Game Night "
        "again in a new one."
    ),
}
INSTALL_ELSEWHERE = f"take the package for your system from {DOWNLOADS} and install it."

# cloudflared draws a box around the address. Its other lines name Cloudflare's own addresses.
ADDRESS = re.compile(r"\|\s+(https?://[\w.:-]+)/?\s+\|")
# Cloudflare drops a tunnel that was long out of touch, and cloudflared then retries for ever.
DROPPED = "Tunnel not found"
# Its reason for stopping is on a line that is marked as an error, or not marked at all.
COMPLAINT = re.compile(r"(?:\S+Z (?:ERR|FTL) |(?!\S+Z [A-Z]{3} ))(.{1,200})")

ADDRESS_SECONDS = 45
FIRST_CHECK_SECONDS = 2  # A name that is looked up too soon is remembered as missing.
CHECK_SECONDS = 30
MAX_RETRY_SECONDS = 60
log = logging.getLogger("gamenight")


class TunnelStatus(Struct, frozen=True):
    """`checking` has an address that does not answer. `failed` is about to be tried again."""

    state: Literal["starting", "checking", "open", "failed"]
    url: str | None = None
    problem: str = ""


def why_no_cloudflared() -> str:
    if shutil.which("cloudflared"):
        return ""
    how = INSTALL.get(sys.platform, INSTALL_ELSEWHERE)
    return f"Sharing needs Cloudflare's free program cloudflared. To get it, {how}"


def find_cloudflared() -> str:
    refuse(why_no_cloudflared())
    return str(shutil.which("cloudflared"))


def answers(url: str) -> bool:
    request = urllib.request.Request(f"{url}api/health", headers={"User-Agent": "gamenight"})
    # The system's certificates, since Python on macOS may have none of its own.
    trust = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    try:
        with urllib.request.urlopen(request, timeout=10, context=trust) as answer:
            return bool(answer.status == 200)
    except (OSError, HTTPException):
        return False


class Tunnel:
    """Leads the internet to `local_url` while `run` runs, and reports each change of status."""

    def __init__(
        self, program: str, local_url: str, report: Callable[[TunnelStatus], None]
    ) -> None:
        self._program = program
        self._local_url = local_url.rstrip("/")
        self._report = report
        self.status = TunnelStatus("starting")

    def _set(self, status: TunnelStatus) -> None:
        if status != self.status:
            self.status = status
            self._report(status)

    async def run(self) -> None:
        """Until it is cancelled. Each restart gets a new address."""
        pause = 1
        while True:
            problem = await self._run_once()
            if self.status.state == "open":
                pause = 1
            log.warning("The tunnel ended, and will be started again: %s", problem)
            self._set(TunnelStatus("failed", problem=problem))
            await asyncio.sleep(pause)
            pause = min(2 * pause, MAX_RETRY_SECONDS)

    async def _run_once(self) -> str:
        """Why it ended."""
        with tempfile.TemporaryDirectory(prefix="gamenight-") as folder:
            # A quick tunnel does not work beside the owner's own settings for a named one.
            config = Path(folder) / "config.yml"
            config.write_text("{}\n", encoding="ascii")
            environment = {k: v for k, v in os.environ.items() if not k.startswith("TUNNEL_")}
            tether = [sys.executable, "-I", str(Path(__file__).with_name("tether.py"))]
            flags = ["--url", self._local_url, "--no-autoupdate", "--config", str(config)]
            process = await asyncio.create_subprocess_exec(
                *[*tether, self._program, "tunnel", *flags],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                env=environment,
                start_new_session=True,  # Ctrl-C is for the server, which then ends this.
            )
            assert process.stdin and process.stdout
            try:
                return await self._follow(process.stdout)
            finally:
                process.stdin.close()
                await process.wait()

    async def _follow(self, output: asyncio.StreamReader) -> str:
        complaint = "it gave no reason"
        checking: asyncio.Task[None] | None = None
        try:
            async with asyncio.timeout(ADDRESS_SECONDS) as patience:
                async for raw in output:
                    line = raw.decode(errors="replace").strip()
                    if found := COMPLAINT.match(line):
                        complaint = found[1]
                    if DROPPED in line:
                        return "Cloudflare dropped the tunnel."
                    if not checking and (found := ADDRESS.search(line)):
                        patience.reschedule(None)
                        checking = asyncio.create_task(self._keep_checking(f"{found[1]}/"))
        except TimeoutError:
            return f"cloudflared gave no address in {ADDRESS_SECONDS} seconds ({complaint})."
        finally:
            if checking:
                checking.cancel()
        return f"cloudflared stopped ({complaint})."

    async def _keep_checking(self, url: str) -> None:
        self._set(TunnelStatus("checking", url))
        pause = FIRST_CHECK_SECONDS
        while True:
            await asyncio.sleep(pause)
            is_open = await asyncio.to_thread(answers, url)
            self._set(TunnelStatus("open" if is_open else "checking", url))
            pause = CHECK_SECONDS if is_open else min(pause + 1, CHECK_SECONDS)
