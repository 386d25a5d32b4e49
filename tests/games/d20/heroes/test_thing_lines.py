"""A typed line makes the thing that was meant, or says why it cannot."""

import pytest
from msgspec.structs import replace

from gamenight.core import Malformed
from gamenight.games.d20.model.things.reading import read_thing
from gamenight.games.d20.model.things.writing import thing_line
from gamenight.games.d20.state.things import Healing, Thing

POLE = Thing("", "Ferryman's pole", bonuses={"attack": 1})
DRAUGHT = Thing("", "Draught", heals=Healing(percent=50), uses=1)
SILVER = Thing("", "Silver", 40)
LINES = {
    "Ferryman's pole, +1 attack": POLE,
    "ferryman's pole (+1 to hit)": POLE,
    "a Ferryman's pole: attack +1.": POLE,
    "Ferryman's pole that gives +1 to attack rolls": POLE,
    "40 silver": SILVER,
    "forty silver": SILVER,
    "40 silver pieces .": SILVER,
    "10 foot pole": Thing("", "10 foot pole"),
    "40sp": SILVER,
    "silver x40": SILVER,
    "1,200 gold": Thing("", "Gold", 1200),
    "a draught that heals once": DRAUGHT,
    "Draught, heals half, one use": DRAUGHT,
    "2 draughts, heals 2d8 + 2 hp": replace(DRAUGHT, count=2, heals=Healing(dice=2, points=2)),
    "Draught, heals 3 times": replace(DRAUGHT, uses=3),
    "healing potion": replace(DRAUGHT, name="Healing potion"),
    '"Healing potion"': Thing("", "Healing potion"),
    "Smelling salts, cures": Thing("", "Smelling salts", cures=True, uses=1),
    "Axe +1 attack and damage": Thing("", "Axe", bonuses={"attack": 1, "damage": 1}),
    "Mail, AC +2 but −1 dex": Thing("", "Mail", bonuses={"armor_class": 2, "dexterity": -1}),
    "Axe, attack +1 damage +2": Thing("", "Axe", bonuses={"attack": 1, "damage": 2}),
    "Leather armor +1 save": Thing("", "Leather armor", bonuses={"save": 1}),
    "Oil, +2 Charisma checks, twice": Thing("", "Oil", bonuses={"charisma": 2}, uses=2),
    "a pair of boots": Thing("", "Pair of boots"),
    "Mortar and pestle, worth 5 gold": Thing("", "Mortar and pestle", notes="Worth 5 gold."),
    'Key, note: Marked "B", in red.': Thing("", "Key", notes='Marked "B", in red.'),
    '2 "Odd, ""old"" +1"': Thing("", 'Odd, "old" +1', 2),
}


@pytest.mark.parametrize(("line", "thing"), LINES.items())
def test_a_line_is_read_and_written_back(line, thing):
    assert read_thing(line) == thing
    assert read_thing(thing_line(thing)) == thing


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("+1 ring", r"ring, \+1 attack"),
        ("ring +1", r"ring, \+1 attack"),
        ("ring, +1", r"\+1 armor"),
        ("sword, 1 attack", "a bonus"),
        ("sword, +1 atack", "Did you mean attack"),
        ("sword +1 swimming", "not understood"),
        ("sword, +1 attack against trolls", "not understood"),
        ("ring, heals once a day", "not understood"),
        ("sword, +11 attack", "from -10 to 10"),
        ("sword, +1 attack, +2 attack", "twice"),
        ("40 silver and a rope", "one thing"),
        ("40 silver, 3 gold", "one thing"),
        ("0 silver", "from 1"),
        ("rope, once", "what using it does"),
        ("2 flasks, heals, 3 uses", "one at a time"),
        ("+2 damage axe", "Begin with"),
        ("+1 attack", "name"),
        ("40", "Name"),
    ],
)
def test_what_is_unclear_is_refused_with_the_reason(line, why):
    with pytest.raises(Malformed, match=why):
        read_thing(line)


@pytest.mark.parametrize(
    ("line", "plainly"),
    [
        ("+1 sword", "Sword, +1 attack, +1 damage"),
        ("Pick of Pell (+2)", "Pick of Pell, +2 attack, +2 damage"),
        ("a shield +1, -1 Dexterity", "Shield, +1 armor, -1 Dexterity"),
        ("Healing potion (2d4+2)", "Healing potion, heals 2d4+2"),
        ("Antidote, cures poison", "Antidote, cures"),
    ],
)
def test_the_shorthand_of_other_d20_games_is_understood(line, plainly):
    assert read_thing(line) == read_thing(plainly)
