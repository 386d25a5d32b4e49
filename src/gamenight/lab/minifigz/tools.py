"""What the builder, the odds page and the lab ask of the server."""

from gamenight.core import Tool
from gamenight.games.minifigz.bots.suggest import SUGGEST
from gamenight.lab.minifigz import appraisal, builder, calculator, fairness, parts

TOOLS = [
    Tool("workshop", builder.workshop),
    Tool("appraise", appraisal.appraise),
    Tool("refit", parts.refit),
    Tool("import_army", builder.import_army),
    Tool("export_army", builder.export_army),
    Tool("duel", calculator.duel, heavy=True),
    Tool("trial", fairness.trial, heavy=True),
    Tool("remedies", fairness.remedies),
    Tool("watch", fairness.watch, heavy=True),
    SUGGEST,
]
