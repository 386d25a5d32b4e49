"""Commands that wait for real dice: finding one, and ending one that cannot land."""

from collections.abc import Iterable

from msgspec import UNSET, Raw
from msgspec.structs import replace

from gamenight.core import (
    HOST,
    Audience,
    Command,
    Entry,
    Forbidden,
    Refusal,
    Roll,
    Seat,
)
from gamenight.table.codec import encode
from gamenight.table.commands.types import DiceCancel
from gamenight.table.saves.draft import Draft
from gamenight.table.saves.metadata import Action, PendingRoll, RolledDice


def saved(command: Command) -> Raw:
    """A command as it waits: without its occasion, which was checked when it first ran."""
    return Raw(encode(replace(command, answers=UNSET)))


def actor_of(draft: Draft, pending: PendingRoll) -> Seat:
    metadata = draft.metadata
    record = metadata.find(pending.actor)
    return metadata.seat_in(record, stand_in=bool(pending.by)) if record else draft.game.bot_seat


def take(draft: Draft, step: str) -> PendingRoll:
    for pending in draft.metadata.paused:
        if pending.step == step and not pending.is_hidden_from(draft.seat):
            draft.metadata.paused.remove(pending)
            return pending
    raise Refusal("Those dice are no longer wanted.")


def tell_unused(draft: Draft, fallen: Iterable[RolledDice], personal: bool = False) -> None:
    """Logs dice that came to nothing, since a die that has fallen is always logged."""
    rolls: dict[Audience, list[Roll]] = {}
    for rolled in fallen:
        rolls.setdefault(rolled.audience or (rolled.seat or HOST, HOST), []).append(rolled.roll)
    for audience, shown in rolls.items():
        text = "These dice had fallen, and were not used."
        draft.entries.append(Entry(audience, text, "table", rolls=tuple(shown), personal=personal))


def may_cancel(pending: PendingRoll, seat: Seat) -> bool:
    if pending.whispered:
        return True  # Only its roller knows of it, so there is no host to ask.
    return seat.runs_table or seat.stand_in or (seat.id == pending.actor and not pending.fallen)


def cancel(draft: Draft, command: DiceCancel) -> None:
    pending = take(draft, command.step)
    if not may_cancel(pending, draft.seat):
        raise Forbidden("Only the host can cancel this roll now.")
    if pending.fallen:
        text = f"{draft.seat.name} cancelled an action after some of its dice had fallen."
        draft.tell(text, pending.audience, personal=pending.whispered)
        tell_unused(draft, pending.fallen, personal=pending.whispered)


def after_undo(draft: Draft, action: Action) -> None:
    """Ends the moves that were chosen in the light of the undone action. Earlier ones stand."""
    for pending in draft.metadata.pending_moves:
        if pending.began >= action.first:
            draft.metadata.paused.remove(pending)
            text = "The undo dropped an action that was waiting for dice."
            draft.tell(text, (pending.actor, pending.seat))
            tell_unused(draft, pending.fallen)


def after_leaving(draft: Draft, seat: str) -> None:
    """Ends that seat's own actions. Its dice in another's action become the host's to roll."""
    for pending in list(draft.metadata.paused):
        if pending.actor == seat:
            draft.metadata.paused.remove(pending)
            tell_unused(draft, pending.fallen, personal=pending.whispered)
        elif pending.seat == seat:
            pending.seat = draft.metadata.host
