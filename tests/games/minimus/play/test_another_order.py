"""What a referee would rule when things happen in an order that nobody planned."""

import pytest

from gamenight.core import Seat
from gamenight.games.minimus.chapters.characters.creation import EVENTS
from gamenight.games.minimus.state.upgrades import to_format_2
from tests.games.minimus.table import SKILLS, Table, sheet


def labels(table, who, kind):
    return [each.label for each in table.offers(table.seat(who)) if each.command["type"] == kind]


def attacked(table, face, by="Foe"):
    """An NPC's sword against Asa's Defense of 3, with nobody left to decide anything."""
    table.act("GM", "attack", actor=table.id(by), target=table.id("Asa"), dice=[face, 1])
    if not table.roll.settled:
        table.act("GM", "settle_roll", roll=table.roll.id)
    return table.roll.id


def test_a_called_roll_is_against_the_gms_target_however_the_skill_is_spelt():
    table = Table()
    table.act("GM", "call_roll", skill="notice", target=20)
    assert table.sees("Asa").calls[0].skill == "Notice"
    assert table.look("Asa", "check", skill="NOTICE").target == 20
    assert "14 against 20. Failure" in table.act("Asa", "check", skill="Notice", dice=[13])
    assert len(table.state.calls) == 2


@pytest.mark.parametrize("other", [{"skill": "Notice", "target": 12}, {"skill": "Bow"}])
def test_another_roll_leaves_the_call_standing(other):
    table = Table()
    table.act("GM", "call_roll", skill="Notice", target=20)
    assert table.look("Asa", "check", **other).notes == [
        "The GM's call for Notice against 20 stands."
    ]
    table.act("Asa", "check", **other)
    assert len(table.state.calls) == 3


def test_a_called_roll_is_not_the_turn_of_whoever_is_up():
    table = Table()
    table.deal(Asa=2, Bryn=3)
    table.act("GM", "call_roll", skill="Notice")
    table.act("Asa", "check", skill="Notice")
    assert table.now() == ["Asa"]
    table.act("Asa", "check", skill="Notice")
    assert table.now() == ["Bryn"]


def test_a_roll_begun_out_of_turn_does_not_use_the_turn_in_which_it_settles():
    table = Table()
    table.deal(Asa=2, Bryn=3)
    table.act("Bryn", "oppose", skill="Bow", against=table.id("Cade"), dice=[9, 5])
    table.act("Asa", "end_turn")
    table.act("GM", "settle_roll", roll=table.roll.id)
    assert table.now() == ["Bryn"]


def with_a_spare():
    table = Table(scene=False)
    table.act("GM", "type_sheet", sheet=sheet("Spare"))
    return table


def test_an_heir_who_waited_through_three_plots_starts_with_the_legacy_and_three():
    table = with_a_spare()
    for kind in ("begin_plot", "end_plot", "begin_plot", "end_plot", "begin_plot"):
        table.act("GM", kind)
    assert table["Spare"].bennies == 0
    table.act("GM", "set_condition", actor=table.id("Asa"), condition="dead")
    table.act("Asa", "claim_character", character=table.id("Spare"))
    assert table["Spare"].bennies == 9 + 3


@pytest.mark.parametrize("start", ["begin_round", "call_roll", "attack"])
def test_play_that_starts_before_any_scene_has_its_bennies(start):
    table = Table(scene=False)
    fields = {"actor": table.npc("Foe"), "target": table.id("Asa")} if start == "attack" else {}
    table.act("GM", start, **fields)
    assert [each.bennies for each in table.state.characters] == [3, 3, 3]
    table.act("GM", "open_scene")
    assert (table["Asa"].bennies, table.state.session) == (3, 1)


@pytest.mark.parametrize("noble", [True, False])
def test_the_gm_is_asked_about_a_death_until_they_answer(noble):
    table = with_a_spare()
    table.act("GM", "open_scene")
    table.act("GM", "set_condition", actor=table.id("Asa"), condition="dead")
    table.act("Asa", "claim_character", character=table.id("Spare"))
    assert labels(table, "GM", "honor_death") == ["A noble death", "Not a noble one"]
    table.act("GM", "honor_death", character=table.id("Asa"), noble=noble)
    assert table["Spare"].bennies == (9 if noble else 6)
    assert "Not a noble one" not in labels(table, "GM", "honor_death")


def test_a_noble_death_pays_whoever_holds_the_legacy_now():
    table = with_a_spare()
    table.act("GM", "open_scene")
    table.act("GM", "set_condition", actor=table.id("Asa"), condition="dead")
    table.act("Asa", "claim_character", character=table.id("Spare"))
    table.act("GM", "set_condition", actor=table.id("Spare"), condition="dead")
    table.act("Asa", "type_sheet", sheet=sheet("Third"))
    table.act("GM", "honor_death", character=table.id("Asa"))
    assert (table["Spare"].bennies, table["Third"].bennies) == (0, 12)


def test_one_failure_earns_one_bennie():
    table = Table()
    asa = table.id("Asa")
    table.act("Asa", "check", skill="Bow", dice=[2])
    table.act("Asa", "narrate", text="I drop it")
    table.act("Bryn", "nominate", character=asa)
    table.act("Cade", "second", claim=table.state.claims[0].id)
    assert table.roll.sides[0].rewarded
    for again in ({}, {"reason": "I drop it"}, {"roll": table.roll.id}):
        table.refuses("has earned Asa its bennie", "Cade", "nominate", character=asa, **again)
    table.act("Cade", "nominate", character=asa, reason="Her debts, played to the hilt")
    table.act("GM", "dismiss", claim=table.state.claims[0].id)
    table.act("Asa", "check", skill="Bow", dice=[2])
    table.act("Cade", "nominate", character=asa)
    table.act("GM", "second", claim=table.state.claims[0].id)
    assert table["Asa"].bennies == 5


def test_a_new_skill_that_is_known_already_is_refused_with_its_real_price():
    table = Table(scene=False)
    table.set_bennies("Asa", 9)
    table.refuses("already has Throwing.*5 bennies", "Asa", "buy_rank", skill="throwing", new=True)
    table.act("Asa", "buy_rank", skill="Boats", new=True)
    assert table["Asa"].bennies == 6


@pytest.mark.parametrize(("uses", "cost"), [(0, 2), (2, 3)])
def test_healing_everything_shows_the_price_that_it_charges(uses, cost):
    table = Table()
    table.wound("Bryn", 1, 2)
    for _ in range(uses):
        table.act("Asa", "use_ability", ability="Healing!")
    assert table.sees("Asa").characters[0].abilities[1].heal_all_cost == cost
    assert f"Heal all of Bryn's wounds, for {cost} bennies" in labels(table, "Asa", "heal")
    table.act("Asa", "heal", patient=table.id("Bryn"))
    assert table["Asa"].bennies == 3 - cost


@pytest.mark.parametrize(("payout", "paid"), [("each", 6), ("flat", 2)])
def test_completing_a_goal_names_it_and_its_payout(payout, paid):
    table = Table(goal_payout=payout)
    goal = table.goal("Asa", 3)
    label = f"Complete “Asa goes home”, and gain {paid} bennies"
    assert labels(table, "Asa", "complete_goal")[0] == label
    assert table.sees("Asa").characters[0].goals[0].payout == paid
    table.act("Asa", "complete_goal", goal=goal)
    assert table["Asa"].bennies == 3 + paid


@pytest.mark.parametrize(("face", "condition"), [(6, "out"), (12, "may-be-dead")])
def test_being_put_out_leaves_a_level_3_wound(face, condition):
    table = Table()
    table.npc("Foe, sword")
    attacked(table, face)
    assert (table["Asa"].condition, table.levels("Asa")) == (condition, [3])


@pytest.mark.parametrize("dies", [False, True])
def test_a_blow_corrected_to_a_miss_takes_back_the_fate_chosen_for_it(dies):
    table = Table()
    foe = table.npc("Foe, sword")
    roll = attacked(table, 12)
    table.act("Asa", "choose_fate", dies=dies)
    table.act("GM", "adjust_roll", roll=roll, actor=foe, by=-15)
    assert (table["Asa"].condition, table.levels("Asa")) == ("able", [])


def test_a_corrected_blow_does_not_raise_one_whose_heir_is_in_play():
    table = Table()
    foe = table.npc("Foe, sword")
    roll = attacked(table, 12)
    table.act("Asa", "choose_fate", dies=True)
    table.act("Asa", "type_sheet", sheet=sheet("Heir"))
    assert "Asa stays dead" in table.act("GM", "adjust_roll", roll=roll, actor=foe, by=-15)
    assert table["Asa"].condition == "dead"


@pytest.mark.parametrize("order", [("Foe", "Ogre"), ("Ogre", "Foe")])
def test_one_who_was_felled_twice_gets_up_only_when_both_blows_are_corrected(order):
    table = Table()
    table.npc("Foe, sword")
    table.npc("Ogre, sword")
    rolls = {"Foe": attacked(table, 6), "Ogre": attacked(table, 12, by="Ogre")}
    table.act("Asa", "choose_fate", dies=False)
    for name, condition in zip(order, ("out", "able"), strict=True):
        table.act("GM", "adjust_roll", roll=rolls[name], actor=table.id(name), by=-20)
        assert table["Asa"].condition == condition


def bid(table, asa, bryn):
    table.act("Asa", "seal_bid", bennies=asa)
    table.act("Bryn", "seal_bid", bennies=bryn)
    return [detail.text for detail in table.state.scene.details]


@pytest.mark.parametrize(
    ("asa", "bryn", "details"), [(1, 0, ["It holds"]), (0, 1, ["It gives"]), (1, 1, [])]
)
def test_the_winner_of_a_bid_has_the_detail_that_they_declared(asa, bryn, details):
    table = Table()
    table.act("Asa", "use_ability", ability="Tough!", text="It holds", as_detail=True)
    answer = {"against": table.id("Asa"), "their_ability": "Tough!", "use": table.state.uses[0].id}
    table.act("Bryn", "oppose_ability", ability="Tough!", text="It gives", as_detail=True, **answer)
    assert bid(table, asa, bryn) == details


def test_a_tie_is_shown_in_place_of_the_last_result_and_cannot_be_vetoed():
    table = Table()
    clash = {"ability": "Tough!", "against": table.id("Bryn"), "their_ability": "Tough!"}
    for bennies in (1, 0):
        table.act("Asa", "oppose_ability", **clash)
        bid(table, bennies, 0)
    latest = table.sees("Cade").uses[0]
    assert latest.text == "Ties with Bryn's Tough! Neither works, and nobody pays."
    table.refuses("nothing to veto", "GM", "veto", use=latest.id)


@pytest.mark.parametrize("detail_first", [True, False])
def test_a_defender_works_in_a_detail_and_cancels_a_penalty_in_either_order(detail_first):
    table = Table()
    table.wound("Asa", 2)
    table.set_bennies("Asa", 0)
    steps = [{"details": [table.detail("Mud")]}, {"cancel_with": "Tough!"}]
    table.act("GM", "attack", actor=table.npc("Foe"), target=table.id("Asa"), dice=[15, 5])
    for step in steps if detail_first else reversed(steps):
        assert "resist" in table.offered("Asa")
        table.act("Asa", "resist", **step)
    assert (table.roll.sides[1].total, table.roll.settled) == (5 + 2 + 1, True)


def test_a_wound_can_be_described_after_more_attacks_and_after_the_scene():
    table = Table()
    table.npc("Foe, sword")
    first = attacked(table, 4)
    second, *_ = (attacked(table, 3) for _ in range(4))
    assert first in [roll.id for roll in table.sees("Asa").rolls]
    table.refuses("moved on", "GM", "choose_to_fail", roll=first)
    table.act("Asa", "narrate", roll=first, text="A gashed arm")
    table.act("GM", "end_scene")
    table.act("Asa", "describe_wound", wound=second, text="A split lip")
    assert [wound.words for wound in table["Asa"].wounds[:2]] == ["A gashed arm", "A split lip"]


def holders(table):
    return [each.story.holder for each in table.sees("GM").characters]


def test_a_latecomer_takes_no_sheet_out_of_anyones_hands():
    table = Table(players=2, characters=False)
    for name in ("Asa", "Bryn"):
        table.act(name, "start_character", name=name)
        table.act(name, "write_events", **dict.fromkeys(EVENTS, "It rained"))
    table.act("Bryn", "list_skills", character=table.id("Asa"), skills=list(SKILLS))
    assert holders(table) == ["host", "s1"]
    host, asa, bryn = table.seats
    late = Seat("s3", "Late", "player")
    for seats in ([host, asa, bryn, late], [host, asa, late, bryn]):
        table.reseat(seats)
        assert holders(table) == ["host", "s1"]
    table.act("Asa", "list_skills", character=table.id("Bryn"), skills=list(SKILLS))
    assert holders(table) == ["host", "s3"]
    table.reseat([host, asa, bryn])
    assert holders(table) == ["host", "s1"]


@pytest.mark.parametrize(
    ("stage", "players", "holder"),
    [("skills", "abc", "b"), ("abilities", "abc", "c"), ("abilities", "ab", "host")],
)
def test_an_old_save_keeps_each_sheet_where_it_was(stage, players, holder):
    going_round = {"stage": stage, "seat": "a", "noble": False, "heir": None}
    dead = {"stage": "ready", "seat": "b", "noble": False, "heir": "x"}
    seats = [{"seat": seat} for seat in players]
    desk = {"map": {"people": []}}
    to_format_2({"players": seats, "characters": [going_round, dead], "npcs": [], "desk": desk})
    assert (going_round["passed_to"], going_round["death_judged"]) == (holder, False)
    assert (dead["passed_to"], dead["death_judged"]) == (None, True)


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"goals": ["A", "B", "C"]}, "A sheet has room for 2 goals, and this one has 3."),
        ({"events": ["x"] * 61}, "room for 60 life events"),
        ({"abilities": [f"A{n}" for n in range(13)]}, "room for 12 special abilities"),
        ({"equipment": [{"name": "rock"}] * 31}, "room for 30 items"),
        ({"skills": {f"S{n}": 1 for n in range(41)}}, "room for 40 skills"),
        ({"goals": ["x" * 401]}, "Shorten the goal “x+…” to 400 characters."),
    ],
)
def test_a_sheet_that_is_too_full_is_refused_in_a_players_words(change, words):
    table = Table(characters=False)
    table.refuses(words, "Asa", "type_sheet", sheet=sheet("Asa", **change), experienced=True)
