"""Relationships, flaws, secrets and introductions: what ties a character to the story."""

from collections.abc import Iterator
from typing import Literal, get_args

from gamenight.core import (
    EVERYONE,
    GM,
    HOST,
    Audience,
    Chapter,
    Choice,
    Command,
    Context,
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
)
from gamenight.games.minimus.model import cast, lookup
from gamenight.games.minimus.model.characters import secrets
from gamenight.games.minimus.model.limits import need_room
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
    """A new relationship or, with `relationship`, a change to one."""

    name: Name
    tie: Tie | None = None
    attitude: Attitude | None = None
    can_do: Line = ""
    relationship: Id | None = None
    character: Id | None = None


class RemoveRelationship(Command):
    relationship: Id
    character: Id | None = None


class WriteSecret(Command):
    secret: Sentence
    character: Id | None = None


class AssignSecret(Command):
    """The GM's second secret, which may be kept from the character's own player."""

    character: Id
    secret: Line
    known_to: Literal["gm", "owner"] = "gm"


class ShareSecret(Command):
    """The GM lets a character's player read a secret that only the GM knew."""

    character: Id
    which: Literal["first", "second"] = "first"


class RevealSecret(Command):
    which: Literal["first", "second"] = "first"
    character: Id | None = None


class AssignFlaw(Command):
    character: Id
    flaw: Sentence


class WriteIntroduction(Command):
    text: Prose
    character: Id | None = None


def _hears_of_people(state: State, character: Character) -> Audience:
    """Outside play it is preparation, and a line in the log would outlast hiding that person."""
    return EVERYONE if state.in_session and character.seat else (cast.seat_of(character), HOST)


@chapter.rule
def write_relationship(state: State, seat: Seat, command: WriteRelationship, ctx: Context) -> None:
    character = cast.own_character(state, seat, command.character)
    known = character.relationships
    facts = (tidy(command.name), command.tie, command.attitude, tidy(command.can_do))
    if command.relationship:
        old = lookup.get(known, command.relationship, "relationship")
        known[known.index(old)] = Relationship(old.id, *facts)
    else:
        if not (command.tie and command.attitude):
            raise Malformed("A new relationship needs a tie and an attitude.")
        need_room(known, MAX_RELATIONSHIPS, "relationships on one sheet")
        known.append(Relationship(ctx.new_id(), *facts))
    tie = f" by {command.tie}" if command.tie else ""
    attitude = f", and {command.attitude} them" if command.attitude else ""
    text = f"{facts[0]} is tied to {character.name}{tie}{attitude}."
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
def write_secret(state: State, seat: Seat, command: WriteSecret, ctx: Context) -> None:
    character = cast.own_character(state, seat, command.character)
    if character.secret_known_to == "gm" and not seat.is_host:
        raise Refusal(f"{character.name} has a secret already, which the GM can show you.")
    character.secret = tidy(command.secret)
    if character.secret_known_to == "table":
        character.secret_known_to = "owner"
    # The log leaves the words out: it is on screen when others look over a shoulder.
    text = f"{character.name}'s secret is written down."
    ctx.tell((cast.seat_of(character), HOST), text, rule="secrets")


@chapter.rule
def assign_secret(state: State, seat: Seat, command: AssignSecret, ctx: Context) -> None:
    seat.must_be_host("assign a second secret")
    character = cast.own_character(state, seat, command.character)
    character.second_secret = tidy(command.secret)
    character.second_secret_known_to = command.known_to
    told = GM if command.known_to == "gm" else (cast.seat_of(character), HOST)
    what = "a second secret" if character.second_secret else "no second secret"
    ctx.tell(told, f"{character.name} now has {what}.", rule="secrets")


def _kept_from_player(character: Character) -> list[str]:
    secrets = {
        "first": character.secret and character.secret_known_to == "gm",
        "second": character.second_secret and character.second_secret_known_to == "gm",
    }
    return [which for which, kept in secrets.items() if kept]


@chapter.rule
def share_secret(state: State, seat: Seat, command: ShareSecret, ctx: Context) -> None:
    seat.must_be_host("show a player their character's secret")
    character = cast.own_character(state, seat, command.character)
    if not character.seat or command.which not in _kept_from_player(character):
        raise Refusal(f"No such secret is being kept from {character.name}'s player.")
    if command.which == "first":
        character.secret_known_to = "owner"
    else:
        character.second_secret_known_to = "owner"
    ctx.reveal()
    text = f"{ctx.name_of(character.seat)} can now read a secret on {character.name}'s sheet."
    ctx.tell((character.seat, HOST), text, rule="secrets")


@chapter.rule
def reveal_secret(state: State, seat: Seat, command: RevealSecret, ctx: Context) -> None:
    character = cast.own_character(state, seat, command.character)
    first = command.which == "first"
    secret = (secrets.secret_for if first else secrets.second_secret_for)(seat, character)
    known_to = character.secret_known_to if first else character.second_secret_known_to
    if not secret or known_to == "table":
        raise Refusal("There is no such secret left to tell.")
    if first:
        character.secret_known_to = "table"
    else:
        character.second_secret_known_to = "table"
    ctx.reveal()
    text = f"{character.name}'s secret comes out: “{secret}”"
    ctx.tell(EVERYONE, text, rule="secrets", story="beat")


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
    text = f"Introducing {character.name}: {tidy(command.text)}"
    story: Story | None = "beat" if character.seat else None
    ctx.tell(cast.edit_audience(state, character), text, rule="introductions", story=story)


@chapter.offers
def players_offers(state: State, seat: Seat) -> Iterator[Offer]:
    character = cast.character_at(state, seat.id)
    if not character or character.stage not in ("ties", "ready"):
        return
    if len(character.relationships) < MAX_RELATIONSHIPS:
        yield Offer.of(
            WriteRelationship,
            "Add a relationship",
            Text("name", "Name", max_length=80),
            Pick("tie", "Tie", [Choice(tie, tie.title()) for tie in get_args(Tie)]),
            Pick(
                "attitude", "Attitude", [Choice(a, f"{a.title()} you") for a in get_args(Attitude)]
            ),
            Text("can_do", "What they can do that you cannot", optional=True),
            answers=f"{character.id}:{len(character.relationships)}",
        )
    if people := [Choice(each.id, each.name) for each in character.relationships]:
        yield Offer.of(RemoveRelationship, "Strike someone", Pick("relationship", "Who", people))
    if character.secret_known_to != "gm":
        yield Offer.of(WriteSecret, "Write your secret", Text("secret", "Secret"))
    if character.stage == "ready":
        problem = Text("text", "The problem you start with", max_length=4000)
        yield Offer.of(WriteIntroduction, "Write your introduction", problem)
        yield from _revealing(seat, character)


def _revealing(seat: Seat, character: Character) -> Iterator[Offer]:
    if secrets.secret_for(seat, character) and character.secret_known_to != "table":
        yield Offer.of(RevealSecret, "Tell the table", character=character.id, which="first")
    if secrets.second_secret_for(seat, character) and character.second_secret_known_to != "table":
        yield Offer.of(RevealSecret, "Tell the table", character=character.id, which="second")


@chapter.offers
def gms_offers(state: State, seat: Seat) -> Iterator[Offer]:
    for character in state.characters if seat.is_host else ():
        if character.condition == "dead":
            continue
        yield Offer.of(AssignFlaw, "Assign a flaw", Text("flaw", "Flaw"), character=character.id)
        knowers = [Choice("gm", "Only me"), Choice("owner", "Its player too")]
        yield Offer.of(
            AssignSecret,
            "Assign a second secret",
            Text("secret", "Secret"),
            Pick("known_to", "Who knows", knowers, "gm"),
            character=character.id,
        )
        for which in _kept_from_player(character) if character.seat else ():
            yield Offer.of(
                ShareSecret,
                "Show it to its player",
                character=character.id,
                which=which,
                answers=f"{character.id}:{character.seat}",
            )
        yield from _revealing(seat, character)
