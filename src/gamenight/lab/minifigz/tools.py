"""What the builder, the odds page and the lab ask of the server."""

from gamenight.core import Tool
from gamenight.games.minifigz.bots.suggest import SUGGEST
from gamenight.lab.minifigz import at_a_table, calculator, fairness, remedies
from gamenight.lab.minifigz.builder import appraisal, parts, workshop

TOOLS = [
    Tool("workshop", workshop.open_workshop),
    Tool("appraise", appraisal.appraise),
    Tool("refit", parts.refit),
    Tool("restyle", parts.restyle),
    Tool("import_army", workshop.import_army),
    Tool("export_army", workshop.export_army),
    Tool("duel", calculator.duel, heavy=True),
    Tool("trial", fairness.trial, heavy=True),
    Tool("remedies", remedies.remedies),
    Tool("advice", remedies.advice, heavy=True),
    Tool("watch", fairness.watch, heavy=True),
    Tool("table_trial", at_a_table.trial, heavy=True),
    Tool("table_remedies", at_a_table.side_remedies, heavy=True),
    Tool("table_advice", at_a_table.advice, heavy=True),
    Tool("table_watch", at_a_table.watch, heavy=True),
    SUGGEST,
]
