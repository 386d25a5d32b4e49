"""Finds or installs the browser that the tests drive."""

from __future__ import annotations

import os
import shutil
import subprocess
import sys

# The headless shell comes first: it opens a page in under half the time.
PACKAGES = ("chromium-headless-shell", "chromium")
NAMES = (*PACKAGES, "chromium-browser", "google-chrome", "google-chrome-stable")


def on_path() -> str | None:
    """None leaves the choice to Playwright, which uses its own download."""
    found = [os.environ.get("CHROMIUM"), *map(shutil.which, NAMES)]
    return next(filter(None, found), None)


def from_apt() -> bool:
    if on_path():
        return True
    if not (hasattr(os, "geteuid") and os.geteuid() == 0 and shutil.which("apt-get")):
        return False
    environment = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
    installs = (["install", "--yes", "--no-install-recommends", name] for name in PACKAGES)
    for arguments in (["update"], *installs):
        subprocess.run(["apt-get", "-qq", *arguments], env=environment, stdout=subprocess.DEVNULL)
        if on_path():
            return True
    return False


def install() -> None:
    download = [sys.executable, "-m", "playwright", "install", "chromium"]
    if not (from_apt() or subprocess.run(download).returncode == 0):
        sys.exit(
            "The browser tests need Chromium or Chrome, and neither could be installed. "
            "Install one and put it on PATH, or set CHROMIUM to its path."
        )


if __name__ == "__main__":
    install()
