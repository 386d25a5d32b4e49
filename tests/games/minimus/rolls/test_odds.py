"""The odds shown equal every possible roll, pushed through the real rules."""

from collections import Counter
from fractions import Fraction

import icepool
import msgspec
import pytest

from gamenight.games.minimus.model.rolls import contests, odds
from gamenight.games.minimus.model.rolls.wounds import outcome_of
from gamenight.lab.minimus import tools
from tests.games.minimus.table import Table


def tally(table, who, command, read):
    chances = Counter()
    for chance, state in table.every_roll(table.seat(who), table.parse(command)):
        chances[read(state)] += chance
    return chances


def won(state):
    return contests.succeeds(state.contests[-1])


def what_befell(state):
    """Read from the target's sheet, so that it is the effect that is compared."""
    foe = state.npcs[0]
    if foe.condition != "able":
        return foe.condition
    if new := [wound for wound in foe.wounds if wound.id == state.contests[-1].id]:
        return f"wound-{new[0].level}"
    return "no-wound" if won(state) else "miss"


def test_the_known_values():
    assert 1 - odds.attack_odds(0, 3, 0)["miss"] == odds.opposed_odds(0) == Fraction(19, 40)
    assert 1 - odds.attack_odds(0, 3, 0, two_handed=True)["miss"] == Fraction(513, 800)
    assert odds.check_odds(2, 12, 1) == Fraction(319, 400)
    assert (odds.check_odds(0, 21, 3), odds.check_odds(0, 1)) == (0, 1)


def test_a_check_with_a_detail_a_boost_a_wound_and_a_reroll():
    table = Table(players=1)
    table.wound("Asa", 2)
    table.act("Asa", "boost", skill="Notice")
    check = {"skill": "Notice", "details": [table.detail("Moonlight")], "target": 12}
    shown = table.look("Asa", "check", **check)
    assert tally(table, "Asa", {"type": "check", **check}, won)[True] == Fraction(shown.chance)
    with_reroll = 0
    for chance, state in list(
        table.every_roll(table.seat("Asa"), table.parse({"type": "check", **check}))
    ):
        table.state = state
        again = 1 if won(state) else tally(table, "Asa", {"type": "reroll"}, won)[True]
        with_reroll += chance * again
    assert with_reroll == Fraction(shown.with_rerolls[0]) == Fraction(319, 400)


def test_an_opposed_roll():
    table = Table(players=1)
    roll = {"skill": "Throwing", "against": table.npc("Foe +1"), "situation": -1}
    shown = Fraction(table.look("Asa", "oppose", **roll).chance)
    assert tally(table, "Asa", {"type": "oppose", **roll}, won)[True] == shown


@pytest.mark.parametrize(
    ("foe", "weapon", "options"),
    [
        ("Foe, Defense 3, mail", "rock", {}),
        ("Foe +1, leather", "rock", {"rounding": "nearest", "out_at": 8}),
        ("Foe +5", "spear", {}),
        ("Foe +2, greatsword, mail", "spear", {}),
    ],
)
def test_an_attack(foe, weapon, options):
    table = Table(players=1, **options)
    table.set_bennies("Asa", 0)
    attack = {"target": table.npc(foe), "weapon": table.item("Asa", weapon).id}
    table.wound("Foe", 1)
    shown = {o.outcome: Fraction(o.chance) for o in table.look("Asa", "attack", **attack).outcomes}
    assert tally(table, "Asa", {"type": "attack", **attack}, what_befell) == +Counter(shown)


@pytest.mark.parametrize(("mine", "theirs", "dice"), [(1, 0, 1), (0, 2, 2), (3, 1, 2)])
def test_rerolls_on_both_sides_agree_with_icepool(mine, theirs, dice):
    attack = icepool.d20.highest(mine + 1)
    defense = icepool.d20.lowest(dice).highest(theirs + 1)
    oracle = (attack + 2 - defense).map(lambda margin: outcome_of(margin, 3, 2))
    ours = odds.attack_odds(2, 3, 2, two_handed=dice == 2, rerolls=mine, their_rerolls=theirs)
    assert ours == {outcome: oracle.probability(outcome) for outcome in ours}


def test_the_calculator_counts_details_boosts_and_wounds():
    roller = {"rank": 1, "details": 2, "boosts": 1, "wound": 3}
    answer = tools.check(msgspec.convert({"roller": roller}, tools.CheckQuestion))
    assert (answer.bonus, answer.success) == (2, "11/20")
    assert (answer.one_more_reroll, answer.one_more_boost) == ("319/400", "13/20")
    question = {"attacker": roller, "defender": {"rank": 2}, "two_handed": True}
    assert tools.attack(msgspec.convert(question, tools.AttackQuestion)).hit == "513/800"
