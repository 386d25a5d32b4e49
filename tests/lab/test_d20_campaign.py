import pytest

from gamenight.core import Refusal
from gamenight.games.d20.model.house_rules_file import standard_house_rules
from gamenight.lab.d20.campaign import play_through, prepared, summarise
from gamenight.lab.d20.fights import seeded
from tests.games.d20.computer.goose import GOOSE


def measure(text, runs=3):
    below = seeded(1)
    table = prepared(text, standard_house_rules(), below)
    return summarise(play_through(table, ["fighter", "cleric"], below) for _ in range(runs))


def test_an_evening_is_survived_unless_a_fight_is_lost_and_the_next_is_played_either_way():
    easy = measure(GOOSE)
    hard = measure(GOOSE.replace("level 1, hp 30, damage 1d2", "level 10"))
    counts = [
        [(each.runs, each.scenes, each.fights, each.survived) for each in summary.sessions]
        for summary in (easy, hard)
    ]
    assert counts == [[(3, 2, 1, 1), (3, 1, 0, 1)], [(3, 3, 1, 0), (3, 1, 0, 1)]]
    assert easy.endings == hard.endings == {"The geese come home": 1}


def test_a_campaign_that_goes_round_in_a_circle_is_named():
    with pytest.raises(Refusal, match="keeps coming to “A”"):
        measure("# T\nGame: d20\n## Session 1\n### A\n> Here.\n\nGo to: [[A]]", 1)
