"""The one exit: whatever a seat is sent about a table is made here, for that seat."""

from collections.abc import Collection, Iterable, Sequence
from typing import Any, NamedTuple, Self

from msgspec import DecodeError, Raw

from gamenight.core import EVERYONE, WATCHER, Command, Entry, Offer, Seat
from gamenight.core.words import printable
from gamenight.store.rows import Row
from gamenight.table import countdown, notes, pending_rolls, undo, wire
from gamenight.table.environment import Clock
from gamenight.table.saves import Head, Told, decode_told, encode


class Said(NamedTuple):
    """One revision's entries, before they are filtered for a seat."""

    revision: int
    at: int
    struck: bool
    told: Told

    @classmethod
    def of(cls, row: Row) -> Self:
        try:
            told = decode_told(row.told) if row.told else Told("", [])
        except (DecodeError, UnicodeError):
            told = Told("", [Entry(EVERYONE, "This line of the log is damaged.", "table")])
        return cls(row.revision, row.at, row.struck, told)

    def heard_by(self, seat: Seat) -> list[Entry]:
        """An undone move without dice was a slip, which only its maker and the host still see."""
        told = self.told
        is_slip = self.struck and not any(entry.rolls for entry in told.entries)
        if is_slip and not (seat.is_host or seat.id == told.seat):
            return []
        return [entry for entry in told.entries if seat.hears(entry.audience)]


def lines(history: Iterable[Said], seat: Seat) -> list[wire.LogEntry]:
    """Text is cleaned here as well as on its way in, because older logs and imports were not."""
    return [
        wire.LogEntry(
            revision=said.revision,
            text=printable(entry.text),
            at=said.at,
            seat=said.told.seat,
            kind=entry.kind,
            rule=entry.rule,
            rolls=entry.rolls,
            modifiers=entry.modifiers,
            story=entry.story,
            data=printable(entry.data) if isinstance(entry.data, str) else entry.data,
            secret=entry.audience != EVERYONE,
            struck=said.struck,
            by=said.told.by,
        )
        for said in history
        for entry in said.heard_by(seat)
    ]


class Projection:
    """One revision as each seat may see it. What seats share is encoded once."""

    def __init__(self, head: Head, clock: Clock, earlier: "Projection | None" = None) -> None:
        self.head = head
        self._clock = clock
        self._views: dict[Seat, Raw] = {}
        self._offers: dict[Seat, Any] = {}
        self._last_offers: dict[str, tuple[list[Offer], Raw]] = (
            earlier._last_offers if earlier else {}
        )
        self._table: tuple[Collection[str], Any] | None = None
        if earlier and earlier.head.state is head.state:
            self._views, self._offers = earlier._views, earlier._offers
        self._waiting = self._waits()

    def view(self, seat: Seat) -> Raw:
        game = self.head.game
        viewer = WATCHER if game.open_view else seat
        if (view := self._views.get(viewer)) is None:
            view = self._views[viewer] = Raw(encode(game.view(self.head.state, viewer)))
        return view

    def offers(self, seat: Seat) -> Any:
        if (encoded := self._offers.get(seat)) is None:
            # Most moves leave a seat's offers as they were, and comparing beats encoding.
            offers = self.head.game.offers(self.head.state, seat)
            last = self._last_offers.get(seat.id)
            encoded = last[1] if last and last[0] == offers else Raw(encode(offers))
            self._offers[seat], self._last_offers[seat.id] = encoded, (offers, encoded)
        return encoded

    def preview(self, seat: Seat, command: Command) -> object:
        return self.head.game.preview(self.head.state, seat, command)

    def snapshot(
        self, seat: Seat, online: Collection[str], history: Sequence[Said]
    ) -> wire.Snapshot:
        register = self.head.register
        return wire.Snapshot(
            revision=self.head.revision,
            view=self.view(seat),
            offers=self.offers(seat),
            entries=lines(history, seat),
            log_changed=any(seat.hears(said.told.amends) for said in history),
            table=self._table_view(online),
            me=None if seat is WATCHER else seat.id,
            stand_in=seat.stand_in,
            undo=self._undo(seat),
            redo=self._redo(seat),
            undo_request=self._undo_request(seat),
            dice=pending_rolls.prompts(register, seat),
            notes=notes.notes_of(self.head, seat),
        )

    def _waits(self) -> list[wire.WaitView]:
        register, waits = self.head.register, []
        # Whoever has acted, and now waits for another's dice, is not asked to act again.
        done = {
            each.actor
            for each in register.paused_moves
            if each.audience == EVERYONE and each.actor != each.seat
        }
        under_way = [each.command for each in register.paused_moves if each.audience == EVERYONE]
        for wait in self.head.game.waiting(self.head.state):
            if under_way and wait.default and pending_rolls.saved(wait.default) in under_way:
                continue
            named = dict.fromkeys(chair.id for chair in map(register.find, wait.seats) if chair)
            seats = [seat for seat in named if seat not in done]
            if seats or not named:
                waits.append(wire.WaitView(wait.id, seats, wait.what, wait.default is not None))
        if request := register.undo_request:
            waits.insert(0, wire.WaitView(undo.STEP, request.awaited, "to agree to an undo", True))
        return pending_rolls.waits(register) + waits

    def _table_view(self, online: Collection[str]) -> Any:
        if self._table and self._table[0] is online:
            return self._table[1]
        head, register, clock = self.head, self.head.register, self.head.register.clock
        timer = None
        if clock and (left := countdown.timer_left(register, self._clock)) is not None:
            timer = wire.TimerView(clock.id, clock.seconds, round(left, 2))
        table = wire.TableView(
            id=head.table_id,
            game=head.game.id,
            title=register.title,
            has_gm=head.game.has_gm,
            seats=[
                wire.SeatView(
                    chair.id,
                    chair.name,
                    chair.id == register.host,
                    chair.real_dice,
                    chair.id in online,
                )
                for chair in register.chairs
            ],
            waiting=self._waiting,
            timer=timer,
            silence=head.game.silence(head.state),
            invites_open=register.invites_open,
            invite_generation=register.invite_generation,
            watch_generation=register.watch_generation,
        )
        if timer:
            return table
        self._table = online, Raw(encode(table))
        return self._table[1]

    def _undo(self, seat: Seat) -> wire.UndoView | None:
        action = self.head.register.action
        text = undo.described(self.head, seat, action)
        if action is None or text is None:
            return None
        return wire.UndoView(action.first, text, not undo.who_must_agree(self.head, seat))

    def _redo(self, seat: Seat) -> wire.RedoView | None:
        if not (undone := undo.undone_for(self.head, seat)):
            return None
        text = undo.described(self.head, seat, undone.action) or "The last action"
        return wire.RedoView(undone.action.first, text)

    def _undo_request(self, seat: Seat) -> wire.UndoRequestView | None:
        if not (request := self.head.register.undo_request):
            return None
        text = undo.described(self.head, seat, self.head.register.action) or "The last action"
        return wire.UndoRequestView(str(request.revision), request.seat, text, request.awaited)
