"""A second paste updates what has the same name, and undoes nothing that was played."""

from gamenight.core import WATCHER
from gamenight.games.minimus.adventure.stories import ADVENTURES, SAMPLE
from tests.games.minimus.adventure.pasting import Pasted
from tests.games.minimus.adventure.test_reading import EXAMPLE


def test_the_same_notes_or_the_export_change_nothing():
    table = Pasted(EXAMPLE)
    before = table.state
    for text in (EXAMPLE, table.export()):
        check = table.paste(text)
        assert (table.state.desk, table.state.characters) == (before.desk, before.characters)
        assert (check.added, check.updated, len(check.left)) == ([], [], 9)


def test_what_has_the_same_name_is_updated_and_nothing_is_deleted():
    table = Pasted(EXAMPLE)
    check = table.paste(
        "## Characters\n### tobin\nSkills: Bow 3\n## People\n- Pell: a liar\n- Nia\n"
        "## Act 2: The storm\n- Yara now shows Tobin the accounts.\n- Nia arrives.\n"
        "## Act 1: Setting out\n### Night Watch\n> Stars."
    )
    assert check.added == ["Nia arrives", "Nia"]
    assert {"Tobin", "Old Pell", "Night Watch"} < set(check.updated)
    assert (table.saved("Tobin").stage, table.saved("Tobin").flaw) == ("ready", "Owes everybody")
    assert (table.saved("Old Pell").notes, len(table.cards), len(table.drawn)) == ("a liar", 5, 3)
    watch = table.cards["Night Watch"]
    assert (watch.shot, watch.cliffhanger, bool(watch.notes)) == ("Stars.", True, True)


def edited_at_the_desk():
    table = Pasted(EXAMPLE)
    table.saved("Old Pell").notes += "\nHe limps."
    table.saved("Tobin").flaw = "Owes the wrong people"
    well = table.cards["The Dry Well"]
    well.notes, well.shot = "The knife is Yara's.", "Only sand."
    return table


def test_the_old_file_undoes_nothing_that_the_gm_has_since_changed():
    table = edited_at_the_desk()
    before = table.copy()
    for _ in range(2):
        check = table.paste(EXAMPLE)
        assert (table.state.desk, table.state.characters) == (before.desk, before.characters)
        assert "The Dry Well (your own changes stay)" in check.left


def test_a_newer_file_changes_only_what_is_new_in_it():
    table = edited_at_the_desk()
    newer = EXAMPLE.replace("seen too much", "gone blind").replace("of sand", "of salt")
    table.paste(newer.replace("Kesh put it there.", "Kesh put it there.\nMira is thirsty."))
    assert table.saved("Old Pell").notes == "a camel driver who has gone blind\n\nHe limps."
    well = table.cards["The Dry Well"]
    assert well.notes == "Mira is thirsty.\n\nThe knife is Yara's."
    assert well.shot == "The bucket comes up full of salt."


def test_an_edit_as_text_is_the_gms_own_change():
    table = edited_at_the_desk()
    text = table.export().replace("limps", "coughs").replace("the wrong people", "everybody")
    table.paste(text, is_edit=True)
    table.paste(EXAMPLE)
    assert table.saved("Old Pell").notes == "a camel driver who has seen too much\nHe coughs."
    assert table.saved("Tobin").flaw == "Owes everybody"


def test_an_erased_link_does_not_return():
    table = Pasted(EXAMPLE)
    for link in table.state.desk.map.links:
        table.change(table.host, do="erase", link=link)
    check = table.paste(f"{EXAMPLE}\n## Links\nKesh hates Yara")
    assert table.drawn == ["Kesh dislike Yara Oste"]
    assert sum("not drawn" in each.text for each in check.marks) == 3


def test_a_person_who_is_given_a_sheet_keeps_their_links_and_notes():
    table = Pasted(EXAMPLE)
    table.paste("## Characters\n- Yara Oste")
    assert (len(table.names), len(table.drawn), table.links(WATCHER)) == (5, 3, set())
    assert "accounts" in table.state.desk.plot.thread_of(table.id("Yara Oste")).notes


def test_a_link_that_is_now_marked_as_public_leaves_the_gms_layer():
    table = Pasted(EXAMPLE)
    table.paste("## People (public)\n- Yara Oste\n\nYara is Mira's sister")
    assert (len(table.drawn), len(table.links(WATCHER))) == (3, 1)


def test_a_players_own_work_stands():
    table = Pasted(EXAMPLE)
    table.by(table.players[0], "claim_character", character=table.id("Mira Oste"))
    before = table.saved("Mira Oste")
    table.paste("## Characters\n### Mira Oste\nFlaw: Shy\nSkills: Bow 1\nProblem: Thirst")
    assert table.saved("Mira Oste") == before
    assert table.state.desk.plot.thread_of(before.id).problem == "Thirst"


def test_a_story_that_is_being_played_is_left_as_it_stands():
    text = ADVENTURES.shipped[SAMPLE]
    table = Pasted(text, players=4)
    for seat, character in zip(table.players, table.state.characters, strict=True):
        table.by(seat, "claim_character", character=character.id)
    for card in table.state.desk.cards[:7]:
        table.gm("play_card", card=card.id)
        table.gm("resolve_scene", ending=1)
    table.gm("play_card", card=table.state.desk.cards[7].id)
    table.gm("set_wounds", actor=table.id("Nell Harrow"), levels=[2])
    table.gm("resolve_flaw", character=table.id("Isaac Vane"))
    table.change(table.host, do="erase", link=table.link("Bess Tolliver", "blood", "Wilf Tolliver"))
    before = table.state
    assert table.saved("Caleb Roake").dead
    check = table.paste(text.replace("The village hall, eight", "A barn, eight"))
    assert (table.state, check.added, check.updated) == (before, [], [])
