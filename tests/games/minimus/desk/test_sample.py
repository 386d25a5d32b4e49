"""The shipped stories, and how much of a story the desk can hold."""

import msgspec
import pytest

from gamenight.core import WATCHER
from gamenight.games.minimus.adventure.stories import ADVENTURES
from gamenight.games.minimus.state.map import MapUnmask
from tests.games.minimus.desk_table import DeskTable


@pytest.mark.parametrize("players", [0, 4])
def test_the_sample_meets_all_of_the_story_check(players):
    hints = DeskTable(players, sample=True).desk().hints
    assert len(hints) == 11
    assert [each.text for each in hints if not each.meets] == []


def test_the_sample_has_four_legal_characters_and_hands_them_to_those_seated():
    characters = DeskTable(players=3, sample=True).state.characters
    assert [each.seat for each in characters] == ["s1", "s2", "s3", None]
    for each in characters:
        ranks = [skill.rank for skill in each.skills]
        assert (len(ranks), sum(ranks), min(ranks)) == (7, 12, 1)
        assert max(ranks) <= 4
        assert (len(each.events), len(each.abilities), len(each.goals)) == (5, 2, 2)
        assert sorted(one.attitude for one in each.relationships) == ["dislikes", "likes", "likes"]
        assert all([each.flaw, each.secret, each.second_secret, each.introduction, each.items])


@pytest.mark.parametrize("ending", range(4))
def test_the_sample_plays_through_by_its_suggestions_and_keeps_its_twists(ending):
    table = DeskTable(players=4, sample=True)
    played = []
    while pull := table.desk().to_pull:
        if "The Ghost in the Tower" not in played:
            told = msgspec.json.encode([table.view(WATCHER), table.heard(WATCHER)])
            assert b"Davy" not in told
        if "The Kind Man" not in played:
            assert not table.person("Dr Finch", WATCHER).antagonist
        table.gm("play_card", card=pull[0].card)
        played.append(table.state.scene.title)
        table.gm("resolve_scene", ending=ending)
    assert played == [each.text.title for each in table.desk().cards]
    assert len(played) == 12
    assert not any(each.hidden for each in table.map(table.host).people)


@pytest.mark.parametrize("ending", range(4))
@pytest.mark.parametrize(
    ("story", "name"), [("are-we-nearly-there", "Auntie"), ("an-elephant-for-the-duke", "Venn")]
)
def test_a_story_passes_the_check_and_its_antagonist_stays_a_friend_until_unmasked(
    story, name, ending
):
    table = DeskTable(players=4, adventure=ADVENTURES.shipped[story])
    assert [each.text for each in table.desk().hints if not each.meets] == []
    for card in table.state.desk.cards:
        if MapUnmask() in card.text.changes:
            break
        before = len(table.heard(WATCHER))
        table.gm("play_card", card=card.id)
        if card.text.cut:
            assert not table.view(WATCHER).npcs
        table.gm("resolve_scene", ending=ending)
        told = [line for line in table.heard(WATCHER)[before:] if name in line]
        assert not [line for line in told if card.text.cut or "dislikes" in line]
    else:
        pytest.fail("No card unmasks the antagonist.")


def test_a_title_that_is_a_question_takes_no_comma():
    table = DeskTable(adventure=ADVENTURES.shipped["are-we-nearly-there"])
    table.gm("open_scene")
    assert "Are We Nearly There? Play session 1" in table.heard(WATCHER)


def test_the_desk_holds_a_whole_feuding_town_before_any_player_sits_down():
    """Every kind of thing in the rulebook's worked example, for a story of our own."""
    table = DeskTable(players=0)
    theme = "A vineyard saga (weddings, lawsuits and something in the well)"
    table.gm("set_theme", statement=theme)
    cast = {
        "Remy": ("Falls for the wrong people", "Has every cause to reopen the lawsuit"),
        "Odile": ("Thought soft, for a cooper", "Knows who Lise is meeting, and hates it"),
        "Bastien": ("Always sure it will rain", "Wants Gaspard ruined, lawfully"),
        "Yves": ("Born under a ladder", "Must not be seen in town"),
    }
    families = {
        "Remy": [
            ("Luc", "blood", "dislikes", "Sign for the estate"),
            ("Colette", "romance", "likes"),
        ],
        "Odile": [("Gaspard", "association", "likes"), ("Big Marcel", "association", "dislikes")],
        "Bastien": [("Mimi", "blood", "likes"), ("Gaspard", "association", "dislikes")],
        "Yves": [("Lise", "romance", "likes"), ("Mayor Daudet", "association", "dislikes")],
    }
    for name, (flaw, problem) in cast.items():
        table.sheet(table.host, name, families[name], [f"{name}'s own vines"], flaw)
        plans = {"problem": problem, "flaw_plan": "At the wedding"}
        table.gm("plan_for_character", character=table.id(name), **plans)

    # The antagonist is on a sheet, and has a family, a deputy, an heir and a regret.
    mayor = table.id("Mayor Daudet")
    table.gm("set_antagonist", person=mayor)
    table.draw(table.host, "Mayor Daudet", "blood", "Lise", "His younger daughter")
    table.draw(table.host, "Mayor Daudet", "association", "Gaspard", "Able, and tactless")
    table.draw(table.host, "Mayor Daudet", "like", "Luc", "The heir he has in mind", secret=True)
    table.draw(table.host, "Gaspard", "romance", "Lise", secret=True)
    table.gm("add_person", name="Young Thibault", hidden=True, tied_to=mayor)
    table.draw(table.host, "Lise", "dislike", "Young Thibault", "Will not be married off")
    table.gm(
        "write_aim", person=mayor, text="Keep the peace", opposes=[table.goal("Remy's own vines")]
    )
    table.gm("write_aim", person=table.id("Gaspard"), text="Be mayor")
    table.gm("add_person", name="Remy's father", tied_to=table.id("Remy"), tie="blood")
    table.change(table.host, do="fate", person=table.id("Remy's father"))
    table.gm("add_person", name="Farmer Aubin", about="Has a boy of nine", hidden=True)
    story = "The mayor has no son, and whatever he decides will enrage half of the town."
    table.gm("outline_plot", sessions=6, story_so_far=story)

    table.gm("write_act", title="Everyone comes home")
    act = table.desk().acts[0].id
    scenes = {
        "A tryst by the press": (["Yves"], ["Lise"]),
        "A cold welcome, and a warm one": (["Remy"], ["Luc", "Colette"]),
        "A child finds the hens": (["Bastien"], ["Mimi"]),
        "The bully is called off": (["Odile"], ["Big Marcel", "Gaspard"]),
        "Overheard from the hayloft": (["Yves", "Remy"], ["Colette"]),
        "The mayor hears the news": (["Mayor Daudet"], ["Lise", "Young Thibault", "Bastien"]),
        "A scream while haggling": (["Bastien", "Remy", "Yves", "Odile"], []),
        "What is left of Aubin's farm": (["Yves"], ["Farmer Aubin", "Gaspard"]),
    }
    for title, (leads, others) in scenes.items():
        parts = {"protagonists": [*map(table.id, leads)], "cast": [*map(table.id, others)]}
        if title == "The mayor hears the news":
            parts |= {"cut": True, "notes": "Word passes through Lise to Bastien."}
        if "Aubin" in title:
            death = {"do": "fate", "person": table.id("Farmer Aubin")}
            parts |= {"cliffhanger": True, "changes": [death], "want": "To make good a broken oath"}
        table.write(title, act=act, stroke=1, **parts)

    table.game.check(table.state)
    desk = table.desk()
    names = {each.id: each.name for each in table.map(table.host).people}
    assert (table.map(WATCHER).theme, desk.sessions, desk.story_so_far) == (theme, 6, story)
    assert {each.name: (each.flaw, each.thread.problem) for each in desk.characters} == cast
    assert {
        card.text.title: tuple(
            [names[each] for each in ids] for ids in (card.text.protagonists, card.text.cast)
        )
        for card in desk.cards
        if card.text.act == act
    } == scenes
    assert [each.text.cut for each in desk.cards].index(True) == 5
    assert (desk.cards[-1].text.cliffhanger, desk.cards[-1].changes) == (
        True,
        ["Farmer Aubin dies."],
    )
    assert table.person("Gaspard").goals[0].text == "Be mayor"
    assert table.person("Remy's father", WATCHER).dead
    assert (
        table.places(table.host)["Mayor Daudet"] == (0, 0) != table.places(WATCHER)["Mayor Daudet"]
    )
    assert table.links(table.host) - table.links(WATCHER) == {
        "Mayor Daudet secretly likes Luc: The heir he has in mind",
        "Gaspard and Lise are secretly tied by romance",
        "Young Thibault and Mayor Daudet are tied by association",
        "Lise dislikes Young Thibault: Will not be married off",
    }
