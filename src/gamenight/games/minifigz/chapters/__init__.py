"""The rulebook's chapters. Offers, and so the table's menu, come in this order."""

from gamenight.games.minifigz.chapters import computer
from gamenight.games.minifigz.chapters.floor import called_attack, goes, quick_attack, reports
from gamenight.games.minifigz.chapters.play import (
    actions,
    attacking,
    giving_up,
    initiative,
    mounts,
    moving,
    opportunity,
    powers,
)
from gamenight.games.minifigz.chapters.refereeing import corrections, disputes, options, progress
from gamenight.games.minifigz.chapters.setup import (
    battlefield,
    deploying,
    looks,
    own_field,
    sides,
    starting,
)

CHAPTERS = (
    initiative.chapter,
    moving.chapter,
    attacking.chapter,
    actions.chapter,
    mounts.chapter,
    powers.chapter,
    called_attack.chapter,
    goes.chapter,
    reports.chapter,
    quick_attack.chapter,
    disputes.chapter,
    starting.chapter,
    sides.chapter,
    battlefield.chapter,
    own_field.chapter,
    deploying.chapter,
    looks.chapter,
    computer.chapter,
    opportunity.chapter,
    giving_up.chapter,
    corrections.chapter,
    options.chapter,
    progress.chapter,
)
