"""The screens take their permissions and prices from the view, so it must agree with the rules."""

import pytest

from gamenight.core import WATCHER, Problem
from tests.games.minimus.desk_table import DeskTable
from tests.games.minimus.table import Table


def accepts(play, seat, kind, **fields):
    try:
        play.game.act(play.copy(), seat, play.parse({"type": kind, **fields}), play.context())
    except Problem:
        return False
    return True


def flagged(view, flag):
    return {each.name for each in (*view.characters, *view.npcs) if getattr(each, flag)}


def test_a_seat_plays_its_own_and_the_gm_may_write_on_every_sheet():
    table = Table(players=2)
    table.npc("Guard")
    assert flagged(table.sees("Asa"), "played") == {"Asa"}
    assert flagged(table.sees("GM"), "played") == {"Guard"}
    assert flagged(table.sees("Asa"), "editable") == {"Asa"}
    assert flagged(table.sees("GM"), "editable") == {"Asa", "Bryn", "Guard"}
    for flag in ("played", "editable", "may_act", "may_attack"):
        assert flagged(table.view(WATCHER), flag) == set()

    table.act("GM", "set_condition", actor=table.id("Asa"), condition="dead")
    assert flagged(table.sees("Asa"), "editable") == set()


def test_those_on_stage_can_be_attacked_opposed_and_treated():
    table = Table(players=2)
    for line in ("Guard", "Witch, Hex!", "Spy, Sly!, hidden", "Ghost, Cold!"):
        table.npc(line)
    table.act("GM", "set_condition", actor=table.id("Ghost"), condition="dead")
    table.wound("Bryn", 1, 3)
    table.wound("Guard", 2)
    view = table.sees("GM")
    assert flagged(view, "on_stage") == {"Asa", "Bryn", "Guard", "Witch"}
    assert flagged(view, "opposable") == {"Asa", "Bryn", "Witch"}
    assert flagged(view, "treatable") == {"Bryn"}
    assert view.npcs[0].bonus_otherwise == -2
    for npc in view.npcs:
        assert npc.on_stage == accepts(table, table.seat("Asa"), "attack", target=npc.id)


def test_only_the_gms_npcs_act_during_the_trade_and_then_each_on_their_card():
    table = Table(players=2)
    table.npc("Guard")
    table.deal(flip=False, Asa=2, Bryn=5, Guard="Joker")
    assert flagged(table.sees("Asa"), "may_act") == set()
    assert flagged(table.sees("GM"), "may_act") == {"Guard"}
    assert flagged(table.sees("GM"), "may_attack") == set()

    def turns(who):
        return [slot.actor for slot in table.sees(who).round.slots if slot.may_act]

    assert turns("GM") == []
    table.act("GM", "end_trade")
    assert turns("Asa") == [table.id("Asa")]
    assert turns("Bryn") == []
    assert turns("GM") == [table.id("Guard")]
    table.act("Asa", "attack", target=table.id("Guard"), dice=[5, 15])
    assert not table.roll.settled
    assert turns("Asa") == []


@pytest.mark.parametrize("general", [0, 3])
def test_the_highest_bid_is_the_spare_bennies_and_those_of_the_goals_named(general):
    table = Table(players=2)
    table.act("GM", "correct", actor=table.id("Asa"), what="uses", of="Tough!", to=2)
    table.set_bennies("Asa", general)
    goal = table.goal("Asa", 2)
    bryn = table.id("Bryn")
    table.act("Asa", "oppose_ability", ability="Tough!", against=bryn, their_ability="Tough!")
    view = table.sees("Asa")
    assert flagged(view, "opposable") == set()
    highest = view.bidders[0].spare + 2
    assert accepts(table, table.seat("Asa"), "seal_bid", bennies=highest, goals=[goal])
    assert not accepts(table, table.seat("Asa"), "seal_bid", bennies=highest + 1, goals=[goal])


def test_what_the_map_lets_a_seat_do_to_someone_is_what_the_rules_accept():
    table = DeskTable(players=4, sample=True)
    table.by(table.players[0], "add_person", name="A friend")
    table.gm("add_person", name="A stranger")
    for seat in (table.host, table.players[0]):
        people = table.map(seat).people
        assert any(each.removable for each in people)
        for person in people:
            assert person.removable == accepts(table, seat, "remove_person", person=person.id)
            assert person.hideable == accepts(table, seat, "hide_person", person=person.id)
        stranger = table.person("A stranger", seat)
        for person in (each for each in people if each.id != stranger.id):
            draw = {"do": "draw", "link": table.link(person.name, "association", stranger.name)}
            assert person.linkable == accepts(table, seat, "change_map", changes=[draw])
