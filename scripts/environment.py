"""The virtual environment that `run` and `test` keep in `.venv`.

An old Python must be able to read this file, to find a newer one or say that there is none.
"""

from __future__ import annotations

import os
import shutil
import subprocess
import sys
from pathlib import Path

from scripts.client_build import (
    BUILT,
    NODE_WHEEL,
    ROOT,
    fingerprint,
    is_current,
    node_on_path,
    sources,
)

HOME = ROOT / ".venv"
BIN = HOME / ("Scripts" if os.name == "nt" else "bin")
PYTHON = BIN / ("python.exe" if os.name == "nt" else "python")
OLDEST = (3, 11)


def works(*command: str | Path | None) -> bool:
    try:
        return subprocess.run([str(each) for each in command], capture_output=True).returncode == 0
    except OSError:
        return False


def _recent_python() -> str:
    names = [f"python3.{minor}" for minor in range(20, OLDEST[1] - 1, -1)]
    for python in (sys.executable, *map(shutil.which, names)):
        if python and works(python, "-c", f"import sys; assert sys.version_info >= {OLDEST}"):
            return python
    sys.exit("Game Night needs Python 3.11 or later, from https://www.python.org/downloads/.")


def _pip() -> list[str]:
    if works(PYTHON, "-m", "pip", "--version"):
        return [str(PYTHON), "-m", "pip"]
    python = _recent_python()
    if works(python, "-m", "venv", "--clear", HOME):
        return [str(PYTHON), "-m", "pip"]
    # Debian leaves ensurepip out of its Python; its own pip can still fill an environment.
    borrowed = [python, "-m", "pip", "--python", str(PYTHON)]
    if works(python, "-m", "venv", "--clear", "--without-pip", HOME) and works(*borrowed, "list"):
        return borrowed
    sys.exit("Python could not make an environment. On Debian or Ubuntu, install python3-venv.")


def prepare(extra: str = "") -> None:
    """Installs the project from this folder, unless nothing that matters has changed."""
    stamp = HOME / f".installed-{extra}"
    wanted = (
        fingerprint(ROOT / "pyproject.toml", ROOT / "constraints.txt") + str(ROOT).encode().hex()
    )
    if PYTHON.exists() and is_current(stamp, wanted) and is_current(BUILT / ".built", sources()):
        return
    print("Setting up Game Night in .venv; this takes a minute.", file=sys.stderr, flush=True)
    packages = ["--editable", f".[{extra}]" if extra else "."]
    if extra == "dev":
        packages.append("--no-compile")  # The checks import little of what they install.
        packages += [] if node_on_path() else [NODE_WHEEL]
    install = [*_pip(), "install", "--quiet", "--disable-pip-version-check"]
    command = [*install, "--constraint", "constraints.txt", *packages]
    if subprocess.run(command, cwd=ROOT, stdout=sys.stderr).returncode:
        sys.exit("The install failed, for the reason above. The first run needs the internet.")
    stamp.write_text(wanted, encoding="ascii")
