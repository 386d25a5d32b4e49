"""A figure's look and photo at a table."""

import pytest

from gamenight.core import Forbidden, Refusal
from gamenight.games.minifigz.chapters.play.actions import Drop
from gamenight.games.minifigz.chapters.refereeing.progress import EndBattle
from gamenight.games.minifigz.chapters.setup.looks import AddPhoto, ChangeLook
from gamenight.games.minifigz.chapters.setup.starting import Rematch
from gamenight.games.minifigz.model.figures.photos import photos_in_use
from gamenight.games.minifigz.state.looks import Photo
from tests.games.minifigz.scene import Scene

KEY = "0123456789ab"


def test_a_new_look_is_free_and_outlasts_a_rematch_unlike_a_dropped_axe():
    scene = Scene({"Ann": ("rifle",)}, {"Bo": ("axe",)})
    price = scene["Bo"].price
    scene.by("Bo", Drop, 0)
    scene.by("Bo", ChangeLook, look="wizard", colours=("pink",), photo=KEY)
    scene.do(scene.seat("Bo"), AddPhoto(KEY, "picture"))
    scene.do(scene.host, EndBattle())
    scene.do(scene.host, Rematch())
    assert scene["Bo"].kit == f"axe, looks like wizard, painted pink, photo {KEY}"
    assert scene["Bo"].price == price
    assert photos_in_use(scene.state) == [Photo(KEY, "picture")]


def test_alike_means_the_same_side_kit_and_look():
    red = {"Ann": ("axe",), "Al": ("axe",), "Skeleton": ("axe",), "Ada": ("bow",)}
    scene = Scene(red, {"Bo": ("axe",)})
    scene.by("Ann", ChangeLook, colours=("gold",), alike=True)
    assert [each.name for each in scene.state.figures if "gold" in each.kit] == ["Ann", "Al"]


def test_only_its_player_or_the_host_changes_a_figure():
    scene = Scene({"Ann": (f"axe, photo {KEY}",)}, {"Bo": ("axe",)})
    for command in (ChangeLook(scene.id("Ann"), look="goblin"), AddPhoto(KEY, "picture")):
        with pytest.raises(Forbidden):
            scene.do(scene.seat("Bo"), command)
    with pytest.raises(Refusal, match="No figure has that photo"):
        scene.do(scene.host, AddPhoto("", "picture"))
