"""Finished sheets: typing one in, claiming one, and handing one on."""

from collections.abc import Iterator

from msgspec.structs import replace

from gamenight.core import (
    EVERYONE,
    GM,
    Chapter,
    Choice,
    Command,
    Context,
    Data,
    Id,
    Line,
    Offer,
    Pick,
    Refusal,
    Seat,
    refuse,
)
from gamenight.games.minimus.model import cast, lookup
from gamenight.games.minimus.model.characters import secrets, sheets
from gamenight.games.minimus.model.characters.sheets import Sheet
from gamenight.games.minimus.model.equipment import outfitting, unknown_items
from gamenight.games.minimus.model.equipment.armory import Gear
from gamenight.games.minimus.model.typed_lines import gear_lines
from gamenight.games.minimus.state import State
from gamenight.games.minimus.state.item_kinds import ItemKind, ItemKinds
from gamenight.games.minimus.state.people import Character

chapter = Chapter[State]()


class TypeSheet(Command):
    """Type in a whole sheet. A player's becomes theirs, and the GM's is left to be claimed.

    It must be a legal starting character, unless it is marked `experienced`. One with no skills is
    unfinished, and goes through the steps that it lacks. `equipment` is a typed line, whose items
    join the sheet's.
    """

    sheet: Sheet
    experienced: bool = False
    equipment: Line = ""
    kinds: ItemKinds = []


class ClaimCharacter(Command):
    """Take a free character. The GM may hand one to any `seat`, and its secret with it."""

    character: Id
    seat: Id | None = None


class ReleaseCharacter(Command):
    """Give up a character, for anyone to claim. Whoever claims it next reads its secret."""

    character: Id | None = None


def _gear_of(state: State, seat: Seat, command: TypeSheet) -> tuple[list[Gear], list[ItemKind]]:
    """The sheet's equipment, and what this seat may know of items."""
    known_kinds = [*unknown_items.remembered(state, seat), *command.kinds]
    gear = [
        item
        for each in command.sheet.equipment
        for item in gear_lines.expand_entry(each, known_kinds)
    ]
    gear += gear_lines.read_gear(command.equipment, known_kinds)
    return gear, known_kinds


@chapter.preview
def preview_sheet(state: State, seat: Seat, command: TypeSheet) -> outfitting.GearPreview:
    return outfitting.preview_gear(*_gear_of(state, seat, command))


def why_not_type(state: State, seat: Seat) -> str:
    return sheets.why_not_take_one(state, seat.id) or sheets.why_no_room_for_one(state)


def _must_be_new(sheet: Sheet) -> None:
    if sheet.skills:
        sheets.must_be_starting_ranks(list(sheet.skills.values()))
    elif not sheet.abilities:
        return
    if len(sheet.abilities) not in (1, 2) or (len(sheet.abilities) == 1 and sheet.flaw.strip()):
        raise Refusal("A new character has one ability and no flaw, or two and a flaw.")


@chapter.rule
def type_sheet(state: State, seat: Seat, command: TypeSheet, ctx: Context) -> None:
    sheet = command.sheet
    refuse(why_not_type(state, seat))
    if sheet.second_secret:
        seat.must_be_host("write the second secret")
    if not command.experienced:
        _must_be_new(sheet)
    gear, known_kinds = _gear_of(state, seat, command)
    character = sheets.add_character(state, ctx, replace(sheet, equipment=gear), known_kinds)
    unknown_items.remember(state, gear, command.kinds, secret=False)
    if command.experienced:
        kind = "an experienced"
    elif sheet.skills:
        kind = "a new"
        character.awaits_flaw = not character.flaw and len(sheet.abilities) > 1
    else:
        kind = "an unfinished"
        character.stage = sheets.first_step(character)
    text = f"{seat.name} types in {kind} character, {character.name}."
    ctx.tell(GM if seat.is_host else EVERYONE, text, rule="creation")
    if not seat.is_host:
        sheets.hand_to(state, ctx, character, seat.id)


def why_not_claim(state: State, character: Character, taker: str) -> str:
    if not cast.player_at(state, taker):
        return "Only a player's seat can take a character."
    if character.seat is not None or character.condition == "dead":
        return f"{character.name} is not free to claim."
    return sheets.why_not_take_one(state, taker)


@chapter.rule
def claim_character(state: State, seat: Seat, command: ClaimCharacter, ctx: Context) -> None:
    character = lookup.get(state.characters, command.character, "character")
    taker = command.seat or seat.id
    if taker != seat.id:
        seat.must_be_host("hand a character to someone else")
    refuse(why_not_claim(state, character, taker))
    claimant = cast.player_at(state, seat.id)
    if seat.is_host and character.secret_known_to == "gm":
        character.secret_known_to = "owner"
    elif claimant and claimant.gave_up not in (None, character.id):
        # Or claiming and giving up each character in turn would read every secret.
        secrets.withhold_secrets(character)
    ctx.reveal()
    sheets.hand_to(state, ctx, character, taker)


def why_not_release(character: Character) -> str:
    if character.seat is None or character.condition == "dead":
        return f"Nobody is playing {character.name}."
    return ""


@chapter.rule
def release_character(state: State, seat: Seat, command: ReleaseCharacter, ctx: Context) -> None:
    character = cast.own_character(state, seat, command.character)
    refuse(why_not_release(character))
    if player := cast.player_at(state, cast.seat_of(character)):
        player.gave_up = player.gave_up or character.id
    character.seat = None
    ctx.tell(EVERYONE, f"{character.name} is free for anyone to claim.", rule="creation")


def _claiming(state: State, seat: Seat, character: Character) -> Iterator[Offer]:
    if not seat.is_host:
        if not why_not_claim(state, character, seat.id):
            yield Offer.of(ClaimCharacter, f"Play {character.name}", character=character.id)
        return
    takers = [
        Choice(player.seat, player.name)
        for player in state.players
        if not why_not_claim(state, character, player.seat)
    ]
    if takers:
        who = Pick("seat", "Player, who will then read its secret", takers)
        yield Offer.of(ClaimCharacter, "Hand to a player", who, character=character.id)


@chapter.offers
def offers(state: State, seat: Seat) -> Iterator[Offer]:
    if not why_not_type(state, seat):
        yield Offer.of(TypeSheet, "Type in a sheet", Data("sheet", "The sheet"))
    for character in state.characters:
        if why_not_release(character):
            yield from _claiming(state, seat, character)
        elif seat.is_host or character.seat == seat.id:
            now = f"{character.id}:{character.seat}"
            label = "Give up this character"
            yield Offer.of(ReleaseCharacter, label, character=character.id, answers=now)
