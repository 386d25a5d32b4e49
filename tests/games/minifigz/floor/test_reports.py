"""What players report from the floor, and what follows from it."""

import pytest

from gamenight.core import Refusal
from gamenight.games.minifigz.chapters.floor.called_attack import ReportAttack
from gamenight.games.minifigz.chapters.floor.goes import (
    EndGo,
    ReportFlag,
    ReportInitiative,
    ReportMoves,
    ReportOrder,
)
from gamenight.games.minifigz.chapters.floor.quick_attack import QuickAttack, Striker
from gamenight.games.minifigz.chapters.floor.reports import Ram, Scrounge
from gamenight.games.minifigz.chapters.play.initiative import ChooseOrder, RollInitiative
from gamenight.games.minifigz.chapters.play.powers import SpendPower
from gamenight.games.minifigz.chapters.refereeing.corrections import Correct
from gamenight.games.minifigz.chapters.refereeing.progress import SkipTo
from gamenight.games.minifigz.game import GAME
from gamenight.games.minifigz.state.battle import Toggles
from gamenight.games.minifigz.state.kit import Item
from tests.games.minifigz.scene import Scene
from tests.harness.play import Play


def floor(*sides, **options):
    return Scene(*({n: (kit,) for n, kit in side.items()} for side in sides), floor=True, **options)


def report(scene, names, target, result, lost=0, **more):
    attack = scene.strike(names, target, **more)
    command = ReportAttack(attack.attackers, attack.target, result=result, blocks_lost=lost)
    return scene.do(scene.host, command, dice=[])


def offered(play):
    return {offer.command["type"] for offer in play.offers(play.host)}


def test_a_reported_attack_does_all_that_a_rolled_one_does():
    scene = floor({"A": "axe, disposable", "B": "rifle", "C": "bow"}, {"D": "3 blocks", "E": "bow"})
    scene.by("A", SpendPower, "damage", dice=[2])
    [line] = report(scene, "A", "D", "survived", 2, throw=True)
    assert line.text == "Red A attacks Blue D with thrown axe: a hit. Blue D loses 2 blocks."
    assert (scene["A"].kit, scene["A"].boost, scene["A"].penny) == ("disposable", None, True)
    report(scene, "B", "D", "down")
    assert (scene["D"].blocks, scene.state.active) == (0, 1)
    with pytest.raises(Refusal, match="Blue's go"):
        report(scene, "C", "E", "missed")


@pytest.mark.parametrize(
    ("result", "lost", "why"),
    [
        ("missed", 0, "cannot miss"),
        ("down", 0, "knocks the target down"),
        ("survived", 2, "with 2 blocks lost"),
        (None, 0, "Say how"),
    ],
)
def test_an_ending_that_no_dice_allow_is_refused(result, lost, why):
    with pytest.raises(Refusal, match=why):
        report(floor({"A": "axe, +5 attack"}, {"D": "3 blocks"}), "A", "D", result, lost)


def test_one_report_opens_a_turn_and_one_remembers_who_moved():
    red = {"A": "bow", "B": "bow", "K": "mounted, bow"}
    scene = floor(red, {"D": "axe"}, phase="initiative")
    scene.do(scene.host, ReportOrder(moves_first=1, attacks_first=0), dice=[])
    scene.do(scene.host, ReportMoves(1))
    scene.do(scene.host, ReportMoves(0, stayed=(scene.id("B"), scene.id("K"))))
    assert (scene.state.phase, scene.state.active) == ("attack", 0)
    assert [each.name for each in scene.state.figures if each.moved] == ["A", "D"]
    assert scene.modifiers("A", "D", toggles=Toggles(distant=True)) == {"Poor aim: moved": -2}


def test_three_sides_are_ranked_and_the_winner_chooses():
    scene = floor({"A": "bow"}, {"B": "bow"}, {"C": "bow"}, phase="initiative")
    assert "report_order" not in offered(scene)
    with pytest.raises(Refusal, match="Rank Red, Blue and Yellow, once each"):
        scene.do(scene.host, ReportInitiative((2, 2, 0)))
    scene.do(scene.host, ReportInitiative((2, 0, 1)))
    scene.do(scene.host, ChooseOrder(move_first=False, attack_first=True))
    assert scene.state.order == [0, 1, 2]


def test_sides_with_no_army_alternate_in_twos_until_they_have_finished():
    play = Play(GAME, options={"floor": True, "start": True})
    play.do(play.host, SkipTo("attack"))
    goes = []
    for _ in range(5):
        goes.append(play.state.active)
        play.do(play.host, EndGo(play.state.active))
    assert (goes, play.state.turn) == ([0, 1, 0, 1, 0], 1)
    play.do(play.host, {"type": "end_phase", "side": 1})
    assert (play.state.active, "end_go" in offered(play)) == (0, False)


def test_a_partner_has_switches_of_its_own():
    scene = floor({"Knight": "sword", "Archer": "bow", "Guard": "halberd"}, {"D": "axe"})

    def partners(name, toggles):
        team_ups = scene.target(name, "D", toggles=toggles).team_ups
        return {each.odds.label.split(" + ", 1)[1]: each.attackers[1].toggles for each in team_ups}

    guard = {"halberd": Toggles()}
    charge = Toggles(charged=True, above=True)
    assert partners("Knight", charge) == {"bow": Toggles(distant=True), **guard}
    assert partners("Archer", Toggles(distant=True, cover=True)) == {"sword": Toggles(), **guard}


def test_a_crowd_of_better_partners_hides_nobody():
    scene = floor(
        {"A": "bow", **{f"R {n}": "rifle" for n in range(14)}, "G": "knife"}, {"D": "axe"}
    )
    team_ups = scene.target("A", "D", toggles=Toggles(distant=True)).team_ups
    assert [each.attackers[1].figure for each in team_ups] == [scene.id("R 0"), scene.id("G")]


@pytest.mark.parametrize("phase", ["move", "attack"])
def test_a_ram_is_a_move_in_the_rammers_own_go(phase):
    scene = floor({"Car": "car", "A": "bow"}, {"D": "minifig", "Rex": "big fig"}, phase=phase)
    with pytest.raises(Refusal, match="Red's go"):
        scene.by("Rex", Ram, (scene.id("A"),))
    with pytest.raises(Refusal, match="Red's go"):
        scene.by("D", Scrounge, Item("bow"))
    scene.by("Car", Ram, (scene.id("D"),))
    spent = (scene["Car"].moved, scene["Car"].penny, scene.state.picks)
    assert spent == ((True, False, 0) if phase == "move" else (False, True, 1))
    with pytest.raises(Refusal, match="has already"):
        scene.by("Car", Ram, (scene.id("D"),))


def test_a_flier_cannot_ram():
    scene = floor({"A": "big fig, flying"}, {"D": "axe"})
    with pytest.raises(Refusal, match="flier"):
        scene.by("A", Ram, (scene.id("D"),))


def quick_modifiers(scene, kit, defender, toggles):
    shown = scene.preview(scene.host, QuickAttack((Striker(kit, toggles=toggles),), defender))
    return {each.name: each.value for each in shown.odds.swings[0].attack}


def test_whoever_charged_has_moved():
    scene = floor({"A": "bow"}, {"D": "axe"})
    toggles = Toggles(distant=True, charged=True)
    assert scene.modifiers("A", "D", toggles=toggles) == {"Poor aim: moved": -2}
    assert quick_modifiers(scene, "bow", "axe", toggles) == {"Poor aim: moved": -2}


@pytest.mark.parametrize(
    ("target", "said", "above"),
    [("axe", None, 1), ("axe", False, None), ("big fig", None, None), ("big fig", True, 1)],
)
def test_a_riders_height_is_only_a_first_guess(target, said, above):
    scene = floor({"A": "mounted, axe"}, {"D": target})
    toggles = Toggles(above=said)
    assert scene.modifiers("A", "D", toggles=toggles).get("Above") == above
    assert quick_modifiers(scene, "mounted, axe", target, toggles).get("Above") == above


def test_standing_up_heals_nothing():
    scene = floor({"A": "big fig, big weapon 2d"}, {"D": "4 blocks", "E": "axe"})
    scene.by("D", Correct, blocks=2)
    report(scene, "A", "D", "down")
    scene.by("D", Correct, stand_up=True)
    assert scene["D"].blocks == 2
    for change in ("lose_block", "lose_block", "stand_up"):
        scene.by("D", Correct, **{change: True})
    assert scene["D"].blocks == 1


def test_each_turn_ends_by_asking_who_holds_the_flag():
    scene = floor({"A": "axe"}, {"D": "axe"}, goal="hold", hold_turns=2)
    assert "report_flag" not in offered(scene)
    scene.end_phase()
    scene.end_phase()
    assert scene.view(scene.host).headline == "Who held the flag as turn 1 ended?"
    scene.do(scene.host, ReportFlag(1))
    with pytest.raises(Refusal, match="scored once"):
        scene.do(scene.host, ReportFlag(1))
    scene.do(scene.host, SkipTo("attack"))
    scene.do(scene.host, SkipTo("initiative"))
    scene.do(scene.host, ReportFlag(1))
    assert (scene.state.ending, scene.state.winner) == ("held", 1)


def test_the_last_turns_flag_counts_before_time_is_up():
    scene = floor({"A": "axe"}, {"D": "axe"}, goal="hold", turn_limit=1)
    scene.end_phase()
    scene.end_phase()
    with pytest.raises(Refusal, match="who holds the flag"):
        scene.do(scene.host, RollInitiative())
    scene.do(scene.host, ReportFlag(1))
    assert (scene.state.ending, scene.state.winner, scene.state.turn) == ("turn limit", 1, 1)
