"""The odds that are shown equal every possible roll, pushed through the real rules."""

from fractions import Fraction

import pytest

from gamenight.games.d20.model.odds import damage_chance
from tests.games.d20.scenes import MONSTERS_FIRST, Scene


def chances(scene, seat, command, *questions):
    found = [Fraction(0)] * len(questions)
    for chance, state in scene.every_roll(seat, scene.parse(command)):
        found = [so_far + chance * ask(state) for so_far, ask in zip(found, questions, strict=True)]
    return [str(each) for each in found]


@pytest.mark.parametrize(
    ("who", "power", "size", "shrug", "hero", "monster"),
    [
        ("fighter", "basic", 1, "whole", {"dice": 2}, {}),
        ("fighter", "mighty_blow", 3, "whole", {}, {"armor_class": 40}),
        ("fighter", "final_cut", 2, "whole", {}, {}),
        ("fighter", "whirlwind", 3, "whole", {}, {}),
        ("dwarf", "shield_bash", 2, "effects", {"blessed": True}, {}),
        ("elf", "pinning_shot", 2, "whole", {"conditions": ["hindered"]}, {"armor_class": 0}),
        ("elf", "heartseeker", 2, "effects", {"conditions": ["weakened"]}, {}),
        ("wizard", "basic", 2, "whole", {"dice": 2}, {"conditions": ["hindered"]}),
        ("wizard", "fireburst", 2, "whole", {"conditions": ["weakened"]}, {"save": 20}),
        ("paladin", "basic", 1, "whole", {}, {"challenged": True}),
        ("paladin", "judgement", 4, "whole", {}, {}),
    ],
)
def test_an_attack(who, power, size, shrug, hero, monster):
    scene = Scene(who, level=5, shrug=shrug).add(placing={"size": size}, hp=3, **monster).start()
    scene.correct(who, **{"dice": 1, "die": 4, **hero})
    command = {"type": "attack", "power": power, "targets": scene.ids(0)}
    [aim] = scene.preview(scene.players[0], command).aims
    defeats, harmed = chances(
        scene,
        scene.players[0],
        command,
        lambda state: state.stage.monsters[0].hp == 0,
        lambda state: state.stage.monsters[0].hp < 3,
    )
    assert aim.defeats == defeats != "0"
    if who != "wizard" and power != "final_cut":
        assert aim.lands == harmed


@pytest.mark.parametrize(
    ("how", "monster", "powers"),
    [
        ({}, {}, []),
        ({}, {"attack": 60, "conditions": ["weakened"]}, ["shield_wall"]),
        ({"special": True}, {"inflicts": "stunned", "conditions": ["hindered"]}, []),
        ({"big": True}, {"size": 2, "dice": 1}, ["shield_wall", "stone_stance"]),
    ],
)
def test_a_defense(how, monster, powers):
    scene = Scene("dwarf", level=5).add(**monster).start()
    scene.correct("dwarf", hp=5)
    for power in powers:
        scene.by("dwarf", "use_power", power=power)
    scene.gm("end_heroes_turn")
    plan = {"type": "monsters_attack", "attacks": [scene.order("dwarf", **how)]}
    [foreseen] = scene.preview(scene.host, plan).threats
    scene.do(scene.host, plan)
    [roll] = scene.view(scene.players[0]).rolls
    assert (foreseen.odds, foreseen.fells) == (roll.odds, roll.fells)
    assert [roll.odds.chance, roll.fells] == chances(
        scene,
        scene.players[0],
        {"type": "defend", "step": roll.id},
        lambda state: state.heroes[0].hp == 5,
        lambda state: state.heroes[0].hp == 0,
    )


def test_recovery_and_death_checks():
    scene = Scene("elf", "dwarf").add(conditions=["hindered"]).start(MONSTERS_FIRST)
    scene.assault()
    [roll] = scene.view(scene.host).rolls
    command = {"type": "monster_recovery", "monster": roll.id}
    kept = chances(
        scene, scene.host, command, lambda state: len(state.stage.monsters[0].conditions)
    )
    assert [roll.odds.chance] == kept == ["1/2"]
    scene.gm("end_fight")
    scene.correct("elf", hp=0)
    scene.correct("dwarf", conditions=["hindered"])
    assert [roll.odds.chance for roll in scene.view(scene.host).rolls] == chances(
        scene,
        scene.host,
        {"type": "roll_all"},
        lambda state: state.heroes[0].health == "stable",
        lambda state: not state.heroes[1].conditions,
    )


@pytest.mark.parametrize("target", [0, 3, 12, 21, 99])
def test_a_check(target):
    scene = Scene("elf")
    command = {"type": "check", "ability": "wisdom", "target": target}
    [player] = scene.players
    successes = sum(scene.do(player, command, [face])[0].data.success for face in range(1, 21))
    assert scene.preview(player, command).chance == str(Fraction(successes, 20))


def test_many_damage_dice_against_another_library():
    import icepool

    total = 14 @ icepool.d10
    for at_least in (0, 14, 15, 77, 140, 141):
        assert damage_chance(14, 10, int, at_least) == total.probability(">=", at_least)
    assert [damage_chance(0, 6, int, at_least) for at_least in (0, 1)] == [1, 0]


def test_a_blow_of_a_thousand_dice_shows_only_its_d20_odds():
    scene = Scene("elf").add(size=20, dice=50, die=100).start(MONSTERS_FIRST)
    scene.assault(scene.order("elf", big=True))
    [roll] = scene.view(scene.host).rolls
    assert (roll.odds.chance, roll.fells) == ("1/2", None)


def test_one_preview_of_a_check_has_every_difficulty():
    scene = Scene("elf")
    check = {"type": "check", "ability": "wisdom", "target": 20}
    odds = scene.preview(scene.seat_of["elf"], check)
    chances = [each.chance for each in (odds, odds.easy, odds.normal, odds.hard)]
    assert chances == ["1/10", "3/4", "11/20", "7/20"]


def test_the_view_carries_the_bonuses_and_targets_that_previews_give():
    scene = Scene("wizard", "elf", level=2).add(size=2).add("Bat", out_of_reach=True).start()
    scene.correct("wizard", scores={"wisdom": 18}, conditions=["hindered"], blessed=True)
    seat = scene.seat_of["wizard"]
    seen = scene.view(seat)
    wizard, elf = seen.heroes
    check = scene.preview(seat, {"type": "check", "ability": "wisdom"})
    assert wizard.abilities[4].check.total == check.bonus == 0
    assert seen.check_targets == {"easy": 8, "normal": check.target, "hard": 16}
    [aim, _] = scene.preview(seat, {"type": "attack", "power": "fireburst"}).aims
    burst = wizard.moves[1]
    assert (burst.bonus.parts, burst.slots, burst.takes) == (
        aim.odds.modifiers,
        3,
        {aim.monster: 2},
    )
    assert elf.moves == []
