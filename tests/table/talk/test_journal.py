"""Lines, recaps and threads, and the search over them."""

import sqlite3
from contextlib import closing

import pytest
from msgspec import Raw

from gamenight.table import encode
from tests.harness.fourth.seeded import ManualClock, fixed_environment
from tests.harness.owner import owner
from tests.harness.server import refused
from tests.table.talk.test_whispers import everything_sent
from tests.table.test_front_door import new_table, play


def journal(seat):
    return seat.get("/chronicle.json").json()


def beats(seat):
    scenes = [scene for evening in journal(seat)["evenings"] for scene in evening["scenes"]]
    return [beat for scene in scenes for beat in scene["beats"]]


def story(seat):
    return [beat["text"] for beat in beats(seat)]


def found(seat, words):
    return [hit["text"] for hit in seat.get("/search", q=words).json()["hits"]]


def test_lines_keep_their_place_and_undo_leaves_them(host, ann):
    said = ann.do("say", text="We ride at dawn")
    ann.do("add")
    ann.do("journal_add", text="The ferry sank")
    for seat in (host, ann):
        seat.do("journal_star", revision=said)
    assert story(ann) == ["Ann: We ride at dawn", "Ann adds 1.", "The ferry sank"]
    ann.do("undo")
    assert story(host.watcher()) == ["Ann: We ride at dawn", "The ferry sank"]


def test_a_writer_mends_or_removes_their_line_and_no_copy_stays(host, ann):
    bo = host.join("Bo")
    ann.do("journal_add", text="MARKER")
    [line] = beats(ann)
    assert (line["by"], line["can_edit"], beats(bo)[0]["can_remove"]) == ("Ann", True, False)
    for seat in (bo, host):
        refused(seat.send({"type": "journal_edit", "id": line["id"], "text": "x"}), 403, "writer")
    refused(bo.send({"type": "journal_remove", "id": line["id"]}), 403, "writer or the host")
    ann.do("journal_edit", id=line["id"], text="Mended")
    assert story(bo) == ["Mended"]
    with closing(sqlite3.connect(host.server.db)) as db:
        rows = db.execute("SELECT * FROM revisions WHERE table_id = ?", [host.table]).fetchall()
    assert "MARKER" not in str(rows)
    ann.do("journal_remove", id=line["id"])
    assert story(bo) == []
    refused(ann.send({"type": "journal_remove", "id": line["id"]}), 409, "no longer")


def test_starring_never_widens_an_audience(host, ann):
    bo = host.join("Bo")
    secret = ann.do("say", text="MARKER", secret=True)
    whisper = ann.do("say", text="Psst", to=[bo.seat])
    refused(bo.send({"type": "journal_star", "revision": secret}), 409, "not in the log")
    refused(bo.send({"type": "journal_star", "revision": whisper}), 409, "stays out of the story")
    ann.do("journal_star", revision=secret)
    [line] = beats(ann)
    refused(
        ann.send({"type": "journal_edit", "id": line["id"], "shown": True}), 400, "Only a thread"
    )
    ann.do("journal_edit", id=line["id"], text="MARKER, mended")
    assert found(host, "marker") == ["MARKER, mended"]
    assert "MARKER" not in everything_sent(bo) + everything_sent(host.watcher())


def test_threads_are_the_gms_until_shown(host, ann):
    for kind in ("thread", "recap"):
        refused(ann.send({"type": "journal_add", "kind": kind, "text": "x"}), 403, "Only the host")
    host.do("journal_add", kind="thread", text="MARKER")
    [thread] = journal(host)["threads"]
    assert "MARKER" not in everything_sent(ann)
    refused(ann.send({"type": "journal_remove", "id": thread["id"]}), 409, "no longer")
    host.do("journal_edit", id=thread["id"], shown=True)
    assert ann.get("/chronicle").text.endswith("## Open threads\n\n- MARKER\n")
    host.do("journal_edit", id=thread["id"], done=True)
    assert "MARKER" not in ann.get("/chronicle").text


def test_the_file_has_the_recap_and_keeps_text_safe(host, ann):
    ann.do("journal_add", text="**Bold** <script> ![x](http://y)")
    [evening] = journal(host)["evenings"]
    recap = {"type": "journal_add", "kind": "recap", "evening": evening["id"]}
    assert host.send({**recap, "text": "# We *won*\n- the <b>gold"}).is_success
    refused(host.send({**recap, "text": "Again"}), 409, "has a recap")
    assert ann.get("/chronicle").text.endswith(
        "\\# We *won*\n\n- the &lt;b&gt;gold\n\n"
        "- **Bold** &lt;script&gt; !\\[x\\](http\\://y) — Ann\n"
    )


def test_bad_lines_are_refused(host, ann):
    line = {"type": "journal_add", "text": "Hi"}
    refused(ann.send({**line, "text": " "}), 400, "nothing to write")
    refused(ann.send({**line, "text": "x" * 1001}), 400, "at most 1000")
    refused(host.send(line, **{"as": ann.seat}), 403, "own words")
    host.do("light", seconds=999)
    refused(ann.send(line), 409, "Quiet")


def test_a_recap_written_next_week_stays_with_its_evening(tmp_path):
    clock = ManualClock()

    async def week_later(tables):
        table = await new_table(tables)

        async def add(text, **more):
            await table.command(text, Raw(encode({"type": "journal_add", "text": text, **more})))
            return (await (await table.read()).chronicle()).evenings

        [first] = await add("First")
        clock.advance(7 * 24 * 3600)
        await add("Second")
        return await add("Recap", kind="recap", evening=first.id)

    first, second = play(tmp_path, week_later, fixed_environment(clock=clock))
    assert (first.recap.text, second.recap) == ("Recap", None)
    assert [each.scenes[-1].beats[-1].text for each in (first, second)] == ["First", "Second"]


@pytest.mark.parametrize("way", ["export", "backup", "backup over the table"])
def test_the_journal_comes_back(server, tmp_path, way):
    host = server.table("d20")
    host.do("journal_add", text="A line")
    host.do("journal_add", kind="thread", text="A thread")
    before = journal(host)
    if way == "export":
        file = host.get("/export").content
        host = server.opened(server.request("POST", "api/tables/import", content=file))
    else:
        owner("backup", tmp_path / "backup.db", "--db", server.db)
        if way == "backup":
            assert host.request("DELETE").is_success
        else:
            host.do("journal_remove", id=before["threads"][0]["id"])
        owner(
            "restore", tmp_path / "backup.db", "--table", host.table, "--replace", "--db", server.db
        )
    assert journal(host) == before


def test_an_imported_evening_that_began_with_a_typed_line_takes_a_recap(host):
    server = host.server
    began = host.do("journal_add", text="We met")
    file = host.get("/export").content
    copy = server.opened(server.request("POST", "api/tables/import", content=file))
    copy.do("journal_add", kind="recap", evening=began, text="And parted")
    [evening] = journal(copy)["evenings"]
    assert evening["recap"]["text"] == "And parted"


def test_search_ignores_case_accents_and_order(host, ann):
    ann.do("journal_add", text="Éowyn crossed the Straße")
    host.do("show", text=f"{'word ' * 100}Dear EOWYN, come. {'word ' * 100}")
    handout, line = ann.get("/search", q="eowyn").json()["hits"]
    assert (handout["place"], line["text"]) == ("Handouts", "Éowyn crossed the Straße")
    assert handout["excerpt"].startswith(f"… {'word ' * 7}Dear EOWYN, come.")
    assert found(ann, "STRASSE éow") == [line["text"]]
    assert found(ann, "eowyn dragon") == found(ann, "%") == []
    refused(ann.request("GET", "/search"), 400, "Give some words")
