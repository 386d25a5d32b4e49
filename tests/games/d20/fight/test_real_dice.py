"""Real dice while others act, at a real table: what has fallen stands, and what can land does."""

from itertools import cycle

import pytest

from tests.harness.server import refused

HEROES_FIRST = 2
MONSTERS_FIRST = 1


class Table:
    """Heroes of level 5 with no mods, named after their classes, against Orcs of 50 hit points."""

    def __init__(self, server, *classes, orcs=1, coin=None, **orc):
        self.gm = gm = server.table("d20")
        self.seats = [gm.join(name) for name in classes]
        for seat, name in zip(self.seats, classes, strict=True):
            seat.do("new_hero", scores=[10] * 6)
            seat.do("claim_class", hero_class=name)
        gm.do("correct_campaign", level=5)
        if coin:
            gm.do("add_monsters", name="Orc", count=orcs)
            self.orcs = [monster["id"] for monster in gm.view()["monsters"]]
            numbers = {"hp": 50, "max_hp": 50, "dice": 2, **orc}
            self.order("edit_monster", monster=self.orcs[0], alike=True, **numbers)
            gm.do("start_fight", dice=[coin])

    def order(self, kind, **fields):
        """For the GM's commands that have a field called `dice`."""
        assert self.gm.send({"type": kind, **fields}).is_success

    def hero(self, name):
        return next(hero for hero in self.gm.view()["heroes"] if hero["name"] == name)

    def wounds(self, name):
        hero = self.hero(name)
        return hero["sheet"]["max_hp"] - hero["hp"]

    def orc_hp(self):
        return [monster["hp"] for monster in self.gm.view()["monsters"]]

    def orcs_attack(self, *names):
        pairs = zip(cycle(self.orcs), names)
        attacks = [{"monster": orc, "hero": self.hero(name)["id"]} for orc, name in pairs]
        self.gm.do("monsters_attack", attacks=attacks)
        return [roll["id"] for roll in self.gm.view()["rolls"]]

    def logged(self):
        rolls = [roll for entry in self.gm.entries() for roll in entry.get("rolls", ())]
        return [roll["faces"] for roll in rolls if roll.get("typed")][1:]


def real(*seats):
    for seat in seats:
        seat.do("seat_dice", real=True)


def prompts(seat):
    return [prompt for prompt in seat.snapshot()["dice"] if prompt["seat"] == seat.seat]


def types(seat, what, *faces):
    [prompt] = [prompt for prompt in prompts(seat) if prompt["what"].endswith(what)]
    seat.do("dice_faces", step=prompt["step"], faces=list(faces))


def test_a_hit_shows_at_once_and_can_be_neither_defended_again_nor_guarded(server):
    table = Table(server, "elf", "dwarf", coin=MONSTERS_FIRST)
    gm = table.gm
    (elf, dwarf) = table.seats
    [blow] = table.orcs_attack("elf")
    real(gm)
    elf.do("defend", step=blow, dice=[2])
    assert elf.heard()[-1] == "elf's defense against Orc (8 against 17): hit."
    seen = elf.snapshot()
    assert (seen["view"]["rolls"], seen["view"]["hits"][0]["damage"]) == ([], "2d8")
    assert {seat for wait in seen["table"]["waiting"] for seat in wait["seats"]} == {gm.seat}
    assert elf.offers("defend") == dwarf.offers("guard") == []
    refused(elf.send({"type": "defend", "step": blow}), 409, "already hit")
    refused(dwarf.send({"type": "guard", "step": blow}), 409, "already hit")
    types(gm, "Damage from Orc to elf", 3, 4)
    assert elf.heard()[-1] == "Hit by Orc, elf takes 7 damage."
    assert (table.wounds("elf"), gm.view()["fight"]["step"]) == (7, "heroes")
    gm.do("undo")
    assert (table.wounds("elf"), gm.view()["rolls"][0]["id"]) == (0, blow)


def test_two_hits_wait_side_by_side_and_cancelled_damage_is_still_owed(server):
    table = Table(server, "elf", "dwarf", orcs=2, coin=MONSTERS_FIRST)
    gm = table.gm
    blows = table.orcs_attack("elf", "dwarf")
    real(gm)
    for seat, blow in zip(table.seats, blows, strict=True):
        seat.do("defend", step=blow, dice=[2])
    types(gm, "to dwarf", 1, 1)
    gm.do("dice_cancel", step=prompts(gm)[0]["step"])
    [wait] = gm.snapshot()["table"]["waiting"]
    assert wait["what"] == "to roll the damage to elf"
    gm.do("end_fight")
    [offer] = gm.offers("roll_damage")
    gm.do("roll_damage", step=offer["command"]["step"], dice=[8, 8])
    assert (table.wounds("elf"), table.wounds("dwarf")) == (16, 2)


def test_nobody_slips_away_from_a_hazard_that_has_hit(server):
    table = Table(server, "elf")
    gm = table.gm
    [elf] = table.seats
    gm.do("spring_hazard", name="Pit", target=30, inflicts="hindered")
    table.order("spring_hazard", name="Pit", dice=1, target=30)
    real(gm)
    elf.do("roll_all", dice=[2, 3])
    assert table.hero("elf")["conditions"] == ["hindered"]
    for command in ({"type": "sit_out"}, {"type": "claim_class", "hero_class": "dwarf"}):
        refused(elf.send(command), 409, "must take the damage first")
    refused(gm.send({"type": "take_breather"}), 409, "yet to roll some damage")
    types(gm, "to elf (number 2)", 5)
    assert table.wounds("elf") == 5


def test_a_hero_who_is_hit_neither_attacks_nor_is_healed_before_the_damage_lands(server):
    table = Table(server, "elf", "cleric", coin=HEROES_FIRST)
    gm = table.gm
    (elf, cleric) = table.seats
    hero = table.hero("elf")["id"]
    gm.do("correct_hero", hero=hero, hp=1)
    table.order("spring_hazard", dice=1, heroes=[hero])
    real(gm)
    elf.do("roll_all", dice=[2])
    heal = {"type": "use_power", "power": "heal", "ally": hero}
    assert elf.offers("attack") == cleric.offers("use_power") == []
    refused(elf.send({"type": "attack", "targets": table.orcs}), 409, "take the damage first")
    refused(cleric.send(heal), 409, "yet to roll some damage")
    types(gm, "to elf", 3)
    assert table.hero("elf")["health"] == "dying"
    assert cleric.send(heal).is_success


def test_a_stance_taken_after_the_hit_does_not_soften_it(server):
    table = Table(server, "dwarf", coin=HEROES_FIRST)
    gm = table.gm
    [dwarf] = table.seats
    table.order("spring_hazard", dice=2)
    real(gm)
    dwarf.do("roll_all", dice=[2])
    dwarf.do("use_power", power="stone_stance")
    types(gm, "to dwarf", 6, 6)
    assert table.wounds("dwarf") == 12


@pytest.mark.parametrize(
    ("killed", "left", "logged"),
    [(0, [0, 38, 44], [[19], [2] * 6, [18], [3]]), (2, [38, 38, 0], [[19], [2] * 6, [18]])],
)
def test_a_fireburst_lands_on_the_targets_that_are_left(server, killed, left, logged):
    table = Table(server, "wizard", "fighter", orcs=3, coin=HEROES_FIRST)
    wizard, fighter = table.seats
    real(wizard)
    wizard.do("attack", power="fireburst", targets=table.orcs)
    types(wizard, "at Orc 1", 19)
    types(wizard, "damage", *[2] * 6)
    blow = [20, *[8] * 12]
    fighter.do("attack", power="mighty_blow", targets=[table.orcs[killed]], dice=blow)
    types(wizard, "at Orc 2", 18)
    if killed != 2:
        types(wizard, "at Orc 3", 3)
    assert (table.orc_hp(), table.logged()[2:], prompts(wizard)) == (left, logged, [])
    assert sum("the target is gone" in line for line in wizard.heard()) == 1


def test_a_hero_whose_only_target_falls_meanwhile_keeps_the_action_and_the_power(server):
    table = Table(server, "elf", "fighter", orcs=2, coin=HEROES_FIRST, hp=1)
    elf, fighter = table.seats
    real(elf)
    elf.do("attack", power="heartseeker", targets=table.orcs[:1])
    types(elf, "at Orc 1", 19)
    fighter.do("attack", targets=table.orcs[:1], dice=[20, *[1] * 6])
    types(elf, "damage", *[1] * 18)
    assert table.logged()[2:] == [[19], [1] * 18]
    assert "heartseeker" in [offer["command"]["power"] for offer in elf.offers("attack")]


def test_a_blessing_or_a_hindrance_after_the_die_fell_does_not_turn_its_miss(server):
    table = Table(server, "wizard", "cleric", "elf", coin=HEROES_FIRST, hp=500)
    wizard, cleric, elf = table.seats
    real(wizard)
    wizard.do("attack", targets=table.orcs)
    types(wizard, "at Orc", 7)
    cleric.do("bless", ally=table.hero("wizard")["id"])
    elf.do("attack", power="pinning_shot", targets=table.orcs, dice=[20, *[1] * 6])
    types(wizard, "damage", *[2] * 6)
    assert wizard.heard()[-1] == "wizard's Arcane bolt at Orc (14 against 15): miss, 6 damage."
    assert table.hero("wizard")["blessed"]


def test_an_egos_shrug_stands_when_it_is_hindered_meanwhile(server):
    table = Table(server, "dwarf", "elf", coin=HEROES_FIRST, size=2)
    dwarf, elf = table.seats
    real(dwarf)
    dwarf.do("attack", power="shield_bash", targets=table.orcs)
    types(dwarf, "at Orc", 8)
    types(dwarf, "gets through", 2)
    elf.do("attack", power="pinning_shot", targets=table.orcs, dice=[20, 2, *[1] * 6])
    types(dwarf, "damage", *[1] * 6)
    assert dwarf.heard()[-1].endswith("(15 against 15): hit, 6 damage, stunned.")


def test_a_players_roll_of_them_all_cannot_be_guarded_in_the_light_of_its_first_die(server):
    table = Table(server, "elf", "dwarf", coin=MONSTERS_FIRST, size=2)
    (elf, dwarf) = table.seats
    (first, second) = table.orcs_attack("elf", "elf")
    real(elf, table.gm)
    elf.do("roll_all")
    types(elf, "against Orc", 2)
    refused(dwarf.send({"type": "guard", "step": first}), 409, "whose dice have fallen")
    table.gm.do("call_check", ability="wisdom")
    types(elf, "(number 2)", 20)
    types(table.gm, "to elf", 1, 2)
    rolls = elf.view()["rolls"]
    assert (table.wounds("elf"), {roll["command"] for roll in rolls}) == (3, {"answer_check"})
    assert second not in [roll["id"] for roll in rolls]


def test_each_die_of_the_gms_roll_of_them_all_stands_before_the_next_is_asked(server):
    table = Table(server, "elf", "dwarf", "cleric", orcs=3, coin=MONSTERS_FIRST)
    gm = table.gm
    (elf, dwarf, _) = table.seats
    blows = table.orcs_attack("elf", "dwarf", "cleric")
    real(gm)
    gm.do("roll_all")
    types(gm, "against Orc 1", 2)
    refused(elf.send({"type": "defend", "step": blows[0]}), 409, "already hit")
    dwarf.do("defend", step=blows[1], dice=[20])
    types(gm, "to elf", 4, 4)
    types(gm, "against Orc 3", 20)
    assert (table.logged(), table.wounds("elf")) == ([[2], [20], [4, 4], [20]], 8)
    assert (prompts(gm), gm.view()["fight"]["step"]) == ([], "heroes")


def test_a_check_keeps_the_hindrance_that_it_was_rolled_with(server):
    table = Table(server, "elf", "cleric", coin=HEROES_FIRST)
    gm = table.gm
    (elf, cleric) = table.seats
    hero = table.hero("elf")["id"]
    gm.do("correct_hero", hero=hero, conditions=["hindered"])
    for _ in range(3):
        gm.do("call_check", ability="wisdom", heroes=[hero])
    real(elf)
    elf.do("roll_all")
    types(elf, "check", 10)
    cleric.do("use_power", power="inspire", ally=hero)
    types(elf, "(number 2)", 10)  # Already asked for, so it may have fallen.
    types(elf, "(number 3)", 10)
    assert elf.heard()[-3:] == [
        "elf's Wisdom check (11 against 15): failure.",
        "elf's Wisdom check (11 against 15): failure.",
        "elf's Wisdom check (15 against 15): success.",
    ]


def test_a_blow_that_is_guarded_while_the_gms_pad_is_open_meets_the_dwarfs_armor(server):
    table = Table(server, "elf", "dwarf", coin=MONSTERS_FIRST)
    gm = table.gm
    (_, dwarf) = table.seats
    [blow] = table.orcs_attack("elf")
    real(gm)
    gm.do("defend", step=blow)
    dwarf.do("guard", step=blow)
    types(gm, "elf's defense against Orc", 3)
    types(gm, "dwarf's defense against Orc", 9)
    assert "dwarf's defense against Orc (17 against 17): safe." in gm.heard()


def test_a_thing_that_changes_hands_while_dice_wait_changes_no_roll(server):
    table = Table(server, "elf", "dwarf", coin=HEROES_FIRST)
    (elf, _) = table.seats
    for line in ("Bow, +5 attack, +2 damage", "Draught, heals 1d4"):
        table.gm.do("give_thing", line=line, to=table.hero("elf")["id"])
    bow, draught = (thing["id"] for thing in table.hero("elf")["things"])
    dwarf = table.hero("dwarf")["id"]
    table.gm.do("correct_hero", hero=dwarf, hp=1)
    real(elf)
    elf.do("attack", targets=table.orcs)
    assert "type the dice" in elf.send({"type": "hand_over", "thing": bow, "to": dwarf}).text
    table.gm.do("hand_over", thing=bow, to=dwarf)
    types(elf, "at Orc", 3)  # It hits only with the bow.
    types(elf, "damage", 1, 1, 1, 1, 1, 1)
    assert table.orc_hp() == [42]

    elf.do("use_thing", thing=draught, target=dwarf)
    assert not elf.send({"type": "hand_over", "thing": draught, "to": dwarf}).is_success
    types(elf, "healing", 3)
    assert (table.hero("dwarf")["hp"], table.hero("elf")["things"]) == (4, [])
