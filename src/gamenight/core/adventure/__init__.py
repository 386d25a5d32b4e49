"""An adventure is one Markdown file. This reads its shape; each game gives it its meaning."""

from gamenight.core.adventure.adventures import (
    Adventures,
    PasteAdventure,
    PictureFile,
    game_named_in,
    picture_files,
)
from gamenight.core.adventure.blocks import Block, Section, key_of
from gamenight.core.adventure.outline import MAX_CHARACTERS, read_outline
from gamenight.core.adventure.page import Page
from gamenight.core.adventure.reading import AdventureCheck, Reading

__all__ = [
    "MAX_CHARACTERS",
    "AdventureCheck",
    "Adventures",
    "Block",
    "Page",
    "PasteAdventure",
    "PictureFile",
    "Reading",
    "Section",
    "game_named_in",
    "key_of",
    "picture_files",
    "read_outline",
]
