"""Playing on a picture: its scale, what is traced over it, and the other grounds."""

from math import cos, pi, sin
from random import Random

import msgspec
import pytest
from shapely import LineString, Polygon, unary_union

from gamenight.core import Refusal
from gamenight.games.minifigz.chapters.refereeing.progress import EndBattle
from gamenight.games.minifigz.chapters.setup.battlefield import ResizeField, SetField
from gamenight.games.minifigz.chapters.setup.own_field import SetGround, Trace, UsePicture
from gamenight.games.minifigz.chapters.setup.starting import Rematch, Start
from gamenight.games.minifigz.game import GAME
from gamenight.games.minifigz.model.field.tracing import traced
from gamenight.games.minifigz.state.field import Backdrop
from tests.games.minifigz.driver import outline
from tests.games.minifigz.scene import Scene, piece


def setting_up():
    wall = piece("wall", 30, 5, 4, 1)
    return Scene({"A": ("bow",)}, {"D": ("sword",)}, phase="setup", pieces=[wall])


def carpet(length, unit="inches", start=(0.25, 0.5), end=(0.75, 0.5), aspect=4 / 3):
    return UsePicture("carpet", aspect, start, end, length, unit)


def by_finger(*corners):
    """A stroke through the corners that wobbles as a finger does."""
    random = Random(1)
    line = LineString(corners)
    points = (line.interpolate(n / 80, normalized=True) for n in range(81))
    return [(p.x + random.uniform(-0.15, 0.15), p.y + random.uniform(-0.15, 0.15)) for p in points]


@pytest.mark.parametrize(
    "command",
    [
        carpet(24),
        carpet(2, "feet"),
        carpet(60.96, "centimetres"),
        carpet(18, start=(0.1, 0.9), end=(0.1, 0.4)),
        carpet(60, start=(0, 0), end=(1, 1)),
    ],
)
def test_one_known_length_gives_the_size_of_the_field(command):
    scene = setting_up()
    said = scene.preview(scene.host, command).text
    assert said.startswith("The field will be 48″ by 36″") and "will be cleared" in said
    scene.do(scene.host, command)
    field = scene.state.field
    assert (field.width, field.depth, field.pieces) == (48, 36, ())
    assert field.backdrop == Backdrop("carpet", 48, 36)


@pytest.mark.parametrize(
    ("command", "why"),
    [
        (carpet(4), "8″ by 6″, which is too small.* 8 inches or more"),
        (carpet(24, "feet"), "576″ by 432″ .48 by 36 feet., which is too large.* 10 feet or less"),
        (carpet(24, end=(0.25, 0.5)), "too close together"),
        (carpet(24, aspect=30), "too long and thin"),
    ],
)
def test_a_scale_that_will_not_do_says_what_would(command, why):
    scene = setting_up()
    with pytest.raises(Refusal, match=why) as refused:
        scene.do(scene.host, command)
    assert scene.preview(scene.host, command).why_not == str(refused.value)


def test_a_picture_and_its_tracing_outlast_a_new_scale_a_resize_and_a_rematch():
    scene = setting_up()
    wall = Trace("wall", ((24, 4), (24, 10)))
    for command in (carpet(24), wall, ResizeField(60, 40), carpet(48), Start(), EndBattle()):
        scene.do(scene.host, command)
    scene.do(scene.host, Rematch())
    GAME.check(scene.state)
    field = scene.view(scene.host).field
    assert field.backdrop == Backdrop("carpet", 96, 72)
    assert [(each.x, each.y, each.width) for each in field.pieces] == [(48, 14, 13.2)]


def test_a_ground_replaces_the_picture_and_stays_for_a_ready_made_field():
    scene = setting_up()
    for command in (carpet(24), SetGround("moon"), SetField("ruins")):
        scene.do(scene.host, command)
    assert (scene.state.field.ground, scene.state.field.backdrop) == ("moon", None)


def test_a_traced_wall_is_a_piece_to_each_straight_and_cannot_be_seen_through():
    scene = Scene({"A": ("bow", 10, 10)}, {"D": ("sword", 18, 18)})
    stroke = by_finger((14, 4), (14, 14), (6, 14))
    scene.do(scene.host, Trace("wall", tuple(stroke)))
    assert len(scene.state.field.pieces) == 2
    assert scene.target("A", "D").why_not == "A has no clear line to D."


def test_a_shaky_line_on_a_far_view_is_one_wall():
    scene = setting_up()
    stroke = tuple((10 + 2 * n, 14 + 0.6 * (-1) ** n) for n in range(10))
    scene.do(scene.host, SetField("open"))
    before = len(scene.state.field.pieces)
    scene.do(scene.host, Trace("wall", stroke, wobble=1.5))
    assert len(scene.state.field.pieces) == before + 1


RING = [(20 + 5 * cos(n * pi / 12), 20 + 5 * sin(n * pi / 12)) for n in range(24)]


@pytest.mark.parametrize(
    ("corners", "most"),
    [
        (RING, 1),
        ([(10, 10), (20, 15), (17, 21), (7, 16)], 1),
        ([(5, 5), (23, 5), (23, 11), (11, 11), (11, 20), (5, 20)], 3),
        ([(5, 5), (23, 5), (23, 17), (17, 17), (17, 9), (11, 9), (11, 17), (5, 17)], 4),
        ([(5, 5), (25, 8), (12, 18)], 6),
    ],
)
def test_ringed_rough_ground_fills_the_ring(corners, most):
    pieces = traced("rough", by_finger(*corners, corners[0]))
    filled, meant = unary_union([outline(each) for each in pieces]), Polygon(corners)
    assert len(pieces) <= most
    assert filled.intersection(meant).area / filled.union(meant).area > 0.8


def test_a_scribble_is_filled_in():
    pieces = traced("rough", by_finger(*((10 + n, 10 + 6 * (n % 2)) for n in range(13))))
    assert unary_union([outline(each) for each in pieces]).area == pytest.approx(72, rel=0.2)


def test_a_ring_that_crosses_itself_is_still_traced():
    assert traced("rough", [(6.7, 21), (5.2, 19.1), (8.9, 18.5), (5.3, 18.5)])


def test_any_stroke_is_traced_or_refused_and_leaves_a_field_that_can_be_saved():
    random = Random(2)
    for _ in range(60):
        scene = setting_up()
        spread = random.choice([0, 0.4, 3, 90])
        stroke = tuple(
            (30 + random.uniform(-spread, spread), 20 + random.uniform(-spread, spread))
            for _ in range(random.choice([2, 5, 40]))
        )
        try:
            scene.do(scene.host, Trace(random.choice(["low wall", "rough"]), stroke))
        except Refusal as refusal:
            assert "too small to trace" in str(refusal)
        field = scene.state.field
        assert msgspec.json.decode(msgspec.json.encode(field), type=type(field)) == field
