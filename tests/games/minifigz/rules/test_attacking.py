import pytest

from gamenight.core import Forbidden, Refusal
from gamenight.games.minifigz.chapters.play.actions import DoNothing, Drop
from gamenight.games.minifigz.chapters.play.attacking import Attack
from gamenight.games.minifigz.chapters.play.initiative import EndPhase
from gamenight.games.minifigz.chapters.play.powers import AskFirst, LosePart, SpendPower
from gamenight.games.minifigz.chapters.refereeing.disputes import Overrule
from gamenight.games.minifigz.chapters.refereeing.progress import SkipTo
from gamenight.games.minifigz.state.battle import Attacker, Use
from tests.games.minifigz.scene import Scene, piece

FAR = {"Far": ("minifig", 55, 35)}


def duel(attacker, defender="minifig", x=11.5, **more):
    return Scene({"A": (attacker, 10, 10)}, {"D": (defender, x, 10), **FAR}, **more)


def test_the_attacker_wins_a_tie_and_four_damage_kills():
    scene = duel("bow", x=20)
    [entry, *_] = scene.attack("A", "D", [3, 3, 4])
    assert entry.text == (
        "Red A attacks Blue D with bow: 3 against 3 hits; 4 damage, needing 4. Blue D falls."
    )
    assert (scene["D"].blocks, scene["A"].penny, entry.data.killed) == (0, True, True)


def test_damage_that_does_not_kill_is_forgotten():
    scene = duel("bow", x=20)
    scene.attack("A", "D", [6, 1, 3])
    scene.do(scene.host, SkipTo("attack", turn=2))
    scene.attack("A", "D", [6, 1, 3])
    assert scene["D"].blocks == 1


@pytest.mark.parametrize(("blocks", "left"), [("several", 1), ("one", 2)])
def test_five_and_six_damage_against_one_armor(blocks, left):
    scene = duel("2x hatchet", "3 blocks, +1 armor", blocks=blocks)
    scene.attack("A", "D", [6, 1, 5, 6, 1, 6])
    assert scene["D"].blocks == left


def test_a_team_up_pools_damage_against_armor_once_and_ends_the_go():
    red = {"A": ("rock", 10, 10), "B": ("rock", 13, 10), "C": ("rock", 5, 5)}
    scene = Scene(red, {"D": ("armor, helmet", 11.5, 10), **FAR})
    assert [each.attackers[1].figure for each in scene.target("A", "D").team_ups] == [scene.id("B")]
    scene.attack("A+B", "D", [4, 4, 3, 4, 4, 3])
    assert (scene["D"].blocks, scene["A"].penny, scene["B"].penny) == (0, True, True)
    assert scene.state.active == 1


def test_a_team_up_needs_both_selections():
    red = {"A": ("rock", 10, 10), "B": ("rock", 13, 10), "C": ("rock", 5, 5)}
    scene = Scene(red, {"D": ("minifig", 11.5, 10)})
    scene.by("C", DoNothing)
    assert scene.target("A", "D").team_ups == []
    with pytest.raises(Refusal, match="only 1 more"):
        scene.attack("A+B", "D", [])


def test_a_thrown_weapon_lands_by_the_target_even_on_a_miss_and_frees_the_thrower():
    scene = duel("axe", x=15)
    scene.attack("A", "D", [1, 6], throw=True)
    [axe] = scene.state.dropped
    assert (axe.item.name, scene["A"].kit) == ("axe", "minifig")
    assert abs(axe.x - 15) <= 0.5
    assert scene.view(scene.host).figures[0].move == 6


def test_the_default_attack_keeps_its_weapon_and_the_throw_is_listed():
    target = duel("cutlass, pistol", x=15).target("A", "D")
    assert target.attack.odds.label == "Pistol"
    assert target.others[0].odds.label == "Thrown cutlass and pistol"


@pytest.mark.parametrize(
    ("kit", "x", "uses", "why"),
    [
        ("bow", 23.1, None, "12.1″ away, past A's range 12″"),
        ("kung fu", 12.1, None, "past A's reach 1″"),
        ("halberd", 13.1, None, "past A's reach 2″"),
        ("halberd, hatchet", 12.5, (Use(1),), "out of reach of the hatchet"),
        ("halberd", 11.5, (Use(0, True),), "cannot be thrown"),
        ("rifle, pistol", 15, (Use(0), Use(1)), "more than two hands"),
        ("lance, hatchet", 11.5, (Use(0), Use(1)), "more than two hands"),
        ("pistol", 15, (Use(0), Use(0)), "only once"),
        ("pistol", 15, (Use(3),), "no such weapon"),
        ("rock", 14.1, (Use(0, True),), "past the rock's 3″"),
    ],
)
def test_an_impossible_attack_says_why(kit, x, uses, why):
    scene = duel(kit, x=x)
    assert why in scene.target("A", "D", uses=uses).why_not
    with pytest.raises(Refusal, match=why):
        scene.attack("A", "D", [], uses=uses)


def test_reach_and_range_are_between_bases_and_reach_is_an_option():
    assert duel("bow", x=23).target("A", "D").attack
    assert duel("kung fu", x=12).target("A", "D").attack
    assert duel("kung fu", x=12.5, reach=1.5).target("A", "D").attack


def test_a_lance_takes_one_hand_on_a_horse():
    scene = duel("mounted, lance, hatchet", x=12)
    assert scene.modifiers("A", "D", uses=(Use(0), Use(1)))["Several weapons"] == -1


@pytest.mark.parametrize(
    ("pieces", "bystander", "seen"),
    [
        ([piece("wall", 15, 10, 0.5, 4)], (30, 30), "hidden"),
        ([piece("tree", 15, 10, 1)], (30, 30), "hidden"),
        ([], (15, 10.4), "hidden"),
        ([], (18, 10.7), "cover"),
        ([piece("wall", 19, 12.2, 0.5, 4)], (30, 30), "cover"),
        ([piece("low wall", 15, 10, 0.4, 4)], (30, 30), "cover"),
        ([piece("rough", 15, 10, 4), piece("hill", 15, 10, 4)], (15, 11), "clear"),
    ],
)
def test_sight_and_cover(pieces, bystander, seen):
    red = {"A": ("bow", 10, 10), "B": ("minifig", *bystander)}
    target = Scene(red, {"D": ("minifig", 20, 10)}, pieces=pieces).target("A", "D")
    assert target.sighting.cover == (seen == "cover")
    assert target.sighting.sight == (seen != "hidden")
    assert (target.attack and target.attack.odds.kill.exact) == (
        {"hidden": None, "cover": "5/24", "clear": "7/24"}[seen]
    )


def test_no_reach_passes_through_a_wall():
    scene = duel("halberd", x=12, pieces=[piece("wall", 11, 10, 0.5, 6)])
    assert "Terrain stands between" in scene.target("A", "D").why_not


def test_height_counts_once_and_only_when_strictly_higher():
    hill = [piece("hill", 10, 10, 6, level=2)]
    assert duel("mounted, bow", x=20, pieces=hill).modifiers("A", "D") == {"Above": 1}
    assert duel("rock", x=11.5, pieces=hill).modifiers("A", "D") == {}
    assert duel("mounted, bow", "mounted", x=20).modifiers("A", "D") == {}


def test_an_enemy_in_reach_spoils_a_shot_at_another():
    scene = Scene({"A": ("bow", 10, 10)}, {"D": ("minifig", 20, 10), "E": ("halberd", 7.5, 10)})
    assert scene.modifiers("A", "D") == {"Poor aim: enemy in reach": -2}


def test_a_first_phase_move_spoils_a_bow_and_stops_a_crossbow():
    red = {"A": ("bow", 10, 10), "B": ("crossbow", 10, 14)}
    scene = Scene(red, {"D": ("minifig", 20, 10)}, phase="move")
    scene.move("A", 11, 10)
    scene.move("B", 11, 14)
    assert scene.modifiers("A", "D") == {"Poor aim: moved": -2}
    assert "no time to load a crossbow" in scene.target("B", "D").why_not


def test_the_table_overrules_sight_cover_and_reach_until_someone_moves():
    scene = duel("bow, hatchet", x=20, pieces=[piece("tree", 15, 10, 1)])
    a = scene.id("A")
    d = scene.id("D")
    [entry] = scene.do(scene.seats[1], Overrule(a, d, sight=True, cover=True))
    assert entry.text.endswith("for Red A, Blue D is in sight and in cover.")
    assert scene.modifiers("A", "D") == {"Cover": 1}
    scene.do(scene.host, Overrule(a, d, reach=True))
    assert scene.target("A", "D").attack.odds.label == "Hatchet"
    scene.move("A", 9, 10)
    assert scene.state.rulings == []


def test_a_preview_with_no_target_covers_every_enemy():
    scene = duel("bow", x=20)
    preview = scene.preview(scene.seats[1], Attack((Attacker(0),)))
    assert [bool(target.attack) for target in preview.targets] == [True, False]
    assert [each.kill.exact for each in scene.preview(scene.host, EndPhase(0)).chances] == ["7/24"]


def test_only_a_sides_player_commands_it():
    scene = duel("bow", x=20)
    with pytest.raises(Forbidden, match="Another player runs Red"):
        scene.do(scene.seats[1], scene.strike("A", "D"))


def test_a_disposable_power_lasts_one_attack_and_is_gone():
    scene = duel("big weapon 2d, disposable", "5 blocks")
    scene.by("A", SpendPower, "damage", dice=[3])
    assert scene.modifiers("A", "D") == {"Disposable power": 6}
    scene.attack("A", "D", [1, 1, 1, 1])
    assert (scene["D"].blocks, scene["A"].boost) == (3, None)
    with pytest.raises(Refusal, match="no disposable power left"):
        scene.by("A", SpendPower, "attack")


def test_a_defender_arms_a_power_in_advance_and_the_attack_does_not_pause():
    scene = duel("sword", "2x disposable")
    scene.by("D", SpendPower, "defense", dice=[2])
    scene.attack("A", "D", [4, 3])
    assert (scene["D"].blocks, scene["D"].boost, scene.state.step) == (1, None, None)


def test_ask_me_first_holds_the_attack_for_the_defender():
    scene = duel("sword", "2x disposable")
    scene.by("D", AskFirst, True)
    scene.attack("A", "D", [])
    [wait] = scene.game.waiting(scene.state)
    assert wait.seats == ("s1",)
    with pytest.raises(Refusal, match="middle of an attack"):
        scene.by("A", Drop, 0)
    scene.by("D", SpendPower, "armor", dice=[4])
    scene.do(scene.seats[1], wait.default, [6, 1, 6])
    assert (scene["D"].blocks, scene["A"].penny, scene.state.step) == (1, True, None)


def test_a_part_may_go_with_each_block():
    scene = duel("sword", "2 blocks, big weapon 2d, +1 attack")
    with pytest.raises(Refusal, match="only for each block"):
        scene.by("D", LosePart, 0)
    scene.attack("A", "D", [6, 1, 3])
    scene.by("D", LosePart, 0)
    assert scene["D"].kit == "2 blocks, +1 attack"
    assert not scene.view(scene.host).figures[scene.id("D")].can_lose_part


def test_a_rider_whose_horse_dies_is_on_foot_and_the_remains_stay():
    scene = duel("bow", "mounted, spear", x=20)
    scene.attack("A", "D's horse", [6, 1, 6])
    view = scene.view(scene.host)
    rider = view.figures[scene.id("D")]
    horse = view.figures[scene.id("D's horse")]
    assert (rider.riding, rider.move, rider.radius, horse.blocks, horse.x) == (None, 5, 0.5, 0, 20)


def test_a_leaders_fall_makes_followers_flee_on_one_or_two():
    blue = {"L": ("leader", 20, 10), "F": ("minifig", 20, 14), "G": ("minifig", 20, 6)}
    scene = Scene({"A": ("bow", 10, 10)}, blue, morale=True)
    entries = scene.attack("A", "L", [6, 1, 6, 2, 3])
    assert (scene["F"].penny, scene["G"].penny, scene["G"].x) == (True, False, 20)
    assert (scene["F"].x - 20) ** 2 + (scene["F"].y - 14) ** 2 == pytest.approx(36)
    assert scene["F"].x > 24
    assert [entry.text for entry in entries if entry.story] == [
        "Blue L fell to Red A in turn 1.",
        "With Blue L down, F must flee a full move.",
    ]


def test_a_flight_provokes():
    red = {"A": ("bow", 10, 10), "B": ("sword", 20, 15.5)}
    scene = Scene(red, {"L": ("hero", 20, 10), "F": ("minifig", 20, 14)}, morale=True)
    scene.attack("A", "L", [6, 1, 6, 1])
    assert scene.view(scene.host).step.attackers == [scene.id("B")]
