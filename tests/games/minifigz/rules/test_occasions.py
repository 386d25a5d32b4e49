"""Late and repeated commands, and real dice while others act."""

import pytest

from gamenight.core import Refusal
from gamenight.games.minifigz.chapters.play.actions import DoNothing, Drop
from gamenight.games.minifigz.chapters.play.initiative import RollInitiative
from gamenight.games.minifigz.chapters.play.opportunity import SetOrders
from gamenight.games.minifigz.chapters.refereeing.corrections import Correct
from gamenight.games.minifigz.chapters.refereeing.progress import EndBattle
from gamenight.games.minifigz.chapters.setup.starting import Rematch
from gamenight.games.minifigz.game import GAME
from gamenight.games.minifigz.state.battle import Use
from tests.games.minifigz.scene import Scene
from tests.harness.play import Play


def offered(play, seat, kind, **fields):
    command = next(o.command for o in play.offers(seat) if o.command["type"] == kind)
    assert command["answers"]
    return {**command, **fields}


def duel(**options):
    red = {"A": ("axe, shield, 2x disposable", 10, 10)}
    return Scene(red, {"D": ("bow, helmet", 30, 10)}, **options)


@pytest.mark.parametrize(
    ("kind", "fields"),
    [("end_phase", {}), ("move", {"figure": 0, "to": [12, 10]})],
)
def test_an_order_for_the_first_phase_does_not_land_in_the_second(kind, fields):
    scene = duel(phase="move")
    late = offered(scene, scene.host, kind, **fields)
    scene.do(scene.host, late)
    scene.end_phase()
    assert (scene.state.phase, scene.state.active) == ("attack", 0)
    with pytest.raises(Refusal):
        scene.do(scene.host, late)


@pytest.mark.parametrize(
    ("kind", "fields"), [("drop", {"item": 0}), ("spend_power", {"stat": "attack"})]
)
def test_what_takes_no_penny_is_done_once_whatever_the_enemy_does_meanwhile(kind, fields):
    scene = duel()
    command = offered(scene, scene.host, kind, figure=0, **fields)
    scene.by("D", Drop, 0)
    scene.do(scene.host, command)
    with pytest.raises(Refusal):
        scene.do(scene.host, command)


def test_removing_a_side_twice_does_not_remove_the_next():
    play = Play(GAME, options={"sides": [{}] * 4})
    command = offered(play, play.host, "remove_side", side=1)
    play.do(play.host, command)
    with pytest.raises(Refusal):
        play.do(play.host, command)


def test_a_rematch_has_occasions_and_waits_of_its_own():
    scene = duel(phase="initiative")
    roll = offered(scene, scene.host, "roll_initiative")
    [wait] = GAME.waiting(scene.state)
    scene.do(scene.host, EndBattle())
    scene.do(scene.host, Rematch(start=True))
    assert [each.id != wait.id for each in GAME.waiting(scene.state)] == [True]
    with pytest.raises(Refusal):
        scene.do(scene.host, roll)


def test_each_go_of_a_side_is_a_wait_of_its_own():
    red = {name: ("axe", 5, y) for name, y in zip("ABC", (5, 10, 15), strict=True)}
    scene = Scene(red, {"D": ("axe", 50, 5)})
    [first] = GAME.waiting(scene.state)
    for name in "ABD":
        scene.by(name, DoNothing)
    [second] = GAME.waiting(scene.state)
    assert second.seats == first.seats and second.id != first.id


def assert_distinct_prompts(entries, count):
    prompts = [roll.what for entry in entries for roll in entry.rolls]
    assert len(set(prompts)) == len(prompts) == count


def test_each_die_of_one_command_has_a_prompt_of_its_own():
    red = {"A": ("2x dagger", 10, 10), "B": ("2x dagger", 13, 10)}
    scene = Scene(red, {"D": ("9 blocks", 11.5, 10)})
    assert_distinct_prompts(scene.attack("A+B", "D", [6, 1, 1] * 4, uses=(Use(0), Use(1))), 12)

    scene = duel(phase="initiative")
    assert_distinct_prompts(scene.do(scene.host, RollInitiative(), [1, 1, 2, 2, 3, 3, 1, 2]), 8)

    blue = {"D": ("bow, leader", 15, 10), "E": ("bow, hero", 18, 10), "F": ("bow", 40, 30)}
    scene = Scene({"Car": ("car", 10, 10)}, blue, phase="move", morale=True)
    assert_distinct_prompts(scene.move("Car", 25, 10, dice=[6, 6, 1] * 2 + [6] * 3), 8)

    sides = {"A": ("minifig", 10, 10)}, {"D": ("axe", 11.5, 10)}, {"E": ("axe", 10, 11.5)}
    scene = Scene(*sides, phase="move")
    for side in (1, 2):
        scene.do(scene.host, SetOrders(side, "always"))
    assert_distinct_prompts(scene.move("A", 6, 6, dice=[1, 6] * 2), 4)


def test_a_line_about_a_crowd_stays_short():
    squads = [
        {"name": "L", "count": 1, "kit": "leader"},
        {"name": "x" * 80, "count": 200, "kit": ""},
    ]
    sides = [{"army": {"name": "", "squads": squads}}, {}]
    play = Play(GAME, options={"floor": True, "morale": True, "start": True, "sides": sides})
    entries = play.do(play.host, Correct(0, blocks=0), [1] * 200)
    assert entries[-1].text.endswith("and 193 others must flee a full move.")
    assert len(entries[-1].text) < 700


def test_quick_taps_on_a_lost_block_all_count():
    scene = Scene({"A": ("3 blocks",)}, {"D": ("axe",)}, floor=True)
    for _ in range(2):
        scene.do(scene.host, Correct(0, lose_block=True))
    assert scene["A"].blocks == 1
