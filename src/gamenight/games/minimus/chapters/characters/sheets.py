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
)
from gamenight.games.minimus.model import cast, lookup
from gamenight.games.minimus.model.characters import secrets, sheets
from gamenight.games.minimus.model.characters.sheets import Sheet
from gamenight.games.minimus.model.equipment import outfitting, unknown_items
from gamenight.games.minimus.model.equipment.armory import Gear
from gamenight.games.minimus.model.typed_lines import gear_lines
from gamenight.games.minimus.state import MAX_CHARACTERS, State
from gamenight.games.minimus.state.item_kinds import ItemKind, ItemKinds
from gamenight.games.minimus.state.people import Character

chapter = Chapter[State]()


class TypeSheet(Command):
    """A player's becomes theirs, and the GM's is left to be claimed.

    It must be a legal starting character, unless it is marked `experienced`. `equipment` is a
    typed line, whose items join the sheet's.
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
    """Whoever claims it next reads its secret."""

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


@chapter.rule
def type_sheet(state: State, seat: Seat, command: TypeSheet, ctx: Context) -> None:
    sheet = command.sheet
    sheets.must_be_free(state, seat.id)
    if sheet.second_secret:
        seat.must_be_host("write the second secret")
    if not command.experienced:
        sheets.must_be_starting_ranks(list(sheet.skills.values()))
        if len(sheet.abilities) not in (1, 2) or (len(sheet.abilities) == 1 and sheet.flaw.strip()):
            raise Refusal("A new character has one ability and no flaw, or two and a flaw.")
    gear, known_kinds = _gear_of(state, seat, command)
    character = sheets.add_character(state, ctx, replace(sheet, equipment=gear), known_kinds)
    unknown_items.remember(state, gear, command.kinds, secret=False)
    character.awaits_flaw = not (command.experienced or character.flaw) and len(sheet.abilities) > 1
    kind = "an experienced" if command.experienced else "a new"
    text = f"{seat.name} types in {kind} character, {character.name}."
    ctx.tell(GM if seat.is_host else EVERYONE, text, rule="creation")
    if not seat.is_host:
        sheets.hand_to(state, ctx, character, seat.id)


def is_free(character: Character) -> bool:
    return character.seat is None and character.condition != "dead"


@chapter.rule
def claim_character(state: State, seat: Seat, command: ClaimCharacter, ctx: Context) -> None:
    character = lookup.get(state.characters, command.character, "character")
    taker = command.seat or seat.id
    if taker != seat.id:
        seat.must_be_host("hand a character to someone else")
    if not (player := cast.player_at(state, taker)):
        raise Refusal("Only a player's seat can take a character.")
    if not is_free(character):
        raise Refusal(f"{character.name} is not free to claim.")
    sheets.must_be_free(state, taker)
    if seat.is_host and character.secret_known_to == "gm":
        character.secret_known_to = "owner"
    elif not seat.is_host and player.gave_up not in (None, character.id):
        # Or claiming and giving up each character in turn would read every secret.
        secrets.withhold_secrets(character)
    ctx.reveal()
    sheets.hand_to(state, ctx, character, taker)


@chapter.rule
def release_character(state: State, seat: Seat, command: ReleaseCharacter, ctx: Context) -> None:
    character = cast.own_character(state, seat, command.character)
    if character.seat is None or character.condition == "dead":
        raise Refusal(f"Nobody is playing {character.name}.")
    if player := cast.player_at(state, character.seat):
        player.gave_up = player.gave_up or character.id
    character.seat = None
    ctx.tell(EVERYONE, f"{character.name} is free for anyone to claim.", rule="creation")


@chapter.offers
def offers(state: State, seat: Seat) -> Iterator[Offer]:
    if (seat.is_host or sheets.may_take_one(state, seat)) and len(
        state.characters
    ) < MAX_CHARACTERS:
        yield Offer.of(TypeSheet, "Type in a sheet", Data("sheet", "The sheet"))
    idle = [Choice(p.seat, p.name) for p in state.players if not cast.character_at(state, p.seat)]
    taken = [each for each in state.characters if each.seat and each.condition != "dead"]
    for character in state.characters:
        if is_free(character) and sheets.may_take_one(state, seat):
            yield Offer.of(ClaimCharacter, f"Play {character.name}", character=character.id)
        elif is_free(character) and seat.is_host and idle:
            player = Pick("seat", "Player, who will then read its secret", idle)
            yield Offer.of(ClaimCharacter, "Hand to a player", player, character=character.id)
        elif character in taken and (seat.is_host or character.seat == seat.id):
            now = f"{character.id}:{character.seat}"
            label = "Give up this character"
            yield Offer.of(ReleaseCharacter, label, character=character.id, answers=now)
