"""The files that a seat can download."""

from gamenight.core import Document
from gamenight.games.minimus.views.map.canvas import as_canvas
from gamenight.games.minimus.views.map.svg import as_svg

DOCUMENTS = {
    "map.svg": Document(
        "image/svg+xml", lambda view, notes, inline: as_svg(view.desk.map, notes, inline)
    ),
    "map.canvas": Document(
        "application/json", lambda view, notes, _: as_canvas(view.desk.map, notes)
    ),
}
