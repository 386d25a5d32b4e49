from base64 import b64encode
from random import Random

import pytest

from gamenight.core import Malformed
from gamenight.games.minifigz.model.armies.army import army_price
from gamenight.games.minifigz.model.kits.notation import parse_kit
from gamenight.games.minifigz.model.kits.toys import TOYS
from gamenight.games.minifigz.state.army import Army, Squad
from gamenight.lab.minifigz.builder.appraisal import Appraise, appraise, kit_sheet
from gamenight.lab.minifigz.builder.links import PackArmy, UnpackArmy, pack_army, unpack_army
from gamenight.lab.minifigz.builder.parts import (
    Refit,
    amounts,
    drawers,
    refit,
)
from gamenight.lab.minifigz.builder.seating import SeatRider, UnseatRider, seat_rider, unseat_rider
from gamenight.lab.minifigz.builder.styling import NameAttack, Restyle, name_attack, restyle
from gamenight.lab.minifigz.builder.workshop import ReadArmy, import_army

PARTS = [part for drawer in drawers() for part in drawer.parts]


def army(*squads):
    return Army("", tuple(Squad("Figure", count, kit) for count, kit in squads))


@pytest.mark.parametrize("part", PARTS, ids=lambda part: part.id)
def test_every_part_can_be_put_on_and_taken_off(part):
    start = "car" if part.id == "minifig" else "minifig"
    fitted = refit(Refit(start, part.id, 1)).kit
    assert amounts(parse_kit(fitted))[part.id] > amounts(parse_kit(start)).get(part.id, 0)
    undo = {"body": (start, 0), "agreed": (part.id, 0)}.get(part.kind, (part.id, -1))
    if part.id == "big range":
        undo = ("big ranged", -1)
    assert refit(Refit(fitted, *undo)).kit == start


def test_a_gadget_takes_and_keeps_an_everyday_name():
    named = refit(Refit("small weapon, shield", "small weapon", called="hatchet")).kit
    assert refit(Refit(named, "small weapon", 1)).kit == "2x hatchet, shield"
    with pytest.raises(Malformed, match="everyday name"):
        refit(Refit("bow", "bow", called="hatchet"))


def test_a_tap_past_a_limit_is_refused():
    with pytest.raises(Malformed, match="at most 3 disposable"):
        refit(Refit("3x disposable", "disposable", 1))


def test_a_sheet_counts_powers_into_each_weapon():
    sheet = kit_sheet(parse_kit("rifle, big weapon 2d, +1 attack, +1 damage"))
    assert [(line.attack, line.damage, line.reach) for line in sheet.weapons] == [
        (2, "1d6+2", '18"'),
        (1, "2d6+2", "melee"),
    ]


def test_one_bad_kit_leaves_the_rest_priced():
    found = appraise(Appraise(army((2, "bow"), (1, "bowe"))))
    assert found.total == 10
    assert 'did you mean "bow"' in found.squads[1].problem
    assert found.unfit


@pytest.mark.parametrize(
    ("against", "verdicts"),
    [
        ({"budget": 12}, [(True, "$2 left to spend")]),
        ({"budget": 9}, [(False, "$1 over the budget")]),
        ({"rival": army((2, "axe"))}, [(True, "Equal figures and gadgets"), (True, "Equal price")]),
        (
            {"rival": army((1, "axe, shield, helmet"))},
            [(False, "1 figure more and 1 gadget fewer"), (False, "$3 dearer")],
        ),
    ],
)
def test_checks_against_a_budget_or_a_rival(against, verdicts):
    found = appraise(Appraise(army((2, "bow")), **against))
    assert [(verdict.ok, verdict.text) for verdict in found.verdicts] == verdicts


def test_a_file_arrives_as_bytes():
    data = b64encode("Zoë: bow".encode("utf-8-sig")).decode()
    found = import_army(ReadArmy(data, "Scouts.txt")).army
    assert found == Army("Scouts", (Squad("Zoë", 1, "bow"),))
    with pytest.raises(Malformed, match="base 64"):
        import_army(ReadArmy("Zoë: bow"))


def test_a_kit_box_is_told_how_to_seat_a_typed_rider_and_keep_a_stored_mount():
    armed, plain = appraise(Appraise(army((1, "sword, horse"), (1, "sword")))).squads
    assert (armed.total, plain.riding) == (5, None)
    assert armed.riding.if_typed == "mounted, sword"
    assert armed.riding.spelled_out == "armed horse, sword"


def test_a_weapon_is_named_by_its_place_in_the_sheet():
    kit = "shield, axe, big weapon 2d"
    for weapon, name in enumerate(["Chop ", "Roar"]):
        kit = name_attack(NameAttack(kit, weapon, name)).kit
    assert kit == 'shield, axe called "Chop", big weapon 2d called "Roar"'
    assert refit(Refit(kit, "big melee", 1)).kit.endswith('3d called "Roar"')
    assert kit_sheet(parse_kit(kit)).words == "Shield, Chop, Roar"


@pytest.mark.parametrize("kit", ["bow", "bow, $9"])
def test_a_rider_and_an_edited_mount_join_and_part_at_the_same_price(kit):
    rider = Squad("Ann", 1, kit)
    mount = Squad("Dragon", 1, "big fig, 5 blocks, 1 seat, looks like dragon, painted pink")
    both = Squad("Ann", 1, seat_rider(SeatRider(rider, mount)).kit)
    assert army_price(Army("", (both,))) == army_price(Army("", (rider, mount)))
    parted = unseat_rider(UnseatRider(both))
    assert (parted.rider, parted.mount) == (rider, mount)


def test_a_rider_and_its_mount_are_styled_apart():
    kit = restyle(Restyle("on a cycle, bow", look="pirate")).kit
    kit = restyle(Restyle(kit, colours=("pink",), mount=True)).kit
    assert kit == "on {cycle, painted pink}, bow, looks like pirate"
    assert restyle(Restyle(kit, colours=(), mount=True)).kit == "on a cycle, bow, looks like pirate"


def test_a_slow_rider_does_not_slow_its_mount():
    both = seat_rider(SeatRider(Squad("Zombie", 1, "move 4"), Squad("Bike", 1, "cycle")))
    assert kit_sheet(parse_kit(both.kit)).move == 18


def test_an_army_travels_in_a_link_without_its_photos():
    dragon = Squad("Zoë's dragon", 2, TOYS["dragon"].kit)
    rider = Squad("Ann", 1, "on {car, photo 0123456789ab}, bow")
    packed = pack_army(PackArmy(Army("Box", (dragon, rider))))
    assert packed.photos_left == ["Ann"]
    arrived = unpack_army(UnpackArmy(packed.code)).army
    assert arrived == Army("Box", (dragon, Squad("Ann", 1, "on a car, bow")))
    for broken in (packed.code[:-4], packed.code[1:], "", "é"):
        with pytest.raises(Malformed, match="cut short or damaged"):
            unpack_army(UnpackArmy(broken))


def test_an_army_too_big_for_a_link_is_told_so():
    squads = tuple(Squad(f"{Random(n).random()}", 1, "bow") for n in range(500))
    with pytest.raises(Malformed, match="export it as a file"):
        pack_army(PackArmy(Army("Horde", squads)))


def test_a_rider_s_sheet_gives_its_mount_s_hearts_and_attacks():
    notes = kit_sheet(parse_kit("on a dragon, bow")).notes
    assert notes[1].startswith('Its dragon has 3 hearts. Fire breath: +0 attack, 2d6 damage, 8".')
