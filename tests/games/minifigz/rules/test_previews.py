"""A move's preview says what the move will do, and what the enemy can do about it."""

from fractions import Fraction

import pytest

from gamenight.core import BOT, Refusal
from gamenight.games.minifigz.bots.suggest import SuggestionRequest, suggest
from gamenight.games.minifigz.chapters.computer import SetBot
from gamenight.games.minifigz.chapters.floor.reports import Scrounge
from gamenight.games.minifigz.chapters.play.actions import Drop
from gamenight.games.minifigz.chapters.play.attacking import Attack
from gamenight.games.minifigz.chapters.play.initiative import EndPhase
from gamenight.games.minifigz.chapters.play.moving import Move
from gamenight.games.minifigz.chapters.play.opportunity import OpportunityAttack
from gamenight.games.minifigz.state.battle import Attacker
from gamenight.games.minifigz.state.kit import Item
from tests.games.minifigz.scene import Scene


def test_a_retreat_warns_of_the_worst_attack_that_the_enemy_can_choose():
    scene = Scene({"A": ("minifig", 10, 10)}, {"D": ("spear, shield", 11.5, 10)}, phase="move")
    route = scene.route("A", 4, 10)
    scene.move("A", 4, 10)
    asked = OpportunityAttack(scene.state.step.id, Attacker(scene.id("D")))
    choices = [option.odds.kill.exact for option in scene.preview(scene.seat("D"), asked).options]
    assert choices[0] == "5/18" and max(map(Fraction, choices)) == Fraction(7, 18)
    assert route.provokes[0].kill.exact == "7/18"
    assert route.risk == route.risk_with_powers == pytest.approx(7 / 18)


def test_a_retreat_counts_the_mount_each_side_fled_from_and_their_powers():
    red = {"A": ("mounted, armor, helmet", 10, 10)}
    blue = {"D": ("pistol", 12, 10)}
    yellow = {"E": ("pistol", 10, 12)}
    assert Scene(red, blue, phase="move").route("A", 4, 6).risk == pytest.approx(13 / 36)
    both = Scene(red, blue, yellow, phase="move").route("A", 4, 6)
    assert both.risk == pytest.approx(1 - (23 / 36) ** 2)
    hero = Scene(red, {"D": ("pistol, disposable", 12, 10)}, phase="move").route("A", 4, 6)
    # On damage, a power's six faces kill with 4, 5, 6, 6, 6 and 6 of the damage die's.
    assert (hero.risk, hero.risk_with_powers) == pytest.approx((13 / 36, 26 / 36 * 33 / 36))


def test_a_ram_is_previewed_as_a_ram():
    scene = Scene({"Car": ("car", 10, 10)}, {"D": ("bow, helmet", 16, 10)}, phase="move")
    route = scene.route("Car", 17.5, 10)
    assert ([each.figure for each in route.rams], route.charges, route.targets) == ([1], [], [])
    assert route.note == "7.5″ of 18″. Rams D."
    assert scene.route("Car", 16, 10).charges == [1]


def test_a_move_that_goes_nowhere_is_refused_and_costs_nothing():
    scene = Scene({"A": ("bow", 0.5, 10), "B": ("bow", 5, 20)}, {"D": ("axe", 50, 9)}, phase="move")
    for to in ((0.5, 10), (-5, 10)):
        assert "would not move A" in scene.preview(scene.host, Move(0, to)).why_not
        with pytest.raises(Refusal, match="would not move A"):
            scene.move("A", *to)
    [entry] = scene.move("B", 2, 20, group=(0,))
    assert (entry.text, scene["A"].moved) == ("Red B moves 3.0″.", False)


def test_a_blocked_bot_forfeits_its_move():
    scene = Scene({"A": ("move 0", 10, 10)}, {"D": ("axe", 50, 9)}, phase="move")
    scene.do(scene.host, SetBot(0, "rusher"))
    [entry] = scene.do(BOT, Move(0, (50, 9)))
    assert (entry.text, scene.state.active) == ("Red A stays where it is.", 1)


@pytest.mark.parametrize(
    ("kit", "picks_up"),
    [
        ("big fig, big weapon 2d", False),
        ("big fig", False),
        ("car", False),
        ("big fig, club", True),
    ],
)
def test_only_a_figure_with_hands_picks_up_a_weapon(kit, picks_up):
    scene = Scene(
        {"A": (kit, 10, 10), "B": ("cutlass", 13, 12)}, {"D": ("axe", 50, 9)}, phase="move"
    )
    scene.by("B", Drop, 0)
    if "club" in kit:
        scene.by("A", Drop, 0)
    cutlass = scene.state.dropped[0]
    scene.move("B", 13, 17)
    assert (cutlass.id in scene.route("A", cutlass.x, cutlass.y).finds) == picks_up
    assert scene.view(scene.host).figures[0].handless != picks_up


def test_on_the_floor_a_beast_cannot_scrounge_either():
    scene = Scene({"A": ("big fig, big weapon 2d",)}, {"D": ("axe",)}, floor=True)
    with pytest.raises(Refusal, match="A has no hands"):
        scene.by("A", Scrounge, Item("small weapon"))


def test_a_last_weapon_is_never_suggested_for_throwing_but_can_be_ordered():
    red = {"A": ("spear, +3 attack", 10, 10), "B": ("bow", 10, 14)}
    scene = Scene(red, {"D": ("minifig", 15, 10)})
    aimed = scene.target("A", "D")
    assert aimed.attack is None and "would have no weapon left" in aimed.why_not
    assert [option.odds.label for option in aimed.others] == ["Thrown spear"]
    assert scene.target("B", "D").team_ups == []
    assert [each.figure for each in scene.preview(scene.host, EndPhase(0)).chances] == [1]
    scene.attack("B", "D", [1, 6])
    assert not isinstance(suggest(scene.state, scene.host, SuggestionRequest()).command, Attack)
    scene.attack("A", "D", [1, 6])
    assert [each.item.name for each in scene.state.dropped] == ["spear"]


def test_of_two_weapons_one_is_thrown_unasked_but_never_both():
    scene = Scene({"A": ("2x hatchet", 10, 10)}, {"D": ("minifig", 15, 10)})
    assert scene.target("A", "D").attack.odds.label == "Thrown hatchet"


def test_a_standing_order_does_not_throw_a_last_weapon():
    blue = {"D": ("minifig", 11.5, 10), "E": ("spear", 10, 14)}
    scene = Scene({"A": ("minifig", 10, 10)}, blue, phase="move", opportunity="any")
    scene.state.sides[1].orders = "always"
    scene["D"].penny = True
    scene.move("A", 5, 10, dice=[])
    assert (scene["A"].x, scene["E"].kit) == (5, "spear")


def test_every_preview_gives_the_same_chance_to_hurt():
    scene = Scene({"A": ("sword", 10, 10)}, {"D": ("3 blocks", 14, 10)}, phase="move")
    [foreseen] = scene.route("A", 14, 10).targets
    scene.move("A", 14, 10)
    scene.to_attacking()
    [best] = scene.preview(scene.host, EndPhase(0)).chances
    odds = scene.target("A", "D").attack.odds
    assert foreseen.hurt == best.hurt == odds.hurt != odds.kill
