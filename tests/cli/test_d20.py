import json

import pytest
from typer.testing import CliRunner

from gamenight.cli.d20 import app
from gamenight.core import Malformed
from tests.harness.server import gamenight

FIGHT = "encounter --party fighter,elf --level 3 --monsters 2 --fights 30 --seed 1"


def run(words, *more):
    return CliRunner().invoke(app, [*words.split(), *map(str, more)], catch_exceptions=False).stdout


def answer(words, *more):
    return json.loads(run(words, *more, "--json"))


def test_scores():
    assert answer("scores --dice 1,2,5") == {"scores": [{"dice": [1, 2, 5], "score": 12, "mod": 0}]}
    assert "1, 2->6, 5" in run("scores --dice 1,2,5")
    rolled = answer("scores --seed 4")
    assert (len(rolled["scores"]), rolled) == (6, answer("scores --seed 4"))
    chances = answer("scores --odds")["distribution"]
    assert (chances["3"], chances["13"], "7" in chances) == ("1/216", "13/72", False)


def test_a_campaign_repeats_with_its_seed(tmp_path):
    words = "campaign --party elf --runs 1 --seed 1"
    sessions = answer(words)["sessions"]
    assert sessions == answer(words)["sessions"]
    assert [(each["scenes"] >= 6, each["fights"] in (2, 3)) for each in sessions] == [
        (True, True)
    ] * 6
    (tmp_path / "own.md").write_text("# Own\n## Session 1\n### Road\n> Dust.\n\nEnding: [Home]")
    assert "100.0% end with “[Home]”" in run(words, "--file", tmp_path / "own.md")
    with pytest.raises(Malformed, match="Cannot read"):
        run(words, "--file", tmp_path / "missing.md")


def test_an_encounter_repeats_with_its_seed_and_heeds_its_options():
    plain = answer(FIGHT)
    assert (plain["fights"], plain) == (30, answer(FIGHT))
    assert plain["wins"] > 25
    assert 1 < plain["mean_rounds"] < 5
    assert answer(FIGHT, "--ego-size", 4)["wins"] < 5
    assert answer(FIGHT, "--monster-level", 10)["wins"] < 5
    assert "Victory" in run(FIGHT)


def test_house_rules_are_printed_checked_and_used(tmp_path):
    file = tmp_path / "ours.toml"
    file.write_text(run("house").replace("\nattack = 2", "\nattack = -20"), encoding="utf-8-sig")
    assert "heroes.attack from 2 to -20" in run("house", file)
    assert answer(FIGHT, "--house", file)["wins"] < 5


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("scores --dice 1,2", "three faces"),
        ("scores --dice 1,2,7", "three faces"),
        ("scores --dice 1,2,3 --odds", "not both"),
        ("encounter --party figter --monsters 1", "did you mean fighter?"),
        ("encounter --party elf,Elf --monsters 1", "elf is there twice"),
        ("encounter --party , --monsters 1", "at least one class"),
        ("encounter --party elf --monsters 0", "--monsters must be from 1 to 60"),
        ("encounter --party elf --monsters 1 --level 7", "--level must be from 1 to 6"),
        ("encounter --party elf --monsters 1 --fights 0", "--fights must be"),
        ("encounter --party elf --monsters 1 --ego-size 0", "--ego-size must be"),
        ("house no-such-file.toml", "Cannot read"),
    ],
)
def test_bad_input_is_named(words, message):
    with pytest.raises(Malformed) as problem:
        run(words)
    assert message in str(problem.value)


def test_bad_input_exits_with_2_and_one_sentence():
    done = gamenight("d20", "encounter", "--party", "bard", "--monsters", 1)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
