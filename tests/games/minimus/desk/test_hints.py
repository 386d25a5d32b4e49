"""The story check: what it faults, what it lets be, and dismissing its hints."""

import pytest

from gamenight.core import Forbidden
from tests.games.minimus.adventure.pasting import Pasted
from tests.games.minimus.desk_table import two_families


@pytest.fixture
def table():
    return two_families()


def faults(table):
    return [each.topic for each in table.desk().hints if not each.meets]


def test_unconnected_characters_get_links_that_connect_them(table):
    hint = table.hint("connections")
    assert not hint.meets
    table.change(table.host, do="draw", link=hint.links[0].link)
    assert table.hint("connections").text == "2 of 2 characters are linked to another’s people."


def test_unfinished_characters_are_connected_through_the_people_they_are_linked_to():
    notes = "## Characters\n### Ada\nFlaw: Rash\n### Ben\nFlaw: Shy\n## People\n- Cora\n- Dov\n\n"
    notes += "Ada hates Cora.\nBen loves Dov.\n"
    assert not Pasted(notes).hint("connections").meets
    assert Pasted(notes + "Cora loves Dov.").hint("connections").meets


def test_an_antagonist_should_oppose_somebody(table):
    assert "no antagonist" in table.hint("antagonist").text
    table.gm("set_antagonist", person=table.id("Boss"))
    table.gm("write_aim", person=table.id("Boss"), text="Retire")
    assert "oppose nobody’s" in table.hint("antagonist").text
    table.gm("write_aim", person=table.id("Boss"), text="Keep Ben", opposes=[table.goal("Go home")])
    assert table.hint("antagonist").text == "Boss stands in the way of Ben."


def test_each_hint_about_cards_appears_and_then_clears(table):
    def unmet():
        return {each.topic for each in table.desk().hints if not each.meets} - {
            "connections",
            "antagonist",
        }

    ada = [table.id("Ada")]
    ben = [table.id("Ben")]
    full = {"problem": "Trouble", "obstacle": "A wall", "dynamic": "A feud"}
    table.gm("outline_plot", hours=3)
    table.gm("set_antagonist", person=table.id("Boss"))
    bare = table.write("Bare", protagonists=ada, obstacle="A wall")
    idle = table.write("Idle", problem="Trouble", endings=[{"result": "yes_but"}])
    table.write("Second", protagonists=ada, goals=[table.goal("Marry well")], **full)
    table.write("Third", protagonists=ada, **full)
    assert unmet() == {
        "flaws",
        "problems",
        "dynamics",
        "cards",
        "scenes",
        "goals",
        "antagonist-scenes",
        "cliffhanger",
    }
    assert table.hint("problems").cards == [bare]
    assert table.hint("dynamics").cards == [idle]
    table.gm("drop_card", card=idle)
    table.gm(
        "write_card", card=bare, text={"title": "Bare", "protagonists": ada, "flaws": ada, **full}
    )
    table.write("Ben's", protagonists=ben, goals=[table.goal("Go home")], cliffhanger=True, **full)
    table.write("Plotting", protagonists=[table.id("Boss")], **full)
    assert unmet() == {"cards", "spotlight"}
    assert table.hint("spotlight").text == "Little spotlight for Ben, while Ada leads 3 scenes."
    table.write("Ben again", protagonists=ben, **full)
    assert unmet() == {"antagonist-scenes"}
    table.write("Elsewhere", cut=True, **full)
    assert unmet() == set()


def test_cards_played_in_the_last_plot_do_not_count_for_the_next(table):
    table.gm("play_card", card=table.write("Finale", cliffhanger=True))
    table.gm("resolve_scene", result="yes")
    assert table.hint("cliffhanger").meets
    table.gm("end_plot")
    table.write("Sequel")
    assert not table.hint("cliffhanger").meets


def test_an_evening_of_light_cards_has_no_fault(table):
    table.draw(table.host, "Aunt", "dislike", "Boss", secret=True)
    table.gm("set_antagonist", person=table.id("Boss"))
    table.gm("write_aim", person=table.id("Boss"), text="Keep Ben", opposes=[table.goal("Go home")])
    for number, name in enumerate(["Ada", "Ben"] * 3 + ["Boss", "Aunt"]):
        notes = f"{name} hears of the wreck."
        table.write(f"Scene {number}", notes=notes, cast=[table.id(name)], cliffhanger=number == 7)
    assert faults(table) == []
    empty = table.write("Only a title")
    assert (faults(table), table.hint("problems").cards) == (["problems"], [empty])


def test_light_cards_are_still_checked_for_who_is_left_out(table):
    table.gm("set_antagonist", person=table.id("Boss"))
    for number in range(6):
        table.write(f"Scene {number}", cast=[table.id("Ben")])
    assert {"flaws", "scenes", "antagonist-scenes", "cliffhanger"} <= set(faults(table))


def test_a_desk_with_no_cards_is_told_so_once(table):
    assert faults(table) == ["connections", "antagonist", "cards"]


def test_no_hint_is_about_the_dead(table):
    table.gm("set_antagonist", person=table.id("Boss"))
    for number in range(3):
        table.write(f"Scene {number}", obstacle="A wall")
    assert {"antagonist", "antagonist-scenes"} <= set(faults(table))
    assert "Boss" in str(table.hint("connections").links)
    table.change(table.host, do="fate", person=table.id("Boss"))
    assert "Boss" not in str(table.desk().hints)
    assert "antagonist" not in str(table.desk().hints)


def test_the_gm_dismisses_a_topic_in_every_session_and_brings_it_back(table):
    def dismissed():
        return [(each.topic, each.session) for each in table.desk().hints if each.dismissed]

    for session in (1, 2):
        table.write(f"Scene {session}", session=session)
    with pytest.raises(Forbidden):
        table.by(table.players[0], "dismiss_hint", topic="cliffhanger")
    for _ in range(2):
        table.gm("dismiss_hint", topic="cliffhanger")
    assert dismissed() == [("cliffhanger", 1), ("cliffhanger", 2)]
    table.gm("dismiss_hint", topic="cliffhanger", dismissed=False)
    assert dismissed() == []


def test_a_flaw_that_was_never_sprung_still_wants_a_scene(table):
    card = table.write("Dare", obstacle="A wall", flaws=[table.id("Ada")])
    assert table.hint("flaws").meets
    table.gm("play_card", card=card)
    table.gm("resolve_scene", result="no")
    assert not table.hint("flaws").meets
