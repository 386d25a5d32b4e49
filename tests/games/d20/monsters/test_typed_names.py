"""A name that may hold a count is asked about, and never guessed at."""

import pytest

from tests.games.d20.scenes import Scene, refused


def read(name):
    scene = Scene("elf")
    reading = scene.preview(scene.host, {"type": "add_monsters", "name": name})
    return reading.unclear, reading.name, reading.count


@pytest.mark.parametrize(
    "typed", ["3 goblins", "3x goblins", "goblins x3", "goblins (×3)", " three goblins "]
)
def test_a_count_is_found_before_or_after_the_name(typed):
    assert read(typed) == (True, "goblins", 3)


@pytest.mark.parametrize("typed", ["Goblin", "2-headed ogre", "One Eye", "Unit 7", "61 rats", "12"])
def test_other_names_are_clear(typed):
    assert read(typed) == (False, typed, None)


@pytest.mark.parametrize("typed", ["some goblins", "3 goblins and 2 orcs"])
def test_a_count_that_is_not_exact_is_unclear_and_has_no_reading(typed):
    assert read(typed) == (True, typed, None)


def test_an_unclear_name_is_refused_only_when_it_is_to_be_checked():
    scene = Scene("elf")
    with refused("how many"):
        scene.gm("add_monsters", name="3 Eyes", check_name=True)
    scene.gm("add_monsters", name="3 Eyes")
    scene.gm("add_monsters", name="Goblin", check_name=True)
    assert [monster.name for monster in scene.state.stage.monsters] == ["3 Eyes", "Goblin"]
