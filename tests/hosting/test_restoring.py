"""A restore puts the game back, and leaves seats, links and notes as they are now."""

import contextlib
import sqlite3

import pytest

from gamenight.core import Problem
from tests.harness.owner import backups, make_table, owner, titles
from tests.harness.server import Server, refused


def notes(seat):
    return [note["text"] for note in seat.snapshot()["notes"]]


def names(seat):
    return [each["name"] for each in seat.snapshot()["table"]["seats"]]


def test_replacing_keeps_todays_access_and_notes_and_tells_everyone(tmp_path, database):
    with Server(tmp_path, db=database) as server:
        host = server.table("minimus", title="Friday")
        ann = host.join("Ann")
        bob = host.join("Bob")
        tv = host.watcher()
        ann.do("write_note", text="Old note")
        host.do("say", text="Before")
        owner("backup", tmp_path / "friday.db", "--db", database)
        cat = host.join("Cat")
        host.do("seat_remove", seat=bob.seat)
        host.do("watchers_close")
        host.do("invites_close")
        link = {"kind": "seat", "replace": True}
        new_ann = ann.with_token(ann.seat, ann.post("/links", link)["token"])
        new_ann.do("write_note", text="New note")
        host.do("seat_host", seat=cat.seat)
        late = {"type": "say", "text": "After"}
        host.send(late, id="late")

        with cat.live() as screen:
            screen.next()
            said = owner("restore", tmp_path / "friday.db", "--db", database, "--replace")
            pushed = screen.until(lambda message: message.get("log_changed"))
        assert "puts the game back" in pushed["entries"][0]["text"]
        assert host.send(late, id="late").is_success
        assert [line for line in cat.heard() if line in ("Host: Before", "Host: After")] == [
            "Host: Before"
        ]
        assert (names(cat), notes(new_ann)) == (["Host", "Ann", "Cat"], ["New note"])
        assert [each.request("GET").status_code for each in (ann, bob, tv)] == [401] * 3
        door = host.with_token(None, None)
        knock = {"invite": host.invite, "name": "Bob"}
        refused(door.request("POST", "/seats", json=knock), 403, "invite")
        refused(host.send({"type": "invites_close"}), 403, "host")
        refused(cat.send({"type": "undo"}), 409, "nothing")

        copy = backups(database)[0]["path"]
        assert copy in said
        owner("restore", copy, "--db", database, "--replace", "--table", "friday")
        assert "Host: After" in cat.heard()


def test_a_deleted_table_comes_back_by_its_title(server):
    host = server.table("minimus", title="Gone by mistake")
    host.do("write_note", text="Mine")
    before = host.entries()
    assert host.request("DELETE").is_success
    assert "Gone by mistake" in owner("backups", "--db", server.db)
    assert "Restored 1 table." in owner("restore", "--table", "gone by mistake", "--db", server.db)
    assert (host.entries(), notes(host)) == (before, ["Mine"])


def test_an_old_backup_of_a_deleted_table_lets_no_removed_player_in(server, tmp_path):
    host = server.table("d20")
    bob = host.join("Bob")
    owner("backup", tmp_path / "old.db", "--db", server.db)
    host.do("seat_remove", seat=bob.seat)
    owner("tables", host.table, "--delete", "--db", server.db)
    owner("restore", tmp_path / "old.db", "--table", host.table, "--db", server.db)
    assert (names(host), bob.request("GET").status_code) == (["Host"], 401)


def test_a_table_whose_last_revision_is_damaged_is_put_back(server, tmp_path):
    host = server.table("d20")
    owner("backup", tmp_path / "old.db", "--db", server.db)
    ann = host.join("Ann")
    last = ann.do("say", text="Hello")
    with contextlib.closing(sqlite3.connect(server.db, timeout=10)) as db, db:
        damage = "UPDATE revisions SET register = x'00' WHERE table_id = ? AND revision = ?"
        db.execute(damage, [host.table, last])
    owner("restore", tmp_path / "old.db", "--table", host.table, "--replace", "--db", server.db)
    assert names(ann) == ["Host", "Ann"]


@pytest.mark.parametrize(
    "damage",
    [lambda data: b"", lambda data: b"junk" * 999, lambda data: data[: len(data) // 2]],
    ids=["emptied", "overwritten", "cut"],
)
def test_a_restore_works_onto_a_damaged_file_and_keeps_it(tmp_path, damage):
    db = tmp_path / "tables.db"
    make_table(db, "Friday")
    owner("backup", tmp_path / "copy.db", "--db", db)
    db.write_bytes(damaged := damage(db.read_bytes()))
    said = owner("restore", tmp_path / "copy.db", "--db", db)
    [aside] = tmp_path.glob("tables.db.damaged-*[0-9]")
    assert (titles(db), aside.read_bytes()) == (["Friday"], damaged)
    assert str(aside) in said


def test_what_a_damaged_file_still_holds_is_saved_from_it(tmp_path):
    db = tmp_path / "tables.db"
    make_table(db, "Friday")
    owner("backup", tmp_path / "copy.db", "--db", db)
    make_table(db, "Newer than the backup")
    with contextlib.closing(sqlite3.connect(db)) as connection:
        connection.execute("CREATE TABLE spare (x)")
        [(page,)] = connection.execute("SELECT rootpage FROM sqlite_master WHERE name = 'spare'")
    with db.open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(b"\xff" * 4096)
    with pytest.raises(Problem, match=r"is damaged.*gamenight restore"):
        owner("backup", tmp_path / "bad.db", "--db", db)
    assert "Saved 2 tables" in owner("restore", tmp_path / "copy.db", "--db", db)
    assert titles(db) == ["Friday", "Newer than the backup"]


def test_a_bad_backup_changes_nothing(tmp_path):
    db = tmp_path / "tables.db"
    copy = tmp_path / "copy.db"
    make_table(db, "Twin")
    make_table(db, "Twin")
    owner("backup", copy, "--db", db)
    with pytest.raises(Problem, match="Several tables have that title"):
        owner("restore", copy, "--table", "twin", "--db", tmp_path / "new.db")
    copy.write_bytes(copy.read_bytes()[:9000])
    with pytest.raises(Problem, match="Cannot read the backup"):
        owner("restore", copy, "--db", tmp_path / "new.db")
    assert not (tmp_path / "new.db").exists()
