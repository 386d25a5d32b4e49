"""A picture is as secret as what it belongs to."""

import msgspec
import pytest

from gamenight.core import WATCHER
from gamenight.games.d20.game import GAME
from tests.games.d20.scenes import HEROES_FIRST, Scene, refused


@pytest.fixture
def scene():
    return Scene("fighter", "elf")


def reaches_players(scene, word):
    sent = [
        (scene.view(seat), GAME.offers(scene.state, seat))
        for seat in (scene.seat_of["elf"], WATCHER)
    ]
    heard = [entry for entry in scene.log if scene.seat_of["elf"].hears(entry.audience)]
    return word.encode() in msgspec.json.encode([sent, heard])


def pictures(scene):
    return [monster.picture for monster in scene.state.stage.monsters]


def test_a_portrait_is_set_by_its_player_or_the_gm_and_outlives_the_hero(scene):
    fighter = scene.hero("fighter").id
    scene.by("fighter", "describe_hero", picture="FACE")
    with refused("not your hero"):
        scene.by("elf", "describe_hero", hero=fighter, picture="")
    scene.gm("describe_hero", hero=fighter, about="Tall")
    assert scene.view(WATCHER).heroes[0].picture == "FACE"
    scene.gm("describe_hero", hero=fighter, picture="OLDER")
    scene.add().start().gm("retire_hero", hero=fighter)
    assert scene.view(WATCHER).legends[0].picture == "OLDER"


def test_heroes_with_one_first_letter_have_different_initials(scene):
    scene.by("fighter", "describe_hero", name="Hana")
    scene.by("elf", "describe_hero", name="Harry")
    assert [hero.initials for hero in scene.view(WATCHER).heroes] == ["Ha", "Hr"]


def test_monsters_of_one_name_share_a_picture_with_those_who_come_later(scene):
    scene.add("Orc", 2).add("Orc", placing={"hidden": True}).add("Rat")
    scene.edit(0, picture="SNOUT")
    assert scene.log[-1].text == "Orc has a new picture."
    scene.add("Orc")
    assert pictures(scene) == ["SNOUT", "SNOUT", "SNOUT", "", "SNOUT"]
    scene.edit(1, picture="")
    assert not any(pictures(scene))


@pytest.mark.parametrize("unseen", [{"hidden": True}, {"arrives": 2}])
def test_an_unseen_monster_lends_its_picture_to_none_in_sight(scene, unseen):
    scene.add("Orc").add("Orc", 2, placing=unseen)
    scene.edit(1, picture="CHIEF")
    scene.add("Orc")
    assert pictures(scene) == ["", "CHIEF", "CHIEF", ""]
    assert not reaches_players(scene, "CHIEF")
    assert not reaches_players(scene, "new picture")
    scene.edit(1, hidden=False, arrives=0)
    assert reaches_players(scene, "CHIEF")


def test_a_monster_that_is_hidden_as_it_gets_a_picture_does_not_show_it(scene):
    scene.add("Orc", 2).edit(0, hidden=True, picture="CHIEF")
    assert not reaches_players(scene, "CHIEF")


def test_a_saved_monster_keeps_its_picture_here_and_leaves_it_behind_elsewhere(scene):
    scene.add("Orc", placing={"hidden": True}).edit(0, picture="CHIEF")
    scene.gm("save_monster", monster=scene.monster().id)
    scene.gm("remove_monster", monster=scene.monster().id)
    assert not reaches_players(scene, "CHIEF")
    scene.gm("add_known_monsters", kind=scene.state.saved[0].id)
    assert pictures(scene) == ["CHIEF"]
    elsewhere = Scene("elf")
    elsewhere.gm("add_known_monsters", kind=scene.view(scene.host).gm.blueprints[0])
    assert (elsewhere.monster().name, elsewhere.monster().picture) == ("Orc", "")


def prepare(scene, **fields):
    scene.gm("prepare_encounter", name="Crypt", **fields)
    encounter = scene.state.encounters[-1].id
    scene.gm("add_monsters", name="Ghoul", encounter=encounter)
    return encounter


def shown(scene):
    return msgspec.structs.astuple(scene.view(WATCHER).scene)[:3]


def test_an_encounter_sets_the_scene_when_it_starts_and_its_place_outlasts_the_fight(scene):
    crypt = prepare(scene, text="BONES", picture="VAULT")
    assert not reaches_players(scene, "VAULT")
    assert not reaches_players(scene, "BONES")
    scene.gm("start_fight", [HEROES_FIRST], encounter=crypt)
    assert shown(scene) == ("Crypt", "BONES", "VAULT")
    scene.gm("edit_encounter", encounter=crypt, picture="LATER")
    scene.gm("end_fight")
    assert shown(scene) == ("Crypt", "", "VAULT")


def test_a_scene_lasts_through_a_brawl_but_not_into_another_place(scene):
    with refused("set the scene"):
        scene.by("elf", "set_scene", title="My place")
    with refused("Set the scene"):
        scene.gm("edit_encounter", picture="INN")
    scene.gm("set_scene", title="The inn", text="Warm.", picture="INN")
    scene.add().start().gm("end_fight")
    assert shown(scene) == ("The inn", "Warm.", "INN")
    scene.gm("start_fight", [HEROES_FIRST], encounter=prepare(scene))
    assert shown(scene) == ("", "", "")


def test_the_story_names_a_place_once_when_a_fight_follows_the_scene(scene):
    crypt = prepare(scene, picture="VAULT")
    scene.gm("set_scene", title="Crypt")
    scene.gm("start_fight", [HEROES_FIRST], encounter=crypt)
    headings = [entry.text for entry in scene.log if entry.story == "scene"]
    assert headings == ["Crypt", "A fight with Ghoul"]


def test_a_secret_notes_picture_shows_when_the_note_is_shared(scene):
    scene.gm("add_note", title="Map", secret=True, picture="CHART")
    note = scene.state.notes[0].id
    scene.gm("edit_note", note=note, text="North")
    assert not reaches_players(scene, "CHART")
    scene.gm("edit_note", note=note, secret=False)
    assert scene.view(WATCHER).notes[0].picture == "CHART"
