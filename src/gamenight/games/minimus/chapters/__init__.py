"""The rulebook, a file to a subject: its commands, rules, previews, offers and waits."""

from gamenight.core import Chapter
from gamenight.games.minimus.chapters import options, pictures
from gamenight.games.minimus.chapters.characters import (
    advancement,
    creation,
    death,
    equipment,
    goals,
    hiding_npcs,
    npcs,
    secrets,
    sheets,
    ties,
)
from gamenight.games.minimus.chapters.corrections import of_words, on_sheets, on_the_table
from gamenight.games.minimus.chapters.desk import (
    antagonist,
    hints,
    notes,
    people,
    plot,
    scene_cards,
    social_network,
    storytelling,
    theme,
)
from gamenight.games.minimus.chapters.play import (
    abilities,
    bennies,
    bids,
    boosts,
    presence,
    scenes,
    sessions,
)
from gamenight.games.minimus.chapters.rolls import calls, combat, narration, rerolls, skills
from gamenight.games.minimus.chapters.rounds import sequencing, trading
from gamenight.games.minimus.state import State

_MAKING = (creation, sheets, ties, secrets, goals, equipment, npcs, hiding_npcs, pictures)
_PLAYING = (sessions, scenes, presence, sequencing, trading, abilities, bids)
_ROLLING = (calls, skills, combat, rerolls, narration)
_FORTUNES = (boosts, bennies, death, advancement)
_RULING = (on_sheets, of_words, on_the_table, options)
_DESK = (theme, social_network, people, notes, antagonist, plot, scene_cards, storytelling, hints)

CHAPTERS: list[Chapter[State]] = [
    module.chapter for module in (*_MAKING, *_PLAYING, *_ROLLING, *_FORTUNES, *_RULING, *_DESK)
]
"""Offers are listed in this order."""
