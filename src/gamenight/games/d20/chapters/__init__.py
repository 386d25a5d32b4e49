"""The rules, a file to a subject. Offers are listed in the order of their chapters."""

from gamenight.games.d20.chapters import campaign, checks, corrections, notes, settings
from gamenight.games.d20.chapters.computer import (
    asking_the_gm,
    companions,
    handing_over,
    pace,
    reading_on,
)
from gamenight.games.d20.chapters.encounters import (
    add_monsters,
    edit_monster,
    hazards,
    preparing,
    scene,
)
from gamenight.games.d20.chapters.fight import (
    attacks,
    closing_in,
    defending,
    owed_rolls,
    play_on,
    recovery,
    rounds,
)
from gamenight.games.d20.chapters.heroes import classes, new_heroes, roster, things
from gamenight.games.d20.chapters.story import choices, questions, scenes, steps, successors

CHAPTERS = [
    new_heroes.chapter,
    roster.chapter,
    attacks.chapter,
    classes.chapter,
    things.chapter,
    defending.chapter,
    recovery.chapter,
    rounds.chapter,
    checks.chapter,
    owed_rolls.chapter,
    play_on.chapter,
    closing_in.chapter,
    scenes.chapter,
    steps.chapter,
    choices.chapter,
    questions.chapter,
    successors.chapter,
    add_monsters.chapter,
    edit_monster.chapter,
    preparing.chapter,
    scene.chapter,
    hazards.chapter,
    campaign.chapter,
    notes.chapter,
    corrections.chapter,
    settings.chapter,
    reading_on.chapter,
    asking_the_gm.chapter,
    pace.chapter,
    companions.chapter,
    handing_over.chapter,
]
