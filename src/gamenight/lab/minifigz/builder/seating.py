"""Making one kit of a rider and a mount, and two of them again."""

from msgspec.structs import replace

from gamenight.core import Malformed, Record, Shown
from gamenight.games.minifigz.model.armies.army import kit_of
from gamenight.games.minifigz.model.kits.costing import price
from gamenight.games.minifigz.model.kits.gadgets import astride, mount_of, rider_and_horse
from gamenight.games.minifigz.model.kits.look import look, suggested_look
from gamenight.games.minifigz.model.kits.notation import format_kit, parse_kit
from gamenight.games.minifigz.model.kits.spelling import mount_name
from gamenight.games.minifigz.model.kits.toys import toy_for
from gamenight.games.minifigz.model.kits.vocabulary import squeezed
from gamenight.games.minifigz.state.army import Squad
from gamenight.games.minifigz.state.kit import MAX_PRICE
from gamenight.lab.minifigz.builder.parts import Refitted


class SeatRider(Record):
    rider: Squad
    mount: Squad


class UnseatRider(Record):
    rider: Squad


class Unseated(Shown):
    rider: Squad
    mount: Squad


def seat_rider(request: SeatRider) -> Refitted:
    rider = kit_of(request.rider)
    mount = kit_of(request.mount)
    if rider.mounted:
        raise Malformed(f"{request.rider.name} is already riding.")
    # The mount's name is left behind, so the look that it gave must be written down.
    if not mount.look and (like := look(mount, suggested_look(request.mount.name)).like) != "plain":
        mount = replace(mount, look=like)
    # In a rider's kit an agreed move would be the mount's, and an agreed price is for both.
    rider = replace(rider, agreed_move=None)
    if rider.agreed_price is not None:
        rider = replace(rider, agreed_price=min(MAX_PRICE, rider.agreed_price + price(mount)))
    return Refitted(format_kit(parse_kit(format_kit(astride(rider, mount)))))


def unseat_rider(request: UnseatRider) -> Unseated:
    squad = request.rider
    kit = kit_of(squad)
    if not kit.mounted:
        raise Malformed(f"{squad.name} is already on foot.")
    rider, mount = rider_and_horse(kit)
    if rider.agreed_price is not None:
        rider = replace(rider, agreed_price=max(0, rider.agreed_price - price(mount_of(kit))))
    name = mount_name(kit)
    toy = toy_for(squeezed(name))
    return Unseated(
        rider=replace(squad, kit=format_kit(rider)),
        mount=Squad((toy.name if toy else name).capitalize(), squad.count, format_kit(mount)),
    )
