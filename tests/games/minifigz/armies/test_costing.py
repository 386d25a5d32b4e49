import pytest

from gamenight.core import Malformed
from gamenight.games.minifigz.model.armies.army import army_price, kit_of, muster
from gamenight.games.minifigz.model.armies.shipped import SHIPPED_PRICE, shipped_armies
from gamenight.games.minifigz.model.kits.costing import itemise, price, warnings
from gamenight.games.minifigz.model.kits.gadgets import allowance
from gamenight.games.minifigz.model.kits.notation import parse_kit
from gamenight.games.minifigz.state.army import Army, Squad


@pytest.mark.parametrize(
    ("kit", "dollars", "inches"),
    [
        ("minifig", 4, 6),
        ("longsword, shield, armor, helmet", 8, 2),
        ("7x rock", 11, 1),
        ("horse", 4, 10),
        ("horse and cart", 12, 5),
        ("cycle", 8, 18),
        ("car, armor", 9, 18),
        ("old tank", 8, 4),
        ("modern tank", 8, 10),
        ("big fig, axe", 9, 6),
        ("mounted, lance, force shield", 10, 10),
        ("mounted, move 12", 8, 12),
        ("hero, leader, fistproof", 4, 6),
        ("kung fu, 3x disposable", 8, 6),
        ("+1 move", 6, 7),
        ("2x pistol, +1 attack", 10, 4),
        ("3x pistol, +1 damage", 11, 3),
        ("rifle, axe, +1 attack", 8, 4),
        ("big weapon 3d range 24, 2x axe, +1 move", 20, 5),
        ("lightsword, 2 blocks, deflect", 15, 5),
        ("rifle, armor, move 8, $12", 12, 8),
        ("big fig, 3 blocks, big weapon 2d, +1 armor, +1 attack", 24, 6),
    ],
)
def test_price_and_speed(kit, dollars, inches):
    assert (price(parse_kit(kit)), allowance(parse_kit(kit))) == (dollars, inches)


def test_the_price_is_itemised():
    lines = itemise(parse_kit("big fig, 3 blocks, big weapon 2d, +1 armor, +1 attack, $20"))
    assert [(line.what, line.dollars) for line in lines] == [
        ("big fig", 8),
        ("big weapon 2d", 2),
        ("3 blocks", 4),
        ("+1 attack", 4),
        ("+1 armor", 6),
        ("by agreement", -4),
    ]


@pytest.mark.parametrize(
    ("kit", "warning"),
    [
        ("+3 attack", "superhuman"),
        ("lightsword, deflect, +1 defense", "+3 defense is superhuman"),
        ("rifle, shield", "3 hands' worth"),
        ("lance, shield", "3 hands' worth"),
        ("shield, riot shield", "Only one shield"),
        ("2x helmet", "Only one helmet"),
        ("kung fu, axe", "both hands are empty"),
        ("mounted, +1 move", "only on foot"),
        ("big weapon 1d", "no listed price"),
    ],
)
def test_an_odd_kit_gets_one_warning(kit, warning):
    (found,) = warnings(parse_kit(kit))
    assert warning in found


@pytest.mark.parametrize("army", shipped_armies().values(), ids=shipped_armies())
def test_shipped_armies_have_one_price_and_no_warnings(army):
    assert army_price(army) == SHIPPED_PRICE
    assert [found for squad in army.squads for found in warnings(kit_of(squad))] == []


def test_figures_that_share_a_name_are_numbered():
    squads = (Squad("Guard", 2, "axe"), Squad("Chief", 1, ""), Squad("Guard", 1, "bow"))
    names = [name for name, _ in muster(Army("", squads))]
    assert names == ["Guard 1", "Guard 2", "Chief", "Guard 3"]


def test_an_army_with_nobody_in_it_cannot_muster():
    with pytest.raises(Malformed, match="1 to 500"):
        muster(Army("", ()))
