import msgspec
import pytest

from gamenight.core import WATCHER, Problem
from gamenight.games.d20.game import GAME
from gamenight.games.d20.model.monsters.bestiary import bestiary
from tests.games.d20.scenes import MONSTERS_FIRST, Scene, refused
from tests.harness.play import Play


def labels(scene):
    return [monster.label for monster in scene.view(WATCHER).monsters]


def prepare(scene, name="Ambush", **monsters):
    scene.gm("prepare_encounter", name=name, notes="The innkeeper did it")
    encounter = scene.state.encounters[-1].id
    scene.gm("add_monsters", encounter=encounter, **{"name": "Thug", "count": 3, **monsters})
    return encounter


def test_hiding_the_second_of_three_leaves_no_gap_and_no_word():
    scene = Scene("elf")
    encounter = prepare(scene)
    scene.gm("edit_monster", monster=scene.state.encounters[0].monsters[1].id, hidden=True)
    scene.gm("start_fight", [2], encounter=encounter)
    assert labels(scene) == ["Thug 1", "Thug 2"]
    assert "elf faces Thug ×2." in scene.heard(WATCHER)
    scene.edit(1, hidden=False)
    assert labels(scene) == ["Thug 1", "Thug 3", "Thug 2"]


@pytest.mark.parametrize("kind", ["attack", "challenge", "monster_recovery", "edit_monster"])
def test_a_hidden_monster_gets_the_same_answer_as_one_that_does_not_exist(kind):
    scene = Scene("paladin").add().add("Lurker", placing={"hidden": True}).start()
    answers = set()
    for target in (scene.monster(1).id, "nothing"):
        command = {
            "type": kind,
            **({"targets": [target]} if kind == "attack" else {"monster": target}),
        }
        with pytest.raises(Problem) as refusal:
            scene.do(scene.players[0], command)
        answers.add((refusal.type, str(refusal.value)))
    assert len(answers) == 1


def test_a_hidden_monster_is_not_suggested_and_comes_into_sight_by_attacking():
    scene = Scene("elf").add("Lurker", placing={"hidden": True}).start(MONSTERS_FIRST)
    assert scene.view(scene.host).gm.plan == []
    assert "Lurker" not in "".join(scene.heard(WATCHER))
    scene.assault(scene.order("elf"))
    assert labels(scene) == ["Lurker"]


def test_a_change_of_level_or_size_in_mid_fight_keeps_quirks_and_the_share_of_wounds():
    scene = Scene("elf")
    scene.gm("add_monsters", name="Orc", level=0)
    scene.start().edit(0, hp=4, armor_class=15)
    [entry] = scene.edit(0, level=2, size=2)
    orc = scene.monster()
    assert (orc.hp * 2, orc.max_hp) == (2 * scene.state.house.monsters.hit_points[2],) * 2
    assert (orc.armor_class, orc.save, orc.dice) == (17, 12, 3)
    assert entry.text.startswith("The GM corrects Orc: level from 0 to 2; size from 1 to 2; hit")


def test_a_monsters_special_attack_and_notes_stay_with_the_gm_when_it_is_changed():
    scene = Scene("elf").add()
    scene.edit(0, hp=7, special="Venom", notes="Fears fire")
    told = msgspec.json.encode([scene.heard(WATCHER), scene.view(WATCHER)])
    assert b"from 100 to 7" in told
    assert b"Venom" not in told
    assert b"Fears" not in told


def test_changing_all_alike_leaves_their_reinforcements_alone():
    scene = Scene("elf").add(count=2).add(placing={"arrives": 2})
    scene.edit(0, alike=True, name="Troll", save=3)
    assert [(m.label, m.save) for m in scene.state.stage.monsters] == [
        ("Troll 1", 3),
        ("Troll 2", 3),
        ("Orc", 11),
    ]


def test_a_saved_monster_comes_back_fresh_and_apart_from_its_copies():
    scene = Scene("elf").add(hp=3, conditions=["stunned"], armor_class=19)
    scene.gm("save_monster", monster=scene.monster().id)
    scene.gm("add_known_monsters", kind=scene.state.saved[0].id, count=2)
    scene.edit(1, conditions=["weakened"])
    assert [(m.hp, m.armor_class, m.conditions) for m in scene.state.stage.monsters[1:]] == [
        (100, 19, ["weakened"]),
        (100, 19, []),
    ]
    assert scene.state.saved[0].conditions == []


def test_a_saved_monster_is_carried_whole_to_another_table():
    home = Scene("elf").add(hp=3, armor_class=19, special="Venom", notes="Fears fire")
    home.gm("save_monster", monster=home.monster().id)
    [blueprint] = msgspec.to_builtins(home.view(home.host).gm.blueprints)
    away = Scene("dwarf", level=4)
    away.gm("add_known_monsters", kind=blueprint)
    assert msgspec.structs.replace(away.monster(), id=home.state.saved[0].id) == home.state.saved[0]
    assert b"Fears" not in msgspec.json.encode([away.heard(WATCHER), away.view(WATCHER)])
    with pytest.raises(msgspec.ValidationError, match="max_hp"):
        away.gm("add_known_monsters", kind={**blueprint, "max_hp": 0})


def test_every_kind_in_the_bestiary_can_be_placed_at_any_level():
    for level in (None, 0, 10):
        scene = Scene("elf")
        for kind in bestiary():
            scene.gm("add_known_monsters", kind=kind, level=level)
        names = [monster.name for monster in scene.state.stage.monsters]
        assert names == [kind.name for kind in bestiary().values()]
        GAME.check(scene.state)


def test_an_encounter_is_prepared_at_an_empty_table_and_can_be_fought_again():
    scene = Scene()
    encounter = prepare(scene)
    with refused("needs a hero"):
        scene.gm("start_fight", encounter=encounter)
    scene.gm("new_hero", name="Ready", scores=[10] * 6)
    scene.gm("claim_class", hero=scene.hero("Ready").id, hero_class="elf")
    for _ in range(2):
        scene.gm("start_fight", [2], encounter=encounter)
        assert scene.monster().hp == scene.monster().max_hp
        scene.edit(0, hp=0)
        scene.gm("end_fight")
    assert "innkeeper" not in "".join(scene.heard(WATCHER))


def test_a_full_encounter_is_refused_clearly():
    with refused("at most 60 monsters"):
        Scene("elf").add().gm("add_monsters", name="Rat", count=60)


def test_the_sample_hands_out_its_heroes_and_keeps_its_story_from_the_players():
    play = Play(GAME, players=3, sample=True)
    assert [hero.seat for hero in play.state.heroes] == ["s1", "s2", "s3", "", "", ""]
    assert [hero.away for hero in play.state.heroes] == [False] * 4 + [True] * 2
    assert b"exton" not in msgspec.json.encode([play.view(WATCHER), play.heard(WATCHER)])


def test_changing_every_orc_leaves_the_defeated_down():
    scene = Scene("elf").add(count=3).start()
    scene.edit(1, hp=0)
    scene.edit(0, alike=True, hp=30, max_hp=40, level=2)
    assert [monster.hp for monster in scene.state.stage.monsters] == [30, 0, 30]


def test_removing_every_orc_names_only_those_in_sight_and_spares_reinforcements():
    scene = Scene("elf").add(count=2).add(placing={"hidden": True}).add(placing={"arrives": 2})
    assert scene.view(scene.host).gm.stage.monsters[0].namesakes == 3
    scene.gm("remove_monster", monster=scene.monster().id, alike=True)
    assert [monster.arrives for monster in scene.state.stage.monsters] == [2]
    assert scene.heard(WATCHER)[-1] == "Orc 1 and Orc 2 leave the scene."


def test_preparing_tells_the_players_nothing():
    scene = Scene()
    before = scene.heard(WATCHER)
    encounter = prepare(scene)
    thug = scene.state.encounters[0].monsters[0].id
    scene.gm("edit_monster", monster=thug, level=3, alike=True)
    scene.gm("save_monster", monster=thug)
    scene.gm("add_effect", encounter=encounter, name="Smoke")
    scene.gm("edit_encounter", encounter=encounter, name="Trap")
    scene.gm("remove_monster", monster=thug, alike=True)
    scene.gm("add_note", title="Twist", secret=True)
    scene.gm("new_hero", [1] * 18, name="Ready")
    hero = scene.hero("Ready").id
    scene.gm("swap_scores", hero=hero, first="wisdom", second="strength")
    scene.gm("describe_hero", hero=hero, name="Set", about="Tall")
    assert scene.heard(WATCHER) == before
