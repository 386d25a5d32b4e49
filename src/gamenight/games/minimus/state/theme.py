"""What is saved of the theme, its survey and its auction."""

from typing import Annotated, Literal

from msgspec import Meta

from gamenight.core import Id, Line, Name, Prose, Record

MAX_ELEMENTS = 240
MAX_BIDDERS = 60
MAX_FILMS = 2
TOKENS = 10
ElementKind = Literal["location", "person", "event", "relationship"]
ThemeStep = Literal["closed", "survey", "auction"]


class Film(Record):
    title: Name
    why: Line = ""


Films = Annotated[list[Film], Meta(max_length=MAX_FILMS)]


class FilmAnswer(Record):
    seat: Id
    name: Name
    films: Films


class ElementBid(Record):
    """All the tokens that one seat has put on an element."""

    seat: Id
    raised: Annotated[int, Meta(ge=0, le=TOKENS)] = 0
    lowered: Annotated[int, Meta(ge=0, le=TOKENS)] = 0


class Element(Record):
    """The first bid is the token that defined it."""

    id: Id
    kind: ElementKind
    name: Name
    bids: Annotated[list[ElementBid], Meta(max_length=MAX_BIDDERS)]


class Theme(Record):
    statement: Line = ""
    premise: Prose = ""
    step: ThemeStep = "closed"
    survey: Annotated[list[FilmAnswer], Meta(max_length=24)] = []
    elements: Annotated[list[Element], Meta(max_length=MAX_ELEMENTS)] = []
