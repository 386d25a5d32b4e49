import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec import convert, to_builtins

from gamenight.core import Malformed
from gamenight.games.minifigz.model.kits.gadgets import (
    BODIES,
    EVERYDAY_NAMES,
    GADGETS,
    armor_bonus,
    weapon_sets,
    weapons,
)
from gamenight.games.minifigz.model.kits.notation import format_kit, parse_kit
from gamenight.games.minifigz.model.kits.vocabulary import WORDS
from gamenight.games.minifigz.state.kit import KIT_LENGTH, STATS, BigWeapon, Item, Kit


def test_every_part_is_read():
    kit = parse_kit(
        "big fig, 2x hatchet, riot shield, big weapon 2d, big weapon 3d range 24, 3 blocks, "
        "+1 attack, +2 defense, deflect, +3 armor, +4 damage, +5 move, kung fu, 2x disposable, "
        "hero, leader, fistproof, move 8, $12"
    )
    hatchet = Item("small weapon", "hatchet")
    assert kit == Kit(
        body="big fig",
        items=(hatchet, hatchet, Item("riot shield")),
        big_weapons=(BigWeapon(2), BigWeapon(3, 24)),
        blocks=3,
        attack=1,
        defense=4,
        armor=3,
        damage=4,
        move=5,
        deflect=True,
        kung_fu=True,
        disposables=2,
        hero=True,
        leader=True,
        fistproof=True,
        agreed_move=8,
        agreed_price=12,
    )


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("", "minifig"),
        ("Minifigz", "minifig"),
        ("bare hands", "minifig"),
        ("  LONG SWORD ,Armour,, ", "longsword, armor"),
        ("cross-bows", "crossbow"),
        ("KungFu", "kung fu"),
        ("2 x Pistols", "2x pistol"),
        ("two pistols", "2x pistol"),
        ("pistol ×2", "2x pistol"),
        ("2 axes", "2x axe"),
        ("2x axe", "2x axe"),
        ("axe x2", "2x axe"),
        ("2 knives", "2x knife"),
        ("cutlasses", "cutlass"),
        ("a spear and a shield.", "spear, shield"),
        ("horse & cart; rifle", "horse and cart, rifle"),
        ("Horse  and  Cart", "horse and cart"),
        ("+ 2 Defence", "minifig, +2 defense"),
        ("attack +1, +1 attack", "minifig, +2 attack"),
        ("2x +1 movement", "minifig, +2 move"),
        ("move +1", "minifig, +1 move"),
        ('move 8"', "move 8"),
        ("move 8″", "move 8"),
        ("1 block", "minifig"),
        ("3 disposable powers", "3x disposable"),
        ("Big Weapon 3 D6 range 24 inches", "big weapon 3d range 24"),
        ("$ 12.00", "minifig, $12"),
        ("$0", "minifig, $0"),
        ("huge\xa0halberd", "halberd"),
    ],
)
def test_spelling_does_not_matter(typed, meant):
    assert format_kit(parse_kit(typed)) == meant


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("riffle", '"riffle" is not a kit word; did you mean "rifle"?'),
        ("2x pistle", 'did you mean "pistol"'),
        ("+1 atack", 'did you mean "+1 attack"'),
        ("spear shield", "is not a kit word"),
        ("4x disposable", "at most 3 disposable"),
        ("disposable, disposable, disposable, disposable", "at most 3 disposable"),
        ("car, horse", "two bodies, car and horse"),
        ("minifig, horse", 'write "mounted"'),
        ("car, mounted", "Only a minifig can be mounted"),
        ("2x horse", "one figure"),
        ("2 blocks, 3 blocks", "two numbers of blocks"),
        ("2 3 blocks", "is not a kit word"),
        ("0 blocks", "from 1 to 20, not 0"),
        ("-1 attack", "from 0 to 10, not -1"),
        ("+6 attack, +6 attack", "not 12"),
        ("0x pistol", "from 1 to 12"),
        ("9" * 500 + "x pistol", "not that many"),
        ("12x rock, axe", "at most 12 gadgets"),
        ("big weapon", 'should read like "big weapon 2d"'),
        ("big weapon 2d8", "should read like"),
        ("$12.50", "is not a kit word"),
        ("rock, " * 400, "1200 characters"),
    ],
)
def test_a_wrong_kit_is_refused_with_its_cause(typed, cause):
    with pytest.raises(Malformed) as refusal:
        parse_kit(typed)
    assert cause in str(refusal.value)


def test_a_refusal_carries_no_control_characters():
    with pytest.raises(Malformed) as refusal:
        parse_kit("\x1b[2Jrifle\x07\ud800")
    assert str(refusal.value).isprintable()


def sets_of(text, riding=False):
    kit = parse_kit(text)
    held = weapons(kit, riding)
    return {" + ".join(held[place].name for place in each) for each in weapon_sets(kit, riding)}


def test_only_what_fits_in_two_hands_is_used_together():
    assert sets_of("rifle, axe, rock") == {"rifle", "axe", "rock", "axe + rock"}
    assert sets_of("bow, big weapon 2d") == {"bow", "big weapon", "bow + big weapon"}
    assert sets_of("shield, helmet") == set()


def test_a_lance_takes_one_hand_on_a_mount():
    assert "lance + axe" not in sets_of("lance, axe")
    assert "lance + axe" in sets_of("lance, axe", riding=True) & sets_of("mounted, lance, axe")


def test_a_second_helmet_adds_nothing():
    assert armor_bonus(parse_kit("armor, 2x helmet, +1 armor")) == 3


ITEMS = [*map(Item, GADGETS), *(Item(gadget, name) for name, gadget in EVERYDAY_NAMES.items())]
KITS = st.builds(
    Kit,
    body=st.sampled_from(list(BODIES)),
    items=st.lists(st.sampled_from(ITEMS), max_size=12).map(tuple),
    big_weapons=st.lists(
        st.builds(BigWeapon, st.integers(1, 10), st.integers(0, 120)), max_size=4
    ).map(tuple),
    blocks=st.integers(1, 20),
    **{stat: st.integers(2 if stat == "defense" else 0, 10) for stat in STATS},
    **dict.fromkeys(("deflect", "kung_fu", "hero", "leader", "fistproof"), st.booleans()),
    disposables=st.integers(0, 3),
    agreed_move=st.none() | st.integers(0, 120),
    agreed_price=st.none() | st.integers(0, 9999),
)


@given(KITS)
def test_any_kit_survives_being_written_and_read(kit):
    text = format_kit(kit)
    assert len(text) <= KIT_LENGTH
    assert parse_kit(text) == kit


FRAGMENTS = [*WORDS, *STATS, *"0129+-$xd,; \"'.٣²\x00", "big weapon", "range", "blocks", " and "]


@given(
    st.lists(st.sampled_from(FRAGMENTS) | st.integers(0, 0xFFFF).map(chr), max_size=10).map("".join)
)
def test_any_text_is_refused_or_is_a_kit_within_bounds(text):
    try:
        kit = parse_kit(text)
    except Malformed as refusal:
        assert str(refusal).endswith((".", "?"))
    else:
        assert convert(to_builtins(kit), Kit) == kit == parse_kit(format_kit(kit))
