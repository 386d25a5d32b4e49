from math import dist

import pytest

from gamenight.core import Refusal
from gamenight.games.minifigz.chapters.play.mounts import GetOn
from gamenight.games.minifigz.chapters.refereeing.corrections import Correct
from gamenight.games.minifigz.model.kits.toys import TOYS
from gamenight.games.minifigz.views.view import view
from tests.games.minifigz.scene import Scene, piece

FAR = {"Far": ("minifig", 55, 35)}
DRAGON = TOYS["dragon"].kit


def flier(blue=FAR, kit="flying, move 8", **more):
    return Scene({"A": (kit, 10, 10), "Z": ("minifig", 3, 35)}, blue, phase="move", **more)


def spot(figure):
    return pytest.approx((figure.x, figure.y), abs=0.11)


@pytest.mark.parametrize("kind", ["wall", "building", "rough", "low wall"])
def test_a_flier_crosses_terrain_at_full_speed(kind):
    scene = flier(pieces=[piece(kind, 14, 10, 3, 16)])
    assert scene.route("A", 30, 10).note == "Flies 8.0″ of 8″."
    scene.move("A", 30, 10)
    assert spot(scene["A"]) == (18, 10)


@pytest.mark.parametrize("kit", ["flying, move 8", DRAGON])
def test_a_flier_passes_over_an_enemy_and_neither_stops_nor_rams(kit):
    scene = flier({"Guard": ("halberd", 14, 10)}, kit)
    route = scene.route("A", 18, 10)
    assert (route.stop, route.rams, route.path) == ("arrived", [], [(10, 10), (18, 10)])


def test_a_flier_lands_early_rather_than_on_a_roof():
    scene = flier(pieces=[piece("building", 19, 10, 6, 6)])
    assert "Lands early" in scene.route("A", 30, 10).note
    scene.move("A", 30, 10)
    assert spot(scene["A"]) == (15.5, 10)


def test_a_flier_walks_round_what_is_too_wide_to_cross():
    scene = flier(pieces=[piece("building", 16, 10, 10, 6)])
    scene.move("A", 30, 10)
    assert abs(scene["A"].y - 10) > 3


def test_a_flier_sent_at_an_enemy_behind_a_wall_lands_on_its_side_and_charges():
    scene = flier({"Guard": ("axe", 15, 10)}, pieces=[piece("wall", 14, 10, 1, 16)])
    scene.move("A", 15, 10)
    assert scene["A"].x >= 15
    assert dist((scene["A"].x, scene["A"].y), (15, 10)) == pytest.approx(1, abs=0.05)
    assert scene["A"].charged == (scene.id("Guard"),)


def test_taking_off_from_a_melee_provokes():
    scene = flier({"Guard": ("axe", 11.5, 10)})
    assert [threat.figure for threat in scene.route("A", 4, 10).provokes] == [scene.id("Guard")]


@pytest.mark.parametrize(
    ("mount", "name", "dollars"),
    [("a dragon", "dragon", 18), ("a car", "car", 8), ("a cart", "horse and cart", 12)],
)
def test_a_rider_starts_on_anything_with_a_seat(mount, name, dollars):
    scene = flier(kit=f"bow, on {mount}")
    steed = scene[f"A's {name}"]
    assert (scene["A"].riding, scene["A"].price, steed.price) == (steed.id, 5, dollars)
    scene.move("A", 14, 10)
    assert spot(scene["A"]) == spot(scene[steed.name]).expected == (14, 10)


def test_a_dragon_seats_one_in_play_and_a_correction_can_add_a_seat():
    red = {"Dragon": (DRAGON, 10, 10), "A": ("bow", 12, 10), "B": ("bow", 8, 10)}
    scene = Scene(red, FAR)
    scene.by("A", GetOn, scene.id("Dragon"))
    with pytest.raises(Refusal, match="no free seat"):
        scene.by("B", GetOn, scene.id("Dragon"))
    scene.do(scene.host, Correct(scene.id("Dragon"), kit=DRAGON.replace("1 seat", "2 seats")))
    scene.by("B", GetOn, scene.id("Dragon"))
    assert scene["A"].riding == scene["B"].riding == scene.id("Dragon")


def test_a_named_attack_is_on_the_card_and_in_the_log():
    scene = Scene({"Dragon": (DRAGON, 10, 10)}, {"B": ("minifig", 16, 10), **FAR})
    assert scene.target("Dragon", "B").attack.odds.swings[0].weapon == "Fire breath"
    entries = scene.attack("Dragon", "B", [1, 6])
    assert "Red Dragon attacks Blue B with Fire breath" in entries[0].text


def test_two_weapons_of_one_name_are_both_weighed():
    kit = 'club called "Zap", pistol called "Zap", 2 blocks'
    scene = Scene({"A": (kit, 10, 10)}, {"B": ("minifig", 11.2, 10)})
    plain = Scene({"A": ("club, pistol, 2 blocks", 10, 10)}, {"B": ("minifig", 11.2, 10)})
    assert scene.kill("A", "B") == plain.kill("A", "B")


def test_the_view_draws_a_figure_by_its_look_or_else_its_name():
    red = {"Wizard": ("pistol",), "Bob": ("pistol",), "Pirate": ("looks like ninja, painted red",)}
    shown = view(Scene(red, FAR, phase="setup").state)
    looks = [shown.kits[figure.kit].look for figure in shown.figures[:3]]
    assert [(look.like, look.colours) for look in looks] == [
        ("wizard", []),
        ("plain", []),
        ("ninja", ["red"]),
    ]
