import pytest

from gamenight.core import WATCHER
from gamenight.games.d20.model.heroes import sheet
from gamenight.games.d20.model.story.scaling import STRENGTH
from gamenight.games.d20.state.progress import Progress
from tests.games.d20.scenes import refused
from tests.games.d20.story.campaign import Campaign, playing


def at_the_choice():
    table = Campaign().go_on()
    table.gm("skip_step")
    table.gm("skip_step")
    return table.go_on()


def test_one_button_plays_a_campaign_and_its_answers_and_choices_come_back():
    table = Campaign().go_on(2)
    assert table.view(WATCHER).story.recap == "It is a wet spring."
    table.by(0, "answer_question", text="my *best* hat.")
    table.go_on()
    table.gm("roll_all", [20, 20, 1, 1])
    assert table.told[-2:] == ["The party succeeds.", "You are over."]
    table.go_on()
    for player, option in enumerate((1, 0, 0)):
        table.by(player, "vote", option=option)
    table.go_on()
    assert table.state.scene.text == (
        "On a heap sits the king, with my \\*best\\* hat under one foot.\n\n"
        "The keeper has kept his friends at home."
    )
    assert table.cue == "Call for Charisma, to talk him down"
    table.go_on().gm("roll_all", [1])
    table.go_on()
    assert [monster.name for monster in table.state.stage.monsters] == ["Gander King"]
    table.end_fight(won=True)
    assert table.cue == "End session 1"
    assert table.go_on().view(WATCHER).story.closed
    table.go_on()
    assert (table.state.level, table.state.scene.text) == (6, "Wren sees the pond first.")
    assert table.go_on(2).view(WATCHER).story.ending == "Feathered"
    assert table.cue is None
    assert [(note.title, note.author) for note in table.view(WATCHER).notes] == [
        ("My *best* hat.", "Wren")
    ]


def test_a_skipped_question_reads_as_its_first_ready_answer():
    table = Campaign().go_on(2)
    with refused("for another player"):
        table.by(1, "answer_question", text="a hat")
    table.by(0, "skip_question")
    assert "with a brass key under" in table.open("The nest").state.scene.text
    assert table.open("The hills").state.scene.text == "One of you sees the pond first."


def test_a_player_can_finish_an_answer_after_the_gm_has_moved_on():
    table = Campaign().go_on(2).open("The nest")
    assert table.cue.startswith("Call for")
    table.by(0, "answer_question", text="a hat")
    assert "with a hat under" in table.open("The nest").state.scene.text


def test_a_failed_group_check_hurts_those_who_failed_and_fells_nobody():
    table = playing("### A\n- Check: Wisdom, everyone\n  - Failure:\n    - Damage: 1d100")
    table.go_on().gm("roll_all", [20, 1, 1, 1, 100])
    wren, *others = table.state.heroes
    assert wren.hp == sheet.max_hp(table.state, wren)
    assert [hero.hp for hero in others] == [1, 1, 1]


def test_a_check_that_is_taken_back_is_asked_for_again():
    table = playing("### A\n- Check: Strength").go_on()
    [call] = table.state.calls
    assert call.hero == table.state.heroes[1].id
    table.gm("dismiss_roll", step=call.id)
    assert table.cue == "Call for Strength"


def test_the_gm_can_overrule_a_check_and_where_it_led():
    table = Campaign().open("The nest")
    table.gm("settle_step", step=1, success=True)
    assert table.cue == "End session 1"
    table.gm("settle_step", step=1, success=False)
    assert table.cue == "Start the fight"


def test_a_tie_goes_to_the_first_vote_and_the_gm_can_close_the_vote():
    table = at_the_choice()
    table.by(0, "vote", option=2)
    table.by(1, "vote", option=0)
    table.gm("take_choice")
    assert table.state.progress.trail[-1].deeds == ["Fly to the far hills"]
    assert table.state.progress.remembered == []


def test_players_are_offered_only_the_choices_that_are_open():
    table = Campaign()
    table.gm("sit_out", hero=table.state.heroes[3].id)
    table.go_on().gm("play_step", step=2)
    assert [each.label for each in table.view(WATCHER).story.options] == [
        "Pay the toll keeper",
        "Slip past him",
    ]


def test_a_defeat_leads_on_with_the_party_on_its_feet():
    table = Campaign().open("The nest")
    table.gm("start_fight", encounter=table.scene("The nest").id)
    table.end_fight(won=False)
    assert all(hero.hp == sheet.max_hp(table.state, hero) // 2 for hero in table.state.heroes)
    assert table.cue == "Go to “Plucked”"
    assert table.go_on(2).state.breathers == 1


def test_the_gm_says_how_a_fight_that_was_broken_off_counts():
    table = Campaign().open("The nest")
    table.gm("play_step", step=2)
    table.gm("end_fight")
    assert table.cue == "Count the fight as won"
    table.gm("settle_step", step=2, success=False)
    assert table.cue == "Go to “Plucked”"


def test_a_foe_who_is_talked_down_in_the_fight_needs_no_verdict():
    table = Campaign().open("The nest")
    table.gm("play_step", step=2)
    table.gm("play_step", step=1)
    table.gm("answer_check", [20], step=table.state.calls[0].id)
    table.gm("end_fight")
    assert table.cue == "End session 1"


def test_the_story_goes_on_when_every_hero_is_dead():
    table = Campaign().go_on()
    before = [(hero.seat, hero.hero_class) for hero in table.state.heroes]
    for hero in table.state.heroes:
        table.gm("correct_hero", hero=hero.id, health="dead")
    assert table.cue == "Others take up the quest"
    table.go_on()
    assert {(hero.seat, hero.hero_class) for hero in table.state.heroes if hero.hp} == {*before}
    assert table.cue.startswith("Ask")


@pytest.mark.parametrize("is_prepared", [False, True])
def test_the_gm_leaves_the_plot_and_comes_back_to_the_same_step(is_prepared):
    table = Campaign().go_on()
    table.gm("skip_step")
    step = table.cue
    if is_prepared:
        table.gm("prepare_encounter", name="A barn")
        table.open("A barn")
    else:
        table.gm("set_scene", title="A barn", backdrop="inn")
    table.gm("add_monsters", name="Rat")
    table.gm("start_fight")
    table.end_fight(won=True)
    assert table.cue == "Back to “The ford”"
    assert table.go_on().cue == step
    assert table.state.scene.backdrop == "lake"


def test_what_the_gm_corrects_changes_where_the_scene_leads():
    table = playing("### A\n- If lit: Go to: C\n### B\n- Remember: lit\n### C")
    assert table.cue == "Go to “B”"
    table.gm("correct_memory", name="Lit")
    assert table.cue == "Go to “C”"


def test_lines_under_one_condition_are_judged_once():
    table = playing(
        "### A\n> Hm.\n\n- If not met:\n  - Remember: met\n  > Who are you?\n\n"
        "- Otherwise:\n  > You again."
    )
    assert table.state.scene.text == "Hm.\n\nWho are you?"
    assert table.open("A").state.scene.text == "Hm.\n\nYou again."


def test_later_text_and_treasure_wait_for_the_gm():
    table = playing("### A\n> A chest.\n\nWhen it is opened:\n> Gold!\n\nTreasure: 40 gold")
    assert not table.told and not table.state.pack
    assert (table.state.scene.text, table.go_on().told) == ("A chest.", ["Gold!"])
    assert table.go_on().state.pack[0].count == 40


@pytest.mark.parametrize(("loss", "left"), [("10 silver", [30]), ("silver", [])])
def test_the_party_loses_as_much_as_the_line_says(loss, left):
    table = playing(f"### A\n- Treasure: 40 silver\n- Lose: {loss}").go_on(2)
    assert [thing.count for thing in table.state.pack] == left


def test_links_follow_a_scene_that_is_renamed_and_pass_one_that_is_removed():
    table = playing("### A\nGo to: C\n### B\n### C\n- If [[C]]: Ending: Here")
    table.gm("edit_encounter", encounter=table.scene("C").id, name="D")
    assert table.go_on().cue == "End the campaign: Here"
    table.gm("remove_encounter", encounter=table.scene("D").id)
    assert table.open("A").cue == "Go to “B”"


def test_starting_over_replays_the_campaign():
    table = at_the_choice()
    table.gm("take_choice", option=0)
    table.gm("new_campaign")
    assert table.state.progress == Progress()
    table.gm("bring_heroes")
    assert (len(table.state.heroes), table.cue) == (4, "Begin: The ford")


@pytest.mark.parametrize("heroes", range(1, 7))
def test_a_fight_keeps_its_weight_for_any_party(heroes):
    table = playing("### A\nFight: 5 ogres level 3\nFight: Hag, level 3, ego 3")
    table.paste("## Heroes\n- Gudrun, dwarf\n- Pia, paladin")
    for place, hero in enumerate(table.state.heroes):
        table.gm("sit_out", hero=hero.id, away=place >= heroes)
    table.go_on()

    def weight(monsters):
        return sum(each.hp for each in monsters), sum(
            each.size * each.dice * (each.die + 1) for each in monsters
        )

    share = STRENGTH[heroes] / STRENGTH[4]
    written = weight(table.scene("A").monsters)
    assert weight(table.state.stage.monsters) == pytest.approx(
        [each * share for each in written], rel=0.1
    )
    assert {monster.name for monster in table.state.stage.monsters} == {"Ogre", "Hag"}


def test_a_scene_that_is_played_early_comes_down_to_the_party():
    table = playing("### A\n## Session 4\n### B\nFight: 2 ogres level 5").open("B").go_on()
    assert [monster.level for monster in table.state.stage.monsters] == [2, 2]


def test_an_encounter_that_was_built_on_screen_is_fought_as_it_is():
    table = Campaign("## Heroes\n- Wren, elf")
    table.gm("prepare_encounter", name="Den")
    table.gm("add_monsters", name="Rat", count=3, encounter=table.scene("Den").id)
    assert len(table.go_on(2).state.stage.monsters) == 3


def test_only_the_gm_looks_ahead():
    table = Campaign()
    look = {"type": "open_scene", "scene": table.scene("The nest").id}
    leads = table.preview(table.host, look).script.leads
    assert [(lead.how, lead.name) for lead in leads] == [
        ("Success", "The hills"),
        ("Victory", "The hills"),
        ("Defeat", "Plucked"),
    ]
    with refused("Only the host"):
        table.preview(table.players[0], look)


def test_long_text_comes_a_screenful_at_a_time():
    one, two, three = (f"{word} " * 46 + "end." for word in ("first", "other", "third"))
    lines = "".join(
        f"- If not {word}:\n  > {text}\n" for word, text in (("rain", one), ("snow", two))
    )
    game = playing(f"### A\n> Here.\n\n{lines}\n> {three}\n")
    assert (game.state.scene.text, game.told) == ("Here.", [])
    assert game.go_on().told == [one, two]
    assert game.go_on().told == [one, two, three]
