"""A second machine on a network of its own: a Linux network namespace, joined by a veth pair."""

import contextlib
import os
import shutil
import subprocess
from dataclasses import dataclass

import pytest


@dataclass(frozen=True)
class Neighbour:
    """`prefix` goes before a command to run it there. It reaches this machine at `gateway`."""

    prefix: list[str]
    gateway: str


@contextlib.contextmanager
def neighbour():
    ip = shutil.which("ip") or shutil.which("ip", path="/usr/sbin")
    name = f"gn{os.getpid()}"
    if not ip or subprocess.run([ip, "netns", "add", name], capture_output=True).returncode:
        pytest.skip("A network namespace needs Linux, iproute2 and root, so its test was skipped")
    network = f"198.18.{os.getpid() % 256}"  # A range that is set aside for tests.
    try:
        for step in (
            f"link add {name} type veth peer name eth0 netns {name}",
            f"address add {network}.1/24 dev {name}",
            f"link set {name} up",
            f"-n {name} address add {network}.2/24 dev eth0",
            f"-n {name} link set eth0 up",
            f"-n {name} link set lo up",
        ):
            subprocess.run([ip, *step.split()], check=True)
        yield Neighbour([ip, "netns", "exec", name], f"{network}.1")
    finally:
        subprocess.run([ip, "netns", "delete", name], check=True)
