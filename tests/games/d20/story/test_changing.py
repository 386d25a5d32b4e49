"""The GM changes a campaign on screen, and pastes it again."""

import pytest

from gamenight.games.d20.adventure.campaigns import ADVENTURES
from tests.games.d20.scenes import GEESE
from tests.games.d20.story.campaign import Campaign, playing


def names(table):
    return [scene.name for scene in table.state.encounters]


def monsters(scene):
    return [monster.name for monster in scene.monsters]


def test_a_moved_scene_is_played_in_its_new_place():
    table = playing("### A\n### B\n### C\n## Session 2\n### D\nFight: Zorg")
    table.gm("move_scene", scene=table.scene("C").id, before=table.scene("B").id)
    assert (names(table), table.cue) == (["A", "C", "B", "D"], "Go to “C”")
    table.gm("move_scene", scene=table.scene("D").id, before=table.scene("C").id)
    assert (table.scene("D").session, table.scene("D").monsters[0].level) == (1, 1)
    table.gm("move_scene", scene=table.scene("C").id, session=2)
    assert (names(table), table.scene("C").session) == (["A", "D", "B", "C"], 2)
    table.gm("move_scene", scene=table.scene("D").id, before=table.scene("D").id)
    assert names(table) == ["A", "D", "B", "C"]


def test_coming_back_shows_the_page_as_it_was_left():
    table = playing("### A\n> One.\n\nTreasure: Rope\n\n> Two.\n### B").go_on()
    page = table.state.scene, table.told
    assert "Two." in table.told
    table.gm("set_scene", title="A ditch")
    table.gm("set_scene", title="Another ditch")
    assert table.told == []
    table.go_on()
    assert (table.state.scene, table.told) == page


def changed_on_screen():
    table = Campaign()
    nest = table.scene("The nest")
    table.gm("edit_encounter", encounter=nest.id, notes="Do the voice.", backdrop="cave")
    table.gm("add_monster_line", encounter=nest.id, line="2 zorgs")
    table.gm("add_effect", encounter=nest.id, name="Smoke", round=2)
    table.gm("move_scene", scene=table.scene("Plucked").id, before=nest.id)
    return table


def test_pasting_the_same_text_again_changes_nothing():
    table = changed_on_screen()
    before = table.copy()
    assert table.paste(GEESE).updated == []
    assert (table.state.encounters, table.state.saved) == (before.encounters, before.saved)


def test_a_saved_monster_and_a_note_keep_their_changes():
    text = f"{GEESE}\n## Background\nThe miller did it."
    table = Campaign(text)
    table.gm("edit_monster", monster=table.state.saved[0].id, attack=30)
    note = table.state.notes[-1]
    table.gm("edit_note", note=note.id, text=f"{note.text}\n\nOr did he?")
    table.paste(text.replace("miller", "baker"))
    assert table.state.saved[0].attack == 30
    assert table.state.notes[-1].text == "The baker did it.\n\nOr did he?"


def test_a_changed_text_joins_what_was_added_on_screen():
    table = changed_on_screen()
    order = names(table)
    fight = "- Fight: Gander King\n"
    text = GEESE.replace(fight, f"{fight}- Fight: Toll troll\n- Notes: He honks.\n")
    assert table.paste(text).updated == ["The nest"]
    nest = table.scene("The nest")
    assert (nest.notes, nest.backdrop) == ("He honks.\n\nDo the voice.", "cave")
    assert (monsters(nest).count("Zorg"), monsters(nest).count("Toll troll")) == (2, 1)
    assert (nest.effects[-1].name, names(table)) == ("Smoke", order)
    table.paste(GEESE)
    nest = table.scene("The nest")
    assert (nest.notes, "Toll troll" in monsters(nest)) == ("Do the voice.", False)


def test_an_edit_of_the_tables_own_text_can_take_things_out():
    table = changed_on_screen()
    table.gm("paste_adventure", text=table.markdown().replace("Do the voice.", "No."), is_edit=True)
    assert table.scene("The nest").notes == "No."


@pytest.mark.parametrize("is_edit", [False, True])
def test_the_tables_own_text_updates_nothing(is_edit):
    table = changed_on_screen()
    table.gm("prepare_encounter", name="A barn")
    table.gm("add_monsters", name="Imp", encounter=table.scene("A barn").id)
    check = ADVENTURES.read(table.copy(), table.markdown(), {}, table.context(), is_edit=is_edit)
    assert (check.added, check.updated) == ([], [])
