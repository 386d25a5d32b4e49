"""A suggested fight earns its word again when the GM uses it, and names are offered."""

import pytest

from gamenight.games.d20.model.fight.grades import grade_of
from gamenight.games.d20.model.monsters.bestiary import bestiary
from gamenight.lab.d20 import tools
from gamenight.lab.d20.suggest import SuggestRequest, suggestion
from gamenight.lab.d20.tools import DifficultyRequest, NamesRequest, difficulty, names
from tests.games.d20.scenes import Scene, refused

UNHURRIED = 600


@pytest.fixture(autouse=True)
def unhurried(monkeypatch):
    monkeypatch.setattr(tools, "BATCH_SECONDS", UNHURRIED)


def suggest(scene, seconds=UNHURRIED, **request):
    return suggestion(scene.state, scene.host, SuggestRequest(**request), seconds)


def victory(scene):
    verdict = difficulty(scene.state, scene.host, DifficultyRequest(fights=300, seed=99))
    return verdict.wins / verdict.fights


@pytest.mark.parametrize("wanted", ["easy", "fair", "hard"])
def test_a_suggestion_is_of_one_band_and_holds_with_other_dice(wanted):
    scene = Scene("fighter", "wizard", level=3)
    scene.correct("wizard", hp=15)
    found = suggest(scene, wanted=wanted, seed=1)
    scene.gm("add_monster_line", line=found.line)
    assert (found.grade, grade_of(victory(scene))) == (wanted, wanted)
    bands = {kind.name: set(kind.bands) for kind in bestiary().values()}
    assert set.intersection(*(bands[group.name] for group in found.groups))


def test_a_fight_that_cannot_be_easy_is_not_called_so():
    scene = Scene("wizard").add()
    assert suggest(scene, seconds=0, wanted="easy").grade == "hopeless"


def test_only_the_gm_asks_and_only_for_a_party():
    scene = Scene("elf")
    with refused("ask for a fight"):
        suggestion(scene.state, scene.seat_of["elf"], SuggestRequest(), 0)
    with refused("needs a hero"):
        suggest(Scene())


def test_the_simulator_counts_what_heroes_carry():
    scene = Scene("fighter").add(hp=30)
    chances = [victory(scene)]
    for line in ("Axe, +3 attack, +3 damage", "3 draughts, heals fully"):
        scene.gm("give_thing", line=line)
        chances.append(victory(scene))
    assert chances[0] + 0.1 < chances[1] < chances[2] - 0.03


def test_names_seldom_repeat():
    offered = [names(NamesRequest(seed)) for seed in range(40)]
    assert len({each.person for each in offered} | {each.place for each in offered}) > 75


def test_a_later_scene_gets_monsters_of_its_own_level_that_are_measured_as_fitted():
    scene = Scene("fighter", "elf")
    for name in ("Suggested", "Typed"):
        scene.gm("prepare_encounter", name=name)
        scene.state.encounters[-1].party = 4
        scene.state.encounters[-1].session = 5
    suggested, typed = (each.id for each in scene.state.encounters)
    scene.gm("add_monster_line", line="ogre", encounter=typed)
    assert scene.state.encounters[1].monsters[0].level == 5
    found = suggest(scene, encounter=suggested, wanted="hard", seed=2)
    scene.gm("add_monster_line", line=found.line, encounter=suggested)
    verdict = difficulty(scene.state, scene.host, DifficultyRequest(suggested, fights=300))
    assert (found.grade, grade_of(verdict.wins / verdict.fights)) == ("hard", "hard")
