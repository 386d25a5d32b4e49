import random

import pytest
from msgspec import convert, to_builtins

from gamenight.core import Context, Problem
from gamenight.games.minimus.model.characters import npcs
from gamenight.games.minimus.model.characters.npcs import summary
from gamenight.games.minimus.model.equipment import armory
from gamenight.games.minimus.state.people import Npc
from tests.games.minimus.table import Table


def read(line):
    return npcs.read(Context(lambda _: 0), line)


def facts(line):
    """Count, name, bonus, skills, the level of the weapon in hand, and armor."""
    count, npc = read(line)
    skills = {skill.name: skill.rank for skill in npc.skills}
    return count, npc.name, npc.bonus, skills, armory.weapon_of(npc).weapon, armory.armor_of(npc)


WORDINGS = [
    (
        (3, "Guard", 0, {}, 3, 0),
        [
            "3 guards with spears",
            "Guards x3, spear",
            "3x guards, spears",
            "Three Guards armed with spears and shields",
            "(3) Guards: spear",
            "Guards [3] - spears",
            "Guard, x3, a spear (2 gp)",
            "a trio of guards (spears)",
        ],
    ),
    (
        (1, "Wolf", 0, {"Defense": 3, "Stealth": 2}, 0, 0),
        [
            "Wolf, Defense: 3, Stealth: 2",
            "Wolf: Defense: 3 Stealth: 2",
            "Wolf (Defense 3 and Stealth +2)",
            "Wolf; +3 Defense; Stealth (2)",
            "Wolf, Defense=3, Stealth = 2.",
        ],
    ),
    (
        (1, "Captain Voss", 3, {}, 3, 2),
        [
            "Captain Voss (sword, mail) +3",
            "Captain Voss +3, sword and shield, armor",
            "Captain Voss+3, gun, armour",
            "Captain Voss (+3) with a blaster and chainmail",
            "Captain Voss in mail + 3, bow and arrows",
            "Captain Voss +3 sword, scales (armor 2)",
            "Captain Voss, +3, claws (weapon 3), armor: 2",
        ],
    ),
    ((1, "Thug", 2, {}, 2, 0), ["Thug+2, knife", "Thug +2, two daggers, no armor"]),
    (
        (1, "Orc", 2, {}, 3, 3),
        [
            "Orc level 2, axe plate",
            "Orc, rank 2, has an axe and wears plate",
            "Name: Orc, bonus: 2, weapon: axe, armor: plate",
            "Orc +2; gear: axe but no shield, level 3 armor",
            "Orc +2, bow or knife, 3 armor",
        ],
    ),
    ((4, "Wolf", 1, {"Defense": 2}, 0, 0), ["a pack of 4 wolves +1 each, Dodge 2"]),
    ((2, "Wolf", 2, {}, 0, 0), ["a pair of wolves +2", "Wolves x2 +2", "Wolf +2 x2"]),
]


@pytest.mark.parametrize(("meant", "line"), [(m, line) for m, lines in WORDINGS for line in lines])
def test_a_line_is_read_as_it_was_meant(meant, line):
    assert facts(line) == meant


@pytest.mark.parametrize(
    "name",
    [
        *("Tom and Jerry", "Man with No Name", "Voss (the Bold)", "Dr. Finch", "One Eye", "T-800"),
        *("Seven of Nine", "two headed ogre", "Guard on the wall", "Agent 47", "Mack the Knife"),
        *("Man without fear", "Guard who holds the gate", "Lady-in-waiting"),
    ],
)
def test_a_name_stays_whole(name):
    assert facts(f"{name} +2") == (1, name, 2, {}, 0, 0)


def test_skills_and_abilities_may_hold_linking_words():
    _, npc = read(
        "Finch, Hide and Seek 2, Hide: 3, hide armor, Good with animals! Never wears out!"
    )
    assert [skill.name for skill in npc.skills] == ["Hide and Seek", "Hide"]
    assert [each.name for each in npc.abilities] == ["Good with animals!", "Never wears out!"]
    assert (npc.hidden, armory.armor_of(npc)) == (False, 1)


@pytest.mark.parametrize(
    ("line", "items"),
    [
        ("Archer, Bow 3", 1),
        ("Archer, Bow: 3, knife", 2),
        ("Archer, Bow 3, longbow", 1),
        ("Archer, Archery 3", 1),
        ("Archer, crossbow, Shooting 3", 1),
        ("Archer, Sword 3", 1),
        ("Archer, Attack 3, axe", 1),
        ("Archer, bow, +3 to hit", 1),
        ("Archer, Fight 1, Bow 3, longbow", 1),
        ("Archer, claws weapon 3, Claws 3", 1),
    ],
)
def test_a_weapon_skill_arms_the_npc(line, items):
    table = Table(players=1)
    archer = table.npc(line)
    attack = table.look("GM", "attack", actor=archer, target=table.id("Asa"))
    assert (attack.bonus, len(table["Archer"].items)) == (3, items)
    assert "Weapon level 3" in attack.notes[0]


@pytest.mark.parametrize("line", ["Monk, unarmed 3", "Bear, attack +3", "Thug, Brawl 3, Def 1"])
def test_a_fighting_skill_serves_bare_fists(line):
    assert summary(read(line)[1]).endswith("Attacks with bare fists at +3.")


def test_an_ability_that_sounds_like_hiding_is_kept():
    _, npc = read("Ghost, Invisible!, ability: Chill, thick hide, visible")
    assert [each.name for each in npc.abilities] == ["Invisible!", "Chill!"]


HIDING = ["hidden", "Hidden.", "HIDDEN!", "is hidden", "hiding in the rafters", "unseen", "oculto"]
PLACES = [
    *("Assassin +3, knife, {}", "Assassin +3 ({}), knife", "Assassin [{}] +3, knife"),
    *("{}: Assassin +3, knife", "({}) Assassin +3, knife", "Assassin +3 - {} - knife"),
    *("Assassin +3 {}, knife", "Assassin {} +3, knife", "Assassin (knife and {}) +3"),
]


@pytest.mark.parametrize("word", HIDING)
def test_hidden_is_understood_anywhere(word):
    for line in (place.format(word) for place in PLACES):
        assert read(line)[1].hidden, line
        assert facts(line) == (1, "Assassin", 3, {}, 2, 0), line


def test_hidden_npcs_never_reach_the_players():
    table = Table(players=1)
    for line in ("three hidden guards", "Hidden Spy", "Thug, knife hidden", "Rat, hidden: yes"):
        table.act("GM", "add_npc", line=line)
    table.act("GM", "add_npc", line="Secret agent", hidden=True)
    assert (len(table.state.npcs), table.sees("Asa").npcs) == (7, [])


@pytest.mark.parametrize(
    "line", ["Spy, not hidden", "Spy, hidden: no", "Spy, hidden dagger, visible", '"Secret agent"']
)
def test_an_npc_can_be_said_to_be_in_view(line):
    assert not read(line)[1].hidden


@pytest.mark.parametrize(
    ("line", "spellings"),
    [
        ("Guard +2 and Dog +1", (", Dog 1", "a line of its own")),
        ("tres guardias con espadas", ("3x Guardia, espada", "in quotation marks")),
        ("Räuber mit Axt", ("3x Guardia, espada", "in quotation marks")),
        ("Spy, hiden", (", hidden", ", visible")),
        ("Spy, hidden dagger", (", hidden", ", visible")),
        ("Secret agent", (", hidden", ", visible")),
        ("Spy, do not show", (", hidden", ", visible")),
        ("Spy (GM eyes only)", (", hidden", ", visible")),
        ("Spy, comes later", (", hidden", ", visible")),
        ("Ghost, Invisible!", (", hidden", ", visible")),
        ("3 bandits, 1 hidden", ("all alike",)),
        ("3 bandits (one with a bow)", ("all alike",)),
        ("Leader +3, 4 bandits +1", ("one kind of NPC",)),
        ("Dragon, claws 4", ("claws weapon 4", "Attack 4")),
        ("Bear, level 3 fur", ("fur weapon 3", "fur armor 3")),
        ("Orc, 10 hp", ("no hit points",)),
        ("Sniper (hidden) +4 rifle", ("Sniper +4, rifle", "rifle 4")),
        ("Guard (3)", ("3x Guard", "Guard +3")),
        ("Guards, 3", ("3x Guards", "Guards +3")),
        ("Two Face", ("2x Face", '"Two Face"')),
        ("Archer, Bow (3)", ("Bow 3", "Bow x3")),
        ("Knight +3, +1 sword", ("sword 1", "sword weapon 4")),
        ("3 guards with spears +2", ("guards +2, spears", "spears 2")),
        ("Ogre, Sword and Board!", ("Sword, Board!", '"Sword and Board!"')),
        ("2d6 goblins", ("3x goblins",)),
        ("2 guards and a captain", ("one kind of NPC",)),
        ("Ogre +2, +3", ("two bonuses",)),
        ("Ogre +2 +3", ("two bonuses",)),
    ],
)
def test_a_doubt_is_named_with_each_spelling(line, spellings):
    with pytest.raises(Problem) as refusal:
        read(line)
    assert all(each in str(refusal.value) for each in spellings)


SCRAPS = [
    *'()[],:;+-!."x3 ',
    "Guard",
    " with ",
    " and ",
    "bow",
    "weapon 2",
    " two ",
    "bennies",
    "٣",
]


def test_any_line_is_refused_or_can_be_saved_and_hidden_is_never_lost():
    rng = random.Random(1)
    accepted = 0
    for _ in range(1500):
        scraps = rng.choices(SCRAPS, k=rng.randint(1, 8))
        if hides := rng.random() < 0.5:
            scraps.insert(rng.randrange(len(scraps) + 1), rng.choice(["hidden", " hidden "]))
        line = rng.choice(["", "Spy"]) + "".join(scraps)
        try:
            _, npc = read(line)
        except Problem:
            continue
        accepted += 1
        assert convert(to_builtins(npc), Npc) == npc, line
        assert npc.hidden == hides or '"' in line, line
    assert accepted > 300


def type_sheet(table, who, **fields):
    table.act(who, "type_sheet", **{"sheet": {"name": who}, "experienced": True, **fields})
    return [(item.name, item.weapon, item.armor) for item in table[who].items]


def asked(table, who, line):
    preview = table.look(who, "type_sheet", sheet={"name": "?"}, equipment=line)
    return {question.name: question.like for question in preview.questions}


def test_a_sheet_reads_equipment_as_a_line_or_as_entries():
    table = Table(characters=False)
    meant = [("bow", 3, None), ("arrows", None, None), ("daggers", 2, None), ("armor", None, 2)]
    entries = [{"name": name} for name in ("bow and arrows", "daggers", "armor")]
    assert type_sheet(table, "Asa", equipment="a bow and arrows, daggers; armor") == meant
    assert type_sheet(table, "Bryn", sheet={"name": "Bryn", "equipment": entries}) == meant


def test_the_gm_gives_several_things_in_one_line():
    table = Table(players=1)
    name = "sword (rusty) with a ruby and a shield"
    preview = table.look("GM", "give_item", actor=table.id("Asa"), name=name)
    assert preview.meaning == "sword (rusty) with a ruby (weapon 3), shield"
    table.act("GM", "give_item", actor=table.id("Asa"), name=name)
    assert [item.weapon for item in table["Asa"].items[-2:]] == [3, None]


KINDS = [{"name": "espada", "like": "sword"}, {"name": "cota de malla", "like": "mail"}]


def test_an_unknown_item_is_asked_about_and_the_table_remembers():
    table = Table(characters=False)
    line = "Soldado, espada, cota de malla, knife, claws weapon 2"
    questions = table.look("GM", "add_npc", line=line).questions
    assert [(each.name, each.like) for each in questions] == [(k["name"], None) for k in KINDS]
    assert [sort.label for sort in questions[0].sorts] == ["Weapon", "Armor", "Neither"]
    table.act("GM", "add_npc", line=line, kinds=KINDS)
    table.npc("2 bandidos with Espadas")
    assert armory.weapon_of(table["Bandido 2"]).weapon == 3
    assert type_sheet(table, "Asa", equipment="cota de malla") == [("cota de malla", None, 2)]
    table.act("GM", "add_npc", line="Niño, espada", kinds=[{"name": "espada", "like": "neither"}])
    assert asked(table, "Bryn", "espada") == {"espada": "neither"}


def test_what_a_hidden_npc_carries_is_not_told_by_the_question():
    table = Table(characters=False)
    table.act("GM", "add_npc", line="Asesino, espada, hidden", kinds=KINDS)
    assert asked(table, "GM", "espada") == {"espada": "sword"}
    assert asked(table, "Asa", "espada") == {"espada": None}
    table.act("GM", "hide_npc", npc=table.id("Asesino"), hidden=False)
    assert asked(table, "Asa", "espada") == {"espada": "sword"}
