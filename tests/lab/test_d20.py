import msgspec
import pytest

from gamenight.games.d20.model.house_rules_file import standard_house_rules
from gamenight.games.d20.model.monsters.bestiary import Kind
from gamenight.lab.d20 import tools
from gamenight.lab.d20.fights import MAX_ROUNDS, fresh_table, seeded, simulate
from gamenight.lab.d20.tools import DifficultyRequest, ScoresRequest, difficulty, scores
from tests.games.d20.driver import DRIVER
from tests.games.d20.scenes import GEESE, MONSTERS_FIRST, Scene, refused
from tests.harness.play import Play
from tests.harness.random_play import random_commands


@pytest.fixture(autouse=True)
def unhurried(monkeypatch):
    monkeypatch.setattr(tools, "BATCH_SECONDS", 60)


def measure(scene, fights=60, **request):
    return difficulty(scene.state, scene.host, DifficultyRequest(fights=fights, **request))


def test_a_duel_comes_out_as_its_exact_odds_say():
    """One hit decides. The hero's 13/20 against the monster's 1/2, with a coin for who starts."""
    scene = Scene("fighter").add(hp=1)
    scene.correct("fighter", hp=1, armor_class=2)
    hit = 13 / 20
    hurt = 1 / 2
    exact = hit * (1 - hurt / 2) / (1 - (1 - hit) * (1 - hurt))
    tally = measure(scene, 1500)
    assert tally.wins / tally.fights == pytest.approx(exact, abs=0.04)
    assert tally.wins + tally.falls == tally.fights == sum(tally.rounds)


def test_it_counts_wounds_reinforcements_and_the_hidden_and_changes_nothing():
    def scene():
        return Scene("fighter", "elf").add(count=2, hp=15)

    fresh = scene()
    wounded = scene()
    wounded.correct("fighter", hp=1)
    wounded.correct("elf", hp=1)
    saved = msgspec.json.encode(fresh.state)
    easy = measure(fresh)
    assert (measure(fresh), msgspec.json.encode(fresh.state)) == (easy, saved)
    assert easy.wins > 50
    assert measure(wounded).wins < easy.wins - 10
    for placing in ({"arrives": 2}, {"hidden": True}, {"out_of_reach": True}):
        assert measure(scene().add(count=3, placing=placing), 20).wins == 0


def test_a_prepared_encounter_is_measured_apart_from_the_fight_under_way():
    scene = Scene("fighter", "elf").add(count=9).start(MONSTERS_FIRST)
    scene.gm("monsters_attack")
    scene.gm("prepare_encounter", name="Next")
    encounter = scene.state.encounters[0].id
    with refused("Add a monster first"):
        measure(scene, encounter=encounter)
    scene.gm("add_monsters", name="Rat", level=0, encounter=encounter)
    assert (measure(scene, 20).wins, measure(scene, 20, encounter=encounter).wins) == (0, 20)


def test_only_the_gm_may_ask():
    scene = Scene("elf").add()
    with refused("Only the host"):
        difficulty(scene.state, scene.players[0], DifficultyRequest())


def test_a_fight_that_nobody_can_win_ends_as_a_stalemate():
    scene = Scene("elf").add(dice=0)
    scene.correct("elf", dice=0)
    tally = measure(scene, 1)
    assert (tally.wins, tally.stalemates, tally.rounds[MAX_ROUNDS]) == (0, 1, 1)


@pytest.mark.parametrize("seed", range(3))
def test_any_moment_of_play_can_be_fought_out(seed):
    play = Play(Scene().game, adventure=GEESE, seed=seed)
    measured = 0
    for _ in random_commands(play, DRIVER, seed, steps=120):
        state = play.state
        if any(m.hp for m in state.stage.monsters) and any(
            h.hp and not h.away for h in state.heroes
        ):
            measured += measure(play, 1).fights
    assert measured > 20


def test_more_monsters_win_more_often():
    below = seeded(1)
    party = ["fighter", "dwarf", "wizard", "paladin"]

    def wins(count):
        kind = Kind("Orc", 5)
        return simulate(
            lambda: fresh_table(standard_house_rules(), party, 5, kind, count, below), 40, below
        ).wins

    assert wins(4) == 40
    assert 10 < wins(8) < 36
    assert wins(14) == 0


def test_the_odds_of_scores():
    answer = scores(ScoresRequest((1, 2, 5)))
    assert (answer.roll.score, answer.roll.raised) == (12, 1)
    assert (answer.rows[0].at_least, answer.rows[-1].at_least) == ("1", "13/216")


def prepared(scene, **monsters):
    scene.gm("prepare_encounter", name="Next")
    encounter = scene.state.encounters[0].id
    scene.gm("add_monsters", name="Thug", encounter=encounter, **monsters)
    return encounter


def test_a_later_session_is_judged_as_it_will_be_when_it_comes():
    scene = Scene("fighter", "elf")
    encounter = prepared(scene, level=2, count=3)
    scene.correct("fighter", hp=1)
    scene.by("elf", "sit_out")
    now, later = (measure(scene, encounter=encounter, session=n) for n in (1, 2))
    assert now.judged_for == "fighter at level 1, with their present wounds"
    assert later.judged_for == "fighter and elf at level 2, as session 2 begins"
    assert [each.level for each in scene.view(scene.host).gm.later_sessions] == [2, 3, 4, 5, 6]
    scene.by("elf", "sit_out", away=False)
    scene.gm("next_session")
    assert now.wins < later.wins == measure(scene, encounter=encounter).wins
    alone = measure(scene, encounter=encounter, heroes=[scene.hero("elf").id])
    assert alone.judged_for.startswith("elf at level 2")
    assert alone.wins < later.wins


def test_monsters_already_in_the_scene_count_since_starting_would_join_them():
    scene = Scene("fighter", "elf")
    encounter = prepared(scene, level=0)
    assert measure(scene, 20, encounter=encounter).wins == 20
    verdict = measure(scene.add(count=6), 20, encounter=encounter)
    assert verdict.wins == 0
    assert verdict.judged_for.endswith("counting Orc ×6 already in the scene")
