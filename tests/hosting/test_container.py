"""The container's own commands, run without an engine."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import httpx
import pytest

from tests.harness.server import ENVIRONMENT, ROOT, eventually
from tests.harness.services import free_port, is_listening

DOCKERFILE = (ROOT / "Dockerfile").read_text(encoding="utf-8")
COMPOSE = (ROOT / "compose.yaml").read_text(encoding="utf-8")
HEALTH_CHECK, START = map(json.loads, re.findall(r"CMD (\[.*\])", DOCKERFILE))
PUBLIC_URL = "https://games.example/"

pytestmark = pytest.mark.skipif(os.name == "nt", reason="The image's commands are for Linux")


@pytest.fixture
def inside(tmp_path):
    """The image's variables, with a temporary folder as the volume, and on loopback."""
    lines = re.search(r"^ENV (.*?[^\\])\n", DOCKERFILE, re.MULTILINE | re.DOTALL)[1]
    image = dict(re.findall(r"(\w+)=(\S+)", lines))
    volume = re.search(r"^VOLUME (.*)", DOCKERFILE, re.MULTILINE)[1]
    assert f"- data:{volume}\n" in COMPOSE
    return {
        **ENVIRONMENT,
        **{name: value.replace(volume, str(tmp_path)) for name, value in image.items()},
        "PATH": os.pathsep.join([str(Path(sys.executable).parent), os.defpath]),
        "GAMENIGHT_HOST": "127.0.0.1",
        "GAMENIGHT_PORT": str(free_port()),
    }


def run(command, environment):
    return subprocess.run(command, env=environment, capture_output=True, text=True, timeout=60)


def test_it_serves_reports_its_health_and_stops_with_everything_in_the_volume(inside, tmp_path):
    inside["GAMENIGHT_PUBLIC_URL"] = PUBLIC_URL
    port = int(inside["GAMENIGHT_PORT"])
    server = subprocess.Popen(START, env=inside, stdout=subprocess.DEVNULL)
    try:
        eventually(lambda: is_listening(port))
        eventually(lambda: run(HEALTH_CHECK, inside).returncode == 0)
        link = run(["gamenight", "owner"], inside).stdout.split()[-1]
        assert link.startswith(f"{PUBLIC_URL}#/owner/")
        with httpx.Client(base_url=f"http://127.0.0.1:{port}/api/", trust_env=False) as http:
            http.post("owner", json={"key": link.rpartition("/")[2]})
            about = http.get("server").json()
            assert (about["is_owner"], about["reach"]["url"]) == (True, PUBLIC_URL)
            table = {"game": "d20", "title": "Friday", "name": "Hana"}
            assert http.post("tables", json=table).status_code == 201
        server.terminate()
        assert server.wait(30) == 0
    finally:
        server.kill()
        server.wait()
    assert run(HEALTH_CHECK, inside).returncode == 1
    assert (tmp_path / "gamenight" / "gamenight.db").exists()
    assert list(tmp_path.glob("gamenight/gamenight.db.backups/*-stop.db"))


def test_a_server_that_cannot_save_is_unhealthy(inside, own_server):
    inside["GAMENIGHT_PORT"] = str(own_server.port)
    own_server.db.unlink()
    eventually(lambda: own_server.request("GET", "api/health").status_code == 503)
    assert run(HEALTH_CHECK, inside).returncode == 1


def test_it_will_not_start_without_an_address_for_links(inside):
    done = run(START, inside)
    assert done.returncode != 0
    assert "GAMENIGHT_PUBLIC_URL: set it to the address that players will use" in done.stderr


def test_compose_has_the_same_health_check():
    assert json.loads(re.search(r"test: (\[.*\])", COMPOSE)[1]) == ["CMD", *HEALTH_CHECK]


def test_the_build_is_sent_exactly_what_it_copies():
    copies = re.findall(r"^COPY (?!--from)(.*) \S+$", DOCKERFILE, re.MULTILINE)
    copied = {name for line in copies for name in line.split()}
    ignore_file = (ROOT / ".dockerignore").read_text(encoding="utf-8")
    assert copied == set(re.findall(r"^!(.*)", ignore_file, re.MULTILINE))
    assert [name for name in copied if not (ROOT / name).exists()] == []
