"""A cookie restores a device's seats and armies, and opens nothing that its tokens would not."""

import sqlite3
from contextlib import closing

import httpx
import pytest

from gamenight.server.devices import sync as device_sync
from gamenight.server.devices.copy import MAX_DELETIONS_KEPT, DeviceCopy
from gamenight.server.devices.sync import DeviceSync, ItemChange, SyncRequest
from gamenight.store.database import Store
from gamenight.store.values import Values
from tests.harness.owner import owner
from tests.harness.server import Server, refused

ARMY = "minifigz:armies/a"
BESTIARY = "d20-monsters/t"


def key_of(sitter):
    return f"token/{sitter.table}/{sitter.seat or 'tv'}"


class Storage:
    """One script storage. `wiped()` is an empty one with the same cookie."""

    def __init__(self, server, cookie=None):
        self.server = server
        self.seen = {}
        self.items = {}
        self.cookie = cookie or self._post([], "").headers["set-cookie"].split(";")[0]

    def _post(self, changes, cookie):
        body = {"seen": self.seen, "changes": changes}
        address = f"{self.server.url}api/device"
        with httpx.Client(trust_env=False, verify=False) as client:
            answer = client.post(address, json=body, headers={"Cookie": cookie})
        assert answer.status_code == 200, answer.text
        return answer

    def sync(self, items=()):
        changes = [
            {"key": key, "value": value, "game": "minifigz" if key == ARMY else None}
            for key, value in dict(items).items()
        ]
        answer = self._post(changes, self.cookie).json()
        self.seen |= answer["stamps"] | {each["key"]: each["stamp"] for each in answer["newer"]}
        self.items |= dict(items) | {each["key"]: each["value"] for each in answer["newer"]}
        self.items = {key: value for key, value in self.items.items() if value}
        return answer

    def hold(self, *sitters, items=()):
        self.sync({key_of(each): each.token for each in sitters} | dict(items))
        return self

    def wiped(self):
        empty = Storage(self.server, self.cookie)
        empty.sync()
        return empty

    def seat(self, sitter):
        return sitter.with_token(sitter.seat, self.items[key_of(sitter)])


def relinked(host, sitter, replace=False):
    link = host.post("/links", {"kind": "seat", "seat": sitter.seat, "replace": replace})
    return sitter.with_token(sitter.seat, link["token"])


def test_a_wiped_device_gets_working_tokens_and_the_database_holds_none(server):
    host = server.table("d20")
    ann, tv = host.join("Ann"), host.watcher()
    phone = Storage(server).hold(ann, tv, items={"name": "Ann", ARMY: "{}"})
    heard = host.heard()
    restored = phone.wiped()
    assert restored.seat(ann).snapshot()["me"] == ann.seat
    assert restored.seat(tv).snapshot()["me"] is None
    assert (restored.items["name"], restored.items[ARMY]) == ("Ann", "{}")
    assert host.heard() == heard

    revision = host.snapshot()["revision"]
    assert phone.wiped().items == restored.items
    assert host.snapshot()["revision"] == revision

    with closing(sqlite3.connect(server.db)) as db:
        saved = db.serialize()
    secrets = [ann.token, tv.token, restored.seat(ann).token, phone.cookie.split("=")[1]]
    assert not [each for each in secrets if each.encode() in saved]
    assert Storage(server).wiped().items == {}


@pytest.mark.parametrize("end", ["revoke", "remove"])
def test_what_ends_a_token_ends_its_restored_twin_and_later_restores(server, end):
    host = server.table("d20")
    ann = host.join("Ann")
    phone = Storage(server).hold(ann)
    twin = phone.wiped().seat(ann)
    if end == "revoke":
        relinked(host, ann, replace=True)
    else:
        host.do("seat_remove", seat=ann.seat)
    assert twin.request("GET").status_code == 401
    assert phone.wiped().items == {}


def test_only_a_token_that_opens_the_named_seat_is_kept(server):
    host = server.table("d20")
    ann = host.join("Ann")
    wrong = {
        key_of(host): ann.token,
        f"token/{host.table}/tv": host.invite,
        key_of(ann): "made-up",
        "token/\0/x": ann.token,
    }
    phone = Storage(server)
    assert phone.sync(wrong)["stamps"] == {}
    assert phone.wiped().items == {}


def test_two_storages_with_one_cookie_merge_and_deletions_stay_done(server):
    first, second = server.table("d20"), server.table("d20")
    safari = Storage(server).hold(first, items={ARMY: "1"})
    app = safari.wiped().hold(second, items={BESTIARY: "2"})
    safari.sync({ARMY: None, key_of(first): None})
    app.sync()
    for storage in (safari, app, app.wiped()):
        assert storage.items.keys() == {key_of(second), BESTIARY}


def test_a_storage_that_a_new_link_shut_out_does_not_delete_the_new_link(server):
    host = server.table("d20")
    safari = Storage(server).hold(host)
    app = safari.wiped()
    safari.hold(relinked(host, host, replace=True))
    app.sync({key_of(host): None})
    assert app.seat(host).snapshot()["me"] == host.seat


def test_a_server_that_lost_the_copy_asks_for_it_and_deletes_nothing(server):
    phone = Storage(server).hold(items={ARMY: "1"})
    phone.cookie = Storage(server).cookie
    answer = phone.sync()
    assert (answer["wanted"], answer["newer"]) == ([ARMY], [])


def test_armies_follow_a_seat_and_nothing_else_does(server):
    host = server.table("minifigz")
    ann = host.join("Ann")
    Storage(server).hold(ann, server.table("d20"), items={ARMY: "1", BESTIARY: "2", "name": "A"})
    second_week = Storage(server).hold(relinked(host, ann, replace=True))
    assert second_week.items.keys() == {key_of(ann), ARMY}
    second_week.sync({ARMY: None})
    assert Storage(server).hold(relinked(host, ann)).items.keys() == {key_of(ann)}


def test_armies_do_not_follow_from_a_shared_device_or_to_one_or_at_another_game(server):
    host, d20 = server.table("minifigz"), server.table("d20")
    ann, bo, cy = host.join("Ann"), host.join("Bo"), host.join("Cy")
    Storage(server).hold(ann, d20, items={ARMY: "1"}).hold(bo)
    Storage(server).hold(cy, items={ARMY: "1"})
    for sitters in ([ann], [bo], [d20], [host, cy]):
        assert ARMY not in Storage(server).hold(*sitters).items


def test_a_stranger_who_may_not_make_tables_is_not_stored_until_seated(tmp_path):
    with Server(tmp_path, "--table-key", "open-sesame") as server:
        phone = Storage(server)
        assert phone.sync({ARMY: "1"})["problem"] == device_sync.NOT_SEATED
        assert phone.wiped().items == {}
        new = {"game": "d20", "title": "T", "name": "Host"}
        made = server.request(
            "POST", "api/tables", headers={"X-Table-Key": "open-sesame"}, json=new
        )
        phone.hold(server.opened(made), items={ARMY: "1"})
        assert ARMY in phone.wiped().items


def test_a_full_device_keeps_what_it_had_and_still_takes_seats(server):
    host = server.table("d20")
    phone = Storage(server).hold(items={ARMY: "1", BESTIARY: "x" * 800_000})
    answer = phone.sync({ARMY: "y" * 200_000, key_of(host): host.token})
    assert (answer["problem"], answer["newer"]) == (device_sync.DEVICE_FULL, [])
    restored = phone.wiped()
    assert restored.items[ARMY] == "1"
    assert restored.seat(host).snapshot()["me"] == host.seat


def test_a_full_server_refuses_more_until_something_is_deleted(tmp_path, monkeypatch):
    monkeypatch.setattr(device_sync, "MAX_ALL_BYTES", 1000)
    with closing(Store(str(tmp_path / "tables.db"))) as store:

        def send(secret, value, seen=()):
            request = SyncRequest(dict(seen), [ItemChange(ARMY, value)])
            return DeviceSync(Values(store), None, secret, 0).run(request, may_make_tables=True)

        stamps = send("first", "x" * 600).stamps
        assert send("second", "x" * 600).problem == device_sync.SERVER_FULL
        send("first", None, stamps)
        assert send("second", "x" * 600).problem is None


def test_a_whole_backup_brings_the_copies_that_a_database_lacks(own_server, tmp_path, database):
    host = own_server.table("minifigz")
    phone = Storage(own_server).hold(host, items={ARMY: "old"})
    backup = tmp_path / "backup.db"
    owner("backup", backup, "--db", own_server.db)
    phone.sync({ARMY: "new"})
    owner("restore", backup, "--db", own_server.db)
    assert phone.wiped().items[ARMY] == "new"

    own_server.stop()
    target = database.replace("tables.db", "moved.db")
    owner("restore", backup, "--db", target)
    with Server(tmp_path, db=target, port=own_server.port) as moved:
        restored = phone.wiped()
        assert restored.items[ARMY] == "old"
        assert restored.seat(host).on(moved).snapshot()["me"] == host.seat
        assert ARMY in Storage(moved).hold(host).items


def test_only_the_latest_deletions_are_remembered():
    copy = DeviceCopy()
    for number in range(1, MAX_DELETIONS_KEPT + 2):
        copy.delete(str(number), seen=0, at_least=number)
    assert len(copy.items) == MAX_DELETIONS_KEPT
    assert "1" not in copy.items


def statuses(server, *sitters):
    held = [{"table": each.table, "tokens": [each.token]} for each in sitters]
    return server.request("POST", "api/device/tables", json={"tables": held}).json()["tables"]


def test_a_status_says_whose_turn_it_is_and_only_to_a_working_token(server):
    host = server.table("d20")
    ann, bo = host.join("Ann"), host.join("Bo")
    ann.do("seat_dice", real=True)
    ann.do("roll", expression="d20", secret=True)
    of_ann, of_tv = statuses(server, ann, host.watcher())
    assert (of_ann["awaited"], of_ann["seats"]) == ([ann.seat], {ann.seat: "Ann"})
    assert (of_tv["awaited"], of_tv["seats"]) == ([], {})
    host.do("seat_remove", seat=bo.seat)
    assert statuses(server, bo, ann.with_token(None, host.invite), ann.with_token(None, "x")) == []


def test_a_status_tells_an_imported_copy_from_its_original(server):
    host = server.table("d20")
    file = host.get("/export").content
    copy = server.opened(server.request("POST", "api/tables/import", content=file))
    assert [bool(each["imported"]) for each in statuses(server, host, copy)] == [False, True]


def test_only_the_owner_lists_tables_and_backups_or_takes_a_hosts_seat(server):
    host = server.table("d20")
    for method, path in [
        ("GET", "tables"),
        ("GET", "backups"),
        ("POST", f"tables/{host.table}/host"),
    ]:
        refused(server.request(method, f"api/owner/{path}", host.token), 403, "owner")
