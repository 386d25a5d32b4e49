"""Who is in a card's scene, how it ends, and how cards are filed."""

import pytest

from gamenight.core import WATCHER, Refusal
from gamenight.games.minimus.model.desk.outcomes import outcome_in_words
from tests.games.minimus.desk_table import two_families


@pytest.fixture
def table():
    return two_families()


def askers(table):
    names = {each.id: each.name for each in table.state.characters}
    return [names[each] for each in table.view(WATCHER).scene.askers]


def titles(table):
    return [each.text.title for each in table.desk().cards]


def test_a_flaw_waits_to_be_sprung(table):
    table.gm("play_card", card=table.write("The cliff", flaws=[table.id("Ada")]))
    assert "Reckless" not in str(table.heard(WATCHER))
    assert askers(table) == ["Ada", "Ben"]
    table.gm("pay_flaw", character=table.id("Ada"))
    assert "Reckless" in str(table.heard(WATCHER))


def test_only_those_in_the_scene_ask_roll_and_are_dealt_in(table):
    table.gm("play_card", card=table.write("Alone", protagonists=[table.id("Ben")]))
    assert askers(table) == ["Ben"]
    table.gm("call_roll")
    table.gm("begin_round")
    assert [each.character for each in table.state.calls] == [table.id("Ben")]
    assert [each.actor for each in table.state.round.slots] == [table.id("Ben")]
    table.gm("set_presence", character=table.id("Ada"))
    assert (len(table.state.round.slots), askers(table)) == (2, [])


def test_coming_in_earns_a_question_only_once(table):
    ada = table.id("Ada")
    table.gm("play_card", card=table.write("Alone", protagonists=[table.id("Ben")]))
    table.gm("set_presence", character=ada)
    assert askers(table) == ["Ben", "Ada"]
    table.by(table.players[1], "ask", text="Is it dark?")
    table.gm("set_presence", character=table.id("Ben"), present=False)
    assert (askers(table), table.state.scene.question) == (["Ada"], None)
    table.gm("answer", yes=True)
    table.gm("set_presence", character=ada, present=False)
    table.gm("set_presence", character=ada)
    assert askers(table) == []


def test_a_private_title_never_reaches_the_table(table):
    table.gm("play_card", card=table.write("Beau meets Belle", private_title=True))
    table.gm("resolve_scene", result="no")
    assert "meets" not in str([table.heard(WATCHER), table.view(WATCHER)])


def test_an_improvised_outcome_changes_the_map(table):
    table.gm("open_scene")
    grudge = {"do": "draw", "link": table.link("Boss", "dislike", "Ada")}
    with pytest.raises(Refusal, match="not on the map"):
        table.gm("resolve_scene", changes=[{"do": "fate", "person": "nobody"}])
    table.gm("resolve_scene", result="yes_but", changes=[grudge], change_map=False)
    assert "Boss dislikes Ada" in table.links(WATCHER)
    assert [each.text for each in table.desk().told[0].changes] == ["Boss dislikes Ada."]


@pytest.mark.parametrize(
    ("result", "typed", "read"),
    [
        ("yes_but", "but it rains", "Yes, but it rains."),
        ("yes_but", "…But The boat sinks", "Yes, but the boat sinks."),
        ("yes_but", "yes but, Ada falls", "Yes, but Ada falls."),
        ("yes_but", "Yes — but but it rains", "Yes, but it rains."),
        ("yes_but", "Yes, it rains", "Yes, but it rains."),
        ("yes_but", "but", "Yes, but…"),
        ("yes_but", "butter is dear", "Yes, but butter is dear."),
        ("no_and", "and it rains", "No, and furthermore it rains."),
        ("no_and", "Furthermore, it rains", "No, and furthermore it rains."),
        ("no_and", "No, and furthermore: it rains", "No, and furthermore it rains."),
        ("no_and", "No one comes", "No, and furthermore no one comes."),
        ("no_and", "no-one comes", "No, and furthermore no-one comes."),
        ("no_and", "Andy leaves", "No, and furthermore Andy leaves."),
        ("no", "No, she falls", "No, she falls."),
        ("no", "Nobody comes", "No. Nobody comes."),
    ],
)
def test_an_outcome_says_its_lead_once(result, typed, read):
    assert outcome_in_words("Well?", result, typed) == f"Well? {read}"


def test_a_card_shows_its_outcomes_without_their_leads(table):
    table.write("The ford", endings=[{"result": "yes_but", "text": "but it rains"}])
    assert table.card("The ford").ending_words == ["it rains"]


def test_a_copy_is_unplayed_and_its_own(table):
    ford = table.write("The ford", cast=[table.id("Aunt")])
    table.write("The hall")
    table.gm("play_card", card=ford)
    table.gm("end_scene")
    table.gm("copy_card", card=ford)
    table.gm("copy_card", card=table.card("The ford (2)").id)
    assert titles(table) == ["The ford", "The ford (2)", "The ford (3)", "The hall"]
    copy = table.card("The ford (2)")
    assert (copy.result, copy.text.cast) == (None, [table.id("Aunt")])


def test_a_card_moves_to_the_end_and_a_new_one_keeps_the_last_act(table):
    table.gm("write_act", title="Thaw")
    [act] = table.desk().acts
    first = table.write("First")
    last = table.write("Last", act=act.id, session=2)
    table.gm("move_card", card=first, after=last)
    assert titles(table) == ["Last", "First"]
    assert (table.desk().new_card.act, table.desk().new_card.session) == (act.id, 2)
