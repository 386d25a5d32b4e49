"""Numbers that the GM did not type follow the table's house rules."""

import msgspec
from msgspec.structs import replace

from gamenight.core import WATCHER
from gamenight.games.d20.game import GAME
from gamenight.games.d20.model.house_rules_file import standard_house_rules, write_house_rules
from gamenight.games.d20.state import State
from gamenight.games.d20.state.upgrades import to_format_2
from tests.games.d20.scenes import Scene

TOUGH = replace(
    standard_house_rules().monsters,
    hit_points=(12, 32, 40, 50, 60, 80, 100, 120, 140, 160, 180),
    armor_class=12,
    special_attack=15,
    die=10,
)
TOUGH_FILE = write_house_rules(replace(standard_house_rules(), monsters=TOUGH))


def numbers(monster):
    return monster.hp, monster.max_hp, monster.armor_class, monster.die


def test_loaded_rules_reach_the_prepared_the_saved_and_the_scene_and_levels_follow_them():
    scene = Scene("elf")
    scene.gm("prepare_encounter", name="Later")
    scene.gm("add_monsters", name="Orc", encounter=scene.state.encounters[0].id)
    scene.gm("add_known_monsters", kind="gutter-crow")
    scene.gm("save_monster", monster=scene.monster().id)
    scene.edit(0, hp=6)
    scene.gm("set_house_rules", toml=TOUGH_FILE)
    [orc] = scene.state.encounters[0].monsters
    assert numbers(orc) == (32, 32, 13, 10)
    assert numbers(scene.state.saved[0]) == (24, 24, 15, 10)
    assert numbers(scene.monster()) == (12, 24, 15, 10)
    scene.gm("edit_monster", monster=orc.id, level=4)
    assert numbers(scene.state.encounters[0].monsters[0]) == (60, 60, 16, 10)
    scene.gm("reset_house_rules")
    assert numbers(scene.state.encounters[0].monsters[0]) == (45, 45, 14, 8)


def test_what_the_gm_typed_stays_and_the_defeated_stay_down():
    scene = Scene("elf")
    scene.gm("add_monsters", name="Orc", count=3)
    scene.edit(0, max_hp=16, armor_class=19)
    scene.edit(1, hp=50)
    scene.edit(2, hp=0)
    scene.gm("add_effect", name="Smoke", dice=1)
    scene.gm("add_effect", name="Fire", dice=1, target=13)
    scene.gm("set_house_rules", toml=TOUGH_FILE)
    assert [numbers(monster) for monster in scene.state.stage.monsters] == [
        (16, 16, 19, 10),
        (50, 50, 13, 10),
        (0, 32, 13, 10),
    ]
    assert [effect.target for effect in scene.state.stage.effects] == [16, 13]


def test_a_carried_monster_follows_the_rules_of_its_new_table():
    home = Scene()
    home.gm("add_monsters", name="Orc")
    home.edit(0, armor_class=19)
    home.gm("save_monster", monster=home.monster().id)
    [blueprint] = msgspec.to_builtins(home.view(home.host).gm.blueprints)
    away = Scene()
    away.gm("set_house_rules", toml=TOUGH_FILE)
    away.gm("add_known_monsters", kind=blueprint)
    del blueprint["typed"], blueprint["quirks"]
    away.gm("add_known_monsters", kind=blueprint)
    assert [numbers(away.monster(n)) for n in (0, 1)] == [(32, 32, 19, 10), (16, 16, 19, 8)]


def test_a_bestiary_pick_takes_the_chips_that_are_on():
    scene = Scene()
    scene.gm("add_known_monsters", kind="ditch-bandit", size=3, inflicts="stunned")
    scene.gm("add_known_monsters", kind="toll-troll")
    bandit, troll = scene.state.stage.monsters
    assert (bandit.size, bandit.max_hp, troll.size) == (3, 48, 2)
    assert (bandit.special, bandit.inflicts) == ("Fistful of grit", "stunned")


def test_a_hindered_monster_shows_the_targets_that_are_rolled_against():
    scene = Scene("elf").add(conditions=["hindered"]).start()
    [aim] = scene.preview(scene.players[0], {"type": "attack"}).aims
    [seen] = scene.view(WATCHER).monsters
    [gms] = scene.view(scene.host).gm.stage.monsters
    assert seen.armor_class == gms.armor_class == aim.odds.target == 7
    assert (seen.save, seen.attack, gms.unhindered.armor_class) == (7, 9, 11)


def test_format_1_keeps_its_numbers_and_learns_which_were_typed():
    scene = Scene("elf", "dwarf", level=2)
    scene.correct("dwarf", health="dead")
    scene.gm("add_known_monsters", kind="gutter-crow")
    scene.gm("add_monsters", name="Orc", level=1)
    scene.edit(1, armor_class=19)
    scene.gm("add_effect")
    scene.gm("add_effect", target=30)
    old = msgspec.json.decode(msgspec.json.encode(scene.state))
    for part in (old, *old["heroes"], *old["stage"]["monsters"], *old["stage"]["effects"]):
        for key in ("quirks", "typed", "died_at", "fights", "asked"):
            part.pop(key, None)
    # Format 1 left placed monsters as they were when rules were loaded.
    old["house"]["monsters"] = msgspec.to_builtins(TOUGH)
    state = msgspec.convert(to_format_2(old), State)
    GAME.check(state)
    assert (state.stage, state.heroes) == (scene.state.stage, scene.state.heroes)
    assert [monster.typed for monster in state.stage.monsters] == [[], ["armor_class"]]
    scene.state = state
    scene.edit(1, level=4)
    assert numbers(scene.monster(1)) == (60, 60, 22, 10)
