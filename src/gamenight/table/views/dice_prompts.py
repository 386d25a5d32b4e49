"""What each seat is shown of the commands that wait for real dice."""

from gamenight.core import EVERYONE, Seat
from gamenight.table.commands.pending_rolls import may_cancel
from gamenight.table.saves.metadata import Metadata, PendingRoll
from gamenight.table.views import wire


def prompts(metadata: Metadata, seat: Seat) -> list[wire.DicePrompt]:
    return [
        _prompt(metadata, pending, seat) for pending in metadata.paused if _is_shown(pending, seat)
    ]


def _is_shown(pending: PendingRoll, seat: Seat) -> bool:
    if pending.is_hidden_from(seat):
        return False
    if seat.id in (pending.seat, pending.actor):
        return True
    # A move holds the table up, so whoever runs it must be able to finish the roll.
    return seat.is_host or (seat.runs_table and (not pending.free or seat.hears(pending.audience)))


def _prompt(metadata: Metadata, pending: PendingRoll, seat: Seat) -> wire.DicePrompt:
    in_charge = (seat.is_host or seat.stand_in) and not metadata.gm_is_computer
    knows = in_charge or seat.id == pending.seat or seat.hears(pending.audience)
    return wire.DicePrompt(
        step=pending.step,
        seat=pending.seat,
        what=pending.what if knows else "A roll in answer to yours",
        sides=pending.sides,
        count=pending.count,
        so_far=[
            rolled.roll
            for rolled in pending.fallen
            if in_charge or rolled.seat == seat.id or seat.hears(rolled.audience)
        ],
        can_cancel=may_cancel(pending, seat),
        secret=pending.audience != EVERYONE,
        heading=pending.heading if knows else "",
    )


def waits(metadata: Metadata) -> list[wire.WaitView]:
    """A wait for each public roll. Everyone is sent these, so a secret roll has none."""
    return [
        wire.WaitView(
            id=pending.step,
            seats=[pending.seat],
            what="to roll",
            can_force=True,
            so_far=[rolled.roll for rolled in pending.fallen if rolled.audience == EVERYONE],
        )
        for pending in metadata.paused
        if pending.audience == EVERYONE
    ]
