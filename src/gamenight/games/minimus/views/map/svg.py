"""The map as one self-contained SVG picture, drawn as the screen draws it."""

from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from math import atan2, ceil, degrees, dist, hypot
from textwrap import shorten
from xml.etree.ElementTree import Element, SubElement, tostring

from gamenight.core import PrivateNote, one_line
from gamenight.games.minimus.state.map import LinkKind
from gamenight.games.minimus.views.map.measures import (
    COURSE_STEP,
    CROWN,
    DROP,
    DROP_SPACING,
    NAME_LINE_HEIGHT,
    OUTER_RING,
    PENS,
    PORTRAIT_INSET,
    RIM_GAP,
    VEIL_WIDTH,
)
from gamenight.games.minimus.views.map.notes import notes_on, other_notes
from gamenight.games.minimus.views.map.routes import Place, beside, between, routes
from gamenight.games.minimus.views.map.view import LinkView, MapView, PersonView

PAPER = "#faf4e6"
INK = "#2b2230"
TIE = "#6d5f58"
VEIL = "#8a5cc9"
VILLAIN = "#7d1d2b"
FEELINGS = {"like": "#1f63c6", "dislike": "#c62a2f"}
CIRCLES = ("#0f766e", "#a8520a", "#a12f70", "#4d7012", "#3f4fb0", "#7a5a2b")
MIN_WIDTH = 1300
"""Room for the key."""
SIDE_MARGIN = 130
TOP_MARGIN = 150
BOTTOM_MARGIN = 180
INITIALS_SHARE = 0.78
"""Of the medallion's radius."""


def as_svg(view: MapView, notes: Sequence[PrivateNote], inline: Callable[[str], str]) -> str:
    """`inline` turns a picture into an address that needs no server."""
    xs = [each.x for each in view.people] or [0]
    ys = [each.y for each in view.people] or [0]
    width = max(MIN_WIDTH, max(xs) - min(xs) + 2 * SIDE_MARGIN)
    height = max(ys) - min(ys) + TOP_MARGIN + BOTTOM_MARGIN
    left = (min(xs) + max(xs) - width) // 2
    top = min(ys) - TOP_MARGIN
    svg = _add(
        None,
        "svg",
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"{left} {top} {width} {height}",
        width=width,
        height=height,
        role="img",
        font_family="Georgia, 'Times New Roman', serif",
        stroke_linecap="round",
        stroke_linejoin="round",
    )
    _add(svg, "title", "Relationship map")
    clip = _add(svg, "clipPath", id="round", clipPathUnits="objectBoundingBox")
    _add(clip, "circle", cx=0.5, cy=0.5, r=0.5)
    _add(svg, "rect", x=left, y=top, width=width, height=height, fill=PAPER)
    theme = shorten(view.theme, width // 15, placeholder="…")
    _add(svg, "text", theme, x=left + 40, y=top + 56, font_size=28, font_style="italic", fill=INK)
    people = {each.id: each for each in view.people}
    for bond, route in zip(view.bonds, routes(view), strict=True):
        for link in bond.links:
            course = _course(beside(route, link.lane), people[bond.a], people[bond.b])
            _link(svg, link, course if link.link.source == bond.a else course[::-1])
    for person in view.people:
        _person(svg, person, notes, inline(person.picture))
    if others := other_notes(view, notes):
        corner = _add(svg, "g", font_size=20, fill=TIE)
        _add(corner, "title", "\n".join(f"{heading}: {text}" for heading, text in others))
        _add(corner, "text", "My notes", x=left + 40, y=top + height - 76)
    _legend(svg, left + 40, top + height - 40, view)
    return tostring(svg, encoding="unicode")


def _add(parent: Element | None, tag: str, text: str = "", **attributes: object) -> Element:
    """Adds an element. It is the only way into the file, so every text is escaped."""
    named = {key.replace("_", "-"): str(value) for key, value in attributes.items()}
    element = Element(tag, named) if parent is None else SubElement(parent, tag, named)
    element.text = "\n".join(map(one_line, text.splitlines()))
    return element


def _covers(person: PersonView, place: Place) -> bool:
    x, y = place
    across, down = x - person.x, y - person.y
    if hypot(across, down) < person.radius + RIM_GAP:
        return True
    return any(
        abs(across) < patch.half_width and patch.top < down < patch.bottom
        for patch in person.keep_clear
    )


def _course(line: list[Place], a: PersonView, b: PersonView) -> list[Place]:
    """The part of a line that is clear of the people at its ends."""
    traced: list[tuple[Place, bool]] = []
    for start, end in pairwise(line):
        steps = ceil(dist(start, end) / COURSE_STEP)
        traced += [(between(start, end, step / steps), step == 0) for step in range(steps)]
    clear = [each for each in traced if not _covers(a, each[0]) and not _covers(b, each[0])]
    if len(clear) < 2:
        # Two people who stand on each other still get a stub.
        return [between(line[0], line[-1], 0.45), between(line[0], line[-1], 0.55)]
    corners = [place for place, is_corner in clear[1:-1] if is_corner]
    return [clear[0][0], *corners, clear[-1][0]]


def _link(svg: Element, view: LinkView, course: list[Place]) -> None:
    group = _add(svg, "g", fill="none")
    _add(group, "title", view.text)
    _stroke(group, view.link.kind, course, view.veiled)


def _stroke(group: Element, kind: LinkKind, course: list[Place], veiled: bool) -> None:
    path = "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in course)
    pen = PENS[kind]
    if veiled:
        _add(group, "path", d=path, stroke=VEIL, stroke_width=VEIL_WIDTH, opacity=0.2)
    if not pen.head:
        _add(group, "path", d=path, stroke=TIE, stroke_width=pen.width)
        return
    colour = FEELINGS[kind]
    _add(group, "path", d=path, stroke=colour, stroke_width=pen.width, stroke_dasharray=pen.dashes)
    (before_x, before_y), (x, y) = course[-2:]
    heading = degrees(atan2(y - before_y, x - before_x))
    _add(
        group,
        "path",
        d=pen.head,
        transform=f"translate({x:.1f} {y:.1f}) rotate({heading:.0f})",
        stroke=colour,
        stroke_width=pen.width,
        fill=colour if kind == "like" else "none",
    )


def _details(person: PersonView, notes: Sequence[PrivateNote]) -> Iterator[str]:
    yield person.name
    yield person.about
    yield from (f"Goal: {each.text}" for each in person.goals)
    yield from person.favours
    yield from (f"{heading}: {text}" for heading, text in notes_on(person, notes))


def _colour_of(person: PersonView) -> str:
    if person.antagonist:
        return VILLAIN
    if person.hidden:
        return VEIL
    return CIRCLES[(person.circle - 1) % len(CIRCLES)] if person.circle else TIE


def _portrait(group: Element, person: PersonView, address: str) -> None:
    radius = person.radius - PORTRAIT_INSET
    _add(
        group,
        "image",
        href=address,
        x=-radius,
        y=-radius,
        width=2 * radius,
        height=2 * radius,
        preserveAspectRatio="xMidYMid slice",
        clip_path="url(#round)",
    )


def _initials(group: Element, person: PersonView, ink: str) -> None:
    size = round(person.radius * INITIALS_SHARE)
    _add(group, "text", person.initials, y=size * 0.35, font_size=size, font_weight=700, fill=ink)


def _person(svg: Element, person: PersonView, notes: Sequence[PrivateNote], portrait: str) -> None:
    group = _add(svg, "g", transform=f"translate({person.x} {person.y})", text_anchor="middle")
    _add(group, "title", "\n".join(each for each in _details(person, notes) if each))
    radius = person.radius
    solid = person.character or person.antagonist
    colour = _colour_of(person)
    if solid:
        _add(group, "circle", r=radius + OUTER_RING, fill=PAPER, stroke=colour, stroke_width=1.5)
    dashes = "5 7" if person.hidden else "none"
    fill = colour if solid else PAPER
    _add(
        group,
        "circle",
        r=radius,
        fill=fill,
        stroke=colour,
        stroke_width=3.5,
        stroke_dasharray=dashes,
    )
    if portrait:
        _portrait(group, person, portrait)
    else:
        _initials(group, person, ink=PAPER if solid else colour)
    if person.antagonist:
        _add(group, "path", d=CROWN, fill=colour)
    if person.dead:
        slash = f"M{-radius} {radius}L{radius} {-radius}"
        _add(group, "path", d=slash, stroke=INK, stroke_width=3.5)
    for drop in range(0 if person.dead else person.wound):
        place = f"translate({drop * DROP_SPACING - radius} {6 - radius})"
        _add(group, "path", d=DROP, transform=place, fill=FEELINGS["dislike"], stroke=PAPER)
    for row, line in enumerate(person.label, 1):
        _add(
            group,
            "text",
            line,
            fill=INK,
            stroke=PAPER,
            stroke_width=7,
            paint_order="stroke",
            y=radius + NAME_LINE_HEIGHT * row + (2 if solid else 0),
            font_size=22,
            font_weight=700 if solid else 400,
        )


def _legend(svg: Element, x: int, y: int, view: MapView) -> None:
    keys = [(kind, f"{kind}s" if kind in FEELINGS else kind, False) for kind in PENS]
    if any(link.veiled for bond in view.bonds for link in bond.links):
        keys.append(("association", "GM only", True))
    for kind, word, veiled in keys:
        _stroke(_add(svg, "g", fill="none"), kind, [(x, y), (x + 60, y)], veiled)
        _add(svg, "text", word, x=x + 74, y=y + 7, font_size=20, fill=INK)
        x += 116 + 10 * len(word)
