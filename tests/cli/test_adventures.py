"""`gamenight adventure`."""

import json

import pytest
from typer.testing import CliRunner

from gamenight.cli.adventures import app
from tests.harness.server import gamenight

COUNTS = {
    "minimus": {"characters", "people", "links", "cards"},
    "d20": {"sessions", "scenes", "encounters"},
}


def run(*arguments):
    result = CliRunner().invoke(app, arguments)
    assert result.exit_code == 0, result.output
    return result.output


def test_what_is_listed_can_be_shown_and_is_all_understood(tmp_path):
    listed = json.loads(run("list", "--json"))["adventures"]
    assert sorted(each["sessions"] for each in listed) == [1, 1, 3, 6]
    for each in listed:
        file = tmp_path / "notes.md"
        file.write_text(run("show", each["id"]), encoding="utf-8-sig", newline="\r\n")
        check = json.loads(run("check", str(file), "--json"))
        assert (check["game"], check["title"], check["notes"]) == (each["game"], each["title"], [])
        assert all(check["counts"][key] for key in COUNTS[each["game"]])


def test_check_names_each_line_that_was_not_understood(tmp_path):
    file = tmp_path / "notes.md"
    file.write_text("## People\nAnn loves Bo\n\n## Act 1\n### The ford\nIt rains a lot.\n")
    lines = run("check", str(file), "--game", "Minimus").splitlines()
    assert "2 people" in lines[0]
    assert [each.partition(":")[0] for each in lines[1:-1]] == ["Line 6"]


@pytest.mark.parametrize("data", [b"%PDF-1.4\n1 0 obj", b"\xff\xd8\xff\xe0\x00"])
def test_a_file_that_is_not_text_is_refused_with_what_to_do(tmp_path, data):
    (tmp_path / "notes").write_bytes(data)
    result = gamenight("adventure", "check", str(tmp_path / "notes"))
    assert (result.returncode, "Copy your notes out of it" in result.stderr) == (2, True)


def test_a_missing_file_is_one_sentence_and_status_2(tmp_path):
    result = gamenight("adventure", "check", str(tmp_path / "gone.md"))
    assert (result.returncode, result.stderr.count("\n")) == (2, 1)
    assert "gone.md" in result.stderr
