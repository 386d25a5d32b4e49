"""What figures keep through a rematch or a change to their army's list.

That is whatever the players settled: names, corrected kits, agreed values, places and seats.
"""

from collections import Counter
from copy import copy
from math import atan2
from typing import NamedTuple

from msgspec.structs import replace

from gamenight.core import Context
from gamenight.games.minifigz.model.armies.army import kit_of
from gamenight.games.minifigz.model.figures.placing import bases, make_room, room_near
from gamenight.games.minifigz.model.figures.roster import (
    can_ride,
    own_radius,
    put,
    refit,
    reprice,
    riders_of,
)
from gamenight.games.minifigz.model.kits.amending import amended
from gamenight.games.minifigz.model.kits.notation import format_kit
from gamenight.games.minifigz.model.kits.profile import profile
from gamenight.games.minifigz.model.setup.muster import disband, enlist, issue, line_up
from gamenight.games.minifigz.model.setup.sizing import grow_to_fit
from gamenight.games.minifigz.state.army import Army
from gamenight.games.minifigz.state.battle import Battle, Figure, Post
from gamenight.games.minifigz.state.kit import Kit


class ListPlace(NamedTuple):
    """What a figure is known by from one version of its army's list to the next."""

    squad: str
    is_mount: bool
    number: int


def _blocks_lost(figure: Figure) -> int | None:
    return profile(figure.kit).kit.blocks - figure.blocks if figure.blocks else None


def take_posts(figures: list[Figure], *, deployed: bool = True) -> None:
    """Notes how each figure begins the battle, for a rematch."""
    for figure in figures:
        figure.post = Post(
            kit=figure.kit,
            spot=(figure.x, figure.y) if deployed else None,
            riding=figure.riding,
            blocks_lost=_blocks_lost(figure),
        )


def correct_kit(battle: Battle, figure: Figure, kit: Kit) -> None:
    """Changes a kit for good: unlike play, a correction alters its price and outlasts a battle."""
    before = profile(figure.kit).kit
    if figure.post:
        began = profile(figure.post.kit).kit
        corrected = amended(began, before=before, after=kit)
        figure.post = replace(figure.post, kit=format_kit(corrected))
        reprice(figure, before=began, after=corrected)
    else:
        reprice(figure, before=before, after=kit)
    refit(figure, kit, battle.rules)


def _inherit(battle: Battle, figure: Figure, veteran: Figure, kit: Kit, lost: int | None) -> None:
    """Gives a figure what was settled of a veteran. It is left on foot, for `_seat` to mount."""
    if kit.body == profile(veteran.kit).kit.body:
        figure.big = veteran.big
        if kit.seats == profile(veteran.kit).kit.seats:
            figure.seats = veteran.seats
        figure.radius = own_radius(veteran)
    figure.price = veteran.price
    figure.agreed_reach = veteran.agreed_reach
    figure.ask_first = veteran.ask_first
    figure.blocks = 0 if lost is None else max(1, kit.blocks - lost)
    figure.riding = None
    refit(figure, kit, battle.rules)


def _seat(battle: Battle, rider: Figure, mount: Figure) -> None:
    free = mount.blocks and len(riders_of(battle, mount)) < mount.seats
    if free and rider.blocks and can_ride(rider):
        rider.riding = mount.id
        put(battle, mount, mount.x, mount.y)


def enlist_again(battle: Battle, ctx: Context) -> None:
    """Puts every figure back at its post. One that has none is as its army's list gives it."""
    veterans = sorted(battle.figures, key=lambda figure: figure.side)
    new_ids = {veteran.id: place for place, veteran in enumerate(veterans)}
    battle.figures = []
    for number, side in enumerate(battle.sides):
        if side.army:
            issue(battle.figures, number, side.army)
    mounts = []
    for figure, veteran in zip(battle.figures, veterans, strict=True):
        post = Post(figure.kit)
        mount = figure.riding
        if veteran.post:
            post = veteran.post
            mount = None if post.riding is None else new_ids[post.riding]
        agreed = profile(veteran.kit).kit
        kit = profile(post.kit).kit
        kit = replace(kit, agreed_move=agreed.agreed_move, fistproof=agreed.fistproof)
        _inherit(battle, figure, veteran, kit, post.blocks_lost)
        figure.name = veteran.name
        if post.spot:
            figure.x, figure.y = post.spot
        mounts.append(mount)
    for figure, mount in zip(battle.figures, mounts, strict=True):
        if mount is not None:
            _seat(battle, figure, battle.figures[mount])
    if not all(veteran.post and veteran.post.spot for veteran in veterans):
        grow_to_fit(battle, ctx)
        line_up(battle)
    if not battle.floor:
        make_room(battle)


def _places_in(army: Army) -> list[ListPlace]:
    """A place for each figure, in the order in which they are issued."""
    seen = Counter[tuple[str, bool]]()
    places = []
    for squad in army.squads:
        rider_then_mount = (False, True) if kit_of(squad).mounted else (False,)
        for _ in range(squad.count):
            for is_mount in rider_then_mount:
                places.append(ListPlace(squad.name, is_mount, seen[squad.name, is_mount]))
                seen[squad.name, is_mount] += 1
    return places


def _settled(figure: Figure) -> object:
    return (
        figure.kit,
        figure.blocks,
        figure.big,
        figure.seats,
        figure.agreed_reach,
        own_radius(figure),
    )


def _model_for(place: ListPlace, veterans: dict[ListPlace, Figure]) -> ListPlace | None:
    """The figure's earlier self or, for a recruit, the commonest sort in its squad."""
    if place in veterans:
        return place
    squad = [
        each
        for each, veteran in veterans.items()
        if (each.squad, each.is_mount) == (place.squad, place.is_mount) and veteran.blocks
    ]
    sorts = Counter(_settled(veterans[each]) for each in squad)
    return max(squad, key=lambda each: sorts[_settled(veterans[each])], default=None)


def rearm(battle: Battle, side: int, army: Army) -> None:
    """Gives a side an army, in setup. One with the old army's name is a new version of it."""
    old = battle.sides[side].army
    placed = battle.sides[side].placed
    serving = [copy(figure) for figure in battle.figures if figure.side == side]
    disband(battle, side)
    recruits = enlist(battle, side, army)
    if not old or old.name != army.name:
        return
    listed: list[Figure] = []
    issue(listed, side, old)
    as_listed = dict(zip(_places_in(old), listed, strict=True))
    veterans = dict(zip(as_listed, serving, strict=True))
    figures = dict(zip(_places_in(army), recruits, strict=True))
    successors = {veterans[place].id: figures[place] for place in figures if place in veterans}
    mounts = []
    for place, figure in figures.items():
        mount = None if figure.riding is None else battle.figures[figure.riding]
        if model := _model_for(place, veterans):
            veteran = veterans[model]
            was = as_listed[model]
            if model == place and (was.riding is None) == (mount is None):
                mount = None if veteran.riding is None else successors.get(veteran.riding)
            if model == place and veteran.name != was.name:
                figure.name = veteran.name
            _take_after(battle, figure, veteran, was)
        mounts.append(mount)
    for figure, mount in zip(recruits, mounts, strict=True):
        figure.riding = None
        if mount:
            _seat(battle, figure, mount)
    if placed and successors:
        battle.sides[side].placed = True
        _stand_by(battle, recruits, list(successors.values()))


def _take_after(battle: Battle, figure: Figure, veteran: Figure, as_listed: Figure) -> None:
    """Gives a figure the veteran's kit and price, with whatever the new list changes in them."""
    corrected = profile(veteran.kit).kit
    dearer_by = figure.price - as_listed.price
    kit = amended(corrected, before=profile(as_listed.kit).kit, after=profile(figure.kit).kit)
    _inherit(battle, figure, veteran, kit, _blocks_lost(veteran))
    figure.price = max(0, veteran.price + dearer_by)
    figure.x, figure.y = veteran.x, veteran.y


def _stand_by(battle: Battle, figures: list[Figure], stayed: list[Figure]) -> None:
    """Stands recruits beside their squad, or else the army, on the side away from the middle."""
    field = battle.field
    ids = {figure.id for figure in stayed}
    joining = {each.id: each for each in figures if each.id not in ids and each.riding is None}
    others = [each for each in bases(battle) if each.id not in joining]
    for figure in joining.values():
        beside = figure if figure.x else stayed[0]  # One from a new squad has no place yet.
        x, y = beside.x, beside.y
        outwards = atan2(y - field.depth / 2, x - field.width / 2)
        put(battle, figure, *room_near(field, others, figure, x, y, outwards))
        others.append(figure)
