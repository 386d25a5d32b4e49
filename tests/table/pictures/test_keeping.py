"""Pictures in exports and backups."""

from base64 import b64decode, b64encode
from contextlib import closing

import pytest
from sqlalchemy import delete, func, select

from gamenight.store import schema
from gamenight.store.database import Store
from tests.harness.owner import owner
from tests.harness.pictures import (
    QUARTERS,
    assert_looks_like,
    can_fetch,
    noise,
    opened,
    quartered,
    saved,
    upload,
)
from tests.harness.server import WITH_DUEL, Server, gamenight, refused


def imported(server, file):
    return server.request("POST", "api/tables/import", json=file)


def pictures_in(sitter):
    return {each["picture"] for each in sitter.get("/export").json()["pictures"]}


def holding(file, *contents):
    """The export, with a poster and these files for it."""
    pictures = [{"picture": "p", "content": b64encode(each).decode()} for each in contents]
    return {**file, "state": {"poster": {"picture": "p", "hidden": False}}, "pictures": pictures}


def test_an_export_carries_what_it_names_and_each_stays_as_secret(host, ann):
    hidden, shown, _ = (upload(host, saved(noise(8, seed))) for seed in range(3))
    host.do("hang", picture=hidden, hidden=True)
    host.do("flash", picture=shown, to=[ann.seat, "host"])
    assert (pictures_in(host), pictures_in(ann)) == ({hidden, shown}, {shown})
    [own] = ann.get("/export").json()["pictures"]
    assert b64decode(own["content"]) == ann.get(f"/pictures/{shown}").content

    copy = host.server.opened(imported(host.server, host.get("/export").json()))
    token = copy.post("/links", {"kind": "seat", "seat": ann.seat})["token"]
    seats = (copy, copy.with_token(ann.seat, token), copy.watcher())
    assert [can_fetch(each, hidden) for each in seats] == [True, False, False]
    assert [can_fetch(each, shown) for each in seats] == [True, True, False]
    assert pictures_in(copy) == {hidden, shown}


def test_the_hosts_export_has_none_from_others_whispers_or_notes(server):
    ann = server.table("minimus", "Ann")
    bob = ann.join("Bob")
    host = ann.join("The next host")
    whispered, noted = (upload(ann, saved(noise(8, seed))) for seed in range(2))
    own = upload(host)
    ann.do("show", picture=whispered, to=[bob.seat])
    ann.do("seat_host", seat=host.seat)
    ann.do("write_note", text="Mine", picture=noted)
    host.do("write_note", text="Mine", picture=own)
    assert [pictures_in(each) for each in (host, ann, bob)] == [
        {own},
        {whispered, noted},
        {whispered},
    ]
    assert not any(can_fetch(host, each, **{"as": ann.seat}) for each in (whispered, noted))
    assert can_fetch(server.opened(imported(server, host.get("/export").json())), own)


def test_an_imported_picture_is_encoded_afresh(host):
    file = holding(host.get("/export").json(), saved(quartered(), "WEBP", xmp=b"MARKER"))
    content = host.server.opened(imported(host.server, file)).get("/pictures/p").content
    assert b"MARKER" not in content
    assert_looks_like(opened(content), QUARTERS)


@pytest.mark.parametrize(
    ("contents", "words"),
    [([b"<svg/>"], "picture “p” cannot be used. That is an SVG"), ([b"a", b"b"], "repeat")],
)
def test_a_file_with_a_bad_picture_is_refused(host, contents, words):
    refused(imported(host.server, holding(host.get("/export").json(), *contents)), 400, words)


def test_backups_carry_pictures_and_deleting_the_table_deletes_them(tmp_path, database):
    with (
        Server(tmp_path, db=database, command=WITH_DUEL) as server,
        closing(Store(database)) as store,
    ):

        def restore(*arguments):
            done = gamenight("restore", *arguments, "--db", database, command=WITH_DUEL)
            assert done.returncode == 0, done.stderr

        def rows():
            tables = (schema.pictures, schema.picture_mentions)
            counts = [select(func.count()).select_from(table) for table in tables]
            return store.read(lambda connection: [connection.scalar(each) for each in counts])

        host = server.table("duel", title="Friday")
        ann = host.join("Ann")
        early = upload(host)
        upload(host)
        host.do("flash", picture=early)
        content = ann.get(f"/pictures/{early}").content
        assert rows() == [1, 1]
        backup = tmp_path / "friday.db"
        owner("backup", backup, "--db", database)

        late = upload(host, saved(noise(8)))
        host.do("flash", picture=late)
        lost = delete(schema.pictures).where(schema.pictures.c.id == early)
        store.write(lambda connection: connection.execute(lost))
        restore(backup, "--replace")
        assert ann.get(f"/pictures/{early}").content == content
        assert (can_fetch(host, late), can_fetch(ann, late)) == (True, False)

        assert host.request("DELETE").is_success
        assert rows() == [0, 0]
        restore("--table", "friday")
        assert ann.get(f"/pictures/{early}").content == content
