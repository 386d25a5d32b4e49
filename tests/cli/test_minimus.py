"""`gamenight minimus`."""

import json
from fractions import Fraction

import pytest
from typer.testing import CliRunner

from gamenight.cli.minimus import app
from tests.harness.server import gamenight


def run(line):
    result = CliRunner().invoke(app, line.split())
    assert result.exit_code == 0, result.output
    return result.output


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("wound --weapon 1 --armor 2 --margin 5", {"adjusted": 1, "outcome": "no-wound"}),
        (
            "wound --weapon 1 --armor 2 --margin 5 --rounding nearest",
            {"adjusted": 2, "outcome": "wound-1"},
        ),
        ("wound --weapon 3 --armor 2 --margin 8 --out-at 8", {"adjusted": 8, "outcome": "out"}),
        ("wound --weapon 3 --armor 0 --margin 0", {"adjusted": 0, "outcome": "miss"}),
        ("check --bonus 2 --target 12 --rerolls 1", {"success": "319/400"}),
        ("check --bonus -3 --target 18", {"success": "0"}),
        ("check --bonus 11 --target 12", {"success": "1"}),
    ],
)
def test_json_answers(line, answer):
    assert json.loads(run(f"{line} --json")) == answer


@pytest.mark.parametrize(("flag", "miss"), [("", "21/40"), ("--two-handed", "287/800")])
def test_the_odds_of_an_attack_add_up_to_one(flag, miss):
    line = f"odds --attack 2 --defense 2 --weapon 3 --armor 1 {flag} --json"
    outcomes = json.loads(run(line))["outcomes"]
    assert (outcomes["miss"], sum(map(Fraction, outcomes.values()))) == (miss, 1)


def test_output_for_people_gives_the_reason():
    working = "won by 5, and weapon 3 against armor 2 makes that 5 × 1 = 5"
    assert f"Level 2 wound: {working}" in run("wound --weapon 3 --armor 2 --margin 5")
    assert "55.0%" in run("check --bonus 2")


def test_bad_input_is_one_sentence_and_exit_2():
    result = gamenight("minimus", "wound", "--weapon", "9", "--armor", "0", "--margin", "1")
    assert (result.returncode, len(result.stderr.splitlines())) == (2, 1)
    assert "--weapon" in result.stderr
