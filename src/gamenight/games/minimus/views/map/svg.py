"""The map as one self-contained SVG picture, drawn as the screen draws it."""

from collections.abc import Callable, Iterator, Sequence
from math import hypot
from textwrap import shorten
from xml.etree.ElementTree import Element, SubElement, tostring

from gamenight.core import PrivateNote, one_line
from gamenight.games.minimus.state.map import LinkKind
from gamenight.games.minimus.views.map.measures import (
    COURSE_STEPS,
    CROWN,
    NAME_LINE_HEIGHT,
    OUTER_RING,
    PENS,
    PORTRAIT_INSET,
    RIM_GAP,
    VEIL_WIDTH,
)
from gamenight.games.minimus.views.map.notes import notes_on, other_notes
from gamenight.games.minimus.views.map.view import LinkView, MapBond, MapView, PersonView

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

Place = tuple[float, float]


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
    for bond in view.bonds:
        for link in bond.links:
            _link(svg, link, _course(bond, link, people))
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


def _course(bond: MapBond, view: LinkView, people: dict[str, PersonView]) -> list[Place]:
    """Points along a link from its source to its target, clear of both."""
    a, b = people[bond.a], people[bond.b]
    length = hypot(b.x - a.x, b.y - a.y) or 1
    normal_x, normal_y = (a.y - b.y) / length, (b.x - a.x) / length
    points = []
    for step in range(COURSE_STEPS + 1):
        share = step / COURSE_STEPS
        aside = view.lane + 2 * share * (1 - share) * bond.bend * length
        x = a.x + (b.x - a.x) * share + normal_x * aside
        y = a.y + (b.y - a.y) * share + normal_y * aside
        points.append((x, y))
    course = [each for each in points if not _covers(a, each) and not _covers(b, each)]
    if len(course) < 2:
        # Two people who stand on each other still get a stub.
        middle = COURSE_STEPS // 2
        course = points[middle - 1 : middle + 2]
    return course if view.link.source == a.id else course[::-1]


def _link(svg: Element, view: LinkView, course: list[Place]) -> None:
    group = _add(svg, "g", fill="none")
    _add(group, "title", view.text)
    _stroke(group, view.link.kind, course, view.veiled)


def _control_point(course: list[Place]) -> Place:
    """The control point of the curve through a course's ends and its middle."""
    start_x, start_y = course[0]
    end_x, end_y = course[-1]
    before_x, before_y = course[(len(course) - 1) // 2]
    after_x, after_y = course[len(course) // 2]
    return before_x + after_x - (start_x + end_x) / 2, before_y + after_y - (start_y + end_y) / 2


def _stroke(group: Element, kind: LinkKind, course: list[Place], veiled: bool) -> None:
    start_x, start_y = course[0]
    control_x, control_y = _control_point(course)
    end_x, end_y = course[-1]
    end = f"{end_x:.0f} {end_y:.0f}"
    path = f"M{start_x:.0f} {start_y:.0f}Q{control_x:.0f} {control_y:.0f} {end}"
    pen = PENS[kind]
    if veiled:
        _add(group, "path", d=path, stroke=VEIL, stroke_width=VEIL_WIDTH, opacity=0.2)
    if not pen.head:
        _add(group, "path", d=path, stroke=TIE, stroke_width=pen.width)
        return
    colour = FEELINGS[kind]
    _add(group, "path", d=path, stroke=colour, stroke_width=pen.width, stroke_dasharray=pen.dashes)
    reach = hypot(end_x - control_x, end_y - control_y) or 1
    cos, sin = (end_x - control_x) / reach, (end_y - control_y) / reach
    _add(
        group,
        "path",
        d=pen.head,
        transform=f"matrix({cos:.3f} {sin:.3f} {-sin:.3f} {cos:.3f} {end})",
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
        _stroke(_add(svg, "g", fill="none"), kind, [(x, y), (x + 30, y), (x + 60, y)], veiled)
        _add(svg, "text", word, x=x + 74, y=y + 7, font_size=20, fill=INK)
        x += 116 + 10 * len(word)
