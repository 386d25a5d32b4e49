import json

import pytest
from typer.testing import CliRunner

from gamenight.cli.minifigz import app
from gamenight.core import Malformed
from tests.harness.server import gamenight

GUARD = "# Guard\n4x Spearman: spear, shield\n[bold]Knight: mounted, lance, +3 attack\n"
BOTS = """
from gamenight.bots import Bot

class Copycat(Bot):
    def choose(self, turn):
        return turn.ask("rusher")

class Clumsy(Bot):
    def choose(self, turn):
        return turn.move(turn.ready[0], float("nan"), 1)

class Mute(Bot):
    def choose(self, turn):
        return None

class Unfinished(Bot):
    pass
"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    (tmp_path / "guard.txt").write_text(GUARD, encoding="utf-8")
    (tmp_path / "pair.txt").write_text("2x Scout: pistol", encoding="utf-8")
    (tmp_path / "homemade_bots.py").write_text(BOTS, encoding="utf-8")
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)


def run(*arguments, **options):
    return CliRunner().invoke(app, arguments, catch_exceptions=False, **options).stdout


def answer(*arguments, **options):
    return json.loads(run(*arguments, "--json", **options))


def test_cost():
    found = answer("cost", "guard.txt")
    assert found["total"] == 39
    assert [
        [each[key] for key in ("name", "count", "cost", "move")] for each in found["figures"]
    ] == [
        ["Spearman", 4, 6, 4],
        ["[bold]Knight", 1, 15, 10],
    ]


def test_what_was_guessed_is_noted_in_json():
    found = answer("cost", "-", input="name,count,kit\nCook,,rock")
    assert found["notes"] == ["Line 2 has no count, so it is one figure."]


def test_cost_for_people_keeps_names_as_text_and_warns():
    shown = run("cost", "guard.txt", "--itemised")
    assert "Guard: 5 figures, $39" in shown
    assert "Warning, [bold]Knight: +3 attack is superhuman" in shown


def test_an_army_can_be_piped_in_or_ready_made():
    assert answer("cost", "-", input=GUARD.encode("utf-8-sig"))["total"] == 39
    assert answer("cost", "pirates")["total"] == 60


@pytest.mark.parametrize(
    ("attack", "kill"),
    [
        (["bow"], "7/24"),
        (["pistol"], "13/36"),
        (["large weapon"], "7/18"),
        (["rifle"], "13/27"),
        (["2x small weapon"], "959/1728"),
        (["axe", "--attacker", "sword"], "287/432"),
        (["minifig"], "7/48"),
        (["bow", "--moved"], "5/36"),
        (["bow", "--engaged"], "5/36"),
        (["bow", "--above"], "13/36"),
        (["bow", "--cover"], "5/24"),
        (["axe", "--thrown", "--moved"], "5/27"),
        (["axe", "--charge", "attack"], "13/27"),
        (["axe", "--charge", "damage"], "35/72"),
        (["crossbow", "--moved"], "0"),
    ],
)
def test_odds(attack, kill):
    assert answer("odds", "--defender", "minifig", "--attacker", *attack)["kill"] == kill


def test_odds_seat_a_typed_rider():
    def kill(kit):
        return answer("odds", "--attacker", kit, "--defender", "minifig")["kill"]

    assert kill("sword, horse") == kill("mounted, sword") != kill("armed horse, sword")


def test_odds_of_each_number_of_blocks():
    assert answer("odds", "--attacker", "rifle", "--defender", "2 blocks") == {
        "kill": "0",
        "blocks_lost": {"0": "14/27", "1": "13/27"},
    }


SIMULATE = ("simulate", "guard.txt", "pair.txt", "--battles", "8", "--terrain", "random")


def test_a_seed_gives_one_result_whatever_the_jobs_and_a_bot_can_be_the_users_own():
    alone = answer(*SIMULATE, "--seed", "3", "--jobs", "1")
    own = ("--bots", "homemade_bots:Copycat,rusher")
    shared = gamenight("minifigz", *SIMULATE, "--seed", "3", "--jobs", "2", *own, "--json")
    assert json.loads(shared.stdout) == alone != answer(*SIMULATE, "--seed", "4", "--jobs", "1")
    assert sum(alone["wins"]) + alone["draws"] == alone["battles"] == 8
    assert alone["commands"] > 8


def test_the_report_names_a_battle_to_watch():
    assert "To see Guard win, add --watch" in run(*SIMULATE, "--jobs", "1")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["cost", "nowhere.txt"], "There is no file nowhere.txt"),
        (["cost", "."], "cannot be read"),
        (["odds", *["--attacker", "axe"] * 3, "--defender", "axe"], "two for a team-up"),
        ([*SIMULATE, "--bots", "genius"], 'no bot called "genius"'),
        ([*SIMULATE, "--bots", "a,b,c"], "one name for both armies"),
        ([*SIMULATE, "--bots", "no_such_module:Bot"], "No module named"),
        ([*SIMULATE, "--bots", "json:JSONDecoder"], "not a class that extends"),
        ([*SIMULATE, "--bots", "homemade_bots:Unfinished"], "needs a method called choose"),
        ([*SIMULATE, "--jobs", "1", "--bots", "homemade_bots:Clumsy"], "homemade_bots.py, line 10"),
        ([*SIMULATE, "--jobs", "1", "--bots", "homemade_bots:Mute"], "must return an order"),
    ],
)
def test_bad_input_names_its_cause(arguments, cause):
    with pytest.raises(Malformed, match=cause):
        run(*arguments)


def test_a_wrong_file_exits_with_2_and_one_sentence():
    done = gamenight("minifigz", "cost", "-", input="Cook: rock\nScout: bowe")
    assert (done.returncode, done.stdout) == (2, "")
    assert done.stderr == '-: Line 2: "bowe" is not a kit word; did you mean "bow"?\n'


def test_match_gives_a_list_that_reads_back_and_repeats():
    found = answer("match", "-", "--seed", "3", input="Scout: pistol")
    assert 0.35 <= found["share"] <= 0.65
    assert found["battles"] > 0
    assert answer("cost", "-", input=found["army"])["notes"] == []
    assert run("match", "-", "--seed", "3", input="Scout: pistol") == found["army"]


def test_split_deals_every_figure_once():
    found = answer("split", "guard.txt", "--quick")
    halves = [answer("cost", "-", input=half) for half in found["armies"]]
    assert sum(half["total"] for half in halves) == answer("cost", "guard.txt")["total"]
    assert sum(figure["count"] for half in halves for figure in half["figures"]) == 5


@pytest.mark.parametrize(
    ("option", "cause"), [("--bot=os:system", "no bot called"), ("--handicap=31", "-30 to 30")]
)
def test_match_refuses_a_wrong_option(option, cause):
    with pytest.raises(Malformed, match=cause):
        run("match", "pair.txt", option)
