"""Scenes, details, checks and opposed rolls."""

from tests.games.minimus.table import Table


def test_questions_go_round_until_one_yes_or_two_noes():
    table = Table(scene=False)
    table.act("GM", "open_scene")
    table.refuses("Asa's turn", "Bryn", "ask", text="Is it dark?")
    table.act("Asa", "ask", text="Is the ice thin?")
    assert table.waits() == [(("host",), "to answer Asa")]
    order = []
    for yes in (True, False, False, False, True):
        order.append(table.sees("GM").scene.askers[0])
        table.act("GM", "answer", yes=yes)
    assert order == [table.id(name) for name in ("Asa", "Bryn", "Cade", "Bryn", "Cade")]
    assert [each.text for each in table.state.scene.details] == [
        "Is the ice thin?",
        "What Cade noticed",
    ]
    assert table.waits() == []


def test_another_player_starts_the_next_scene_and_the_gm_may_cut_it_short():
    table = Table()
    table.act("GM", "open_scene")
    assert "ask" in table.offered("Bryn")
    table.act("GM", "end_questions")
    table.refuses("questions are over", "Bryn", "ask")


def test_meeting_the_target_succeeds_and_natural_rolls_are_nothing_special():
    table = Table()
    for die, target, verdict in (
        (8, None, "Success, just"),
        (7, None, "Failure by 1"),
        (20, 28, "Failure by 4"),
        (1, 3, "Success by 2"),
    ):
        table.act("Asa", "check", skill="throwing", target=target, dice=[die])
        assert table.roll.verdict == verdict
    assert table.look("Asa", "check", skill="Juggling").bonus == 0


def test_the_gms_call_sets_the_target_and_is_waited_for():
    table = Table()
    table.act("GM", "call_roll", skill="Notice", target=16, characters=[table.id("Bryn")])
    assert table.waits()[0][0] == ("s2",)
    table.act("Bryn", "check", skill="Notice", dice=[14])
    assert (table.roll.verdict, table.waits()) == ("Failure by 1", [])


def test_a_scenes_detail_lasts_the_scene_and_counts_once_a_roll():
    table = Table()
    ice = table.detail("Thin ice")
    for who in ("Asa", "Bryn", "Asa"):
        table.act(who, "check", skill="Bow", details=[ice], dice=[10])
        assert table.roll.sides[0].total == 12
    table.refuses("counts once", "Asa", "check", skill="Bow", details=[ice, ice])
    table.act("GM", "open_scene")
    table.refuses("used up", "Asa", "check", skill="Bow", details=[ice])


def test_an_item_holds_three_details_each_usable_once_a_scene_by_its_owner():
    table = Table()
    spear = table.item("Asa", "spear")
    for text in ("Barbed", "Ash shaft"):
        table.act("Asa", "add_item_detail", item=spear.id, text=text)
    table.refuses("no more than 3", "Asa", "add_item_detail", item=spear.id, text="Cursed")
    check = {"skill": "Bow", "details": [spear.details[0].id]}
    table.refuses("not Bryn's", "Bryn", "check", **check)
    table.act("Asa", "check", **check, dice=[5])
    table.refuses("used up", "Asa", "check", **check)
    table.act("GM", "open_scene")
    assert table.look("Asa", "check", **check).bonus == 2


def test_the_words_of_a_failure_serve_one_other_players_next_action():
    table = Table(players=4)
    table.act("Asa", "check", skill="Bow", dice=[2])
    table.act("Asa", "narrate", text="The string snaps")
    table.refuses("no longer be rerolled", "Asa", "reroll")
    snatch = {"skill": "Bow", "details": [table.state.words[0].id]}
    table.refuses("not Asa's", "Asa", "check", **snatch)
    table.act("Bryn", "check", skill="Bow", dice=[15])
    table.refuses("not Bryn's", "Bryn", "check", **snatch)
    table.act("Cade", "check", **snatch, dice=[10])
    assert table.roll.sides[0].total == 12
    table.refuses("used up", "Dara", "check", **snatch)


def test_the_target_describes_a_wound_and_those_words_can_be_snatched():
    table = Table()
    table.set_bennies("Asa", 0)
    table.act("Asa", "attack", target=table.npc("Foe"), dice=[1, 2])
    table.refuses("no failure or wound", "Asa", "narrate", text="Mine")
    table.act("GM", "narrate", text="A split brow")
    assert table["Foe"].wounds[0].words == "A split brow"
    assert table.look("Bryn", "check", skill="Bow", details=[table.state.words[0].id]).bonus == 2


def test_one_may_fail_before_or_after_the_die():
    table = Table()
    table.act("Asa", "check", skill="Bow", fail=True, dice=[])
    assert "narrate" in table.offered("Asa")
    table.act("Bryn", "check", skill="Bow", dice=[20])
    table.act("Bryn", "choose_to_fail")
    assert (table.roll.succeeds, table.roll.verdict) == (False, "Failure, by choice")


def test_rerolls_keep_the_better_die_and_are_ones_own():
    table = Table()
    table.act("Asa", "check", skill="Bow", dice=[7])
    table.refuses("not yours", "Bryn", "reroll", roll=table.roll.id)
    table.act("Asa", "reroll", dice=[4])
    assert table.roll.sides[0].total == 8
    table.act("Asa", "reroll", dice=[12])
    table.act("Asa", "reroll", dice=[1])
    assert (table.roll.sides[0].total, table["Asa"].bennies) == (13, 0)
    table.refuses("costs 1 bennie, and Asa has none", "Asa", "reroll")


def test_an_opposed_roll_shows_both_dice_and_settles_once_both_stand():
    table = Table()
    table.act("Asa", "oppose", skill="Notice", against=table.id("Bryn"), dice=[12, 9])
    assert [side.total for side in table.sees("Cade").rolls[0].sides] == [13, 10]
    table.act("Asa", "stand")
    assert table.waits() == [(("s2",), "to reroll or keep the result")]
    table.act("Bryn", "reroll", dice=[15])
    assert table.waits() == [(("s1", "s2"), "to reroll or keep the result")]
    table.act("Bryn", "stand")
    assert "Bryn wins by 3" in table.act("Asa", "stand")
    table.refuses("settled", "Asa", "reroll")


def test_a_tied_opposed_roll_has_no_winner_and_the_gm_can_move_it_on():
    table = Table()
    table.act("Asa", "oppose", skill="Notice", against=table.id("Bryn"), dice=[9, 9])
    table.refuses("not settled", "Asa", "check", skill="Bow")
    assert "nobody wins" in table.act("GM", "settle_roll", roll=table.roll.id)


def test_a_defender_works_in_details_after_the_dice():
    table = Table()
    table.set_bennies("Asa", 0)
    mud = table.detail("Mud")
    table.act("GM", "attack", actor=table.npc("Foe, spear"), target=table.id("Asa"), dice=[8, 5])
    assert table.levels("Asa") == []
    assert "misses" in table.act("Asa", "resist", details=[mud])


def test_ending_a_scene_lands_an_open_attack():
    table = Table()
    table.act("Asa", "attack", target=table.npc("Foe"), dice=[3, 3])
    table.act("GM", "end_scene")
    assert table.levels("Foe") == [2]
