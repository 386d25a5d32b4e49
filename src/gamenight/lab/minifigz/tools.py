"""What the builder, the odds page and the lab ask of the server."""

from gamenight.core import Tool
from gamenight.lab.minifigz import appraisal, builder, parts

TOOLS = [
    Tool("workshop", builder.workshop),
    Tool("appraise", appraisal.appraise),
    Tool("refit", parts.refit),
    Tool("import_army", builder.import_army),
    Tool("export_army", builder.export_army),
]
