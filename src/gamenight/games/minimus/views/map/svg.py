"""The map as one self-contained SVG picture, drawn as the screen draws it."""

from collections.abc import Iterator, Sequence
from math import hypot
from textwrap import shorten
from xml.etree.ElementTree import Element, SubElement, tostring

from msgspec.structs import replace

from gamenight.core import PrivateNote, one_line
from gamenight.games.minimus.views.map.notes import notes_on, other_notes
from gamenight.games.minimus.views.map.view import LinkView, MapBond, MapView, PersonView

PAPER = "#faf4e6"
INK = "#2b2230"
TIE = "#6d5f58"
VEIL = "#8a5cc9"
VILLAIN = "#7d1d2b"
FEELINGS = {"like": "#1f63c6", "dislike": "#c62a2f"}
WEIGHTS = {"blood": 9.0, "romance": 4.5, "association": 1.6}
CIRCLES = ("#0f766e", "#a8520a", "#a12f70", "#4d7012", "#3f4fb0", "#7a5a2b")
HEADS = {"like": "M2 0L-16 -9Q-11 0 -16 9Z", "dislike": "M-15 -9L0 0L-15 9M-24 -9L-9 0L-24 9"}
STEPS = 40

Place = tuple[float, float]


def as_svg(view: MapView, notes: Sequence[PrivateNote]) -> str:
    xs, ys = [each.x for each in view.people] or [0], [each.y for each in view.people] or [0]
    width, height = max(1300, max(xs) - min(xs) + 260), max(ys) - min(ys) + 330
    left, top = (min(xs) + max(xs) - width) // 2, min(ys) - 150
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
    _add(svg, "rect", x=left, y=top, width=width, height=height, fill=PAPER)
    theme = shorten(view.theme, width // 15, placeholder="…")
    _add(svg, "text", theme, x=left + 40, y=top + 56, font_size=28, font_style="italic", fill=INK)
    people = {each.id: each for each in view.people}
    for bond in view.bonds:
        for link in bond.links:
            _link(svg, link, _course(bond, link, people))
    for person in view.people:
        _person(svg, person, notes)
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


def _radius(person: PersonView) -> int:
    return 36 if person.character or person.antagonist else 25


def _covers(person: PersonView, x: float, y: float) -> bool:
    across = x - person.x
    down = y - person.y
    radius = _radius(person)
    wide = 6.2 * max(map(len, person.label)) + 6
    deep = radius + 24 * len(person.label) + 8
    name = abs(across) < wide and radius - 2 < down < deep
    crown = person.antagonist and abs(across) < 26 and -72 < down < 0
    return hypot(across, down) < radius + 8 or name or crown


def _course(bond: MapBond, view: LinkView, people: dict[str, PersonView]) -> list[Place]:
    """Points along a link, clear of both ends. A feeling keeps to its own side of the curve."""
    a = people[bond.a]
    b = people[bond.b]
    link = view.link
    length = hypot(b.x - a.x, b.y - a.y) or 1
    nx, ny = (a.y - b.y) / length, (b.x - a.x) / length
    overlaid = link.secret and any(
        each.link.place == replace(link, secret=False).place for each in bond.links
    )
    aside = 0
    if not link.is_tie and len(bond.links) > 1:
        aside += 13
    if overlaid:
        aside += 13
    if not link.is_tie and link.source != a.id:
        aside = -aside
    points = []
    for step in range(STEPS + 1):
        t = step / STEPS
        out = aside + 2 * t * (1 - t) * bond.bend * length
        points.append((a.x + (b.x - a.x) * t + nx * out, a.y + (b.y - a.y) * t + ny * out))
    clear = [each for each in points if not _covers(a, *each) and not _covers(b, *each)]
    course = clear if len(clear) > 1 else points[STEPS // 2 - 1 : STEPS // 2 + 2]
    return course if link.source == a.id else course[::-1]


def _link(svg: Element, view: LinkView, course: list[Place]) -> None:
    group = _add(svg, "g", fill="none")
    _add(group, "title", view.text)
    _stroke(group, view.link.kind, course, view.veiled)


def _stroke(group: Element, kind: str, course: list[Place], veiled: bool) -> None:
    (x0, y0) = course[0]
    (xm, ym) = course[len(course) // 2]
    (x1, y1) = course[-1]
    if len(course) % 2 == 0:
        before = course[len(course) // 2 - 1]
        xm, ym = (xm + before[0]) / 2, (ym + before[1]) / 2
    cx, cy = 2 * xm - (x0 + x1) / 2, 2 * ym - (y0 + y1) / 2
    path = f"M{x0:.0f} {y0:.0f}Q{cx:.0f} {cy:.0f} {x1:.0f} {y1:.0f}"
    if veiled:
        _add(group, "path", d=path, stroke=VEIL, stroke_width=17, opacity=0.2)
    if kind in WEIGHTS:
        _add(group, "path", d=path, stroke=TIE, stroke_width=WEIGHTS[kind])
        return
    colour = FEELINGS[kind]
    liked = kind == "like"
    dashes = "none" if liked else "7 8"
    _add(group, "path", d=path, stroke=colour, stroke_width=2.8, stroke_dasharray=dashes)
    reach = hypot(x1 - cx, y1 - cy) or 1
    ux, uy = (x1 - cx) / reach, (y1 - cy) / reach
    turn = f"matrix({ux:.3f} {uy:.3f} {-uy:.3f} {ux:.3f} {x1:.0f} {y1:.0f})"
    fill = colour if liked else "none"
    _add(group, "path", d=HEADS[kind], transform=turn, stroke=colour, stroke_width=2.8, fill=fill)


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


def _person(svg: Element, person: PersonView, notes: Sequence[PrivateNote]) -> None:
    group = _add(svg, "g", transform=f"translate({person.x} {person.y})", text_anchor="middle")
    _add(group, "title", "\n".join(each for each in _details(person, notes) if each))
    radius = _radius(person)
    solid = person.character or person.antagonist
    colour = _colour_of(person)
    if solid:
        _add(group, "circle", r=radius + 5, fill=PAPER, stroke=colour, stroke_width=1.5)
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
    size = 28 if solid else 20
    ink = PAPER if solid else colour
    _add(group, "text", person.initials, y=size * 0.35, font_size=size, font_weight=700, fill=ink)
    if person.antagonist:
        _add(group, "path", d="M-17 -42L-21 -62L-9 -53L0 -67L9 -53L21 -62L17 -42Z", fill=colour)
    if person.dead:
        slash = f"M{-radius} {radius}L{radius} {-radius}"
        _add(group, "path", d=slash, stroke=INK, stroke_width=3.5)
    for row, line in enumerate(person.label, 1):
        at = {
            "y": radius + 24 * row + (2 if solid else 0),
            "font_size": 22,
            "font_weight": 700 if solid else 400,
        }
        _add(
            group, "text", line, fill=INK, stroke=PAPER, stroke_width=7, paint_order="stroke", **at
        )


def _legend(svg: Element, x: int, y: int, view: MapView) -> None:
    keys = [(kind, kind, False) for kind in WEIGHTS]
    keys += [(kind, f"{kind}s", False) for kind in FEELINGS]
    if any(link.veiled for bond in view.bonds for link in bond.links):
        keys.append(("association", "GM only", True))
    for kind, word, veiled in keys:
        _stroke(_add(svg, "g", fill="none"), kind, [(x, y), (x + 30, y), (x + 60, y)], veiled)
        _add(svg, "text", word, x=x + 74, y=y + 7, font_size=20, fill=INK)
        x += 116 + 10 * len(word)
