"""The theme, scene cards in play, and the story check."""

import pytest

from gamenight.core import WATCHER, Forbidden, Malformed, Refusal
from tests.games.minimus.desk_table import DeskTable, two_families


@pytest.fixture
def table():
    return two_families()


def recap(table, seat):
    return [each.text for each in table.log if each.story and seat.hears(each.audience)]


def test_the_survey_takes_two_films_from_each_seat_and_a_second_answer_replaces_the_first(table):
    ada = table.players[0]
    with pytest.raises(Refusal, match="not open"):
        table.by(ada, "name_films", films=[{"title": "Early"}])
    table.gm("open_theme_step", step="survey")
    table.by(ada, "name_films", films=[{"title": "One"}])
    table.by(ada, "name_films", films=[{"title": "Two", "why": "The duel"}, {"title": "Three"}])
    [answer] = table.view(WATCHER).desk.choosing.survey
    assert [(each.title, each.why) for each in answer.films] == [("Two", "The duel"), ("Three", "")]


def test_ten_tokens_each_define_raise_and_lower(table):
    ada, ben = table.players
    table.gm("open_theme_step", step="auction")
    table.by(ada, "define_element", kind="location", name="The lighthouse")
    element = table.state.desk.theme.elements[0].id
    table.by(ada, "bid_on_element", element=element, tokens=7)
    table.gm("bid_on_element", element=element, tokens=10, lower=True)
    assert table.view(ben).desk.choosing.elements[0].importance == -2
    assert [table.view(each).desk.choosing.tokens for each in table.seats] == [0, 2, 10]
    with pytest.raises(Refusal, match="You have 2 tokens left"):
        table.by(ada, "bid_on_element", element=element, tokens=3)
    table.gm("strike_element", element=element)
    assert [table.view(each).desk.choosing.tokens for each in table.seats] == [10, 10, 10]


def test_a_card_with_only_a_title_plays_at_an_empty_table():
    table = DeskTable(players=0)
    table.gm("play_card", card=table.write("The docks"))
    assert table.state.scene.title == "The docks"
    table.gm("resolve_scene", result="no")
    assert table.state.scene is None
    assert table.card("The docks").result == "no"


def test_an_outcome_changes_the_map_and_suggests_what_follows(table):
    table.gm("add_person", name="Count", hidden=True)
    table.write("Ben's turn", protagonists=[table.id("Ben")])
    table.write("Next week", session=2)
    sequel = table.write("The chase")
    grudge = {"do": "draw", "link": table.link("Aunt", "dislike", "Ada", "The broken vase")}
    plot = {"do": "draw", "link": table.link("Boss", "romance", "Rival", secret=True)}
    ball = table.write(
        "The ball",
        shot="Candles everywhere.",
        tensioner="Does she get the dance?",
        protagonists=[table.id("Ada")],
        flaws=[table.id("Ada")],
        changes=[{"do": "reveal_person", "person": table.id("Count")}],
        endings=[
            {"result": "no_and", "text": "she is thrown out"},
            {
                "result": "yes_but",
                "text": "a vase falls",
                "changes": [grudge, plot],
                "leads_to": [sequel],
            },
        ],
    )
    table.gm("play_card", card=ball)
    table.gm("resolve_scene", ending=1)
    public = [
        "Does she get the dance? Yes, but a vase falls.",
        "Count enters the story.",
        "Aunt now dislikes Ada: The broken vase.",
    ]
    secret = "Boss and Rival are secretly tied by romance."
    assert recap(table, WATCHER)[-3:] == public
    assert recap(table, table.host)[-4:] == [*public, secret]
    assert not any("thrown out" in each for each in table.heard(WATCHER))
    assert [each.text for each in table.desk().told[0].changes] == [*public[1:], secret]
    assert [each.why for each in table.desk().to_pull] == [
        "Follows from that outcome",
        "No scene yet for Ben",
        "Planned for play session 2",
    ]


def test_the_gm_may_reword_an_outcome_and_leave_the_map_alone(table):
    change = {"do": "fate", "person": table.id("Boss")}
    ending = {"result": "no_and", "text": "for my eyes", "changes": [change]}
    table.gm("play_card", card=table.write("Duel", endings=[ending]))
    table.gm("resolve_scene", ending=0, text="he limps away", change_map=False)
    assert recap(table, WATCHER)[-1] == "Did it work? No, and furthermore he limps away."
    assert not table.person("Boss").dead


def test_a_cut_scene_has_no_questions_and_a_scene_without_a_card_is_recorded_too(table):
    table.gm("play_card", card=table.write("Elsewhere", cut=True))
    assert table.state.scene.askers == []
    table.gm("open_scene", title="Off the cuff")
    table.draw(table.players[0], "Ada", "like", "Ben")
    assert table.card("Elsewhere").result == "open"
    told = [(each.title, each.live, len(each.changes)) for each in table.desk().told]
    assert told == [("Off the cuff", True, 1), ("Elsewhere", False, 0)]


def test_preparation_stays_out_of_the_chronicle(table):
    table.gm("add_person", name="Count", hidden=True)
    table.draw(table.host, "Count", "dislike", "Ada")
    assert not any("Count" in each for each in recap(table, table.host))


def test_what_a_card_may_not_hold(table):
    with pytest.raises(Refusal, match="two “No, and furthermore”"):
        table.write("Greedy", endings=[{"result": "no_and"}] * 3)
    with pytest.raises(Refusal, match="their player’s choice"):
        table.write("Cruel", changes=[{"do": "fate", "person": table.id("Ada")}])
    with pytest.raises(Forbidden):
        table.by(table.players[0], "write_card", text={"title": "Mine"})


def test_a_card_outlives_the_people_and_goals_that_it_names(table):
    table.gm("add_person", name="Count", hidden=True)
    count = table.id("Count")
    goal = table.goal("Go home")
    reveal = {"do": "reveal_person", "person": count}
    card = table.write("Meeting", protagonists=[count], goals=[goal], changes=[reveal])
    table.gm("remove_person", person=count)
    table.by(table.players[1], "complete_goal", goal=goal)
    text = table.card("Meeting").text
    assert (text.protagonists, text.goals, text.changes) == ([], [], [])
    table.gm("play_card", card=card)
    table.gm("resolve_scene", result="yes")
    assert recap(table, WATCHER)[-1] == "Did it work? Yes, at last."


def test_resolving_a_flaw_is_a_turning_point_and_asks_about_a_new_one(table):
    table.gm("resolve_flaw", character=table.id("Ada"), how="She looked before she leapt")
    assert table.state.characters[0].flaw == ""
    assert (
        recap(table, WATCHER)[-1]
        == "Ada is free of the flaw “Reckless”. She looked before she leapt."
    )
    assert table.heard(table.players[0])[-1] == "Would Ada’s player like a new flaw?"


def test_a_cards_npcs_are_read_as_it_is_written_and_leave_when_the_stage_is_cleared(table):
    with pytest.raises(Malformed, match=r"“Docker \+40”: A bonus must be from 0 to 12, not 40"):
        table.write("The quay", npcs=["Docker +40"])
    table.gm("play_card", card=table.write("The quay", npcs=[" 2x Docker +1 ", " "]))
    assert table.card("The quay").text.npcs == ["2x Docker +1"]
    table.gm("add_npc", line="2x Docker +1")
    table.gm("add_npc", line="Lookout, hidden")
    table.gm("check", actor=table.state.npcs[0].id, skill="Notice")
    with pytest.raises(Forbidden):
        table.by(table.players[0], "clear_stage")
    assert [each.text for each in table.gm("clear_stage")] == ["Exit Docker 1 and Docker 2."]
    assert ([each.name for each in table.state.npcs], table.state.contests) == (["Lookout"], [])
    with pytest.raises(Refusal, match="No NPC is in view"):
        table.gm("clear_stage")


def test_the_table_sees_an_outcome_until_the_next_scene_opens(table):
    table.gm("play_card", card=table.write("The quay", tensioner="Do they board?"))
    assert table.view(WATCHER).desk.outcome == ""
    table.gm("resolve_scene", result="yes_but", text="the wrong ship")
    assert table.view(WATCHER).desk.outcome == "Do they board? Yes, but the wrong ship."
    table.gm("open_scene")
    assert table.view(WATCHER).desk.outcome == ""


def test_each_npc_line_of_a_card_stays_ready_until_it_is_on(table):
    lines = ["2 bandits", "Bandit, hidden", "Wolf", "Wolf", "3x Rat +1"]
    table.gm("write_card", text={"title": "Ambush", "npcs": lines})
    table.gm("play_card", card=table.desk().cards[0].id)

    def ready():
        return [each.label for each in table.desk().ready_npcs]

    assert ready() == ["2 bandits", "Bandit, hidden", "Wolf", "Rat"]
    for line in ("2 bandits", "Wolf", "3x Rat +1"):
        table.gm("add_npc", line=line)
    assert ready() == ["Bandit, hidden", "Wolf"]
    for line in ("Wolf", "Bandit, hidden"):
        table.gm("add_npc", line=line)
    table.gm("hide_npc", npc=table.view(table.host).npcs[-1].id, hidden=False)
    assert ready() == []
