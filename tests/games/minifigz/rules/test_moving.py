from math import dist
from random import Random

import pytest
from shapely import LineString, Point

from gamenight.core import Refusal
from gamenight.games.minifigz.chapters.floor.reports import Ram
from gamenight.games.minifigz.chapters.play.actions import DoNothing, Drop
from gamenight.games.minifigz.chapters.play.mounts import GetOff, GetOn
from gamenight.games.minifigz.chapters.play.moving import Move
from gamenight.games.minifigz.chapters.play.opportunity import OpportunityAttack, SetOrders
from gamenight.games.minifigz.chapters.play.powers import AskFirst, SpendPower, TakeAttack
from gamenight.games.minifigz.chapters.refereeing.disputes import Overrule
from gamenight.games.minifigz.chapters.refereeing.progress import SkipTo
from gamenight.games.minifigz.chapters.setup.starting import Start
from gamenight.games.minifigz.model.attacking.sight import HIDDEN, past_terrain
from gamenight.games.minifigz.model.field.paths import find_path
from gamenight.games.minifigz.model.field.ready_made import FIELDS, random_field
from gamenight.games.minifigz.model.field.terrain import SOLID, ground_of
from gamenight.games.minifigz.state.battle import Attacker
from tests.games.minifigz.driver import outline
from tests.games.minifigz.scene import Scene, piece

FAR = {"Far": ("minifig", 55, 35)}


def alone(kit, blue=FAR, **more):
    return Scene({"A": (kit, 10, 10), "Z": ("minifig", 3, 35)}, blue, **{"phase": "move", **more})


def spot(figure):
    return pytest.approx((figure.x, figure.y), abs=0.03)


@pytest.mark.parametrize(
    ("kit", "inches"),
    [
        ("minifig", 6),
        ("longsword, shield, armor, helmet", 2),
        ("8x rock", 1),
        ("bow, +1 move", 6),
        ("mounted, lance, armor", 10),
        ("horse and cart", 5),
        ("cycle, pistol", 18),
        ("old tank", 4),
        ("modern tank", 10),
        ("big fig", 6),
        ("big fig, move 9", 9),
    ],
)
def test_a_move_ends_at_the_allowance(kit, inches):
    scene = alone(kit)
    scene.move("A", 50, 10)
    assert spot(scene["A"]) == (10 + inches, 10)


@pytest.mark.parametrize(
    ("pieces", "x"),
    [
        ([piece("rough", 13, 10, 2, 4)], 14),
        ([piece("rough", 12, 10, 2, 4)] * 2, 14),
        ([piece("rough", 20, 10, 16, 4)], 14),
        ([piece("rough", 10, 10, 20)], 13),
        ([piece("low wall", 12, 10, 0.4, 4)], 14.6),
        ([piece("hill", 16, 10, 10)], 15),
        ([piece("hill", 16, 10, 10), piece("rough", 11.5, 10, 1, 4)], 15),
    ],
)
def test_rough_ground_and_climbing_halve_speed_once_on_their_stretch(pieces, x):
    route = alone("minifig", pieces=pieces).route("A", 30, 10)
    assert (route.path[-1], route.cost, route.stop) == ((x, 10), 6, "allowance")


def test_a_path_bends_round_walls_and_figures_and_takes_waypoints():
    scene = alone("cycle, pistol", pieces=[piece("wall", 13, 10, 0.5, 6)])
    route = scene.route("A", 16, 10)
    assert (route.stop, route.path[-1], len(route.path)) == ("arrived", (16, 10), 4)
    assert route.length == pytest.approx(2 * dist((10, 10), (12, 13.75)) + 2, abs=0.2)
    assert scene.route("A", 10, 16, via=((7, 10), (7, 12))).length == 10


def test_a_walled_in_goal_is_only_approached():
    pen = [piece("wall", x, 10, 0.4, 4) for x in (13, 17)]
    pen += [piece("wall", 15, y, 4, 0.4) for y in (8, 12)]
    route = alone("minifig", pieces=pen).route("A", 15, 10)
    assert route.stop == "blocked"
    assert route.path[-1][0] <= 12.3


@pytest.mark.parametrize("seed", range(4))
def test_paths_and_sight_agree_with_another_geometry_library(seed):
    random = Random(seed)
    field = [FIELDS["ruins"], FIELDS["village"], *[random_field(random.randrange)] * 2][seed]
    ground = ground_of(field)
    walls = [outline(p) for p in field.pieces if p.kind in SOLID]
    spots = [(random.uniform(8, 32), random.uniform(1, 27)) for _ in range(160)]
    spots = [each for each in spots if ground.has_room(*each, 0.5)]
    crowd = [(x, y, 1.0) for x, y in spots[:10]]
    spots = [each for each in spots if all(dist(each, base[:2]) > 1 for base in crowd)]
    for start, goal in zip(spots[::2], spots[1::2], strict=False):
        path, arrives = find_path(ground, 0.5, crowd, start, goal)
        line = LineString([start, *path])
        assert (arrives, path[-1]) == (True, goal)
        assert all(line.distance(wall) > 0.499 for wall in walls)
        assert all(line.distance(Point(base[:2])) > 0.999 for base in crowd)
        seen = past_terrain(ground, *start, goal[0] - start[0], goal[1] - start[1], 0.5)
        assert (seen == HIDDEN) == any(LineString([start, goal]).intersects(w) for w in walls)


@pytest.mark.parametrize(("enemy", "x"), [("bow", 13), ("halberd", 12), ("horse", 13.74)])
def test_a_figure_stops_on_entering_an_enemys_reach(enemy, x):
    scene = alone("minifig", {"D": (enemy, 15, 10), **FAR})
    scene.move("A", 15, 10)
    assert spot(scene["A"]) == (x, 10)


def test_an_enemy_behind_a_wall_stops_nobody():
    scene = alone("minifig", {"D": ("halberd", 13, 12)}, pieces=[piece("wall", 13, 11, 12, 0.4)])
    assert scene.route("A", 16, 10).stop == "arrived"


def test_a_figure_moves_once_in_the_first_phase():
    scene = alone("minifig")
    scene.move("A", 11, 10)
    with pytest.raises(Refusal, match="already moved"):
        scene.move("A", 12, 10)


def test_a_group_keeps_its_formation_and_the_front_goes_first():
    red = {"A": ("minifig", 10, 10), "B": ("minifig", 11.2, 10), "C": ("bow, armor", 10, 12)}
    scene = Scene(red, FAR, phase="move")
    command = Move(0, (15, 10), group=(1, 2))
    ends = {route.figure: route.path[-1] for route in scene.preview(scene.host, command).routes}
    scene.do(scene.host, command)
    assert ends == {0: (15, 10), 1: (16.2, 10), 2: (14, 12)}
    assert all(spot(scene.state.figures[figure]) == end for figure, end in ends.items())


def test_a_groups_move_is_one_line_that_holds_every_path():
    red = {"A": ("minifig", 10, 10), "B": ("minifig", 10, 16), "C": ("bow, armor", 10, 22)}
    scene = Scene(red, {"D": ("minifig", 16, 10)}, phase="move")
    scene.move("A", 15, 10, group=(1, 2))
    [line] = [entry for entry in scene.log if entry.kind == "move"]
    assert line.text == "Red A, B and C move up to 5.0″. A charges at Blue D."
    ends = {each.figure: each.path[-1] for each in (line.data, *line.data.group)}
    assert ends == {0: (14.02, 10), 1: (15, 16), 2: (14, 22)}


@pytest.mark.parametrize(
    ("x", "via", "charges"), [(16, (), True), (15.8, (), False), (16, ((12, 11),), False)]
)
def test_a_charge_is_four_straight_inches_into_reach(x, via, charges):
    scene = alone("sword", {"D": ("minifig", x, 10)})
    assert bool(scene.route("A", x, 10, via=via).charges) == charges
    scene.move("A", x, 10, via=via)
    scene.to_attacking()
    assert ("Charge" in scene.modifiers("A", "D", charge="attack")) == charges


def test_a_second_phase_move_takes_the_penny_and_is_no_charge():
    scene = alone("sword", {"D": ("minifig", 16, 10)}, phase="attack")
    scene.move("A", 16, 10)
    assert (scene["A"].penny, scene["A"].charged, spot(scene["A"])) == (True, (), (14, 10))


def engaged(mine="minifig", theirs="sword", **more):
    blue = {"D": (theirs, 11.5, 10), "E": ("bow", 10, 20), "Wall": ("minifig", 6, 11.5)}
    return alone(mine, blue, **more)


def test_a_shuffle_within_reach_provokes_nobody():
    scene = engaged()
    scene.move("A", 10.3, 11)
    assert scene.state.step is None


def test_a_survivor_of_its_retreat_does_not_stop_and_the_attacker_keeps_its_move():
    scene = engaged()
    scene.move("A", 4, 10)
    step = scene.view(scene.host).step
    assert (step.side, step.attackers, spot(scene["A"])) == (1, [scene.id("D")], (10, 10))
    [entry, moved] = scene.do(scene.seats[1], OpportunityAttack(step.id), [3, 3])
    assert moved.text == "Red A retreats 6.0″."
    assert [each.name for each in entry.modifiers] == ["Faster retreat (defense)"]
    assert (spot(scene["A"]), scene["D"].penny) == ((4, 10), True)
    scene.end_phase()
    scene.move("D", 12, 12)
    scene.to_attacking()
    scene.end_phase()
    with pytest.raises(Refusal, match="has already acted"):
        scene.by("D", DoNothing)


def test_a_coward_stumbles_an_inch():
    scene = engaged("bow")
    scene.do(scene.seats[1], SetOrders(1, "always"))
    scene.move("A", 4, 10, dice=[3, 3, 3])
    assert (scene["A"].blocks, spot(scene["A"]), scene.state.step) == (0, (9, 10), None)


def test_ask_me_first_holds_an_opportunity_attack_and_the_retreat_goes_on():
    scene = engaged("disposable")
    scene.by("A", AskFirst, True)
    scene.do(scene.seats[1], SetOrders(1, "always"))
    scene.move("A", 4, 10, dice=[])
    assert scene.view(scene.host).step.kind == "brace"
    scene.by("A", SpendPower, "defense", dice=[5, 6, 1])
    assert (spot(scene["A"]), scene["D"].penny, scene.state.step) == ((4, 10), True, None)


def test_orders_of_never_and_a_penny_both_let_a_retreat_pass():
    scene = engaged()
    spent = engaged()
    scene.do(scene.seats[1], SetOrders(1, "never"))
    spent["D"].penny = True
    for each in (scene, spent):
        each.move("A", 4, 10, dice=[])
        assert spot(each["A"]) == (4, 10)


def test_the_any_option_lets_a_distant_shooter_take_the_opportunity():
    scene = engaged(opportunity="any")
    strict = engaged()
    for each in (scene, strict):
        each.move("A", 4, 10)
    shot = OpportunityAttack(scene.state.step.id, Attacker(scene.id("E")))
    scene.do(scene.seats[1], shot, [3, 3, 4])
    assert scene["A"].blocks == 0
    with pytest.raises(Refusal, match="no opportunity attack"):
        strict.do(strict.seats[1], shot)


def test_a_shot_at_a_retreating_neighbour_has_good_aim():
    scene = engaged(theirs="pistol")
    assert scene.route("A", 4, 10).provokes[0].kill.exact == "13/36"


def test_each_side_fled_from_gets_one_attack():
    blue = {"D": ("sword", 11.5, 10), "E": ("sword", 11, 11.2)}
    scene = Scene({"A": ("minifig", 10, 10)}, blue, {"Y": ("sword", 10, 8.5)}, phase="move")
    scene.move("A", 4, 10)
    first = scene.state.step.id
    scene.do(scene.seats[1], OpportunityAttack(first), [1, 6])
    with pytest.raises(Refusal, match="has passed"):
        scene.do(scene.seats[1], OpportunityAttack(first))
    scene.do(scene.seats[2], OpportunityAttack(scene.state.step.id), [1, 6])
    assert sum(figure.penny for figure in scene.state.figures) == 2
    assert spot(scene["A"]) == (4, 10)


def test_the_host_moves_on_when_a_player_leaves_with_an_opportunity_pending():
    scene = engaged()
    scene.move("A", 4, 10)
    scene.reseat([scene.host])
    [wait] = scene.game.waiting(scene.state)
    scene.do(scene.host, wait.default)
    assert spot(scene["A"]) == (4, 10)


def test_overruled_reach_neither_provokes_nor_stops():
    scene = engaged()
    scene.do(scene.host, Overrule(scene.id("D"), scene.id("A"), reach=False))
    assert scene.route("A", 10, 5).provokes == []


CROWD = {"D": ("bow, armor", 15, 10), "E": ("spear, shield", 19, 10.3), **FAR}


def test_a_rammed_figure_dodges_at_or_under_its_allowance_or_takes_a_die():
    scene = alone("car, 2 blocks, +1 armor", CROWD)
    assert [threat.figure for threat in scene.route("A", 25, 10).rams] == [2, 3]
    scene.move("A", 25, 10, dice=[4, 5, 4, 5])
    assert (scene["D"].blocks, scene["E"].blocks, scene["A"].blocks) == (1, 0, 1)
    assert abs(scene["D"].y - 10) >= 1.75
    assert spot(scene["A"]) == (25, 10)


WARY = {name: ("axe, shield, disposable", x, 10) for name, x in (("D", 15), ("E", 20))}


@pytest.mark.parametrize("how", ["drive", "retreat", "floor"])
def test_a_ram_waits_for_each_victim_that_asked_and_a_power_helps_it_dodge(how):
    holder = {"H": ("axe", 8, 10)} if how == "retreat" else {}
    red = {"A": ("car, 2 blocks", 10, 10)}
    scene = Scene(red, WARY | holder, phase="move", floor=how == "floor", real_dice=False)
    scene.do(scene.seats[1], SetOrders(1, "never"))
    for name in WARY:
        scene.by(name, AskFirst, True)
    if how == "floor":
        scene.by("A", Ram, (scene.id("D"), scene.id("E")), dice=[])
    else:
        scene.move("A", 25, 10, dice=[])
    assert (scene.state.step.target, spot(scene["A"])) == (scene.id("D"), (10, 10))
    assert scene.view(scene.host).step.ram
    scene.by("D", SpendPower, "move", dice=[2])
    assert scene.state.step.target == scene.id("E")
    scene.do(scene.seats[1], TakeAttack(scene.state.step.id), [5, 4, 1])
    assert (scene["D"].blocks, scene["D"].boost, scene["E"].blocks) == (1, None, 0)
    assert scene.state.step is None
    assert how == "floor" or spot(scene["A"]) == (25, 10)


def test_a_riders_move_power_spurs_its_mount():
    scene = alone("mounted, disposable")
    scene.by("A", SpendPower, "move", dice=[3])
    assert scene.route("A", 40, 10).length == 13


def test_a_wrecked_rammer_stops_there():
    scene = alone("car", CROWD)
    scene.move("A", 25, 10, dice=[6, 1, 4])
    assert (scene["A"].blocks, spot(scene["A"])) == (0, (13.25, 10))


def test_a_big_fig_can_go_round_or_walk_up_and_stops_only_for_another():
    assert alone("car", CROWD).route("A", 25, 10, ram=False).stop == "arrived"
    assert alone("car", CROWD).route("A", 15, 10).rams == []
    assert alone("car", {"D": ("big fig", 20, 10)}).route("A", 20, 10).path[-1] == (16.52, 10)


def test_a_scrounged_item_slows_at_once_and_dropping_restores_speed():
    red = {"A": ("minifig", 10, 10), "B": ("rifle, helmet", 12, 12), "C": ("bow", 11, 14)}
    scene = Scene(red, FAR, phase="move")
    scene.by("B", Drop, 0)
    scene.by("B", Drop, 0)
    rifle, helmet = scene.state.dropped
    assert scene.route("B", 30, 12).length == 6
    scene.move("B", 18, 12)
    with pytest.raises(Refusal, match="cannot be picked up"):
        scene.move("A", helmet.x, helmet.y, take=helmet.id)
    with pytest.raises(Refusal, match="no free hand"):
        scene.move("C", rifle.x, rifle.y, take=rifle.id)
    with pytest.raises(Refusal, match="misses the rifle"):
        scene.move("A", 4, 10, take=rifle.id)
    onward = {"via": ((rifle.x, rifle.y),), "take": rifle.id}
    assert scene.route("A", 30, 10, **onward).length == 5
    scene.move("A", 30, 10, **onward)
    assert (scene["A"].kit, scene.state.dropped) == ("rifle", [helmet])


def test_a_move_power_lasts_one_move():
    scene = alone("disposable")
    scene.by("A", SpendPower, "move", dice=[4])
    scene.move("A", 50, 10)
    assert (spot(scene["A"]), scene["A"].boost) == ((20, 10), None)


def test_getting_on_and_off_are_actions_and_passengers_ride_along():
    red = {"A": ("bow", 10, 10), "B": ("bow", 20, 20), "Car": ("car", 12.5, 10)}
    scene = Scene(red, FAR)
    with pytest.raises(Refusal, match="out of B's reach"):
        scene.by("B", GetOn, scene.id("Car"))
    scene.by("A", GetOn, scene.id("Car"))
    scene.move("Car", 25, 10)
    assert (spot(scene["A"]), scene["A"].penny, scene.state.active) == ((25, 10), True, 1)
    scene.do(scene.host, SkipTo("attack", turn=2))
    scene.by("A", GetOff, (25, 20))
    assert (scene["A"].riding, scene["A"].penny, spot(scene["A"])) == (None, True, (25, 11.8))


def test_a_cart_moves_again_once_on_one_riders_action():
    red = {"A": ("bow", 10, 10), "B": ("bow", 12, 12), "Cart": ("horse and cart", 15, 10)}
    scene = Scene(red, FAR, phase="setup")
    for name in "AB":
        scene.by(name, GetOn, scene.id("Cart"))
    scene.do(scene.host, Start())
    scene.do(scene.host, SkipTo("attack"))
    scene.move("B", 30, 10)
    assert (scene["A"].penny, scene["B"].penny, spot(scene["A"])) == (False, True, (20, 10))
    with pytest.raises(Refusal, match="Cart has already acted"):
        scene.move("A", 30, 10)


def test_a_move_says_when_a_longer_reach_will_hold_it_off():
    for weapon, held_off in (("halberd", True), ("sword", False)):
        scene = Scene({"A": ("sword", 10, 10)}, {"D": (weapon, 16, 10)}, phase="move")
        assert ("too far for a melee attack" in scene.route("A", 16, 10).note) is held_off
