"""What a scene with no character in it tells the players of a masked antagonist."""

import pytest

from gamenight.core import WATCHER
from tests.games.minimus.adventure.pasting import Pasted

STORY = """# Feud
## PCs
- Ann
## People (public)
- Kesh
- Pell

Kesh likes Ann

Antagonist: Kesh
## Act 1
### Dusk
{kind}
Map:
- Kesh dislikes Pell
- Pell likes Ann

Yes, but a fire is lit.
- {change}
### Dawn
"""


def playing(kind, change):
    table = Pasted(STORY.format(kind=kind, change=change))
    table.gm("play_card", card=table.card("Dusk").id)
    table.log.clear()
    return table


@pytest.mark.parametrize("kind", ["Cut scene", "For: Kesh"])
@pytest.mark.parametrize("change", ["Pell works for Kesh", "Kesh no longer likes Ann", "Kesh dies"])
def test_its_changes_do_not_name_the_antagonist(kind, change):
    table = playing(kind, change)
    assert table.card("Dusk").changes[0] == "Kesh dislikes Pell (only you will see it)."
    table.gm("resolve_scene", ending=0)
    assert "Kesh" not in " ".join(table.heard(WATCHER))
    assert table.links(WATCHER) == {"Kesh likes Ann", "Pell likes Ann"}
    assert not table.saved("Kesh").dead
    assert "Kesh dislike Pell" in table.drawn
    assert sum("Kesh" in each for each in table.heard(table.host)) == 2


def test_nor_do_they_when_the_next_card_ends_it():
    table = playing("Cut scene", "Pell dies")
    table.gm("play_card", card=table.card("Dawn").id)
    assert "Kesh dislike Pell" in table.drawn
    assert "Kesh dislikes Pell" not in table.seen_by()


@pytest.mark.parametrize(
    ("kind", "change"), [("For: Ann", "Pell dies"), ("Cut scene", "Unmask the antagonist")]
)
def test_they_are_open_if_a_character_is_there_or_the_mask_comes_off(kind, change):
    table = playing(kind, change)
    table.gm("resolve_scene", ending=0)
    assert "Kesh dislikes Pell" in table.links(WATCHER)
