"""A real server process on loopback, and seats that talk to it."""

import json
import os
import re
import subprocess
import sys
import tempfile
import time
from itertools import count
from pathlib import Path

import httpx
from websockets.sync.client import connect

from tests.harness import processes

ROOT = Path(__file__).resolve().parents[2]
SOURCE = ROOT / "src"
COMMAND = [sys.executable, "-m", "gamenight"]
SEEDED = [sys.executable, Path(__file__).parent / "fourth" / "seeded.py"]
"""Every table rolls the same dice in the same order, on every run."""
WITH_DUEL = [sys.executable, Path(__file__).parent / "fourth" / "launch.py"]
"""Seeded too, with a fourth game."""
_DATA = tempfile.TemporaryDirectory(prefix="gamenight-data-")
DATA_FOLDER = {"XDG_DATA_HOME": _DATA.name, "WIN_PD_OVERRIDE_LOCAL_APPDATA": _DATA.name}
"""Keeps the default database, and PostgreSQL's backups, out of the user's own data folder."""
ENVIRONMENT = {
    **{name: value for name, value in os.environ.items() if not name.startswith("GAMENIGHT_")},
    "PYTHONPATH": os.pathsep.join([str(SOURCE), str(ROOT)]),
    "PYTHONDONTWRITEBYTECODE": "",  # Or each of a hundred processes compiles the package again.
    **DATA_FOLDER,
}
_ids = count()


def gamenight(*arguments, command=COMMAND, input=None):
    """Runs the command to its end, in a process of its own."""
    command = [*command, *map(str, arguments)]
    if input is not None:
        return subprocess.run(command, input=input, capture_output=True, text=True, env=ENVIRONMENT)
    with tempfile.TemporaryFile("w+") as errors:
        process = processes.start(command, ENVIRONMENT, errors)
        try:
            with process.stdout:
                output = process.stdout.read()
            status = process.wait()
        finally:
            process.kill()
        errors.seek(0)
        return subprocess.CompletedProcess(command, status, output, errors.read())


def eventually(look, seconds=40):
    """The first true value that `look` gives."""
    deadline = time.monotonic() + seconds
    while not (value := look()):
        assert time.monotonic() < deadline, "It never happened"
        time.sleep(0.05)
    return value


class Server:
    """`kill()` then `start()` is a crash and a restart on the same port and database.

    `fresh` is for tests of how the interpreter itself starts and ends, which a fork skips.
    """

    def __init__(self, folder, *flags, db=None, port=0, command=COMMAND, env=None, fresh=False):
        self.db = db or Path(folder) / "tables.db"
        self.log = Path(folder) / f"server-{next(_ids)}.log"
        self.flags = flags
        self.port = port
        self.command = command
        self.env = {**ENVIRONMENT, **(env or {})}
        self.fresh = fresh
        self.process = None
        self.http = httpx.Client(timeout=30, trust_env=False, verify=False)

    def start(self):
        flags = ["--no-browser", "--rate-limit", 0, "--db", self.db, "--port", self.port]
        command = [*self.command, "serve", *flags, *self.flags]
        with self.log.open("ab") as log:
            self.process = processes.start(command, self.env, log, self.fresh)
        try:
            found = re.search(r"http://[\d.]+:(\d+)/", self.process.stdout.readline())
            assert found, self.log.read_text()
            self.url = found[0]
            self.port = int(found[1])
            self.owner_link = self.process.stdout.readline().split()[-1]
            assert self.request("GET", "api/health").status_code == 200
        except BaseException:
            self.kill()
            raise
        return self

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()

    def stop(self):
        try:
            self.process.terminate()
            self.process.wait(20)
        finally:
            self.kill()

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()
        self.http.close()

    def request(self, method, path, token=None, headers=(), **options):
        headers = dict(headers)
        if token:
            headers["Authorization"] = f"Bearer {token}"
        return self.http.request(method, self.url + path, headers=headers, **options)

    def sign_in(self):
        """Makes this object's own requests the owner's, by the cookie that it keeps."""
        key = self.owner_link.rpartition("/")[2]
        assert self.request("POST", "api/owner", json={"key": key}).status_code == 200
        return self

    def table(self, game, name="Host", title="Test table", **more):
        """The host's seat at a new table. `more` may hold `sample`, `solo` and `options`."""
        body = {"game": game, "title": title, "name": name, **more}
        return self.opened(self.request("POST", "api/tables", json=body))

    def opened(self, answer):
        assert answer.status_code == 201, answer.text
        made = answer.json()
        host = Sitter(self, made["table"], made["seat"], made["token"], made["invite"])
        host.others = [host.with_token(each["seat"], each["token"]) for each in made["others"]]
        return host


class Sitter:
    """One seat's use of the API."""

    def __init__(self, server, table, seat, token, invite):
        self.server = server
        self.table = table
        self.seat = seat
        self.token = token
        self.invite = invite

    def with_token(self, seat, token):
        return Sitter(self.server, self.table, seat, token, self.invite)

    def on(self, server):
        return Sitter(server, self.table, self.seat, self.token, self.invite)

    @property
    def link(self):
        kind = "seat" if self.seat else "watch"
        return f"{self.server.url}#/t/{self.table}/{kind}/{self.token}"

    @property
    def invite_link(self):
        return f"{self.server.url}#/t/{self.table}/join/{self.invite}"

    def request(self, method, path="", **options):
        return self.server.request(method, f"api/tables/{self.table}{path}", self.token, **options)

    def get(self, path="", **params):
        answer = self.request("GET", path, params=params)
        assert answer.status_code == 200, answer.text
        return answer

    def post(self, path, body):
        answer = self.request("POST", path, json=body)
        assert answer.is_success, answer.text
        return answer.json()

    def join(self, name):
        body = {"invite": self.invite, "name": name}
        made = self.with_token(None, None).post("/seats", body)
        return self.with_token(made["seat"], made["token"])

    def watcher(self):
        return self.with_token(None, self.post("/links", {"kind": "watch"})["token"])

    def send(self, command, **envelope):
        """The raw answer to a command. `envelope` may hold `id`, `dice` and `as`."""
        order = {"id": f"test-{os.getpid()}-{next(_ids)}", "command": command, **envelope}
        return self.request("POST", "/commands", json=order)

    def do(self, kind, /, dice=(), **fields):
        """`host.do("say", text="Hello")` must be accepted. Returns the revision."""
        answer = self.send({"type": kind, **fields}, dice=list(dice))
        assert answer.status_code == 200, answer.text
        return answer.json()["revision"]

    def snapshot(self):
        return self.get().json()

    def view(self):
        return self.snapshot()["view"]

    def offers(self, kind=None):
        found = self.snapshot()["offers"]
        return [offer for offer in found if kind in (None, offer["command"]["type"])]

    def entries(self):
        found = []
        while True:
            page = self.get("/log", after=found[-1]["revision"] if found else 0).json()
            found += page["entries"]
            if not page["more"]:
                return found

    def heard(self):
        return [entry["text"] for entry in self.entries()]

    def live(self, **hello):
        return Live(self, hello)


class Live:
    def __init__(self, sitter, hello):
        address = f"ws{sitter.server.url[4:]}api/tables/{sitter.table}/live"
        self.socket = connect(address, proxy=None, max_size=None).__enter__()
        self.send({"token": sitter.token, **hello})

    def send(self, message):
        self.socket.send(json.dumps(message))

    def next(self):
        return json.loads(self.socket.recv(timeout=40))

    def until(self, wanted):
        while not wanted(message := self.next()):
            pass
        return message

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.socket.close()


def refused(answer, status, words):
    assert (answer.status_code, list(answer.json())) == (status, ["error"]), answer.text
    assert words in answer.json()["error"]
