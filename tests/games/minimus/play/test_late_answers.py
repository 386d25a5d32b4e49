"""An offer that is taken twice, or after its moment, is refused."""

import pytest

from gamenight.core.errors import Stale
from gamenight.games.minimus.game import GAME
from tests.games.minimus.table import Table


def offered(table, who, kind, **fields):
    """The command that a screen would send now."""
    commands = (offer.command for offer in table.offers(table.seat(who)))
    return {**next(each for each in commands if each["type"] == kind), **fields}


def is_stale(table, who, command):
    with pytest.raises(Stale):
        table.do(table.seat(who), command)
    return True


def mid_scene():
    table = Table()
    table.set_bennies("Asa", 20)
    table.wound("Bryn", 1, 1)
    table.act("Asa", "check", skill="Bow", dice=[1])
    return table


@pytest.mark.parametrize(
    ("who", "kind", "fields"),
    [
        ("Asa", "reroll", {}),
        ("Asa", "check", {"skill": "Bow"}),
        ("Asa", "boost", {"skill": "Bow"}),
        ("Asa", "use_ability", {"ability": "Tough!"}),
        ("Asa", "write_relationship", {"name": "Ma", "tie": "blood", "attitude": "likes"}),
        ("GM", "award_bennie", {}),
        ("GM", "act_on_goal", {}),
        ("GM", "open_scene", {}),
        ("GM", "adjust_roll", {"by": 2}),
    ],
)
def test_a_repeat_is_refused_but_a_fresh_tap_is_not(who, kind, fields):
    table = mid_scene()
    if kind == "adjust_roll":
        fields = {**fields, "actor": table.id("Asa")}
    dice = [2] if kind in ("reroll", "check") else None
    command = offered(table, who, kind, **fields)
    table.act("Cade", "use_ability", ability="Tough!")
    table.do(table.seat(who), command, dice)
    assert is_stale(table, who, command)
    table.do(table.seat(who), offered(table, who, kind, **fields))


def test_one_tap_buys_one_rank():
    table = Table(scene=False)
    table.set_bennies("Asa", 20)
    command = offered(table, "Asa", "buy_rank")
    table.do(table.seat("Asa"), command)
    assert is_stale(table, "Asa", command)
    assert table["Asa"].bennies == 15


@pytest.mark.parametrize(
    ("who", "kind", "meanwhile"),
    [
        ("GM", "end_scene", ["open_scene"]),
        ("GM", "end_session", ["end_session", "begin_session"]),
        ("GM", "end_plot", ["end_plot", "begin_plot"]),
        ("Asa", "check", ["call_roll"]),
    ],
)
def test_a_late_command_does_not_land_on_what_came_next(who, kind, meanwhile):
    table = Table()
    command = offered(table, who, kind, **({"skill": "Bow"} if kind == "check" else {}))
    for step in meanwhile:
        table.act("GM", step)
    assert is_stale(table, who, command)


def test_a_late_start_does_not_begin_the_session_after():
    table = Table(scene=False)
    command = offered(table, "GM", "begin_session")
    table.act("GM", "begin_session")
    table.act("GM", "end_session")
    assert is_stale(table, "GM", command)


def test_the_gms_yes_answers_only_the_question_that_was_on_screen():
    table = Table(scene=False)
    table.act("GM", "open_scene")
    unasked = offered(table, "GM", "answer")
    table.act("Asa", "ask", text="Is it dark?")
    assert is_stale(table, "GM", unasked)
    yes = offered(table, "GM", "answer")
    table.do(table.host, yes)
    assert is_stale(table, "GM", yes)
    assert [detail.text for detail in table.state.scene.details] == ["Is it dark?"]


def test_a_bid_is_for_one_clash():
    table = Table()
    clash = {"ability": "Tough!", "against": table.id("Bryn"), "their_ability": "Tough!"}
    table.act("Asa", "oppose_ability", **clash)
    bid = offered(table, "Asa", "seal_bid", bennies=3)
    opening = offered(table, "GM", "open_bids")
    table.act("GM", "open_scene")
    table.act("Asa", "oppose_ability", **clash)
    assert is_stale(table, "Asa", bid)
    assert is_stale(table, "GM", opening)


def test_nobody_stands_on_numbers_that_they_never_saw():
    table = Table()
    table.act("Asa", "oppose", skill="Bow", against=table.id("Bryn"), dice=[10, 5])
    stand = offered(table, "Asa", "stand")
    table.act("Bryn", "reroll", dice=[2])
    assert offered(table, "Asa", "stand") == stand
    table.act("Bryn", "reroll", dice=[15])
    assert is_stale(table, "Asa", stand)


def test_accepting_a_trade_twice_does_not_offer_the_card_back():
    table = Table()
    table.deal(flip=False)
    table.act("Asa", "trade", partner=table.id("Bryn"))
    accept = offered(table, "Bryn", "trade")
    table.do(table.seat("Bryn"), accept)
    assert is_stale(table, "Bryn", accept)


def test_a_turn_and_its_wait_belong_to_one_round():
    table = Table()
    table.deal(Asa=2)
    done = offered(table, "Asa", "end_turn")
    next_round = offered(table, "GM", "begin_round")
    [wait] = GAME.waiting(table.state)
    table.deal(Asa=2)
    assert is_stale(table, "Asa", done)
    assert is_stale(table, "GM", next_round)
    [later] = GAME.waiting(table.state)
    assert (later.what, later.id != wait.id) == (wait.what, True)


@pytest.mark.parametrize("again", ["call_roll", "open_scene"])
def test_a_later_wait_of_the_same_kind_has_another_id(again):
    table = Table(players=1)
    ids = set()
    for _ in range(2):
        table.act("GM", again)
        ids |= {wait.id for wait in GAME.waiting(table.state)}
    assert len(ids) == 2
