"""What is settled before a battle, and what of it outlasts a rematch or a changed list."""

from itertools import combinations
from math import dist
from random import Random

import msgspec
import pytest
from shapely import Point, box, unary_union

from gamenight.core import Refusal
from gamenight.games.minifigz.chapters.play.actions import Drop
from gamenight.games.minifigz.chapters.play.mounts import GetOff, GetOn
from gamenight.games.minifigz.chapters.refereeing.corrections import Agree, Correct
from gamenight.games.minifigz.chapters.refereeing.options import SetRules
from gamenight.games.minifigz.chapters.refereeing.progress import EndBattle, SkipTo
from gamenight.games.minifigz.chapters.setup.battlefield import PlaceFlag, PutPiece, ResizeField
from gamenight.games.minifigz.chapters.setup.deploying import Place
from gamenight.games.minifigz.chapters.setup.sides import AddSide, SetArmy
from gamenight.games.minifigz.chapters.setup.starting import Rematch, SetMode, Start
from gamenight.games.minifigz.game import GAME
from gamenight.games.minifigz.model.attacking.sight import gap_between
from gamenight.games.minifigz.model.field.enclosures import can_reach_flag
from gamenight.games.minifigz.model.field.terrain import ground_of
from gamenight.games.minifigz.model.kits.profile import profile
from gamenight.games.minifigz.state.army import Army, Squad
from gamenight.games.minifigz.state.field import Field, Piece
from gamenight.games.minifigz.state.upgrades import to_format_2
from tests.games.minifigz.driver import outline
from tests.games.minifigz.scene import Scene, piece
from tests.harness.play import Play

ARMIES = ("castle", "raiders", "troopers", "motor", "beasts", "posse")


def host_does(play, *commands):
    for command in commands:
        play.do(play.host, command)
        GAME.check(play.state)


def test_a_rematch_starts_as_the_last_battle_did():
    red = {"A": ("axe",), "Car": ("car",), "Rider": ("mounted, lance",)}
    scene = Scene(red, {"D": ("sword, 3 blocks",)}, phase="setup")
    a, car, rider, d = map(scene.id, ("A", "Car", "Rider", "D"))
    host_does(
        scene,
        Correct(a, kit="rifle, helmet", name="Ann"),
        Correct(d, blocks=2),
        Agree(car, seats=2, radius=2),
        Place(car, (9, 33)),
        GetOn(a, car),
        GetOff(rider),
    )
    before = scene.view(scene.host)
    host_does(scene, Start(), SkipTo("attack"), Drop(a, 0), GetOff(a), Place(d, (5, 5)))
    host_does(scene, Correct(car, blocks=0), EndBattle(), Rematch())
    after = scene.view(scene.host)
    assert (after.figures, after.kits, after.sides) == (before.figures, before.kits, before.sides)
    host_does(scene, SetRules(morale=True))
    assert (scene["Car"].x, scene["Car"].y, after.rematches) == (9, 33, 1)


def test_a_correction_in_mid_battle_outlasts_it_and_a_thrown_weapon_comes_back():
    scene = Scene({"A": ("axe, shield", 10, 10)}, {"D": ("minifig", 15, 10)})
    scene.attack("A", "D", [1, 6], throw=True)
    host_does(scene, Correct(0, kit="helmet, +1 attack"), EndBattle(), Rematch())
    assert scene["A"].kit == "axe, helmet, +1 attack"


def test_a_rematch_lines_a_latecomer_up_and_keeps_its_passengers_on_their_own_horses():
    play = Play(GAME, options={"floor": True, "sides": [{}, {"army": "castle"}], "start": True})
    host_does(play, SetArmy(0, Army("Late", (Squad("Rider", 2, "mounted, bow"),))))
    host_does(play, EndBattle(), Rematch(), SetMode(floor=False))
    figures = play.state.figures
    assert {f.name for f in figures if f.riding is not None} >= {"Rider 1", "Rider 2"}
    assert all(figures[f.riding].name == f"{f.name}'s horse" for f in figures if f.riding)


def test_a_battle_saved_in_format_1_has_a_rematch_from_its_lists():
    scene = Scene({"A": ("mounted, axe",)}, {"D": ("bow",)}, phase="setup")
    lined_up = scene["A"].x
    host_does(scene, Place(0, (5, 5)), Agree(0, reach=3))
    assert to_format_2(msgspec.to_builtins(scene.state))["sides"][0]["placed"]
    host_does(scene, Start(), Drop(0, 0), EndBattle())
    saved = msgspec.to_builtins(scene.state)
    for figure in saved["figures"]:
        del figure["post"]
    scene.state = msgspec.convert(to_format_2(saved), GAME.state_type)
    host_does(scene, Rematch())
    rider = scene["A"]
    assert (rider.kit, rider.reach, rider.riding, rider.x) == ("axe", 3, 1, lined_up)
    assert scene.state.landscaped


def guards(count, kit="sword", name="Guards"):
    return Army(name, (Squad("Guard", count, kit), Squad("Cart", 1, "horse and cart")))


def deployed_guards():
    play = Play(GAME, options={"sides": [{"army": msgspec.to_builtins(guards(3))}] * 2})
    host_does(play, *(Correct(guard, kit="rifle") for guard in range(3)))
    host_does(play, Correct(0, name="Sarge"), Agree(0, move=9, reach=2))
    host_does(play, Place(1, (6, 6)), GetOn(2, 3), Place(4, (33, 20)))
    return play


def settled(play):
    figures = play.state.figures
    return {
        (f.side, f.name): (f.kit, f.reach, f.x, f.y, f.riding and figures[f.riding].name)
        for f in figures
    }


def test_reinforcements_leave_the_rest_as_they_were_and_take_after_their_squad():
    play = deployed_guards()
    before = settled(play)
    host_does(play, SetArmy(0, guards(5)))
    after = settled(play)
    assert before.items() < after.items()
    for name in ("Guard 4", "Guard 5"):
        kit, reach, x, y, _ = after[0, name]
        assert (kit, reach) == ("rifle", 1) and dist((x, y), (6, 6)) < 2


def test_helmets_go_on_top_of_corrected_kits():
    play = deployed_guards()
    before = settled(play)
    price = play.view(play.host).sides[0].price
    host_does(play, SetArmy(0, guards(3, "sword, helmet")))
    assert settled(play)[0, "Sarge"] == ("rifle, helmet, move 9", *before[0, "Sarge"][1:])
    assert play.view(play.host).sides[0].price == price + 3


def test_another_army_starts_afresh():
    play = deployed_guards()
    host_does(play, SetArmy(0, guards(3, name="Watch")))
    assert settled(play)[0, "Guard 1"][:2] == ("sword", 1) and not play.state.sides[0].placed


def assert_evenly_round(battle, centre):
    nearest = [
        min(dist((f.x, f.y), centre) for f in battle.figures if f.side == side)
        for side in range(len(battle.sides))
    ]
    assert max(nearest) - min(nearest) < 0.15
    for one, other in combinations(battle.figures, 2):
        if one.side != other.side:
            assert gap_between(one, other) > max(profile(f.kit).range for f in (one, other))


@pytest.mark.parametrize("field", ["open", "village", "forest", "ruins", "hill", "crossroads"])
@pytest.mark.parametrize("count", [3, 4, 5, 6])
def test_many_sides_start_equally_far_from_the_flag_and_out_of_range(count, field):
    sides = [{"army": army} for army in ARMIES[:count]]
    play = Play(GAME, options={"sides": sides, "field": field, "goal": "hold"})
    GAME.check(play.state)
    assert_evenly_round(play.state, play.state.field.flag)


def two_armies(count, field):
    army = Army("Guard", (Squad("Archer", count, "bow"),))
    return Play(GAME, options={"sides": [{"army": msgspec.to_builtins(army)}] * 2, "field": field})


@pytest.mark.parametrize("field", ["open", "village", "forest", "ruins"])
@pytest.mark.parametrize(("count", "apart"), [(5, 1.8), (20, 1.8), (50, 0.7)])
def test_sides_line_up_with_room_unless_that_would_bring_them_into_range(count, apart, field):
    figures = two_armies(count, field).state.figures
    for one, other in combinations(figures, 2):
        least = apart if one.side == other.side else profile(one.kit).range
        assert gap_between(one, other) > least - 0.02


def test_the_field_grows_for_a_third_side_and_the_ring_follows_the_flag():
    play = Play(GAME, options={"sides": [{"army": "castle"}, {"army": "posse"}], "goal": "hold"})
    host_does(play, AddSide("troopers"))
    assert any(line.startswith("The field grows to") for line in play.heard(play.host))
    assert_evenly_round(play.state, play.state.field.flag)
    host_does(play, ResizeField(70, 70), PlaceFlag((28, 40)))
    assert_evenly_round(play.state, (28, 40))


def test_resizing_keeps_a_deployed_figure_in_its_place_in_the_terrain():
    scene = Scene({"A": ("axe",)}, {"D": ("bow",)}, phase="setup", pieces=[piece("hill", 9, 9, 6)])
    host_does(scene, Place(0, (9, 9)), ResizeField(80, 50))
    [hill] = scene.state.field.pieces
    assert (scene["A"].x, scene["A"].y) == (hill.x, hill.y) == (19, 14)


def yard(gate):
    """Four walls round the flag, with a gap of this width in one of them."""
    walls = [piece("wall", 30, y, 11, 1) for y in (15, 25)] + [piece("wall", 25, 20, 1, 11)]
    return [*walls, piece("wall", 35, 20 + gate / 2, 1, 9 - gate)]


@pytest.mark.parametrize(
    ("pieces", "kit", "starts"),
    [
        ([piece("building", 30, 20, 8, 8)], "axe", False),
        ([piece("tree", 30, 20, 2)], "axe", True),
        (yard(0), "axe", False),
        (yard(1.5), "axe", True),
        (yard(1.5), "car", False),
    ],
)
def test_a_battle_for_the_flag_starts_only_if_someone_can_get_there(pieces, kit, starts):
    scene = Scene({"A": (kit, 5, 5)}, {"D": (kit, 55, 5)}, phase="setup", pieces=pieces)
    assert not scene.view(scene.host).cannot_start
    host_does(scene, SetRules(goal="hold"))
    if starts:
        host_does(scene, Start())
    else:
        with pytest.raises(Refusal, match="Nobody can reach the flag"):
            scene.do(scene.host, Start())


def test_the_flag_cannot_be_built_over_in_mid_battle():
    scene = Scene({"A": ("axe", 5, 5)}, {"D": ("axe", 55, 5)}, goal="hold")
    with pytest.raises(Refusal, match="nobody can reach it"):
        scene.do(scene.host, PutPiece(Piece("building", 30, 20, 8, 8)))


def test_the_way_to_the_flag_agrees_with_another_geometry_library():
    random = Random(3)
    answers = []
    for _ in range(40):
        pieces = [
            Piece("wall", *(random.uniform(0, 30) for _ in "xy"), 14, 1, random.uniform(0, 180))
            for _ in range(9)
        ]
        pieces += [Piece("tree", *(random.uniform(0, 30) for _ in "xy"), 5, 5, round=True)]
        pieces += [Piece("tree", *(random.uniform(0, 30) for _ in "xy"), 7, 7, round=True)]
        field = Field("Maze", 30, 30, (15, 15), tuple(pieces))
        barriers = unary_union([outline(each).buffer(0.5, join_style="mitre") for each in pieces])
        free = box(0.5, 0.5, 29.5, 29.5).difference(barriers)
        for region in getattr(free, "geoms", [free]):
            spot = region.representative_point()
            at_flag = region & Point(15, 15).buffer(3)
            if ground_of(field).has_room(spot.x, spot.y, 0.5) and not 0 < at_flag.area < 0.5:
                answers.append(can_reach_flag(field, (spot.x, spot.y), 0.5))
                assert answers[-1] == (at_flag.area > 0)
    assert min(answers.count(True), answers.count(False)) > 20


def test_a_correction_turns_a_minifig_into_a_horse_only_when_it_says_so():
    play = Play(GAME, options={"sides": [{"army": "castle"}, {"army": "posse"}]})
    with pytest.raises(Refusal, match="armed horse"):
        host_does(play, Correct(0, kit="sword, horse"))
    host_does(play, Correct(0, kit="armed horse, sword"), Correct(0, kit="horse, axe"))
    assert play.state.figures[0].kit == "horse, axe"
