"""An adventure is one Markdown file. This reads its shape; each game gives it its meaning."""

from gamenight.core.adventure.adventures import (
    AdventureDraft,
    Adventures,
    PasteAdventure,
    PictureFile,
    names_game,
    picture_files,
)
from gamenight.core.adventure.blocks import Block, Section, key_of, title_of
from gamenight.core.adventure.outline import MAX_CHARACTERS, read_outline
from gamenight.core.adventure.page import Page
from gamenight.core.adventure.reading import AdventureCheck, Reading

__all__ = [
    "MAX_CHARACTERS",
    "AdventureCheck",
    "AdventureDraft",
    "Adventures",
    "Block",
    "Page",
    "PasteAdventure",
    "PictureFile",
    "Reading",
    "Section",
    "key_of",
    "names_game",
    "picture_files",
    "read_outline",
    "title_of",
]
