import contextlib
import json
from contextlib import closing
from random import Random

import pytest

from gamenight.core import EVERYONE, Entry, Problem, Roll
from gamenight.games import GAME_IDS
from gamenight.store.database import Store
from gamenight.table.create import create_table, import_table
from gamenight.table.saves import exported_log
from gamenight.table.saves.draft import Draft
from gamenight.table.saves.log import read_log
from gamenight.table.views.exports import export
from gamenight.table.views.projection import Projection
from tests.formats.frozen import opened
from tests.games.d20.scenes import GEESE
from tests.harness.fourth.seeded import FIXED, ManualClock, fixed_environment
from tests.harness.server import refused


def imported(server, file):
    return server.request("POST", "api/tables/import", json=file)


def test_a_table_survives_the_round_trip(host, ann):
    ann.do("note", text="Ann's own")
    ann.do("add", points=3)
    ann.do("add")
    ann.do("undo")
    copy = host.server.opened(imported(host.server, host.get("/export").json()))
    assert (copy.table != host.table, copy.seat) == (True, host.seat)
    refused(copy.with_token(ann.seat, ann.token).request("GET"), 401, "does not open")
    token = copy.post("/links", {"kind": "seat", "seat": ann.seat})["token"]
    new_ann = copy.with_token(ann.seat, token)
    assert (new_ann.view(), new_ann.entries()[:-2]) == (ann.view(), ann.entries())
    assert new_ann.get("/chronicle").text == ann.get("/chronicle").text
    assert "Ann's own" not in "".join(copy.heard())
    new_ann.do("add")
    assert (copy.view()["score"], host.view()["score"]) == (4, 3)


def test_the_host_cannot_export_while_something_is_sealed(host, ann):
    host.do("light", seconds=999)
    refused(host.request("GET", "/export"), 409, "Wait for the bang.")
    refused(imported(host.server, ann.get("/export").json()), 400, "only the host's")


def logged(**entry):
    entries = [{"audience": ["*"], "text": "", **entry}]
    return {"log": [{"revision": 1, "at": 10**9, "seat": "", "entries": entries}]}


def test_a_long_log_and_the_deepest_roll_come_back_whole(host):
    host.do("roll", expression="{" * 45 + "d6" + ",1}" * 45)
    file = host.get("/export").json()
    file["log"] = [{**file["log"][-1], "revision": number} for number in range(1, 1002)]
    copy = host.server.opened(imported(host.server, {**file, "revision": 1001}))
    assert copy.get("/log", after=1000).json()["entries"][0]["data"] == host.entries()[-1]["data"]


@pytest.mark.parametrize(
    ("edit", "words"),
    [
        ({"gamenight": None}, "not a table exported"),
        ({"format": 99, "anything": 1}, "newer release"),
        ({"state_format": 2}, "newer release"),
        (logged(text="x" * 16_000_000), "is too long"),
        ({"packed_log": ["AAAA"]}, "log is damaged"),
        (logged(rolls=[{"what": "", "sides": 6, "faces": [9]}]), "cannot show"),
        (logged(kind="undo", data="junk"), "expected array"),
        (logged(data=json.loads("[" * 200 + "]" * 200)), "nested too deeply"),
        ({"game": "chess"}, "no game called"),
        ({"host": "nobody"}, "none of them is the host"),
        ({"seats": [{"id": "bot", "name": "B", "real_dice": False}], "host": "bot"}, "seats"),
        ({"state": {"score": -1}}, "“score”, it must be at least 0"),
        ({"state": {"cheat": 1}}, "no field called “cheat”"),
        ({"state": {"bot_moves": -1}}, "cannot owe moves"),
        ({"state": {"unviewable": True}}, "not one play could reach"),
        ({"log": [{"revision": 9, "at": 10**9, "seat": "", "entries": []}]}, "out of order"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(host, edit, words):
    refused(imported(host.server, {**host.get("/export").json(), **edit}), 400, words)


ODD_VALUES = [None, True, -1, 0, 2**70, 0.5, "", "x", "\0", "x" * 5000, [], [[]], {}, {"a": 1}]


def places(value):
    items = value.items() if isinstance(value, dict) else enumerate(value)
    for key, inner in items:
        yield value, key
        if isinstance(inner, dict | list):
            yield from places(inner)


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_a_damaged_file_is_refused_or_opens(server, game_id):
    start = {"adventure": GEESE} if game_id == "d20" else {"sample": True}
    original = server.table(game_id, solo=True, **start).get("/export").text
    random, opened = Random(1), 0
    for _ in range(250):
        file = json.loads(original)
        everywhere = list(places(file))
        holder, key = random.choice(everywhere)
        donor, donor_key = random.choice(everywhere)
        if random.random() < 0.2:
            del holder[key]
        else:
            borrowed = json.loads(json.dumps(donor[donor_key]))
            holder[key] = random.choice([random.choice(ODD_VALUES), borrowed])
        with contextlib.suppress(Problem):
            opened += bool(import_table(FIXED, json.dumps(file).encode()))
    assert 0 < opened < 250


def test_a_broken_file_is_refused_with_its_line(host):
    broken = json.dumps(host.get("/export").json(), indent=1).replace('"game":', '"game"')
    refused(host.server.request("POST", "api/tables/import", content=broken), 400, "in line 4")


@pytest.fixture
def store(tmp_path):
    with closing(Store(str(tmp_path / "tables.db"))) as empty:
        yield empty


def round_trip(table):
    file = export(table.store, Projection(table.current, FIXED.clock), table.host)
    copy = opened(table.store, import_table(FIXED, file))
    logs = (read_log(table.store, each.current) for each in (table, copy))
    return file, *([entry for logged in log for entry in logged.entries] for log in logs)


@pytest.mark.parametrize(("unpacked", "whole"), [(10**6, True), (40_000, False)])
def test_a_log_too_long_for_a_file_is_packed(store, monkeypatch, unpacked, whole):
    sizes = {"MAX_FILE_LOG_BYTES": 30_000, "PLAIN_BYTES": 8000, "PART_BYTES": 9000}
    for name, size in {**sizes, "MAX_UNPACKED_BYTES": unpacked}.items():
        monkeypatch.setattr(exported_log, name, size)
    table = opened(store, create_table(FIXED, "minifigz", "Long", "Hana"))
    for number in range(40):
        table.do(table.host, {"type": "say", "text": f"{number} " * 500})
    file, before, after = round_trip(table)
    assert len(file) < 30_000 + len(table.current.saved_state)
    if whole:
        assert after[:-1] == before
    else:
        assert "no room for the oldest" in after[-1].text
        assert after[:-2] == before[2 - len(after) :]


def test_a_huge_entry_from_a_clock_that_read_1970_comes_back(store):
    in_1970 = fixed_environment(clock=ManualClock(5.0))
    table = opened(store, create_table(in_1970, "minifigz", "Odd", "Hana"))
    draft = Draft(table.current, table.host, in_1970)
    rolls = tuple(Roll("x" * 300, 6, [1]) for _ in range(3600))
    draft.entries = [Entry(EVERYONE, "x" * 200_000, rolls=rolls), *[Entry(EVERYONE, "x")] * 6000]
    store.append([draft.finish()[0]])
    table.reload()
    _, before, after = round_trip(table)
    assert after[:-1] == before
