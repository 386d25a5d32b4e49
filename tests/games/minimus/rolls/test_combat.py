"""Attacks, wounds, healing and death."""

import pytest

from gamenight.games.minimus.model.rolls.wounds import adjusted_margin, outcome_of, severity
from tests.games.minimus.table import Table, sheet


def fight(line="Foe, mail", **options):
    table = Table(**options)
    for name in ("Asa", "Bryn"):
        table.set_bennies(name, 0)
    return table, table.npc(line)


@pytest.mark.parametrize(
    ("difference", "adjusted"),
    [(5, 300), (2, 120), (1, 60), (0, 30), (-1, 20), (-2, 15), (-3, 12), (-4, 10)],
)
def test_the_weapon_less_the_armor_multiplies_or_divides_the_margin(difference, adjusted):
    assert adjusted_margin(60, max(difference, 0), max(-difference, 0)) == adjusted


def test_halves_go_up_only_when_rounding_to_the_nearest():
    assert [adjusted_margin(17, 0, 0, way) for way in ("down", "nearest")] == [8, 9]
    assert [adjusted_margin(m, 1, 2, "nearest") for m in (4, 5)] == [1, 2]


def test_each_adjusted_margin_has_its_severity():
    bands = {"no-wound": 2, "wound-1": 2, "wound-2": 2, "wound-3": 3, "out": 5, "may-be-dead": 2}
    assert [severity(n) for n in range(16)] == [b for b, n in bands.items() for _ in range(n)]
    assert [severity(n, out_at=8) for n in (7, 8)] == ["wound-3", "out"]
    assert outcome_of(0, 5, 0) == "miss"


@pytest.mark.parametrize(
    ("weapon", "options", "levels"),
    [("rock", {}, []), ("rock", {"rounding": "nearest"}, [1]), ("spear", {}, [2])],
)
def test_the_combat_example(weapon, options, levels):
    table, foe = fight(**options)
    weapon = table.item("Asa", weapon).id
    table.act("Asa", "attack", target=foe, weapon=weapon, skill="Throwing", dice=[11, 10])
    assert [side.total for side in table.roll.sides] == [15, 10]
    assert table.roll.succeeds
    assert table.levels("Foe") == levels


@pytest.mark.parametrize(("out_at", "condition"), [(9, "able"), (8, "out")])
def test_an_adjusted_eight_depends_on_the_option(out_at, condition):
    table, foe = fight("Foe", out_at=out_at)
    table.act("Asa", "attack", target=foe, dice=[5, 1])
    assert table["Foe"].condition == condition


def test_a_tie_is_no_hit():
    table, foe = fight("Foe")
    assert "misses" in table.act("Asa", "attack", target=foe, dice=[6, 10])


def test_the_penalty_is_the_highest_wound_and_counts_against_defense():
    table, foe = fight()
    table.wound("Asa", 1, 2, 2)
    assert table.look("Asa", "check", skill="Throwing").bonus == 2
    assert table.look("GM", "attack", actor=foe, target=table.id("Asa")).their_bonus == 0


@pytest.mark.parametrize(
    ("item", "dice"), [("greatsword", 2), ("rifle", 2), ("bow", 1), ("sword", 1)]
)
def test_only_the_defenders_two_handed_weapon_costs_a_second_die(item, dice):
    table, foe = fight(f"Foe, {item}")
    table.act("Asa", "attack", target=foe, dice=[1, 19, 7][: 1 + dice])
    assert table.roll.sides[1].total == (7 if dice == 2 else 19)
    table.act("GM", "attack", actor=foe, target=table.id("Bryn"), dice=[1, 19])
    assert len(table.roll.sides[1].dice) == 1


def test_a_bennie_rerolls_the_pair():
    table, foe = fight("Foe, rifle, 2 bennies")
    table.act("Asa", "attack", target=foe, dice=[10, 20, 3])
    table.act("GM", "reroll", dice=[2, 20])
    assert table.roll.sides[1].total == 3
    table.act("GM", "reroll", dice=[18, 15])
    assert (table.roll.sides[1].total, table.roll.verdict) == (15, "Miss")


def test_the_weapon_last_used_stays_in_hand_until_it_is_put_away():
    table, foe = fight()
    table.act("GM", "give_item", actor=table.id("Asa"), name="Old hunting rifle")
    rifle = table.item("Asa", "Old hunting rifle").id
    table.act("Asa", "attack", target=foe, weapon=rifle, dice=[1, 20])
    attack = {"actor": foe, "target": table.id("Asa")}
    assert table.look("GM", "attack", **attack).notes[-1].endswith("the lower of two.")
    table.act("Asa", "hold_item", item=rifle, held=False)
    assert len(table.look("GM", "attack", **attack).notes) == 1


def test_someone_who_is_out_cannot_act_until_the_gm_clears_it():
    table, foe = fight("Foe, spear")
    table.act("GM", "attack", actor=foe, target=table.id("Asa"), dice=[6, 1])
    table.act("Asa", "stand")
    for kind, fields in (("check", {"skill": "Bow"}), ("use_ability", {"ability": "Tough!"})):
        table.refuses("out of the fight", "Asa", kind, **fields)
    table.refuses("Only the host", "Asa", "recover", actor=table.id("Asa"))
    table.act("GM", "recover", actor=table.id("Asa"))
    assert "check" in table.offered("Asa")


def test_death_is_the_owners_choice_and_the_gms_for_an_npc():
    table, foe = fight("Foe, spear")
    table.act("GM", "attack", actor=foe, target=table.id("Asa"), dice=[20, 1])
    table.act("Asa", "stand")
    assert table.waits() == [(("s1",), "to say whether Asa dies")]
    table.refuses("not your character", "Bryn", "choose_fate", actor=table.id("Asa"), dies=True)
    table.act("Asa", "choose_fate", dies=False)
    assert table["Asa"].condition == "out"
    table.act("Bryn", "attack", target=foe, dice=[20, 1])
    table.refuses("not your character", "Bryn", "choose_fate", actor=foe, dies=True)
    table.act("GM", "choose_fate", actor=foe, dies=True)
    table.refuses("is dead", "Bryn", "attack", target=foe)


@pytest.mark.parametrize(("noble", "bennies"), [("", 9), ("before", 12), ("after", 12)])
def test_the_next_character_inherits_all_bennies_and_three_more(noble, bennies):
    table = Table()
    table.goal("Asa", 2)
    table.goal("Asa", 1, place=1)
    asa = table.id("Asa")
    table.act("GM", "set_condition", actor=asa, condition="may-be-dead")
    table.act("Asa", "choose_fate", dies=True)
    table.act("Bryn", "nominate", character=table.id("Cade"), reason="Wept for Asa")
    if noble == "before":
        table.act("GM", "honor_death", character=asa)
    table.act("Asa", "type_sheet", sheet=sheet("Heir"))
    if noble == "after":
        table.act("GM", "honor_death", character=asa)
    assert table["Heir"].bennies == bennies
    table.act("Asa", "release_character")
    table.act("Asa", "claim_character", character=table.id("Heir"))
    assert table["Heir"].bennies == bennies


def test_medic_heals_one_level_1_wound_against_12():
    table = Table()
    table.wound("Bryn", 2, 1, 1)
    treat = {"skill": "Medic", "patient": table.id("Bryn")}
    table.act("Asa", "check", **treat, dice=[10])
    assert table.levels("Bryn") == [2, 1, 1]
    table.act("Asa", "reroll", dice=[11])
    table.act("Asa", "reroll", dice=[19])
    assert table.levels("Bryn") == [2, 1]
    table.act("Asa", "choose_to_fail")
    assert table.levels("Bryn") == [2, 1, 1]
    table.wound("Bryn", 2)
    table.refuses("only level 1", "Asa", "check", **treat)


def test_healing_removes_a_chosen_wound_or_all_for_two_bennies():
    table = Table()
    table.wound("Bryn", 1, 3, 2)
    bryn = table.id("Bryn")
    table.act("Asa", "heal", patient=bryn, wound=table["Bryn"].wounds[1].id)
    assert (table.levels("Bryn"), table["Asa"].bennies) == ([1, 2], 3)
    table.act("Asa", "heal", patient=bryn)
    assert (table.levels("Bryn"), table["Asa"].bennies) == ([], 1)
    table.act("GM", "veto", use=table.state.uses[-1].id)
    assert (table.levels("Bryn"), table["Asa"].bennies) == ([1, 2], 3)


def test_changing_a_landed_attack_changes_its_wound():
    table, foe = fight("Foe")
    table.act("Asa", "attack", target=foe, dice=[10, 1])
    assert table["Foe"].condition == "out"
    table.act("GM", "adjust_roll", roll=table.roll.id, actor=foe, by=9)
    assert (table["Foe"].condition, table.levels("Foe")) == ("able", [2])
    table.act("Asa", "choose_to_fail")
    assert table.levels("Foe") == []


def test_wounds_remain_in_the_next_scene_and_session():
    table = Table()
    table.wound("Asa", 2)
    table.act("GM", "end_plot")
    table.act("GM", "open_scene")
    assert table.levels("Asa") == [2]


def test_a_blow_that_puts_someone_out_is_described_as_a_wound():
    table = Table(players=1)
    table.act("GM", "attack", actor=table.npc("Foe, spear"), target=table.id("Asa"), dice=[6, 1])
    table.act("Asa", "stand")
    assert table["Asa"].condition == "out"
    assert table.act("Asa", "narrate", text="My knee goes") == "Asa's wound: “My knee goes”"


def test_a_defender_is_offered_a_goal_bennie_to_cancel_a_penalty():
    table = Table(players=1)
    for _ in range(2):
        table.act("Asa", "use_ability", ability="Tough!")
    table.set_bennies("Asa", 0)
    table.wound("Asa", 2)
    goal = table.goal("Asa", 1)
    table.act("GM", "attack", actor=table.npc("Foe"), target=table.id("Asa"), dice=[6, 5])
    [offer] = [o for o in table.offers(table.seat("Asa")) if o.command.get("goals") == [goal]]
    table.do(table.seat("Asa"), {**offer.command, "cancel_with": "Tough!"})
    assert (table.roll.verdict, table["Asa"].goals[0].bennies) == ("Miss", 0)
