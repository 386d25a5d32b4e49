"""What the builder, the odds page and the lab ask of the server."""

from gamenight.core import Tool
from gamenight.games.minifigz.bots.suggest import SUGGEST
from gamenight.lab.minifigz import at_a_table, calculator, fairness
from gamenight.lab.minifigz.balancing.even_up import even_up
from gamenight.lab.minifigz.builder import appraisal, links, parts, seating, styling, workshop

TOOLS = [
    Tool("workshop", workshop.open_workshop),
    Tool("appraise", appraisal.appraise),
    Tool("refit", parts.refit),
    Tool("restyle", styling.restyle),
    Tool("name_attack", styling.name_attack),
    Tool("seat_rider", seating.seat_rider),
    Tool("unseat_rider", seating.unseat_rider),
    Tool("pack_army", links.pack_army),
    Tool("unpack_army", links.unpack_army),
    Tool("import_army", workshop.import_army),
    Tool("export_army", workshop.export_army),
    Tool("duel", calculator.duel, heavy=True),
    Tool("trial", fairness.trial, heavy=True),
    Tool("even_up", even_up, heavy=True),
    Tool("watch", fairness.watch, heavy=True),
    Tool("table_trial", at_a_table.trial, heavy=True),
    Tool("table_even_up", at_a_table.even_up, heavy=True),
    Tool("table_watch", at_a_table.watch, heavy=True),
    SUGGEST,
]
