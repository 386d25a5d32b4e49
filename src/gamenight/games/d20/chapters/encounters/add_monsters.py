"""The GM invents monsters on the spot, or takes them from the bestiary or the saved ones."""

from collections.abc import Iterator
from itertools import groupby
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
    Name,
    Number,
    Offer,
    Pick,
    Refusal,
    Seat,
    Shown,
    Text,
    listed,
    refuse,
)
from gamenight.core.records import NAME_LENGTH
from gamenight.games.d20.model.campaign import written_level
from gamenight.games.d20.model.choices import encounter_choices, foe_choices, word_choices
from gamenight.games.d20.model.fight.events import next_events_round
from gamenight.games.d20.model.monsters.bestiary import (
    Blueprint,
    Kind,
    bestiary,
    fresh_copy,
    invent,
    monster_from,
)
from gamenight.games.d20.model.monsters.lines.reading import EXAMPLE, read_monsters
from gamenight.games.d20.model.monsters.lines.shown import GroupView, show_groups
from gamenight.games.d20.model.monsters.monster_numbers import refit
from gamenight.games.d20.model.monsters.pictures import picture_for
from gamenight.games.d20.model.monsters.scene_monsters import (
    bring_into_sight,
    find_encounter,
    locate_monster,
    names_with_counts,
    namesakes,
)
from gamenight.games.d20.model.story.scenes import scenes_at_hand
from gamenight.games.d20.state import Encounter, Monster, State
from gamenight.games.d20.state.limits import (
    MAX_MONSTER_LEVEL,
    MAX_MONSTERS,
    MAX_ROUND,
    MAX_SAVED,
    MAX_SIZE,
    TYPED_LENGTH,
    MonsterLevel,
    RoundNumber,
    Size,
    Title,
    TypedLine,
)
from gamenight.games.d20.state.terms import AFFLICTIONS, Affliction

chapter = Chapter[State]()


class AddMonsterLine(Command):
    """Add the monsters of a typed `line`, such as "3 giant eels level 2, poison".

    They go into the present scene, or a prepared `encounter`. The line may name the bestiary's
    kinds, the table's saved monsters, and those `carried` from other tables.
    """

    line: TypedLine
    encounter: Id = ""
    carried: Annotated[list[Blueprint], Meta(max_length=MAX_SAVED)] = []


class LinePreview(Shown):
    groups: list[GroupView]


class _Placing(Command, kw_only=True):
    """Into the present scene, or a prepared `encounter`. `arrives` queues them for that round."""

    count: Annotated[int, Meta(ge=1, le=MAX_MONSTERS)] = 1
    level: MonsterLevel | None = None
    encounter: Id = ""
    hidden: bool = False
    out_of_reach: bool = False
    arrives: RoundNumber = 0


class AddMonsters(_Placing, kw_only=True):
    """Invent monsters, of the party's level unless one is given. A `size` over 1 is an ego."""

    name: Name
    size: Size = 1
    special: Title = ""
    inflicts: Affliction = "none"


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


def _check_room(encounter: Encounter, count: int) -> None:
    if count > _room_in(encounter):
        raise Refusal(f"An encounter holds at most {MAX_MONSTERS} monsters.")


def _place(state: State, model: Monster, command: _Placing, ctx: Context) -> None:
    encounter = find_encounter(state, command.encounter)
    _check_room(encounter, command.count)
    monsters = [fresh_copy(model, "") for _ in range(command.count)]
    for monster in monsters:
        monster.hidden = command.hidden
        monster.out_of_reach = command.out_of_reach
        monster.arrives = command.arrives
        monster.when = [*model.when]
    _bring(state, encounter, monsters, ctx)


def _bring(state: State, encounter: Encounter, monsters: list[Monster], ctx: Context) -> None:
    for monster in monsters:
        monster.id = ctx.new_id()
        monster.picture = picture_for(monster, encounter.monsters)
    seen = [monster for monster in monsters if encounter is state.stage and monster.in_sight]
    if seen:
        bring_into_sight(state, seen)
        text = f"{'Joining the fight' if state.fight else 'In sight'}: {names_with_counts(seen)}."
        ctx.tell(EVERYONE, text, rule="monsters", story="beat" if state.fight else None)
        ctx.reveal()
    unseen = [monster for monster in monsters if monster not in seen]
    for placing, group in groupby(unseen, lambda each: _describe_placing(encounter, each)):
        ctx.tell(GM, f"Prepared{placing}: {names_with_counts(group)}.")
    encounter.monsters += monsters


def _describe_placing(encounter: Encounter, monster: Monster) -> str:
    words = f" for “{encounter.name}”" if encounter.name else ""
    if monster.hidden:
        words += ", hidden"
    if monster.arrives:
        words += f", to arrive after round {monster.arrives}"
    return words


def _read(state: State, seat: Seat, command: AddMonsterLine) -> tuple[Encounter, list[Monster]]:
    seat.must_be_host("add monsters")
    encounter = find_encounter(state, command.encounter)
    known = [*map(monster_from, command.carried), *state.saved]
    this_round = next_events_round(state) if encounter is state.stage else 1
    level = written_level(state, encounter)
    monsters = read_monsters(command.line, state.house, level, known, this_round)
    _check_room(encounter, len(monsters))
    return encounter, monsters


@chapter.rule
def add_monster_line(state: State, seat: Seat, command: AddMonsterLine, ctx: Context) -> None:
    _bring(state, *_read(state, seat, command), ctx)


@chapter.preview
def preview_line(state: State, seat: Seat, command: AddMonsterLine) -> LinePreview:
    _, monsters = _read(state, seat, command)
    return LinePreview(show_groups(monsters))


@chapter.rule
def add_monsters(state: State, seat: Seat, command: AddMonsters, ctx: Context) -> None:
    seat.must_be_host("add monsters")
    level = state.level if command.level is None else command.level
    name = command.name.strip()
    special = command.special.strip()
    kind = Kind(name, level, size=command.size, special=special, inflicts=command.inflicts)
    _place(state, invent(state.house, kind), command, ctx)


@chapter.rule
def add_known_monsters(state: State, seat: Seat, command: AddKnownMonsters, ctx: Context) -> None:
    seat.must_be_host("add monsters")
    if isinstance(command.kind, Blueprint):
        model = monster_from(command.kind)
    elif kind := bestiary().get(command.kind):
        model = invent(state.house, kind)
    else:
        original, place = locate_monster(state, command.kind)
        model = fresh_copy(original, "")
        if place is find_encounter(state, command.encounter).monsters:
            model.when = original.when  # One more of those that come only on some condition.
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
    with_room = [
        encounter for encounter in (state.stage, *scenes_at_hand(state)) if _room_in(encounter)
    ]
    if not with_room:
        return
    places = encounter_choices(with_room)
    where = Pick("encounter", "Where", places, value=places[0].value)
    line = Text("line", f"Monsters, as in: {EXAMPLE}", max_length=TYPED_LENGTH)
    yield Offer.of(AddMonsterLine, "Add monsters in a line", line, where)
    placing = (
        Number("level", "Level", 0, MAX_MONSTER_LEVEL, optional=True),
        Number("count", "How many", 1, min(map(_room_in, with_room)), value=1),
        where,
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
