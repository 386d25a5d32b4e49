"""One suite for both databases."""

import asyncio
import shutil
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import inspect, text

from gamenight.store import migrate, schema
from gamenight.store.backup import write_backup
from gamenight.store.connections.engines import engine_at
from gamenight.store.database import Store
from gamenight.store.errors import Conflict, Unusable
from gamenight.store.recovery.restore import add_table, opened_copy, replace_history
from gamenight.store.rows import Change, Row
from gamenight.store.writer import Writer


def change(revision, table="a", key=None, row=(), **rest):
    fields = {
        "played": True,
        "told": b"\0told",
        "state": b"\xffstate",
        "register": b"r",
        **dict(row),
    }
    key = key or b"key %d" % revision
    return Change(
        row=Row(table_id=table, revision=revision, command_key=key, at=5, **fields), **rest
    )


@pytest.fixture
def store(database):
    with closing(Store(database)) as opened:
        opened.create("d20", [], change(1, keys={b"digest": b"access"}))
        opened.create("minimus", [], change(1, "b"))
        yield opened


def test_what_goes_in_comes_out(store):
    store.append([change(2, row={"story": True}), change(3, row={"told": None})])
    assert store.row("a", 2) == change(2, row={"story": True}).row
    assert store.row("a").revision == 3
    assert store.latest_revisions(["a", "b", "gone"]) == {"a": 3, "b": 1}
    assert store.games() == {"a": "d20", "b": "minimus"}
    assert (store.revision_of_command("a", b"key 2"), store.revision_of_command("b", b"key 2")) == (
        2,
        None,
    )
    assert (store.access("a", b"digest"), store.access("b", b"digest")) == (b"access", None)
    assert [row.revision for row in store.log_rows("a", 0, 9, newest_first=True)] == [2, 1]
    assert [row.revision for row in store.log_rows("a", 0, 9, story_only=True)] == [2]


@pytest.mark.parametrize("clash", [change(1, key=b"new"), change(2, key=b"key 1"), change(1, "c")])
def test_a_conflict_writes_nothing(store, clash):
    with pytest.raises(Conflict):
        store.append([change(2, "b", keys={b"k": b"v"}), clash])
    assert (store.latest_revisions(["a", "b"]), store.access("b", b"k")) == ({"a": 1, "b": 1}, None)


def test_one_tables_conflict_does_not_fail_its_neighbours(store):
    async def write():
        writer = Writer(store)
        changes = [change(2), change(1, key=b"late"), change(2, "b")]
        results = await asyncio.gather(*map(writer.append, changes), return_exceptions=True)
        await writer.close()
        return [type(result) for result in results]

    assert asyncio.run(write()) == [type(None), Conflict, type(None)]


def test_striking_pruning_and_due_times(store):
    store.append([change(2), change(3, row={"played": False}), change(4)])
    store.append([change(5, row={"played": False}, strike=[2, 4], prune=range(2))])
    assert [row.struck for row in store.log_rows("a", 0, 9)] == [False, True, False, True, False]
    assert (store.move_numbers("a", 0), store.moves("a", 0, 9)) == ([1], [])
    assert (store.row("a", 1).state, store.row("a", 1).told) == (None, b"\0told")
    store.append([change(6, due_changed=True, due=1e9 + 0.5)])
    assert (store.tables_due_before(1e9), store.tables_due_before(1e9 + 1)) == ([], ["a"])
    store.append([change(7, due_changed=True)])
    assert store.tables_due_before(2e9) == []


def test_deleting_leaves_nothing(store):
    store.delete("a")
    assert (store.row("a"), store.access("a", b"digest"), store.count()) == (None, None, 1)


def test_a_backup_restores_into_either_database(store, tmp_path):
    store.append([change(2, due_changed=True, due=3.0, notes={("ann", "x"): b"note"})])
    write_backup(store.engine, tmp_path / "copy.db")
    store.delete("a")
    with opened_copy(tmp_path / "copy.db") as copy:
        add_table(copy, store, "a")
    assert (store.row("a"), store.tables_due_before(4)) == (change(2).row, ["a"])
    assert (store.access("a", b"digest"), store.note_keys("a")) == (b"access", {("ann", "x")})
    with pytest.raises(Unusable, match="already exists"):
        write_backup(store.engine, tmp_path / "copy.db")


def test_replacing_a_history_loses_the_race_to_a_move_and_frees_no_number(store, tmp_path):
    write_backup(store.engine, tmp_path / "copy.db")
    store.append([change(2), change(3)])
    with opened_copy(tmp_path / "copy.db") as copy:
        with pytest.raises(Conflict):
            replace_history(copy, store, 2, change(3, key=b"restore"))
        assert store.move_numbers("a", 0) == [1, 2, 3]
        replace_history(copy, store, 3, change(4))
    assert (store.move_numbers("a", 0), store.revision_of_command("a", b"key 3")) == ([1, 4], 3)
    with pytest.raises(Conflict):
        store.append([change(2, key=b"stale")])


def test_a_user_who_does_not_own_the_database_is_told_so(postgresql):
    url = postgresql.new_database()
    postgresql.execute("CREATE ROLE guest LOGIN", url)
    with pytest.raises(Unusable, match="must own the database"):
        Store(url.replace("test@", "guest@"))
    postgresql.execute(f"ALTER DATABASE {url.rpartition('/')[2]} OWNER TO guest")
    Store(url.replace("test@", "guest@")).close()


def test_the_migrations_make_the_schema(store):
    with store.engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), schema.metadata) == []


def test_a_newer_database_is_refused(store, database):
    with store.engine.begin() as connection:
        connection.execute(text("UPDATE alembic_version SET version_num = '99'"))
    with pytest.raises(Unusable, match="newer release"):
        Store(database)


def test_another_programs_database_is_left_alone(database):
    engine = engine_at(database)
    with engine.begin() as connection:
        connection.execute(text("CREATE TABLE recipes (name TEXT)"))
    with pytest.raises(Unusable, match="another program's data"):
        Store(database)
    assert inspect(engine).get_table_names() == ["recipes"]
    engine.dispose()


NEXT_MIGRATION = """
from alembic import op
revision, down_revision = "next", "{}"
def upgrade():
    op.execute("CREATE TABLE later (id INTEGER)")
    {}
"""


@pytest.mark.parametrize("ending", ["pass", "op.execute('NONSENSE')"])
def test_a_migration_backs_up_first_and_is_all_or_nothing(store, tmp_path, monkeypatch, ending):
    scripts = shutil.copytree(migrate.SCRIPTS, tmp_path / "migrations")
    (scripts / "versions/next.py").write_text(NEXT_MIGRATION.format(schema.VERSIONS[-1], ending))
    with monkeypatch.context() as patch:
        patch.setattr(migrate, "SCRIPTS", scripts)
        patch.setattr(migrate, "user_data_path", lambda *_, **__: tmp_path)
        patch.setattr(schema, "VERSIONS", (*schema.VERSIONS, "next"))
        if ending == "pass":
            migrate.migrate(store.engine)
        else:
            with pytest.raises(Unusable, match="syntax"):
                migrate.migrate(store.engine)
    assert inspect(store.engine).has_table("later") == (ending == "pass")
    [backup] = tmp_path.glob("*.backup")
    with closing(Store(str(backup))) as before:
        assert before.row("a") == change(1).row
