"""Preparation can be taken back, is saved a part at a time, and outlasts what others do."""

import msgspec
import pytest

from gamenight.core import WATCHER, Forbidden, Refusal, Stale
from gamenight.games.minimus.state.map import MAX_HIDDEN
from tests.games.minimus.desk_table import DeskTable, two_families


@pytest.fixture
def table():
    return two_families()


def test_preparation_at_an_empty_table_leaves_the_players_log_empty():
    table = DeskTable(players=0)
    table.gm("open_theme_step", step="auction")
    table.gm("define_element", kind="person", name="Count")
    table.gm("set_theme", statement="A first draft")
    for name in ("Count", "Cook", "Chef", "Judge"):
        table.gm("add_person", name=name, hidden=name == "Judge")
    table.reveal("Judge")
    table.draw(table.host, "Count", "like", "Cook", "Soup")
    table.change(table.host, do="erase", link=table.link("Count", "like", "Cook"))
    table.change(table.host, do="fate", person=table.id("Count"))
    table.gm("edit_person", person=table.id("Count"), about="Tall")
    table.gm("merge_people", person=table.id("Chef"), into=table.id("Cook"))
    table.gm("remove_person", person=table.id("Judge"))
    table.gm("tidy_map")
    assert table.heard(WATCHER) == []
    for line in ("Count likes Cook: Soup.", "Chef and Cook are the same person."):
        assert f"{line} Players can see this change." in table.heard(table.host)


def test_someone_hidden_again_is_named_nowhere_for_a_latecomer_and_comes_back_whole(table):
    ada, ben = table.players
    before = table.map(WATCHER)
    table.gm("add_person", name="Count", antagonist=True)
    table.change(table.host, do="unmask")
    table.draw(ada, "Aunt", "dislike", "Count")
    table.gm("hide_person", person=table.id("Count"))
    assert table.map(WATCHER) == before
    for seat in (ada, ben, WATCHER):
        assert b"Count" not in msgspec.json.encode([table.heard(seat), table.view(seat)])
    assert table.person("Count").masked
    table.game.check(table.state)

    table.gm("begin_session")
    table.reveal("Count")
    assert table.heard(WATCHER)[-1] == "Count enters the story."
    assert "Aunt dislikes Count" in table.links(WATCHER)
    assert not table.person("Count", WATCHER).antagonist


def test_nobody_on_a_sheet_can_be_hidden(table):
    with pytest.raises(Refusal, match="Aunt is on Ada’s sheet"):
        table.gm("hide_person", person=table.id("Aunt"))
    with pytest.raises(Refusal, match="Ada is a character"):
        table.gm("hide_person", person=table.id("Ada"))
    with pytest.raises(Forbidden):
        table.by(table.players[0], "hide_person", person=table.id("Aunt"))


@pytest.mark.parametrize("hidden", [0, MAX_HIDDEN])
def test_a_players_removal_neither_harms_nor_betrays_a_planned_change(hidden):
    def after_removal(planned):
        table = two_families()
        ada = table.players[0]
        table.by(ada, "add_person", name="Cook")
        for number in range(hidden):
            table.gm("add_person", name=f"Spy {number}", hidden=True)
        deaths = [{"do": "fate", "person": table.id(name)} for name in ("Cook", "Rival") if planned]
        table.write("Supper", changes=deaths[:1], endings=[{"result": "no_and", "changes": deaths}])
        table.by(ada, "remove_person", person=table.id("Cook"))
        rival = table.state.characters[0].relationships[2]
        table.by(ada, "remove_relationship", relationship=rival.id)
        table.game.check(table.state)
        return table, (table.view(ada), table.offers(ada), table.heard(ada))

    table, seen = after_removal(planned=True)
    assert seen == after_removal(planned=False)[1]
    card = table.card("Supper")
    assert (card.changes, card.ending_changes) == (["Cook dies."], [["Cook dies.", "Rival dies."]])
    assert (
        table.heard(table.host)[-1] == "Rival stays in your layer, since you have plans for them."
    )


def test_the_gm_is_given_the_words_of_each_planned_change_that_is_dropped(table):
    for name in ("Cook", "Chef"):
        table.gm("add_person", name=name)
    table.gm("write_aim", person=table.id("Cook"), text="Retire")
    planned = [
        {"do": "draw", "link": table.link("Chef", "like", "Cook")},
        {"do": "reveal_aim", "aim": table.goal("Retire")},
        {"do": "fate", "person": table.id("Chef")},
    ]
    table.write("Supper", changes=planned)
    table.gm("begin_session")
    table.gm("merge_people", person=table.id("Chef"), into=table.id("Cook"))
    table.gm("drop_aim", aim=table.goal("Retire"))
    table.gm("remove_person", person=table.id("Cook"))
    assert [each for each in table.heard(table.host) if "Supper”:" in each] == [
        "A planned change is dropped from “Supper”: Chef likes Cook.",
        "A planned change is dropped from “Supper”: Reveal Cook’s goal: Retire.",
        "A planned change is dropped from “Supper”: Cook dies.",
    ]
    assert not any("Supper" in each for each in table.heard(WATCHER))


def test_links_planned_for_a_hidden_person_stay_secret_once_they_are_someone_known(table):
    table.gm("add_person", name="The Mask", hidden=True, tied_to=table.id("Ben"))
    planned = [
        {"do": "draw", "link": table.link("The Mask", "dislike", "Ada", "Poison")},
        {"do": "erase", "link": table.link("The Mask", "association", "Ben")},
    ]
    card = table.write("Supper", changes=planned)
    before = table.links(WATCHER)
    table.gm("merge_people", person=table.id("The Mask"), into=table.id("Boss"))
    table.gm("play_card", card=card)
    table.gm("end_scene")
    assert table.links(WATCHER) == before
    assert table.links(table.host) - before == {"Boss secretly dislikes Ada: Poison"}


@pytest.mark.parametrize("way", ["play_card", "open_scene", "end_scene", "end_session", "end_plot"])
def test_a_cards_own_changes_are_made_however_its_scene_ends(table, way):
    death, other = ({"do": "fate", "person": table.id(name)} for name in ("Boss", "Aunt"))
    duel = table.write("Duel", changes=[death], endings=[{"result": "no_and", "changes": [other]}])
    fields = {"card": table.write("Wake")} if way == "play_card" else {}
    table.gm("play_card", card=duel)
    told = table.gm(way, **fields)
    assert (told[0].text, told[0].story) == ("Boss is dead.", "beat")
    assert [table.person(name, WATCHER).dead for name in ("Boss", "Aunt")] == [True, False]
    assert [each.text for each in table.desk().told[-1].changes] == ["Boss is dead."]
    assert table.card("Duel").result == "open"


def test_leaving_the_map_alone_skips_the_cards_own_changes_too(table):
    duel = table.write("Duel", changes=[{"do": "fate", "person": table.id("Boss")}])
    table.gm("play_card", card=duel)
    table.gm("resolve_scene", change_map=False)
    assert not table.person("Boss").dead


def test_a_late_tap_plays_no_second_card_and_ends_no_later_scene(table):
    def offered(kind):
        return next(e.command for e in table.offers(table.host) if e.command["type"] == kind)

    first = table.write("First")
    second = table.write("Second")
    play = offered("play_card")
    table.do(table.host, {**play, "card": first})
    with pytest.raises(Stale):
        table.do(table.host, {**play, "card": second})
    end = offered("resolve_scene")
    table.gm("play_card", card=second)
    with pytest.raises(Stale):
        table.do(table.host, end)


def test_a_save_changes_only_the_parts_that_it_names(table):
    table.gm("outline_plot", strokes=["Fire", None, None, None])
    table.gm("outline_plot", strokes=[None, "Rain", None, None])
    assert table.desk().strokes == ["Fire", "Rain", "", ""]

    table.gm("write_act", title="One")
    table.gm("write_act", act=table.desk().acts[0].id, notes="Slowly")
    table.gm("write_act", act=table.desk().acts[0].id, title="First")
    assert [(each.title, each.notes) for each in table.desk().acts] == [("First", "Slowly")]

    table.gm("set_theme", premise="It is cold")
    table.gm("set_theme", statement="Winter")
    assert (table.state.desk.theme.statement, table.state.desk.theme.premise) == (
        "Winter",
        "It is cold",
    )

    boss = table.id("Boss")
    home = table.goal("Go home")
    table.gm("edit_person", person=boss, about="Tall")
    table.gm("edit_person", person=boss, name="Chief")
    table.gm("write_aim", person=boss, text="Rule")
    table.gm("write_aim", person=boss, aim=table.goal("Rule"), opposes=[home])
    table.gm("write_aim", person=boss, aim=table.goal("Rule"), text="Reign")
    chief = table.person("Chief")
    assert (chief.about, chief.goals[0].text, chief.goals[0].opposes) == ("Tall", "Reign", [home])

    card = table.write("Duel", shot="Dawn")
    table.gm("move_card", card=card, stroke=3)
    table.gm("write_card", card=card, text={"title": "Old", "want": "Honour"}, only=["want"])
    text = table.card("Duel").text
    assert (text.shot, text.stroke, text.want) == ("Dawn", 3, "Honour")
    with pytest.raises(Refusal, match="no part called “wish”"):
        table.gm("write_card", card=card, text={"title": "Duel"}, only=["wish"])
