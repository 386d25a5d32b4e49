"""The commands for whoever owns the machine."""

import json

import pytest

from tests.harness.owner import owner
from tests.harness.server import WITH_DUEL, Server, gamenight


def owner_with_duel(*arguments):
    """In a process of its own, for commands that must know the fourth game."""
    done = gamenight(*arguments, command=WITH_DUEL)
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout


def test_a_recovery_link_opens_the_seat_and_older_links_still_do(duel_server):
    host = duel_server.table("duel", title="The [red]lost[/red] keys")
    ann = host.join("Ann")
    assert "[red]lost[/red]" in owner_with_duel("tables", "--db", duel_server.db)
    where = ("--db", duel_server.db, "--port", duel_server.port)
    link = owner_with_duel("tables", "the [red]lost[/red] keys", "ann", *where).split()[-1]
    recovered = ann.with_token(ann.seat, link.rpartition("/")[2])
    assert link == recovered.link
    recovered.do("add")
    assert ann.heard()[-2:] == ["The server's owner makes a new link to Ann's seat.", "Ann adds 1."]


def test_a_backup_taken_while_serving_moves_a_host_to_either_database(
    duel_server, database, tmp_path
):
    host = duel_server.table("duel")
    host.do("add", points=4)
    owner("backup", tmp_path / "copy", "--db", duel_server.db)
    host.do("add")
    restoring = ("restore", tmp_path / "copy", "--db", database, "--table", host.table)
    assert owner(*restoring) == "Restored 1 table.\n"
    with Server(tmp_path, db=database, command=WITH_DUEL) as moved:
        host = host.on(moved)
        host.do("add", points=2)
        assert "Left 1 table already there" in owner(*restoring)
        assert host.view()["score"] == 6
        owner_with_duel(*restoring, "--replace")
        host.do("add")
        host.do("undo")
        assert host.view()["score"] == 4


def test_settings_come_from_the_environment(tmp_path):
    with Server(tmp_path, env={"GAMENIGHT_PUBLIC_URL": "https://Games.example:443/x"}) as server:
        about = json.loads(server.request("GET", "api/server").text)
    assert (about["reach"]["url"], about["reach"]["fixed"]) == ("https://Games.example/x/", True)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("--port banana", "--port"),
        ("--port 0 --public-url games.example", "must look like https://"),
        ("--port {port}", "is in use"),
        ("--port 0 --db {junk}", "not a database"),
        ("--port 0 --db mysql://x", "postgresql:// address"),
        ("tables --db {missing}", "no database at"),
        ("tables nowhere --db {db}", "No table is called"),
        ("restore {junk} --db {db}", "junk: file is not a database"),
        ("backup {junk} --db {db}", "already exists"),
        ("tables --db ~nobody-at-all/x.db", "no home folder"),
        ("dance", "No such command"),
    ],
)
def test_bad_input_gets_one_sentence(duel_server, tmp_path, arguments, words):
    (tmp_path / "junk").write_text("Not a database, but long enough to be read as one." * 9)
    places = {"junk": tmp_path / "junk", "missing": tmp_path / "missing", "db": duel_server.db}
    done = gamenight(*(each.format(port=duel_server.port, **places) for each in arguments.split()))
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert words in done.stderr
