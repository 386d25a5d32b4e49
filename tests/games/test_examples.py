"""The examples that an empty box offers."""

import pytest

from gamenight.core.adventure import AdventureDraft
from gamenight.lab.adventures.checks import check
from gamenight.lab.adventures.shelf import by_game
from scripts.client_build import WEB


@pytest.mark.parametrize("game", by_game())
def test_a_game_that_reads_notes_has_an_example_with_nothing_doubtful(game):
    (example,) = (WEB / "src" / "games" / game).glob("*/example.md")
    read = check(AdventureDraft(example.read_text(encoding="utf-8")))
    assert read.game == game
    assert all(read.counts.values())
    assert read.notes == []
