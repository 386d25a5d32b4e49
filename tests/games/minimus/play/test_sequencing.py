"""Rounds, the card trade, and hidden NPCs."""

from collections import Counter

import msgspec
import pytest
from msgspec.structs import replace

from gamenight.core import CLOCK, WATCHER, Seat
from gamenight.games.minimus.game import GAME
from gamenight.games.minimus.model.rounds import deck
from tests.games.minimus.table import Table, sheet


def ranks(table, seat):
    return [slot.card and slot.card.rank for slot in table.view(seat).round.slots]


def test_the_deck_has_four_of_each_rank_and_two_jokers():
    counts = Counter(deck.RANKS[deck.rank_of(card)] for card in range(54))
    assert (counts.pop("Joker"), len(counts), set(counts.values())) == (2, 13, {4})


def test_players_declare_then_the_gm_deals():
    table = Table(players=2)
    table.act("GM", "begin_round")
    table.act("Asa", "declare", text="I leap")
    assert table.waits() == [(("s2",), "to choose an action")]
    table.act("Bryn", "declare")
    assert table.waits()[0][0] == ("host",)
    table.refuses("when your card comes up", "Asa", "attack", target=table.id("Bryn"))


def test_a_face_down_card_is_seen_by_its_holder_alone():
    table = Table(players=2)
    table.npc("Foe")
    table.deal(flip=False, Asa=5, Bryn="K", Foe=9)
    assert ranks(table, table.seat("Asa")) == ["5", None, None]
    assert ranks(table, table.host) == [None, None, "9"]
    for seat in (WATCHER, replace(table.seat("Asa"), stand_in=True)):
        assert ranks(table, seat) == [None, None, None]
    assert GAME.silence(table.state)
    assert GAME.sealed(table.state)


def test_a_trade_needs_both_players_and_not_an_npc_or_a_flipped_card():
    table = Table()
    foe = table.npc("Foe")
    table.deal(flip=False, Asa=5, Bryn="K", Cade=7)
    table.act("Asa", "trade", partner=table.id("Bryn"))
    assert ranks(table, table.seat("Asa"))[0] == "5"
    table.act("Bryn", "trade", partner=table.id("Asa"))
    assert (ranks(table, table.seat("Asa"))[0], ranks(table, table.seat("Bryn"))[1]) == ("K", "5")
    table.act("Cade", "trade", partner=table.id("Asa"))
    table.act("Cade", "flip")
    for partner in (foe, table.id("Cade")):
        table.refuses("only with another player", "Asa", "trade", partner=partner)
    table.refuses("done trading", "Cade", "trade", partner=table.id("Asa"))
    table.act("Asa", "flip")
    table.act("Bryn", "flip")
    assert ranks(table, WATCHER) == ["5", "7", "K", "A"]
    assert GAME.timer(table.state) is None


def test_the_clock_ends_the_trade_after_thirty_seconds():
    table = Table()
    table.deal(flip=False)
    timer = GAME.timer(table.state)
    table.act("Asa", "trade", partner=table.id("Bryn"))
    assert (timer.seconds, GAME.timer(table.state)) == (30, timer)
    table.do(CLOCK, timer.command)
    assert (table.state.round.phase, GAME.silence(table.state)) == ("acting", None)


def test_two_acts_first_ace_last_and_a_joker_at_any_time():
    table = Table()
    foe = table.npc("Foe")
    table.deal(Asa="A", Bryn=2, Cade="Joker", Foe=10)
    assert table.now() == ["Bryn"]
    table.refuses("First comes Bryn", "Asa", "attack", target=foe)
    table.act("Cade", "attack", target=foe, dice=[1, 20])
    table.act("Cade", "stand")
    table.refuses("has acted", "Cade", "attack", target=foe)
    table.act("Asa", "check", skill="Notice")
    table.act("Bryn", "check", skill="Notice")
    assert table.now() == ["Foe"]
    table.act("GM", "end_turn", actor=foe)
    assert table.now() == ["Asa"]


def test_simultaneous_actions_all_roll_before_any_lands():
    table = Table(players=2)
    for name in ("Asa", "Bryn"):
        table.set_bennies(name, 0)
    table.deal(Asa=7, Bryn=7)
    table.act("Asa", "attack", target=table.id("Bryn"), dice=[9, 1])
    table.act("Bryn", "stand")
    assert (table["Bryn"].condition, table.now()) == ("able", ["Bryn"])
    table.act("Bryn", "attack", target=table.id("Asa"), dice=[3, 1])
    table.act("Asa", "stand")
    assert (table["Bryn"].condition, table.levels("Asa")) == ("out", [2])


def test_someone_put_out_before_their_card_loses_the_turn():
    table = Table(players=1)
    foe = table.npc("Foe")
    table.deal(Asa=3, Foe=4)
    table.act("Asa", "attack", target=foe, dice=[8, 2])
    table.act("Asa", "stand")
    assert table.waits() == [(("host",), "to begin the next round")]


@pytest.mark.parametrize(
    ("drawn", "out_after"), [(range(10), 13), ([1, 53], 3), (range(51), 54), (range(52), 3)]
)
def test_the_deck_is_reshuffled_after_a_joker_or_when_short(drawn, out_after):
    table = Table()
    table.state.drawn = list(drawn)
    table.act("GM", "begin_round")
    table.act("GM", "deal")
    assert len(set(table.state.drawn)) == out_after


def test_a_table_with_a_real_deck_skips_the_cards():
    table = Table(deck="real")
    table.act("GM", "begin_round")
    table.act("GM", "deal")
    assert (table.state.drawn, GAME.timer(table.state)) == ([], None)
    assert all("attack" in table.offered(name) for name in ("Asa", "Cade"))


def test_cards_entered_from_a_real_deck_set_the_order():
    table = Table(deck="real")
    table.act("GM", "begin_round")
    table.act("GM", "deal")
    for name, rank in (("Asa", "K"), ("Bryn", "3"), ("Cade", "3")):
        table.act("GM", "set_card", actor=table.id(name), rank=rank)
    assert table.now() == ["Bryn", "Cade"]
    table.refuses("ranks left", "GM", "set_card", actor=table.id("Asa"), rank="1")


def test_a_latecomer_who_claims_a_character_in_a_fight_acts_this_round():
    table = Table()
    table.act("GM", "type_sheet", sheet=sheet("Dara"))
    table.deal(Asa=2, Bryn=3, Cade=4)
    for name in ("Asa", "Bryn", "Cade"):
        table.act(name, "end_turn")
    table.reseat([*table.seats, Seat("s4", "Late", "player")])
    table.act("Dara", "claim_character", character=table.id("Dara"))
    assert table["Dara"].bennies == 3
    assert table.waits() == [(("s4",), "to act as Dara")]
    assert "attack" in table.offered("Dara")


def test_the_trade_ends_when_the_last_trader_leaves():
    table = Table(players=2)
    table.deal(flip=False)
    table.act("Asa", "flip")
    table.reseat(table.seats[:2])
    assert table.state.round.phase == "acting"


def test_hiding_the_second_of_three_npcs_leaves_no_hint_and_one_turn_marker():
    table = Table(players=1)
    first, second, _ = (table.npc(name) for name in ("Wolf", "Lurker", "Boar"))
    table.deal(Wolf=2, Lurker=3, Boar=4, Asa=5)
    heard = table.heard(table.seat("Asa"))
    table.act("GM", "hide_npc", npc=second)
    table.act("GM", "check", actor=second, skill="Sneaking")
    assert table.heard(table.seat("Asa")) == heard
    table.act("GM", "end_turn", actor=first)
    assert table.now("GM") == table.now("Asa") == ["Boar"]
    for seat in (table.seat("Asa"), WATCHER):
        sent = msgspec.json.encode([table.view(seat), table.offers(seat), table.waits()]).decode()
        assert "Lurker" not in sent
        assert second not in sent
    for target in (second, "nobody"):
        table.refuses("^There is no such character.$", "Asa", "oppose", skill="Bow", against=target)
    table.act("GM", "attack", actor=second, target=table.id("Asa"))
    assert [npc.name for npc in table.sees("Asa").npcs] == ["Wolf", "Lurker", "Boar"]


def test_hiding_an_npc_after_the_cards_are_up_leaves_its_name_out_of_the_players_log():
    table = Table(players=1)
    _, second, _ = (table.npc(name) for name in ("Wolf", "Lurker", "Boar"))
    table.deal(Wolf=2, Lurker=3, Boar=4, Asa=5)
    table.act("GM", "hide_npc", npc=second)
    assert "Lurker" not in str(table.heard(table.seat("Asa")))


@pytest.mark.parametrize(("wounded", "seen"), [(False, "Guard 2"), (True, "Guard 3")])
def test_hiding_the_second_guard_leaves_no_gap_unless_the_third_is_known(wounded, seen):
    table = Table(players=1)
    table.npc("3x Guard")
    if wounded:
        table.wound("Guard 3", 1)
    table.act("GM", "hide_npc", npc=table.id("Guard 2"))
    assert [npc.name for npc in table.sees("Asa").npcs] == ["Guard 1", seen]


@pytest.mark.parametrize("rank", [3, 5, "K"])
def test_the_gm_alone_is_told_when_a_hidden_npcs_card_comes_up(rank):
    def due():
        return [slot.actor for slot in table.sees("GM").round.slots if slot.due_unseen]

    table = Table(players=1)
    wolf = table.npc("Wolf")
    lurker = table.npc("Lurker")
    table.deal(Wolf=2, Lurker=rank, Asa=5)
    table.act("GM", "hide_npc", npc=lurker)
    assert due() == []
    table.act("GM", "end_turn", actor=wolf)
    assert due() == ([] if rank == "K" else [lurker])
    table.act("Asa", "end_turn")
    assert due() == [lurker]
    before = table.sees("Asa"), table.waits()
    table.act("GM", "check", actor=lurker, skill="Sneaking")
    assert (due(), table.sees("Asa"), table.waits()) == ([], *before)


def test_whoever_holds_a_card_can_only_trade_and_flip():
    table = Table()
    table.deal(flip=False)
    table.act("Bryn", "flip")
    table.act("Asa", "write_note", person=table.id("Bryn"), text="Only I read this")
    assert table.offered("Asa") - {"write_note"} == {"trade", "flip"}
    for who in ("Asa", "Bryn"):
        table.refuses("in silence", who, "use_ability", ability="Tough!", text="Mine is low")
        table.refuses("in silence", who, "nominate", character=table.id("Cade"), reason="Low")
        table.refuses("in silence", who, "add_person", name="Low")
        table.refuses("in silence", who, "boost", skill="Bow")
    table.reseat([*table.seats, Seat("s4", "Late", "player")])
    table.act("Dara", "start_character", name="Dara")
    table.act("GM", "end_trade")
    assert "Mine" in table.act("Asa", "use_ability", ability="Tough!", text="Mine is low")


def test_a_round_ends_the_clarifying_questions():
    table = Table()
    table.act("GM", "open_scene")
    assert "to ask about the scene" in dict(table.waits()).values()
    table.act("GM", "begin_round")
    assert [what for _, what in table.waits()] == ["to choose an action"]
