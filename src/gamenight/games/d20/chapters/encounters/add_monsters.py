"""The GM invents monsters on the spot, or takes them from the bestiary or the saved ones."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta

from gamenight.core import (
    EVERYONE,
    GM,
    Chapter,
    Choice,
    Command,
    Context,
    Flag,
    Id,
    Malformed,
    Name,
    Number,
    Offer,
    Pick,
    Refusal,
    Seat,
    Text,
    listed,
    refuse,
)
from gamenight.core.records import NAME_LENGTH
from gamenight.games.d20.model.choices import encounter_choices, foe_choices, word_choices
from gamenight.games.d20.model.monsters.bestiary import (
    Blueprint,
    Kind,
    bestiary,
    fresh_copy,
    invent,
    monster_from,
)
from gamenight.games.d20.model.monsters.monster_numbers import refit
from gamenight.games.d20.model.monsters.pictures import picture_for
from gamenight.games.d20.model.monsters.scene_monsters import (
    bring_into_sight,
    every_encounter,
    find_encounter,
    locate_monster,
    names_with_counts,
    namesakes,
)
from gamenight.games.d20.model.monsters.typed_names import NameReading, read_name
from gamenight.games.d20.state import Encounter, Monster, State
from gamenight.games.d20.state.limits import (
    MAX_MONSTER_LEVEL,
    MAX_MONSTERS,
    MAX_ROUND,
    MAX_SAVED,
    MAX_SIZE,
    MonsterLevel,
    RoundNumber,
    Size,
    Title,
)
from gamenight.games.d20.state.terms import AFFLICTIONS, Affliction

chapter = Chapter[State]()


class _Placing(Command, kw_only=True):
    """Into the present scene, or a prepared `encounter`. `arrives` queues them for that round."""

    count: Annotated[int, Meta(ge=1, le=MAX_MONSTERS)] = 1
    level: MonsterLevel | None = None
    encounter: Id = ""
    hidden: bool = False
    out_of_reach: bool = False
    arrives: RoundNumber = 0


class AddMonsters(_Placing, kw_only=True):
    """Invent monsters, of the party's level unless one is given. A `size` over 1 is an ego.

    With `check_name`, a name that seems to hold a count, such as "3 goblins", is refused.
    The preview says how such a name could be read.
    """

    name: Name
    size: Size = 1
    special: Title = ""
    inflicts: Affliction = "none"
    check_name: bool = False


class AddKnownMonsters(_Placing, kw_only=True):
    """Add monsters of a `kind`: a key of the bestiary, any monster's id, or a blueprint.

    They keep its level, size and special attack, but for those that are given.
    """

    kind: Id | Blueprint
    size: Size | None = None
    special: Title | None = None
    inflicts: Affliction | None = None


class RemoveMonster(Command):
    """Remove a monster from the scene, an encounter or the saved monsters.

    With `alike`, so go the others of its name that are in the same place and arrive with it.
    """

    monster: Id
    alike: bool = False


class SaveMonster(Command):
    """Keep a fresh copy of a monster for later. It replaces a saved one of the same name."""

    monster: Id


def _room_in(encounter: Encounter) -> int:
    return MAX_MONSTERS - len(encounter.monsters)


def _place(state: State, model: Monster, command: _Placing, ctx: Context) -> None:
    encounter = find_encounter(state, command.encounter)
    if command.count > _room_in(encounter):
        raise Refusal(f"An encounter holds at most {MAX_MONSTERS} monsters.")
    monsters = [fresh_copy(model, ctx.new_id()) for _ in range(command.count)]
    for monster in monsters:
        monster.hidden = command.hidden
        monster.out_of_reach = command.out_of_reach
        monster.arrives = command.arrives
        monster.picture = picture_for(monster, encounter.monsters)
    if encounter is state.stage and monsters[0].in_sight:
        bring_into_sight(state, monsters)
        text = (
            f"{'Joining the fight' if state.fight else 'In sight'}: {names_with_counts(monsters)}."
        )
        ctx.tell(EVERYONE, text, rule="monsters", story="beat" if state.fight else None)
        ctx.reveal()
    else:
        ctx.tell(
            GM, f"Prepared{_describe_placing(encounter, command)}: {names_with_counts(monsters)}."
        )
    encounter.monsters += monsters


def _describe_placing(encounter: Encounter, command: _Placing) -> str:
    words = f" for “{encounter.name}”" if encounter.name else ""
    if command.hidden:
        words += ", hidden"
    if command.arrives:
        words += f", to arrive after round {command.arrives}"
    return words


@chapter.rule
def add_monsters(state: State, seat: Seat, command: AddMonsters, ctx: Context) -> None:
    seat.must_be_host("add monsters")
    if command.check_name and read_name(command.name).unclear:
        raise Malformed(f"Is “{command.name.strip()}” a name, or does it say how many there are?")
    level = state.level if command.level is None else command.level
    name = command.name.strip()
    special = command.special.strip()
    kind = Kind(name, level, size=command.size, special=special, inflicts=command.inflicts)
    _place(state, invent(state.house, kind), command, ctx)


@chapter.preview
def preview_name(state: State, seat: Seat, command: AddMonsters) -> NameReading:
    seat.must_be_host("add monsters")
    return read_name(command.name)


@chapter.rule
def add_known_monsters(state: State, seat: Seat, command: AddKnownMonsters, ctx: Context) -> None:
    seat.must_be_host("add monsters")
    if isinstance(command.kind, Blueprint):
        model = monster_from(command.kind)
    elif kind := bestiary().get(command.kind):
        model = invent(state.house, kind)
    else:
        original, _ = locate_monster(state, command.kind)
        model = fresh_copy(original, "")
    level = model.level if command.level is None else command.level
    refit(state.house, model, level, command.size or model.size)
    model.special = (command.special or "").strip() or model.special
    model.inflicts = command.inflicts or model.inflicts
    _place(state, model, command, ctx)


@chapter.rule
def remove_monster(state: State, seat: Seat, command: RemoveMonster, ctx: Context) -> None:
    seat.must_be_host("remove a monster")
    monster, place = locate_monster(state, command.monster)
    seen = []
    unseen = []
    for each in namesakes(monster, place) if command.alike else [monster]:
        place.remove(each)
        if place is state.stage.monsters and each.in_sight:
            seen.append(each.label)
        else:
            unseen.append(each.label)
    if seen:
        verb = "leave" if len(seen) > 1 else "leaves"
        ctx.tell(EVERYONE, f"{listed(seen)} {verb} the scene.")
    if unseen:
        ctx.tell(GM, f"Removed: {listed(unseen)}.")


def why_no_saving(saved: list[Monster]) -> str:
    if len(saved) >= MAX_SAVED:
        return f"A table keeps at most {MAX_SAVED} saved monsters: remove one first."
    return ""


@chapter.rule
def save_monster(state: State, seat: Seat, command: SaveMonster, ctx: Context) -> None:
    seat.must_be_host("save a monster")
    monster, _ = locate_monster(state, command.monster)
    others = [saved for saved in state.saved if saved.name != monster.name]
    refuse(why_no_saving(others))
    state.saved = [*others, fresh_copy(monster, ctx.new_id())]
    ctx.tell(GM, f"Saved for later: {monster.name}.", rule="monsters")


@chapter.offers
def offers(state: State, seat: Seat) -> Iterator[Offer]:
    if not seat.is_host:
        return
    # Prepared monsters take the same commands by id, but would swell every offer.
    if at_hand := foe_choices(state.stage.monsters + state.saved):
        which = Pick("monster", "Monster", at_hand)
        yield Offer.of(RemoveMonster, "Remove a monster", which)
        if not why_no_saving(state.saved):
            yield Offer.of(SaveMonster, "Save a monster for later", which)
    with_room = [encounter for encounter in every_encounter(state) if _room_in(encounter)]
    if not with_room:
        return
    places = encounter_choices(with_room)
    placing = (
        Number("level", "Level", 0, MAX_MONSTER_LEVEL, optional=True),
        Number("count", "How many", 1, min(map(_room_in, with_room)), value=1),
        Pick("encounter", "Where", places, value=places[0].value),
        Flag("hidden", "Hidden"),
        Flag("out_of_reach", "Out of reach"),
        Number("arrives", "Arrives after round", 0, MAX_ROUND, optional=True),
    )
    yield Offer.of(
        AddMonsters,
        "Invent monsters",
        Text("name", "Name", max_length=NAME_LENGTH),
        *placing,
        Number("size", "Counts as", 1, MAX_SIZE, value=1, optional=True),
        Text("special", "Special attack", optional=True, max_length=NAME_LENGTH),
        Pick("inflicts", "Its condition", word_choices(AFFLICTIONS), optional=True),
    )
    kinds = [Choice(saved.id, saved.name) for saved in state.saved]
    kinds += [Choice(key, kind.name) for key, kind in bestiary().items()]
    yield Offer.of(AddKnownMonsters, "Add from the bestiary", Pick("kind", "Kind", kinds), *placing)
