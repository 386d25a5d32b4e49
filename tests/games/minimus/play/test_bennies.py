"""Earning and spending bennies, special abilities, and sealed bids."""

import pytest
from msgspec.structs import replace

from gamenight.games.minimus.game import GAME
from tests.games.minimus.table import Table, sheet


def test_three_are_added_to_leftovers_for_each_plot_and_not_each_session():
    table = Table()
    table.set_bennies("Asa", 2)
    table.act("GM", "end_session")
    table.act("GM", "begin_session")
    assert table["Asa"].bennies == 2
    table.act("Asa", "write_introduction", text="Hanging from a rope")
    table.act("GM", "end_plot")
    table.act("GM", "begin_plot")
    assert (table["Asa"].bennies, table["Asa"].introduction) == (5, "")


def test_a_boost_is_two_for_the_scene_and_can_be_bought_twice():
    table = Table()
    for bonus in (3, 5):
        table.act("Asa", "boost", skill="Bow")
        assert table.look("Asa", "check", skill="Bow").bonus == bonus
    table.refuses("twice", "Asa", "boost", skill="Bow")
    table.act("Asa", "boost", skill="Dancing")
    table.goal("Asa", 4)
    table.refuses("has none", "Asa", "boost", skill="Notice")
    table.act("GM", "open_scene")
    assert (table.look("Asa", "check", skill="Bow").bonus, len(table["Asa"].skills)) == (1, 7)


def test_the_gm_awards_goal_bennies_up_to_four_and_a_player_asks():
    table = Table()
    goal = table["Asa"].goals[0].id
    table.act("Asa", "act_on_goal", goal=goal)
    claim = table.state.claims[0].id
    table.refuses("Only the host", "Bryn", "second", claim=claim)
    table.act("GM", "second", claim=claim)
    for _ in range(3):
        table.act("GM", "act_on_goal", character=table.id("Asa"), goal=goal)
    assert table["Asa"].goals[0].bennies == 4
    table.refuses("four bennies", "GM", "act_on_goal", character=table.id("Asa"), goal=goal)


def test_each_goal_bennie_rerolls_once_on_every_roll_and_is_not_used_up():
    table = Table()
    goal = table.goal("Asa", 2)
    for _ in range(2):
        table.act("Asa", "check", skill="Bow", dice=[1])
        table.act("Asa", "reroll", goal=goal, dice=[2])
        table.act("Asa", "reroll", goal=goal, dice=[3])
        table.refuses("no reroll left", "Asa", "reroll", goal=goal)
    assert (table["Asa"].goals[0].bennies, table["Asa"].bennies) == (2, 3)


def test_rewriting_a_goal_converts_its_bennies_one_for_one():
    table = Table()
    table.act("Asa", "write_goal", goal=table.goal("Asa", 3), text="Stay for good")
    assert (table["Asa"].goals[0].bennies, table["Asa"].bennies) == (0, 6)
    table.refuses("two goals", "Asa", "write_goal", text="A third")


@pytest.mark.parametrize(("payout", "bennies"), [("each", 9), ("flat", 5)])
def test_completing_a_goal_pays_and_becomes_a_life_event(payout, bennies):
    table = Table(goal_payout=payout)
    table.act("Asa", "complete_goal", goal=table.goal("Asa", 3), event="Came home")
    assert (table["Asa"].bennies, table["Asa"].events) == (bennies, ["Came home"])
    table.act("Asa", "write_goal", text="Leave again")


@pytest.mark.parametrize("seconder", ["Cade", "GM"])
def test_another_player_nominates_and_a_third_or_the_gm_seconds(seconder):
    table = Table()
    asa = table.id("Asa")
    table.refuses("Another player", "Asa", "nominate", character=asa)
    table.refuses("Players nominate", "GM", "nominate", character=asa)
    table.act("Bryn", "nominate", character=asa)
    claim = table.state.claims[0].id
    for who in ("Asa", "Bryn"):
        table.refuses("third player", who, "second", claim=claim)
    table.act(seconder, "second", claim=claim)
    table.refuses("no such", "GM", "second", claim=claim)
    assert table["Asa"].bennies == 4


def test_a_flaw_pays_once_a_scene_with_no_vote():
    table = Table()
    table.act("GM", "pay_flaw", character=table.id("Asa"))
    table.refuses("once in each scene", "GM", "pay_flaw", character=table.id("Asa"))
    table.act("GM", "open_scene")
    table.act("GM", "pay_flaw", character=table.id("Asa"))
    assert table["Asa"].bennies == 5


def test_ranks_are_bought_between_sessions_and_cost_eighty_from_nothing_to_twelve():
    table = Table()
    table.set_bennies("Asa", 86)
    table.refuses("between play sessions", "Asa", "buy_rank", skill="Bow")
    table.act("GM", "end_session")
    assert "5 bennies on rank 5" in table.act("Asa", "buy_rank", skill="Throwing")
    for _ in range(12):
        table.act("Asa", "buy_rank", skill="Sailing")
    assert table["Asa"].bennies == 1
    table.refuses("past rank twelve", "Asa", "buy_rank", skill="Sailing")
    table.goal("Asa", 4)
    table.refuses("costs 2 bennies", "Asa", "buy_rank", skill="Bow")


@pytest.mark.parametrize("approvers", [("GM", "Bryn", "Cade"), ("Bryn", "GM"), ("GM",)])
def test_a_new_ability_takes_twelve_bennies_two_other_players_and_the_gm(approvers):
    table = Table(players=len(approvers), scene=False)
    table.set_bennies("Asa", 11)
    table.refuses("costs 12", "Asa", "propose_ability", ability="Lucky")
    table.set_bennies("Asa", 13)
    table.act("Asa", "propose_ability", ability="Lucky")
    proposal = table.state.proposals[0].id
    table.refuses("Others have to", "Asa", "judge_ability", proposal=proposal)
    for who in approvers:
        assert len(table["Asa"].abilities) == 2
        table.act(who, "judge_ability", proposal=proposal)
    assert (table["Asa"].abilities[-1].name, table["Asa"].bennies) == ("Lucky!", 1)


def test_each_ability_has_two_free_uses_a_session_then_costs_a_bennie_of_either_sort():
    table = Table()
    goal = table.goal("Asa", 1)
    for name in ("Tough!", "tough", "Healing!", "Healing!"):
        table.act("Asa", "use_ability", ability=name)
    assert table["Asa"].bennies == 3
    table.act("Asa", "use_ability", ability="Tough!")
    table.act("Asa", "use_ability", ability="Tough!", goals=[goal])
    assert (table["Asa"].bennies, table["Asa"].goals[0].bennies) == (2, 0)
    table.act("GM", "veto", use=table.state.uses[-1].id)
    assert (table["Asa"].abilities[0].uses, table["Asa"].goals[0].bennies) == (3, 1)
    table.act("GM", "end_session")
    table.act("GM", "begin_session")
    assert table.sees("Asa").characters[0].abilities[0].free_uses == 2


def test_at_will_is_bought_at_the_start_only_and_waives_the_fee_for_the_session():
    table = Table()
    table.act("Asa", "make_at_will", ability="Tough!")
    for _ in range(4):
        table.act("Asa", "use_ability", ability="Tough!")
    assert table["Asa"].bennies == 0
    table.act("Bryn", "check", skill="Bow")
    table.refuses("at the start", "Bryn", "make_at_will", ability="Tough!")
    table.act("GM", "open_scene")
    table.refuses("at the start", "Cade", "make_at_will", ability="Tough!")
    table.act("GM", "end_session")
    assert not table["Asa"].abilities[0].at_will


def test_an_ability_cancels_a_penalty_until_it_is_vetoed():
    table = Table()
    table.refuses("no penalty", "Asa", "check", skill="Bow", cancel_with="Tough!")
    table.wound("Asa", 3)
    table.act("Asa", "check", skill="Bow", cancel_with="Tough!", dice=[11])
    assert (table.roll.succeeds, table["Asa"].abilities[0].uses) == (True, 1)
    table.act("GM", "veto", use=table.state.uses[0].id)
    assert (table.roll.verdict, table["Asa"].abilities[0].uses) == ("Failure by 3", 0)


def test_an_ability_can_make_a_detail():
    table = Table()
    table.act("Asa", "use_ability", ability="Tough!", text="The door gives", as_detail=True)
    assert [each.text for each in table.state.scene.details] == ["The door gives"]
    table.act("GM", "veto", use=table.state.uses[0].id)
    assert table.state.scene.details == []


def clash(table, **more):
    fields = {"ability": "Tough!", "against": table.id("Bryn"), "their_ability": "Healing!"}
    table.act("Asa", "oppose_ability", **fields, **more)


@pytest.mark.parametrize(
    ("asa", "details", "bryn", "left"),
    [(2, 0, 1, (1, 3)), (1, 0, 3, (3, 0)), (2, 0, 2, (3, 3)), (1, 1, 1, (3, 3)), (1, 3, 1, (2, 3))],
)
def test_the_higher_bid_pays_its_real_bennies_and_a_tie_costs_nothing(asa, details, bryn, left):
    table = Table()
    ids = [table.detail(f"Detail {n}") for n in range(details)]
    clash(table)
    table.act("Asa", "seal_bid", bennies=asa, details=ids)
    table.act("Bryn", "seal_bid", bennies=bryn)
    assert (table["Asa"].bennies, table["Bryn"].bennies) == left
    uses = (table["Asa"].abilities[0].uses, table["Bryn"].abilities[1].uses)
    assert uses == tuple(int(count < 3) for count in left)


def test_at_will_adds_one_free_to_a_bid():
    table = Table()
    table.act("Asa", "make_at_will", ability="Tough!")
    clash(table)
    table.act("Asa", "seal_bid")
    assert "Asa's Tough! overcomes" in table.act("GM", "open_bids")


def test_the_winner_pays_the_fee_too_and_may_bid_goal_bennies():
    table = Table()
    goal = table.goal("Asa", 2)
    table.act("GM", "correct", actor=table.id("Asa"), what="uses", of="Tough!", to=2)
    clash(table)
    table.refuses("costs 6 bennies", "Asa", "seal_bid", bennies=5, goals=[goal])
    table.act("Asa", "seal_bid", bennies=3, goals=[goal])
    table.act("Bryn", "seal_bid", bennies=2)
    assert (table["Asa"].bennies, table["Asa"].goals[0].bennies) == (1, 0)


def test_a_bid_counts_only_for_what_is_left_when_it_opens():
    table = Table()
    clash(table)
    table.act("Asa", "seal_bid", bennies=3)
    table.act("Asa", "boost", skill="Bow")
    assert "tied" in table.act("Bryn", "seal_bid", bennies=2)


def test_a_sealed_bid_is_kept_from_the_gm_even_acting_for_that_seat():
    table = Table()
    clash(table)
    table.act("Asa", "seal_bid", bennies=2)
    seats = [table.seat("Asa"), table.seat("Bryn"), table.host]
    seats.append(replace(seats[0], stand_in=True))
    assert [table.view(seat).bidders[0].bennies for seat in seats] == [2, None, None, None]
    assert "sealed" in GAME.sealed(table.state)


def test_opposing_a_use_puts_it_back_up_for_bidding():
    table = Table()
    table.act("Bryn", "use_ability", ability="Healing!")
    clash(table, use=table.state.uses[0].id)
    assert table["Bryn"].abilities[1].uses == 0


def test_a_character_finished_during_a_plot_gets_its_three():
    table = Table()
    table.act("Asa", "release_character")
    table.act("Asa", "type_sheet", sheet=sheet("Late"))
    assert table["Late"].bennies == 3
