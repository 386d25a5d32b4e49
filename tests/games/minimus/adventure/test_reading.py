"""Notes in several styles, and what the players see of them."""

import re
from pathlib import Path

import pytest

from gamenight.core import WATCHER
from gamenight.games.minimus.adventure.stories import ADVENTURES
from gamenight.games.minimus.state.people import MAX_NOTES_LENGTH
from gamenight.games.minimus.views.desk.story_check import check_story
from tests.games.minimus.adventure.pasting import Pasted

MANUAL = (Path(__file__).parents[4] / "docs/preparing/minimus.md").read_text(encoding="utf-8")
EXAMPLE = re.search(r"```markdown\n(.*?)```", MANUAL, re.DOTALL)[1]


def test_the_manuals_example_is_understood_in_full():
    table = Pasted(EXAMPLE)
    assert table.check.counts == {"characters": 2, "people": 3, "links": 3, "cards": 4}
    assert table.check.notes == []
    mira = table.saved("Mira Oste")
    assert (mira.stage, len(mira.skills), len(mira.goals)) == ("ready", 7, 2)
    assert mira.secret.startswith("She slept")
    assert (table.saved("Tobin").stage, table.saved("Tobin").flaw) == ("events", "Owes everybody")
    assert table.names[table.state.desk.map.antagonist] == "Kesh"
    well = table.cards["The Dry Well"]
    assert table.called(well.protagonists + well.cast) == ["Mira Oste", "Old Pell", "Kesh"]
    assert (well.shot, well.npcs) == ("The bucket comes up full of sand.", ["2x Raider +2, spear"])
    assert well.endings[0].leads_to == [table.card("Night Watch").id]
    assert table.in_words(well.endings[1].changes) == ["Yara Oste dislikes Old Pell"]
    assert table.cards["Night Watch"].cliffhanger
    assert table.cards["Kesh lights a signal fire"].cut


@pytest.mark.parametrize(
    "restyle",
    [
        lambda text: text.replace("\n", "\r\n"),
        lambda text: re.sub(r"(?m)^#+ ", "## ", text),
        lambda text: re.sub(r"(?m)^##", "####", text),
        lambda text: re.sub(r"(?m)^##+ (.*)", r"\n**\1**\n", text),
        lambda text: re.sub(r"(?m)^## (.*)", r"\1\n", text),
        lambda text: re.sub(r"(?m)^(\w+): ", r"* **\1:** ", text).replace("* **Wants", "**Wants"),
        lambda text: re.sub(r"(?m)^(?!Kesh)(\w+):", lambda label: label[0].upper(), text),
        lambda text: re.sub(r"(?m)^- ", "• ", text),
        lambda text: text.replace("### Tobin", "**Tobin**"),
        lambda text: text.replace("### The Dry Well", "Scene 1: The Dry Well"),
        lambda text: text.replace("## Antagonist\nKesh: the guide", "Villain: Kesh, the guide"),
        lambda text: re.sub(r"\b(Kesh|Tobin)\b", r"[[\1]]", text),
    ],
)
def test_the_style_of_the_notes_changes_nothing(restyle):
    assert Pasted(restyle(EXAMPLE)).export() == Pasted(EXAMPLE).export()


def test_a_page_with_no_markdown_at_all():
    table = Pasted(
        "Theme: Lawsuits\n\nFlaws to use:\n\nRemy: Proud\nOdile: Soft. For a cooper.\n\n"
        "Act I: Homecoming\n\nRemy secretly meets Odile.\n\nCut Scene: The mayor hears of Remy.\n\n"
        "End Of Session Cliffhanger:\n\nThe Burnt Press: Odile finds ashes.\n\n"
        "Immediate Problems:\n\nRemy: Owes money\n\nStory So Far\n\nThe mayor has no son."
    )
    plot = table.state.desk.plot
    assert table.check.notes == []
    assert table.saved("Odile").flaw == "Soft. For a cooper."
    assert [(each.title, each.cut, each.cliffhanger) for each in table.cards.values()] == [
        ("Remy secretly meets Odile", False, False),
        ("The mayor hears of Remy", True, False),
        ("The Burnt Press", False, True),
    ]
    assert (plot.threads[0].problem, plot.story_so_far) == ("Owes money", "The mayor has no son.")


PRIVATE = """# Feud
Premise: xx1
> GM: xx2

## Characters
- Ann: xx3. Flaw: Vain. Second secret: xx4
### Bo
Goal (secret): xx5
Goals:
- Get rich
- xx6 (secret)
Flaw: Rash
- xx7
Knows:
- Cy (brother, likes him, xx8)
- Xxnine (friend, likes): secretly a spy
Bo hates Ann because xx10

## Secrets
- Ann: xx11

## People
- Di: xx12
- Cy: xx13
Di is Cy's sister (xx14)

## People (public)
- Ed: the smith
- Flo: secretly xx15
Ed likes Flo
Ed secretly hates Cy because xx16
Flo secretly loves Xxseventeen

## Antagonist: Xxeighteen
Wants: xx19

## Story so far
> xx20

## Act 1: xx21
- Ann meets Di about xx22
## Act 2
### The Ford
> Water.

xx23, says Xxeighteen
Establishing shot: xx24
Problem: xx25
%% xx26 %%
"""


def test_nothing_reaches_the_players_unless_it_is_marked_so():
    table = Pasted(PRIVATE)
    assert len(set(re.findall(r"(?i)xx\w+", table.seen_by(table.host)))) == 26
    for seat, name in zip(table.players, ("Ann", "Bo"), strict=True):
        table.by(seat, "claim_character", character=table.id(name))
    table.reveal("Di")
    for card in table.state.desk.cards:
        table.gm("play_card", card=card.id)
        assert re.findall(r"(?i)xx\w+", table.seen_by()) == []
        table.gm("resolve_scene", result="no")
    assert re.findall(r"(?i)xx\w+", table.seen_by()) == []
    assert all(
        each in table.seen_by(WATCHER) for each in ("Vain", "Get rich", "the smith", "Water")
    )
    assert table.links(WATCHER) == {
        "Cy and Bo are tied by blood: Cy is Bo’s brother",
        "Cy likes Bo",
        "Ed likes Flo",
    }


def test_the_preview_marks_as_public_only_what_is():
    lines = PRIVATE.split("\n")
    marks = Pasted(PRIVATE).check.marks
    public = [lines[each.line - 1] for each in marks if each.kind == "public"]
    assert {"Flaw: Rash", "> Water.", "Ed likes Flo"} <= set(public)
    assert not {"- Di: xx12", "- Ann meets Di about xx22", "> xx20"} & set(public)


def test_a_line_after_a_heading_may_begin_the_next_character():
    table = Pasted("## PCs\n### Ann\nFlaw: Vain\n\n**Bo** (valet)\n- Flaw: Gossip\n- Loves Ann")
    assert (table.saved("Bo").flaw, table.drawn) == ("Gossip", ["Bo like Ann"])


def test_someone_whom_only_private_text_names_waits_unseen_though_the_players_know_them():
    text = "## People (public)\n- Ed\n- Flo\n## Act 1\n### Dusk\n> Flo sings.\n\nEd lurks."
    table = Pasted(Pasted(text).export())
    table.gm("play_card", card=table.card("Dusk").id)
    assert [each.name for each in table.view(table.host).npcs] == ["Flo", "Ed"]
    assert [each.name for each in table.view(WATCHER).npcs] == ["Flo"]


def test_people_are_known_by_their_numbers_and_links_under_any_heading():
    table = Pasted(
        "# Feud\n## Strangers\n### Ed\nStats: +2\n### Flo Dunn\nA singer\n## Down the road\n"
        "- Gus: a smith\n## Sights\n### Red Mill\nOld\n- Weir: deep\n## Links\nFlo loves Gus"
    )
    assert list(table.names.values()) == ["Ed", "Flo Dunn", "Gus"]


def test_a_fuller_name_is_the_same_person_and_is_kept():
    table = Pasted("Antagonist: Ed\n\nEd Dunn hates Flo\n\nFlo hates Dunn")
    assert table.drawn == ["Ed Dunn dislike Flo", "Flo dislike Ed Dunn"]


def test_two_people_of_one_name_are_caught():
    table = Pasted("## People\n- Egil: a smith\n- egil: a thief")
    assert "taken as one person" in table.doubts
    assert table.saved("Egil").notes == "a smith\n\na thief"


def test_what_passes_a_limit_is_said_and_kept():
    people = "".join(f"- Extra {number}: one of many\n" for number in range(101))
    scenes = "".join(f"- Event {number} happens.\n" for number in range(151))
    table = Pasted(f"## People\n{people}\n## Act 1\n{scenes}")
    assert (table.check.counts["people"], table.check.counts["cards"]) == (100, 150)
    assert "100 hidden people at most" in table.doubts
    assert "150 cards at most" in table.doubts
    assert all(each in table.state.desk.plot.notes for each in ("Extra 100", "Event 150"))


def test_long_notes_go_on_in_the_plots():
    table = Pasted(f"## Act 1\n### Dusk\n{'Rain. ' * MAX_NOTES_LENGTH}The end\n\n> {'Hush ' * 900}")
    kept = table.cards["Dusk"].notes + table.state.desk.plot.notes
    assert (kept.count("Rain."), kept.count("Hush"), len(table.check.notes)) == (40_000, 900, 3)


@pytest.mark.parametrize("story", ADVENTURES.shipped)
def test_a_shipped_story_is_understood_passes_the_story_check_and_makes_the_round_trip(story):
    table = Pasted(ADVENTURES.shipped[story], players=0)
    assert table.check.notes == []
    assert [each.text for each in check_story(table.state) if not each.meets] == []
    again = Pasted(table.export())
    assert (again.export(), again.check.notes) == (table.export(), [])
