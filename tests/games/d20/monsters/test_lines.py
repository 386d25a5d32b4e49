"""A typed line makes what was meant, or says why it cannot."""

from random import Random

import pytest

from gamenight.core import Malformed
from gamenight.games.d20.model.house_rules_file import standard_house_rules
from gamenight.games.d20.model.monsters.bestiary import Kind, bestiary, invent
from gamenight.games.d20.model.monsters.families import family_named
from gamenight.games.d20.model.monsters.lines.reading import read_monsters
from gamenight.games.d20.model.monsters.lines.writing import as_written, monster_lines
from gamenight.games.d20.state.terms import AFFLICTIONS, FAMILIES
from tests.games.d20.scenes import Scene, refused

HOUSE = standard_house_rules()


def read(line):
    return read_monsters(line, HOUSE, 1)


@pytest.mark.parametrize(
    "line",
    [
        "3 giant eels level 2, poison",
        "Three giant eels, lvl 2, poisonous.",
        "3x giant eel (level two) with poison",
        "giant eels x3 L2 poison",
        "giant eel level 2 x3, special: poison;",
        "3 level 2 giant eels - poison",
        "3 level-2 giant eels, poison (weakens)",
        "3 2nd-level giant eels, Poison",
        "- giant eels (3): level 2 and poison",
        "3 giant eels poison, level:2",
        "Boss: 1 giant eel level 2, poison + 2 giant eels level 2, poison",
        "3 giant eels of level 2, each with poison",
        "3\u00a0giant  eels\tlevel 2\uff0cpoison\r\n",
    ],
)
def test_the_ways_that_people_write_one_line(line):
    eel = invent(HOUSE, Kind("Giant eel", 2, special="Poison", inflicts="weakened"))
    assert read(line) == [eel] * 3


@pytest.mark.parametrize(
    ("line", "facts"),
    [
        ("ego ogre, hidden", {"name": "Ogre", "size": 2, "hidden": True, "level": 1}),
        ("a hidden ego ogre", {"name": "Ogre", "size": 2, "hidden": True}),
        ("ogre ego 3 out of reach", {"size": 3, "out_of_reach": True}),
        ("ogre, ego 30 hp", {"size": 2, "max_hp": 30}),
        ("ogre 30 HP AC 14, 2d6 damage", {"hp": 30, "armor_class": 14, "dice": 2, "die": 6}),
        ("ogre, tough, armor +1, hp +3", {"max_hp": 27, "armor_class": 12, "typed": ["max_hp"]}),
        ("ogre, arrives in round 3", {"arrives": 2}),
        ("ogre arriving after round 3", {"arrives": 3}),
        ("an ogre that arrives in round 2 .", {"name": "Ogre", "arrives": 1}),
        ("ogre is hidden", {"name": "Ogre", "hidden": True}),
        ('"The Hidden One"', {"name": "The Hidden One", "hidden": False}),
        ("ogre, later", {"arrives": 1}),
        ("ogre, tree swing (stuns)", {"special": "Tree swing", "inflicts": "stunned"}),
        ("ogre, tree swing: hinders", {"special": "Tree swing", "inflicts": "hindered"}),
        ("ogre special: Tooth and claw, stuns", {"special": "Tooth and claw"}),
        ("ogre, special: Bite and hidden", {"special": "Bite", "hidden": True}),
        ("ogre, fire breath, special attack 17", {"special": "Fire breath", "special_attack": 17}),
        (
            "Zog, looks like a wolf, note: Shy; sad, too.",
            {"family": "hound", "notes": "Shy; sad, too."},
        ),
        ("Wall of fire", {"name": "Wall of fire", "special": ""}),
        ("poison spider", {"name": "Poison spider"}),
        ("2-headed ogre", {"name": "2-headed ogre"}),
        ("One Eye", {"name": "One Eye"}),
        ("Storm lord", {"name": "Storm lord"}),
        ("Красный волк, level 3", {"name": "Красный волк", "level": 3}),
        ('"3 Eyes, Hidden", hidden', {"name": "3 Eyes, Hidden", "hidden": True}),
        ("the toll troll", {"name": "Toll troll", "size": 2, "level": 2}),
        ("king under the ice level 5", {"size": 4, "level": 5, "inflicts": "stunned"}),
    ],
)
def test_one_monster(line, facts):
    (monster,) = read(line)
    assert {key: getattr(monster, key) for key in facts} == facts


@pytest.mark.parametrize(
    ("line", "made"),
    [
        ("2 WEIR EELS; a mouse", ["Weir eel", "Weir eel", "Mouse"]),
        ("2 mice and a gutter crow (hidden)", ["Mouse", "Mouse", "Gutter crow"]),
        ("2 wolves level 2, 1 ogre, hidden\nZog", ["Wolf", "Wolf", "Ogre", "Zog"]),
        ("a pair of clay men", ["Clay man", "Clay man"]),
    ],
)
def test_several_kinds(line, made):
    assert [monster.name for monster in read(line)] == made


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("goblins", "3 goblins"),
        ("some goblins", "exact number"),
        ("1d6 goblins", "exact number"),
        ("goblin 2", "goblin level 2"),
        ("goblin, 2", "x2"),
        ("0 goblins", "from 1 to 60"),
        ("40 rats; 40 bats", "at most 60"),
        ("ogre level 11", "from 0 to 10"),
        ("ogre level 2, level 3", "twice"),
        ("ogre, poison, web", "special attack is given twice"),
        ("ogre, hiden", "Did you mean hidden"),
        ("3 eels levle 2", "level 2"),
        ("ogre level 2 smelly", "unclear"),
        ("3 ditch bandts", "Ditch bandit"),
        ("troll, 2 heads", "not understood"),
        ("orc with 2 wolves", "not understood"),
        ("ogre, not hidden", "not understood"),
        ("3 orcs and 2 wolves, hidden", "all of them"),
        ("The ogre, arrives 2", "after round 2"),
        ("ogre not hidden", "not understood"),
        ("3 orcs 2 wolves", "orcs; 2 wolves"),
        ("giant eel poison", "giant eel, poison"),
        ("2 ogres, one hidden", "apart"),
        ("ogre, stunned", "stuns"),
        ("Hidden King", "that name"),
        ("ogre, 2d6+3", "dice alone"),
        ("ogre, note: big, hidden", "end of the line"),
        ("level 2", "name"),
        ("ego, hidden", "name"),
        ("12", "[Nn]ame"),
        (" , ", "[Nn]ame"),
        ("x" * 81, "80"),
    ],
)
def test_what_is_unclear_is_refused_with_the_reason(line, why):
    with pytest.raises(Malformed, match=why):
        read(line)


def test_every_kind_has_a_family_and_is_found_in_the_plural():
    for kind in bestiary().values():
        two = [invent(HOUSE, kind)] * 2
        (line,) = monster_lines(HOUSE, two)
        assert family_named(kind.name)
        assert "," not in line
        assert read(line) == two


def test_any_monster_is_written_as_a_line_that_reads_back():
    random = Random(1)
    texts = [
        "Ogre",
        "Salt golem",
        "salt golem",
        "Bones",
        "3 Eyes",
        'A "b"; c, “d”',
        "Fire",
        "note: x",
    ]
    for _ in range(150):
        (monster,) = read(
            random.choice(["Zog", "salt golem", "toll troll"])
            + "".join(random.sample([", hp 7", ", save -2", ", 1d4", ", ego 3", ", frail"], 2))
        )
        monster.name = random.choice(texts)
        monster.special, monster.notes = random.choices(["", "", *texts], k=2)
        monster.inflicts = random.choice(AFFLICTIONS)
        monster.family = random.choice([None, *FAMILIES])
        monster.arrives = random.randrange(3)
        monsters = [as_written(monster)] * random.randint(1, 2)
        assert read("\n".join(monster_lines(HOUSE, monsters))) == monsters


def test_a_line_is_previewed_and_only_what_is_in_sight_is_told():
    scene = Scene("elf").add("Marsh king", hp=33, max_hp=33)
    scene.gm("save_monster", monster=scene.monster().id)
    line = "2 marsh kings; an eel, hidden"
    groups = scene.preview(scene.host, {"type": "add_monster_line", "line": line}).groups
    assert [(each.count, each.family, each.unseen) for each in groups] == [
        (2, "king", False),
        (1, "eel", True),
    ]
    scene.gm("add_monster_line", line=line)
    seen = scene.view(scene.seat_of["elf"]).monsters
    assert [(each.name, each.max_hp) for each in seen] == [("Marsh king", 33)] * 3
    with refused("add monsters"):
        scene.by("elf", "add_monster_line", line=line)


def test_the_gm_changes_a_family_which_otherwise_follows_the_name():
    scene = Scene("elf").add("Rat")
    scene.edit(0, name="Crow")
    assert scene.view(scene.host).monsters[0].family == "crow"
    scene.edit(0, name="Bob")
    assert scene.view(scene.host).monsters[0].family == "crow"
    scene.edit(0, family="eel")
    assert scene.view(scene.host).monsters[0].family == "eel"
