"""A person is one record, on the map and in a scene."""

import pytest
from msgspec import convert, to_builtins

from gamenight.core import WATCHER, Forbidden, Malformed, Refusal
from gamenight.games.minimus.state import State
from gamenight.games.minimus.state.upgrades import to_format_2
from gamenight.table.codec import encode
from tests.games.minimus.desk_table import two_families


@pytest.fixture
def table():
    table = two_families()
    table.gm("add_person", name="Egil the Red")
    table.gm("add_person", name="Troll", about="Ada’s lost father", hidden=True, picture="tusks")
    return table


def play(table, *people, **parts):
    title = f"Card {len(table.state.desk.cards)}"
    table.gm("play_card", card=table.write(title, cast=[*map(table.id, people)], **parts))


def npc(table, name):
    [found] = [each for each in table.view(table.host).npcs if each.name == name]
    return found


def in_view(table):
    return [each.name for each in table.view(WATCHER).npcs]


def sent_to_players(table):
    seats = (*table.players, WATCHER)
    return encode([[table.view(s), table.offers(s), table.heard(s)] for s in seats]).decode()


def test_a_cards_cast_resists_with_no_typing_and_the_hidden_wait_unseen(table):
    table.gm("prepare_person", person=table.id("Aunt"), numbers="Aunt +3, Notice 5", notes="Lies")
    play(table, "Aunt", "Egil the Red", "Troll", npcs=["Egil +2, axe", "3x Slater"])
    ada = table.players[0]
    oppose = next(each for each in table.offers(ada) if each.command["type"] == "oppose")
    against = next(each for each in oppose.blanks if each.field == "against")
    assert [each.label for each in against.choices] == ["Ben", "Aunt", "Egil the Red"]
    assert [npc(table, name).rank_otherwise for name in ("Aunt", "Egil the Red")] == [3, 2]
    assert [each.label for each in table.desk().ready_npcs] == ["Slater"]
    assert npc(table, "Troll").hidden
    assert not any(secret in sent_to_players(table) for secret in ("Troll", "tusks", "Lies"))


def test_a_cut_scene_or_a_masked_antagonists_own_does_not_show_who_is_in_it(table):
    play(table, "Aunt", cut=True)
    assert (in_view(table), npc(table, "Aunt").hidden) == ([], True)
    table.gm("set_antagonist", person=table.id("Boss"))
    play(table, "Aunt", protagonists=[table.id("Boss")])
    assert in_view(table) == []
    play(table, "Ada", protagonists=[table.id("Boss")])
    assert in_view(table) == ["Boss"]


def test_a_troll_that_fights_and_dies_is_revealed_and_dead_on_the_map(table):
    play(table, "Troll")
    troll = npc(table, "Troll").id
    table.gm("attack", actor=troll, target=table.id("Ada"))
    assert table.person("Troll", WATCHER).picture == "tusks"
    table.gm("set_condition", actor=troll, condition="dead")
    assert table.person("Troll", WATCHER).dead
    assert table.desk().told[0].changes[-1].text == "Troll is dead."
    play(table, "Troll")
    assert table.state.npcs == []


def test_the_scene_changes_the_map(table):
    play(table, "Aunt")
    aunt = npc(table, "Aunt").id
    table.gm("correct_text", actor=aunt, what="name", to="Aunt May")
    table.gm("set_portrait", who=aunt, picture="shawl")
    table.gm("set_wounds", actor=aunt, levels=[1, 2])
    person = table.person("Aunt May", WATCHER)
    assert (person.picture, person.wound) == ("shawl", 2)
    assert table.state.characters[0].relationships[0].name == "Aunt May"


def test_the_map_changes_the_scene(table):
    play(table, "Troll")
    troll = table.id("Troll")
    table.gm("edit_person", person=troll, name="Grim")
    table.gm("set_portrait", who=troll, picture="scar")
    table.gm("prepare_person", person=troll, numbers="+4, club", wound=2)
    table.reveal("Grim")
    [seen] = table.view(WATCHER).npcs
    assert (seen.name, seen.picture, seen.bonus_otherwise) == ("Grim", "scar", 4 - 2)
    table.gm("hide_person", person=troll)
    assert in_view(table) == []
    table.change(table.host, do="fate", person=troll)
    assert npc(table, "Grim").condition == "dead"


def test_what_befalls_someone_unseen_reaches_the_map_once_they_are_seen(table):
    table.gm("bring_on", person=table.id("Aunt"), hidden=True)
    aunt = npc(table, "Aunt").id
    before = sent_to_players(table)
    table.gm("correct_text", actor=aunt, what="name", to="Werewolf")
    table.gm("set_wounds", actor=aunt, levels=[3])
    assert sent_to_players(table) == before
    table.gm("hide_npc", npc=aunt, hidden=False)
    assert table.person("Werewolf", WATCHER).wound == 3


def test_a_cast_leaves_with_its_scene_and_comes_back_wounded_with_its_own_numbers(table):
    table.gm("prepare_person", person=table.id("Aunt"), numbers="+1")
    play(table, "Aunt", npcs=["Aunt +5"])
    table.gm("set_wounds", actor=npc(table, "Aunt").id, levels=[2])
    assert npc(table, "Aunt").rank_otherwise == 5
    table.gm("end_scene")
    assert in_view(table) == []
    play(table, "Aunt")
    assert (npc(table, "Aunt").rank_otherwise, npc(table, "Aunt").penalty) == (1, 2)


@pytest.mark.parametrize("line", ["Troll +4", "troll +4", "The Troll +4"])
def test_typing_a_persons_name_means_them(table, line):
    assert "reveals them" in table.preview(table.host, {"type": "add_npc", "line": line}).meaning
    table.gm("add_npc", line=line)
    assert npc(table, "Troll").person == table.person("Troll", WATCHER).id
    with pytest.raises(Refusal, match="in the scene already"):
        table.gm("add_npc", line="Troll")


def test_extras_stay_off_the_map_and_reveal_nobody(table):
    table.gm("add_npc", line="3x Troll")
    table.gm("add_npc", line="Troll", person="")
    assert len(in_view(table)) == 4
    assert (table.person("Troll").hidden, table.desk().namesakes) == (True, [])


def test_half_a_name_is_asked_about(table):
    preview = table.preview(table.host, {"type": "add_npc", "line": "Egil +2"})
    assert ([each.label for each in preview.people], preview.person) == (["Egil the Red"], "")
    table.gm("add_npc", line="Egil +2")
    [doubt] = table.desk().namesakes
    table.gm("identify_npc", npc=doubt.other, person=doubt.person)
    assert (npc(table, "Egil the Red").rank_otherwise, table.desk().namesakes) == (2, [])


def test_an_npc_is_put_on_the_map_as_hidden_as_it_is(table):
    table.gm("add_npc", line="Spy, hidden")
    table.gm("put_on_map", npc=npc(table, "Spy").id)
    assert npc(table, "Spy").person == table.id("Spy")
    assert "Spy" not in sent_to_players(table)


def test_a_second_person_of_one_name_is_refused(table):
    play(table, "Aunt")
    for kind, fields in [
        ("add_person", {"name": "troll", "hidden": True}),
        ("edit_person", {"person": table.id("Beau"), "name": "Troll"}),
        ("correct_text", {"actor": npc(table, "Aunt").id, "what": "name", "to": "Beau"}),
    ]:
        with pytest.raises(Refusal, match="is already"):
            table.gm(kind, **fields)
    with pytest.raises(Refusal, match="Ada is a character"):
        table.gm("add_npc", line="Ada +2")


def test_a_player_who_names_someone_hidden_learns_nothing_and_the_gm_is_asked(table):
    table.by(table.players[0], "add_person", name="Troll")
    [doubt] = table.desk().namesakes
    with pytest.raises(Refusal, match="Say who is meant"):
        table.gm("add_npc", line="Troll")
    table.gm("tell_apart", person=doubt.other)
    assert table.desk().namesakes == []
    assert "lost father" not in sent_to_players(table)


def test_a_secret_merge_keeps_notes_and_shows_no_numbers(table):
    table.gm("prepare_person", person=table.id("Troll"), numbers="+5, Maneater!", notes="Weeps")
    table.gm("merge_people", person=table.id("Troll"), into=table.id("Aunt"))
    play(table, "Aunt")
    assert (
        table.desk().people[0].notes
        == "Weeps\n\nAs Troll: Ada’s lost father\n\nAs Troll: +5, Maneater!"
    )
    assert "Maneater" not in sent_to_players(table)


def test_a_player_who_removes_someone_costs_the_gm_no_notes_and_the_scene_nobody(table):
    table.by(table.players[0], "add_person", name="Cook")
    table.gm("prepare_person", person=table.id("Cook"), notes="The poisoner")
    play(table, "Cook")
    table.by(table.players[0], "remove_person", person=table.id("Cook"))
    assert (in_view(table), table.person("Cook").hidden) == (["Cook"], True)
    assert table.desk().people[0].notes == "The poisoner"


def test_numbers_are_the_gms_and_must_be_readable(table):
    with pytest.raises(Forbidden):
        table.by(table.players[0], "prepare_person", person=table.id("Aunt"), notes="Mine")
    with pytest.raises(Malformed, match="two bonuses"):
        table.gm("prepare_person", person=table.id("Aunt"), numbers="+2, +3")


def test_an_old_table_joins_namesakes_unless_that_would_reveal_one(table):
    for name in ("Aunt", "Troll"):
        table.gm("add_npc", line=name, person="")
        table.gm("set_condition", actor=npc(table, name).id, condition="dead")
    old = to_builtins(table.state)
    for each in old["npcs"]:
        del each["extra"]
    table.state = convert(to_format_2(old), State)
    table.game.check(table.state)
    assert (table.person("Aunt").dead, table.person("Troll").hidden) == (True, True)
    [doubt] = table.desk().namesakes
    table.gm("identify_npc", npc=doubt.other, person=doubt.person)
    assert table.person("Troll", WATCHER).dead
