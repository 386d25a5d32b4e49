"""The map as JSON Canvas 1.0, which Obsidian opens. It renders each card as Markdown."""

from collections.abc import Sequence

import msgspec

from gamenight.core import PrivateNote, as_markdown, one_line
from gamenight.games.minimus.views.map.notes import notes_on, other_notes
from gamenight.games.minimus.views.map.view import LinkView, MapView, PersonView

SCALE_X, SCALE_Y = 2.2, 2.4
"""Cards need more room than medallions do."""
WIDTH = 340
MAX_HEIGHT = 250
PADDING = 50
PARAGRAPH_GAP = 16
ROW_HEIGHT = 24
LETTERS_PER_ROW = 40
RED = "1"
GREEN = "4"
PURPLE = "6"
BLUE = "#2f6fd6"
WORDS = {"like": "likes", "dislike": "dislikes"}


def as_canvas(view: MapView, notes: Sequence[PrivateNote]) -> str:
    people = {each.id: each for each in view.people}
    nodes = [_card(each, notes) for each in view.people]
    heading = [f"# {as_markdown(view.theme)}"] if view.theme else []
    heading += [_note(*each) for each in other_notes(view, notes)]
    if heading:
        left = min((each.x for each in view.people), default=0)
        top = min((each.y for each in view.people), default=0)
        x = round(left * SCALE_X) - WIDTH // 2
        y = round(top * SCALE_Y) - 420
        nodes.append(_node("theme", heading, x=x, y=y, width=3 * WIDTH, height=220))
    edges = [_edge(each, people) for bond in view.bonds for each in bond.links]
    return msgspec.json.format(msgspec.json.encode({"nodes": nodes, "edges": edges})).decode()


def _node(
    key: str, paragraphs: list[str], *, x: int, y: int, width: int, height: int
) -> dict[str, object]:
    box = {"x": x, "y": y, "width": width, "height": height}
    return {"id": key, "type": "text", "text": "\n\n".join(paragraphs), **box}


def _note(heading: str, text: str) -> str:
    return f"*{as_markdown(heading)}:* {as_markdown(text)}"


def _height_for(paragraphs: list[str]) -> int:
    """A guess at the height of a card's text, up to the height that leaves its neighbours room."""
    rows = sum(1 + len(each) // LETTERS_PER_ROW for each in paragraphs)
    return min(MAX_HEIGHT, PADDING + PARAGRAPH_GAP * len(paragraphs) + ROW_HEIGHT * rows)


def _card(person: PersonView, notes: Sequence[PrivateNote]) -> dict[str, object]:
    marks = ("character", "antagonist", "hidden", "dead")
    standing = ", ".join(each for each in marks if getattr(person, each))
    lines = [
        f"### {as_markdown(person.name)}",
        f"*{standing}*" if standing else "",
        as_markdown(person.about),
        *(
            f"**{'Secret goal' if goal.secret else 'Goal'}:** {as_markdown(goal.text)}"
            for goal in person.goals
        ),
        *map(as_markdown, person.favours),
        *(_note(*each) for each in notes_on(person, notes)),
    ]
    lines = [each for each in lines if each]
    height = _height_for(lines)
    x = round(person.x * SCALE_X) - WIDTH // 2
    y = round(person.y * SCALE_Y) - height // 2
    node = _node(person.id, lines, x=x, y=y, width=WIDTH, height=height)
    if person.antagonist:
        node["color"] = RED
    elif person.hidden:
        node["color"] = PURPLE
    elif person.character:
        node["color"] = GREEN
    return node


def _edge(view: LinkView, people: dict[str, PersonView]) -> dict[str, object]:
    """One link as an edge.

    Edges have no weight in this format, so the label names the kind. Labels are plain text.
    """
    link = view.link
    source, target = people[link.source], people[link.target]
    across, down = target.x - source.x, target.y - source.y
    # Ties leave by the nearer sides and feelings by the other pair, so labels do not pile up.
    if (abs(across) > abs(down)) == link.is_tie:
        from_side, to_side = ("right", "left") if across > 0 else ("left", "right")
    else:
        from_side, to_side = ("bottom", "top") if down > 0 else ("top", "bottom")
    words = ("hidden: " if view.veiled else "") + WORDS.get(link.kind, link.kind)
    edge: dict[str, object] = {
        "id": f"{link.kind}-{link.source}-{link.target}{'-secret' if link.secret else ''}",
        "fromNode": link.source,
        "fromSide": from_side,
        "toNode": link.target,
        "toSide": to_side,
        "toEnd": "none" if link.is_tie else "arrow",
        "label": f"{words}: {one_line(link.reason)}" if link.reason else words,
    }
    if not link.is_tie:
        edge["color"] = BLUE if link.kind == "like" else RED
    return edge
