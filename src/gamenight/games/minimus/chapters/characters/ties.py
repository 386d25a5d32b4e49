"""Relationships, flaws and introductions: what ties a character to the story."""

from collections.abc import Iterator
from typing import get_args

from gamenight.core import (
    EVERYONE,
    HOST,
    Audience,
    Chapter,
    Choice,
    Command,
    Context,
    Data,
    Id,
    Line,
    Malformed,
    Name,
    Offer,
    Pick,
    Prose,
    Refusal,
    Seat,
    Story,
    Text,
    refuse,
)
from gamenight.core.records import NAME_LENGTH, PROSE_LENGTH
from gamenight.games.minimus.model import cast, lookup
from gamenight.games.minimus.model.limits import why_no_room
from gamenight.games.minimus.model.wording import tidy
from gamenight.games.minimus.state import State
from gamenight.games.minimus.state.people import (
    MAX_RELATIONSHIPS,
    Attitude,
    Character,
    Relationship,
    Sentence,
    Tie,
)

chapter = Chapter[State]()


class WriteRelationship(Command):
    """Add a relationship to a sheet or, with `relationship`, change one.

    `attitude` is how that person feels about the character.
    """

    name: Name
    tie: Tie | None = None
    attitude: Attitude | None = None
    can_do: Line = ""
    relationship: Id | None = None
    character: Id | None = None


class RemoveRelationship(Command):
    """Strike a relationship from a sheet."""

    relationship: Id
    character: Id | None = None


class AssignFlaw(Command):
    """The GM gives a character a flaw, in place of any that they had."""

    character: Id
    flaw: Sentence


class WriteIntroduction(Command):
    """Write the problem that a character starts this plot with."""

    text: Prose
    character: Id | None = None


def _hears_of_people(state: State, character: Character) -> Audience:
    """Who is told of a change to a character's relationships.

    Outside play it is preparation, and a line in the log would outlast hiding that person.
    """
    return EVERYONE if state.in_session and character.seat else (cast.seat_of(character), HOST)


def why_not_add_relationship(character: Character) -> str:
    return why_no_room(character.relationships, MAX_RELATIONSHIPS, "relationships on one sheet")


@chapter.rule
def write_relationship(state: State, seat: Seat, command: WriteRelationship, ctx: Context) -> None:
    character = cast.own_character(state, seat, command.character)
    known = character.relationships
    name = tidy(command.name)
    can_do = tidy(command.can_do)
    if command.relationship:
        old = lookup.get(known, command.relationship, "relationship")
        known[known.index(old)] = Relationship(old.id, name, command.tie, command.attitude, can_do)
    else:
        if not (command.tie and command.attitude):
            raise Malformed("A new relationship needs a tie and an attitude.")
        refuse(why_not_add_relationship(character))
        known.append(Relationship(ctx.new_id(), name, command.tie, command.attitude, can_do))
    tie = f" by {command.tie}" if command.tie else ""
    attitude = f", and {command.attitude} them" if command.attitude else ""
    text = f"{name} is tied to {character.name}{tie}{attitude}."
    ctx.tell(_hears_of_people(state, character), text, rule="relationships")


@chapter.rule
def remove_relationship(
    state: State, seat: Seat, command: RemoveRelationship, ctx: Context
) -> None:
    character = cast.own_character(state, seat, command.character)
    person = lookup.get(character.relationships, command.relationship, "relationship")
    character.relationships.remove(person)
    text = f"{person.name} is struck from {character.name}'s sheet."
    ctx.tell(_hears_of_people(state, character), text)


@chapter.rule
def assign_flaw(state: State, seat: Seat, command: AssignFlaw, ctx: Context) -> None:
    seat.must_be_host("assign a flaw")
    character = cast.own_character(state, seat, command.character)
    character.flaw = tidy(command.flaw)
    character.awaits_flaw = False
    text = f"{character.name} has a flaw: “{character.flaw}”"
    ctx.tell(cast.edit_audience(state, character), text, rule="flaws")


@chapter.rule
def write_introduction(state: State, seat: Seat, command: WriteIntroduction, ctx: Context) -> None:
    character = cast.own_character(state, seat, command.character)
    if not command.text.strip():
        raise Refusal("Write a line about the trouble that your character starts in.")
    character.introduction = command.text.strip()
    text = f"Introducing {character.name}: {character.introduction}"
    story: Story | None = "beat" if character.seat else None
    ctx.tell(
        cast.edit_audience(state, character),
        text,
        kind="introduction",
        rule="introductions",
        story=story,
    )


_RELATIONSHIP_BLANKS = (
    Text("name", "Name", max_length=NAME_LENGTH),
    Pick("tie", "Tie", [Choice(tie, tie.title()) for tie in get_args(Tie)]),
    Pick(
        "attitude", "Attitude", [Choice(each, f"{each.title()} you") for each in get_args(Attitude)]
    ),
    Text("can_do", "What they can do that you cannot", optional=True),
)


_PROBLEM_BLANK = Text("text", "The problem you start with", max_length=PROSE_LENGTH)


@chapter.offers
def players_offers(state: State, seat: Seat) -> Iterator[Offer]:
    if not (character := cast.character_at(state, seat.id)):
        return
    blanks = _RELATIONSHIP_BLANKS
    now = f"{character.id}:{len(character.relationships)}"
    if not why_not_add_relationship(character):
        yield Offer.of(WriteRelationship, "Add a relationship", *blanks, answers=now)
    if people := [Choice(each.id, each.name) for each in character.relationships]:
        which = Data("relationship", "The relationship's id")
        yield Offer.of(WriteRelationship, "Change a relationship", which, *blanks, answers=now)
        yield Offer.of(RemoveRelationship, "Strike someone", Pick("relationship", "Who", people))
    yield Offer.of(WriteIntroduction, "Write your introduction", _PROBLEM_BLANK)


@chapter.offers
def gms_offers(state: State, seat: Seat) -> Iterator[Offer]:
    if not seat.is_host or not (characters := state.characters):
        return
    for character in characters:
        if character.condition != "dead":
            flaw = Text("flaw", "Flaw")
            yield Offer.of(AssignFlaw, "Assign a flaw", flaw, character=character.id)
    blanks = _RELATIONSHIP_BLANKS
    if with_room := [each for each in characters if not why_not_add_relationship(each)]:
        yield Offer.of(WriteRelationship, "Add a relationship", cast.whose(with_room), *blanks)
    if tied := [each for each in characters if each.relationships]:
        which = Data("relationship", "The relationship's id")
        yield Offer.of(WriteRelationship, "Change a relationship", cast.whose(tied), which, *blanks)
    whose = cast.whose(characters)
    yield Offer.of(WriteIntroduction, "Write an introduction", whose, _PROBLEM_BLANK)
