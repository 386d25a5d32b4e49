"""A character's own secret, and the second that the GM gives them."""

from collections.abc import Iterator
from typing import Literal

from gamenight.core import (
    EVERYONE,
    GM,
    HOST,
    Chapter,
    Choice,
    Command,
    Context,
    Id,
    Line,
    Offer,
    Pick,
    Seat,
    Text,
    refuse,
)
from gamenight.games.minimus.model import cast
from gamenight.games.minimus.model.characters import secrets
from gamenight.games.minimus.model.wording import tidy
from gamenight.games.minimus.state import State
from gamenight.games.minimus.state.people import Character, Sentence

chapter = Chapter[State]()

Which = Literal["first", "second"]


class WriteSecret(Command):
    """Write a character's secret, which only its player and the GM read."""

    secret: Sentence
    character: Id | None = None


class AssignSecret(Command):
    """The GM writes a second secret, which may be kept from the character's own player."""

    character: Id
    secret: Line
    known_to: Literal["gm", "owner"] = "gm"


class ShareSecret(Command):
    """The GM lets a character's player read a secret that only the GM knew."""

    character: Id
    which: Which = "first"


class RevealSecret(Command):
    """Tell the whole table one of a character's secrets."""

    which: Which = "first"
    character: Id | None = None


def _known_to(character: Character, which: Which) -> str:
    return character.secret_known_to if which == "first" else character.second_secret_known_to


def _make_known(character: Character, which: Which, to: Literal["owner", "table"]) -> None:
    if which == "first":
        character.secret_known_to = to
    else:
        character.second_secret_known_to = to


def _read(seat: Seat, character: Character, which: Which) -> str:
    """The secret's words, or nothing if this seat may not know them."""
    if which == "first":
        return secrets.secret_for(seat, character)
    return secrets.second_secret_for(seat, character)


def why_not_write(seat: Seat, character: Character) -> str:
    if character.secret_known_to == "gm" and not seat.is_host:
        return f"{character.name} has a secret already, which the GM can show you."
    return ""


@chapter.rule
def write_secret(state: State, seat: Seat, command: WriteSecret, ctx: Context) -> None:
    character = cast.own_character(state, seat, command.character)
    refuse(why_not_write(seat, character))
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


def why_not_share(seat: Seat, character: Character, which: Which) -> str:
    if character.seat and _known_to(character, which) == "gm" and _read(seat, character, which):
        return ""
    return f"No such secret is being kept from {character.name}'s player."


@chapter.rule
def share_secret(state: State, seat: Seat, command: ShareSecret, ctx: Context) -> None:
    seat.must_be_host("show a player their character's secret")
    character = cast.own_character(state, seat, command.character)
    refuse(why_not_share(seat, character, command.which))
    _make_known(character, command.which, to="owner")
    ctx.reveal()
    text = f"{ctx.name_of(character.seat)} can now read a secret on {character.name}'s sheet."
    ctx.tell((cast.seat_of(character), HOST), text, rule="secrets")


def why_not_reveal(seat: Seat, character: Character, which: Which) -> str:
    if not _read(seat, character, which) or _known_to(character, which) == "table":
        return "There is no such secret left to tell."
    return ""


@chapter.rule
def reveal_secret(state: State, seat: Seat, command: RevealSecret, ctx: Context) -> None:
    character = cast.own_character(state, seat, command.character)
    refuse(why_not_reveal(seat, character, command.which))
    _make_known(character, command.which, to="table")
    ctx.reveal()
    text = f"{character.name}'s secret comes out: “{_read(seat, character, command.which)}”"
    ctx.tell(EVERYONE, text, rule="secrets", story="beat")


def _revealing(seat: Seat, character: Character) -> Iterator[Offer]:
    for which in ("first", "second"):
        if not why_not_reveal(seat, character, which):
            yield Offer.of(RevealSecret, "Tell the table", character=character.id, which=which)


@chapter.offers
def players_offers(state: State, seat: Seat) -> Iterator[Offer]:
    if not (character := cast.character_at(state, seat.id)):
        return
    if not why_not_write(seat, character):
        yield Offer.of(WriteSecret, "Write your secret", Text("secret", "Secret"))
    if character.stage == "ready":
        yield from _revealing(seat, character)


@chapter.offers
def gms_offers(state: State, seat: Seat) -> Iterator[Offer]:
    if not seat.is_host or not state.characters:
        return
    whose = cast.whose(state.characters)
    yield Offer.of(WriteSecret, "Write a secret", whose, Text("secret", "Secret"))
    knowers = [Choice("gm", "Only me"), Choice("owner", "Its player too")]
    blanks = (Text("secret", "Secret"), Pick("known_to", "Who knows", knowers, "gm"))
    for character in state.characters:
        if character.condition == "dead":
            continue
        yield Offer.of(AssignSecret, "Assign a second secret", *blanks, character=character.id)
        for which in ("first", "second"):
            if not why_not_share(seat, character, which):
                yield Offer.of(
                    ShareSecret,
                    "Show it to its player",
                    character=character.id,
                    which=which,
                    answers=f"{character.id}:{character.seat}",
                )
        yield from _revealing(seat, character)
