"""The one exit: whatever a seat is sent about a table is made here, for that seat."""

from collections.abc import Collection, Sequence
from typing import Any

from msgspec import Raw, Struct

from gamenight.core import EVERYONE, HOST, WATCHER, Command, Offer, Seat, distinct_initials
from gamenight.table.codec import encode
from gamenight.table.commands import pending_rolls, undo
from gamenight.table.environment import Clock
from gamenight.table.saves.log import LogRevision
from gamenight.table.saves.metadata import Metadata
from gamenight.table.saves.revision import TableRevision
from gamenight.table.views import countdown, dice_prompts, seat_requests, wire
from gamenight.table.views.history import lines


def seat_views(metadata: Metadata, online: Collection[str]) -> list[wire.SeatView]:
    initials = distinct_initials(record.name for record in metadata.chairs)
    return [
        wire.SeatView(
            id=record.id,
            name=record.name,
            initials=letters,
            host=record.id == metadata.host,
            real_dice=record.real_dice,
            online=record.id in online,
        )
        for record, letters in zip(metadata.chairs, initials, strict=True)
    ]


class _EncodedOffers(Struct):
    offers: list[Offer]
    encoded: Raw


class Projection:
    """One revision as each seat may see it. What seats share is encoded once."""

    def __init__(
        self, current: TableRevision, clock: Clock, earlier: "Projection | None" = None
    ) -> None:
        self.current = current
        self._clock = clock
        self._views: dict[Seat, Raw] = {}
        self._offers: dict[Seat, Any] = {}
        self._last_offers: dict[str, _EncodedOffers] = earlier._last_offers if earlier else {}
        self._table: Raw | None = None
        self._table_online: Collection[str] | None = None
        """Who was online when `_table` was encoded."""
        if earlier and earlier.current.state is current.state:
            self._views, self._offers = earlier._views, earlier._offers
        self.waiting = self._waits()

    def view(self, seat: Seat) -> Raw:
        game = self.current.game
        viewer = WATCHER if game.open_view else seat
        if (view := self._views.get(viewer)) is None:
            view = self._views[viewer] = Raw(encode(game.view(self.current.state, viewer)))
        return view

    def offers(self, seat: Seat) -> Any:
        if (encoded := self._offers.get(seat)) is None:
            # Most moves leave a seat's offers as they were, and comparing beats encoding.
            offers = self.current.game.offers(self.current.state, seat)
            last = self._last_offers.get(seat.id)
            encoded = last.encoded if last and last.offers == offers else Raw(encode(offers))
            self._offers[seat] = encoded
            self._last_offers[seat.id] = _EncodedOffers(offers, encoded)
        return encoded

    def preview(self, seat: Seat, command: Command) -> object:
        return self.current.game.preview(self.current.state, seat, command)

    def snapshot(
        self, seat: Seat, online: Collection[str], history: Sequence[LogRevision]
    ) -> wire.Snapshot:
        metadata = self.current.metadata
        return wire.Snapshot(
            revision=self.current.revision,
            view=self.view(seat),
            offers=self.offers(seat),
            entries=lines(history, seat),
            log_changed=any(seat.hears(logged.amends) for logged in history),
            table=self._table_view(online),
            me=None if seat is WATCHER else seat.id,
            stand_in=seat.stand_in,
            undo=self._undo(seat),
            redo=self._redo(seat),
            undo_request=self._undo_request(seat),
            dice=dice_prompts.prompts(metadata, seat),
            notes=self.current.notes_of(seat),
            seat_requests=self._seat_requests(seat),
            unseen=self._unseen(seat),
        )

    def _unseen(self, seat: Seat) -> list[int]:
        record = None if seat.stand_in else self.current.metadata.find(seat.id)
        return record.unseen if record else []

    def _seat_requests(self, seat: Seat) -> list[wire.SeatRequestView]:
        metadata = self.current.metadata
        if not (metadata.seat_requests and seat.runs_table):
            return []
        return seat_requests.waiting(metadata, self._clock.wall())

    def _waits(self) -> list[wire.WaitView]:
        metadata = self.current.metadata
        waits = []
        # Whoever has acted, and now waits for another's dice, is not asked to act again.
        done = {
            each.actor
            for each in metadata.pending_moves
            if each.audience == EVERYONE and each.actor != each.seat
        }
        under_way = [each.command for each in metadata.pending_moves if each.audience == EVERYONE]
        for wait in self.current.game.waiting(self.current.state):
            if under_way and wait.default and pending_rolls.saved(wait.default) in under_way:
                continue
            people = [each for each in wait.seats if each != HOST or not metadata.gm_is_computer]
            named = dict.fromkeys(record.id for record in map(metadata.find, people) if record)
            seats = [seat for seat in named if seat not in done]
            if seats or not named:
                waits.append(
                    wire.WaitView(wait.id, seats, wait.what, can_force=wait.default is not None)
                )
        if request := metadata.undo_request:
            waits.insert(
                0, wire.WaitView(undo.STEP, request.awaited, "to agree to an undo", can_force=True)
            )
        return dice_prompts.waits(metadata) + waits

    def _table_view(self, online: Collection[str]) -> Any:
        if online is self._table_online:
            return self._table
        current = self.current
        metadata = current.metadata
        running = metadata.clock
        timer = None
        if running and (left := countdown.timer_left(metadata, self._clock)) is not None:
            timer = wire.TimerView(running.id, running.seconds, round(left, 2))
        table = wire.TableView(
            id=current.table_id,
            game=current.game.id,
            title=metadata.title,
            has_gm=current.game.has_gm and not metadata.gm_is_computer,
            gm_is_computer=metadata.gm_is_computer,
            seats=seat_views(metadata, online),
            waiting=self.waiting,
            timer=timer,
            silence=current.game.silence(current.state),
            invites_open=metadata.invites_open,
            invite_generation=metadata.invite_generation,
            watch_generation=metadata.watch_generation,
            tv_handout=metadata.tv_handout,
            journal_revision=metadata.journal_revision,
            tv_code=metadata.invites_open and metadata.tv_code != "hidden",
        )
        if timer:
            return table
        self._table = Raw(encode(table))
        self._table_online = online
        return self._table

    def _undo(self, seat: Seat) -> wire.UndoView | None:
        action = self.current.metadata.action
        text = undo.described(self.current, seat, action)
        if action is None or text is None:
            return None
        return wire.UndoView(action.first, text, free=not undo.who_must_agree(self.current, seat))

    def _redo(self, seat: Seat) -> wire.RedoView | None:
        if not (undone := undo.undone_for(self.current, seat)):
            return None
        text = undo.described(self.current, seat, undone.action) or "The last action"
        return wire.RedoView(undone.action.first, text)

    def _undo_request(self, seat: Seat) -> wire.UndoRequestView | None:
        if not (request := self.current.metadata.undo_request):
            return None
        text = undo.described(self.current, seat, self.current.metadata.action) or "The last action"
        return wire.UndoRequestView(str(request.revision), request.seat, text, request.awaited)
