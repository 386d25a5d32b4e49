"""Equipment, which the GM hands out and which stores details."""

from collections.abc import Iterable, Iterator, Sequence

from gamenight.core import (
    GM,
    Chapter,
    Choice,
    Command,
    Context,
    Data,
    Flag,
    Id,
    Name,
    Number,
    Offer,
    Pick,
    Seat,
    Text,
    listed,
    refuse,
)
from gamenight.core.records import NAME_LENGTH
from gamenight.games.minimus.model import cast, lookup
from gamenight.games.minimus.model.equipment import armory, outfitting, unknown_items
from gamenight.games.minimus.model.equipment.armory import Gear
from gamenight.games.minimus.model.equipment.outfitting import GearPreview
from gamenight.games.minimus.model.limits import why_no_room
from gamenight.games.minimus.model.typed_lines import gear_lines
from gamenight.games.minimus.model.wording import tidy
from gamenight.games.minimus.state import State
from gamenight.games.minimus.state.item_kinds import ItemKind, ItemKinds
from gamenight.games.minimus.state.people import (
    MAX_ITEM_DETAILS,
    Actor,
    ArmorLevel,
    Detail,
    Item,
    Label,
    Sentence,
    WeaponLevel,
)

chapter = Chapter[State]()


class GiveItem(Command):
    """The GM gives someone equipment or, with `replaces`, corrects an item.

    Levels that are left out come from the tables, if they know the name. With no levels, `name`
    may be several things: `bow and arrows, claws weapon 4`. `kinds` answers the preview's
    questions about items that the tables do not know.
    """

    actor: Id
    name: Name
    weapon: WeaponLevel | None = None
    skill: Label = ""
    two_handed: bool | None = None
    armor: ArmorLevel | None = None
    replaces: Id | None = None
    kinds: ItemKinds = []


class RemoveItem(Command):
    """Take an item off a sheet."""

    item: Id
    actor: Id | None = None


class HoldItem(Command):
    """Take a weapon in hand or put armor on, or put either away."""

    item: Id
    held: bool = True
    actor: Id | None = None


class AddItemDetail(Command):
    """Store a detail in an item. It is worth +1 to one roll in each scene."""

    item: Id
    text: Sentence
    actor: Id | None = None


def _given(command: GiveItem, known_kinds: Sequence[ItemKind]) -> list[Gear]:
    gear = Gear(
        command.name,
        weapon=command.weapon,
        skill=command.skill,
        two_handed=command.two_handed,
        armor=command.armor,
    )
    return [gear] if command.replaces else gear_lines.expand_entry(gear, known_kinds)


@chapter.preview
def preview_item(state: State, seat: Seat, command: GiveItem) -> GearPreview:
    seat.must_be_host("hand out equipment")
    known_kinds = [*state.item_kinds, *command.kinds]
    return outfitting.preview_gear(_given(command, known_kinds), known_kinds)


@chapter.rule
def give_item(state: State, seat: Seat, command: GiveItem, ctx: Context) -> None:
    seat.must_be_host("hand out equipment")
    actor = cast.own(state, seat, command.actor)
    known_kinds = [*state.item_kinds, *command.kinds]
    gear = _given(command, known_kinds)
    old = lookup.get(actor.items, command.replaces, "item") if command.replaces else None
    if old:
        actor.items.remove(old)
    items = outfitting.outfit(ctx, actor, gear, known_kinds)
    unknown_items.remember(state, gear, command.kinds, secret=cast.is_hidden(actor))
    given = listed(map(armory.with_facts, items))
    if old:
        items[0].details = old.details
        text = f"The GM corrects {actor.name}'s {old.name} to {given}."
    else:
        text = f"{actor.name} now has {given}."
    ctx.tell(cast.edit_audience(state, actor), text, rule="equipment")
    if not old and (note := unknown_items.unanswered(gear, known_kinds)):
        ctx.tell(GM, note, rule="equipment")


@chapter.rule
def remove_item(state: State, seat: Seat, command: RemoveItem, ctx: Context) -> None:
    actor = cast.own(state, seat, command.actor)
    item = lookup.get(actor.items, command.item, "item")
    actor.items.remove(item)
    ctx.tell(
        cast.edit_audience(state, actor),
        f"{actor.name} no longer has {item.name}.",
        rule="equipment",
    )


def why_not_hold(item: Item) -> str:
    if item.weapon is None and item.armor is None:
        return f"{item.name} is neither a weapon nor armor."
    return ""


@chapter.rule
def hold_item(state: State, seat: Seat, command: HoldItem, ctx: Context) -> None:
    actor = cast.own(state, seat, command.actor)
    item = lookup.get(actor.items, command.item, "item")
    refuse(why_not_hold(item))
    if command.held and item.weapon is not None:
        armory.wield(actor, item)
    item.held = command.held
    if item.weapon is None:
        does = "puts on" if item.held else "takes off"
    else:
        does = "takes up" if item.held else "puts away"
    ctx.tell(cast.edit_audience(state, actor), f"{actor.name} {does} {item.name}.", rule="combat")


def why_not_add_detail(item: Item) -> str:
    return why_no_room(item.details, MAX_ITEM_DETAILS, "details on one item")


@chapter.rule
def add_item_detail(state: State, seat: Seat, command: AddItemDetail, ctx: Context) -> None:
    actor = cast.own(state, seat, command.actor)
    item = lookup.get(actor.items, command.item, "item")
    refuse(why_not_add_detail(item))
    detail = Detail(ctx.new_id(), tidy(command.text))
    item.details.append(detail)
    text = f"{actor.name}'s {item.name} has a new detail: “{detail.text}”"
    ctx.tell(cast.edit_audience(state, actor), text, rule="equipment")


def _with_room(actor: Actor) -> list[Item]:
    """The items that can take another detail."""
    return [item for item in actor.items if not why_not_add_detail(item)]


def _which(items: Iterable[Item]) -> Pick:
    return Pick("item", "Item", [Choice(item.id, item.name) for item in items])


@chapter.offers
def gms_offers(state: State, seat: Seat) -> Iterator[Offer]:
    if not seat.is_host or not (actors := cast.everyone(state)):
        return
    name = Text("name", "Item", max_length=NAME_LENGTH, suggestions=armory.COMMON)
    weapon = Number("weapon", "Weapon level", low=0, high=5, optional=True)
    armor = Number("armor", "Armor level", low=0, high=4, optional=True)
    to = Pick("actor", "To", cast.choices(actors))
    yield Offer.of(GiveItem, "Give equipment", to, name, weapon, armor)
    if equipped := cast.choices(actor for actor in actors if actor.items):
        yield Offer.of(
            GiveItem,
            "Correct an item",
            Pick("actor", "Whose", equipped),
            Data("replaces", "The item's id"),
            Text("name", "Item", max_length=NAME_LENGTH),
            weapon,
            Text("skill", "Skill", optional=True, max_length=NAME_LENGTH),
            armor,
            Flag("two_handed", "Two-handed melee weapon or rifle"),
        )
    if with_room := cast.choices(actor for actor in actors if _with_room(actor)):
        whose = Pick("actor", "Whose", with_room)
        item = Data("item", "The item's id")
        yield Offer.of(AddItemDetail, "Add a detail", whose, item, Text("text", "Detail"))


@chapter.offers
def players_offers(state: State, seat: Seat) -> Iterator[Offer]:
    character = cast.character_at(state, seat.id)
    if not character or not character.items:
        return
    yield Offer.of(RemoveItem, "Drop an item", _which(character.items))
    if arms := [item for item in character.items if not why_not_hold(item)]:
        held = Flag("held", "In hand or worn", value=True)
        yield Offer.of(HoldItem, "Take up or put away", _which(arms), held)
    if plain := _with_room(character):
        yield Offer.of(AddItemDetail, "Add a detail", _which(plain), Text("text", "Detail"))
