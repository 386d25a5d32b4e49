"""The next revision while it is being worked out. Nothing here touches the store."""

import secrets
from typing import Any

import msgspec

from gamenight.core import EVERYONE, Audience, Context, Entry, PrivateNote, Refusal, Seat
from gamenight.store.rows import Change, Row
from gamenight.table.access import Access, Kind, digest, new_token
from gamenight.table.environment import Environment
from gamenight.table.explaining import bound_passed, explain
from gamenight.table.register import FORMAT, SavedTimer
from gamenight.table.saves import Head, Notes, Told, decode_register, decode_state, encode, pack

MAX_STATE_BYTES = 2_000_000
MAX_TOLD_BYTES = 16_000_000
STATES_KEPT = 300
STATES_KEPT_FOR_REPLAY = 10_000
THIN_EVERY = 100


class Draft:
    def __init__(self, head: Head, seat: Seat, environment: Environment) -> None:
        self.head = head
        self.game = head.game
        self.seat = seat
        self.revision = head.revision + 1
        self.clock = environment.clock
        self.now = self.clock.wall()
        self.below = environment.chance.for_table(head.table_id, head.revision)
        self.register = decode_register(head.saved_register)
        self.register.format = FORMAT
        self.by = self.register.chair(self.register.host).name if seat.stand_in else ""
        self.state: Any = None
        """Set once the game's state has changed."""
        self.entries: list[Entry] = []
        self.played = False
        self.strike: list[int] = []
        self.unstrike: list[int] = []
        self.amends: Audience = ()
        """The seats whose screens must read the log again, because earlier lines have changed."""
        self.notes: dict[tuple[str, str], PrivateNote | None] = {}
        """By owner and subject. None erases one."""
        self.keys: dict[bytes, bytes] = {}
        self.record: object = None
        """The command, kept in the row for whoever must one day find out what happened."""

    def tell(self, text: str, audience: Audience = EVERYONE) -> None:
        self.entries.append(Entry(audience, text, "table"))

    @property
    def told(self) -> Told:
        return Told(self.seat.id, self.entries, self.by, self.amends)

    def mint(
        self, kind: Kind, generation: int, seat: str = "", maker: str = "", token: str = ""
    ) -> str:
        token = token or new_token()
        self.keys[digest(token)] = encode(Access(kind, generation, seat, maker))
        return token

    def new_context(self) -> Context:
        return Context(self.below, self.register.seats(), self.revision)

    def copy_state(self) -> Any:
        """The game as it stands in this draft, to change or throw away."""
        if self.state is None:
            return self.head.take_state()
        return decode_state(self.game, encode(self.state))

    def reseat(self) -> None:
        state = self.head.take_state() if self.state is None else self.state
        ctx = self.new_context()
        self.game.reseat(state, ctx)
        self.entries += ctx.entries
        self.state = state

    def finish(self, command_key: bytes | None = None) -> tuple[Change, Head]:
        head, register = self.head, self.register
        row = Row(
            table_id=head.table_id,
            revision=self.revision,
            command_key=command_key or secrets.token_bytes(16),
            at=int(self.now),
            played=self.played,
            command=None if self.record is None else encode(self.record),
        )
        state, saved, spare = head.state, head.saved_state, None
        if self.state is not None:
            state, saved = self.state, encode(self.state)
            spare = self._reloaded(saved)
            row.state, row.format = pack(saved), self.game.format
            register.state_revision = self.revision
            self._set_alarms()
        if self.entries or self.amends:
            row.told = encode(self.told)
            if len(row.told) > MAX_TOLD_BYTES:
                raise Refusal("That is too much for the log to take at once; do it in parts.")
            row.story = any(entry.story for entry in self.entries)
        change = Change(
            row=row,
            keys=self.keys,
            notes={key: encode(note) if note else None for key, note in self.notes.items()},
            strike=self.strike,
            unstrike=self.unstrike,
            thin=self._thin(),
        )
        change.alarm = register.alarm
        change.moves_alarm = change.alarm != head.register.alarm
        row.register = encode(register)
        return change, Head(
            table_id=head.table_id,
            game=self.game,
            revision=self.revision,
            register=register,
            saved_register=row.register,
            state=state,
            saved_state=saved,
            notes=self._edited_notes(),
            spare=spare,
        )

    def _edited_notes(self) -> Notes:
        notes = self.head.notes
        for (owner, subject), note in self.notes.items():
            own = {key: each for key, each in notes.get(owner, {}).items() if key != subject}
            notes = {**notes, owner: {**own, subject: note} if note else own}
        return notes

    def _reloaded(self, saved: bytes) -> Any:
        """Constructors do not check bounds, and a state that cannot be read must not be saved."""
        if self.head.state is not None and len(saved) > max(
            MAX_STATE_BYTES, len(self.head.saved_state)
        ):
            raise Refusal("This table is full; delete something that you no longer need.")
        try:
            return decode_state(self.game, saved)
        except msgspec.ValidationError as error:
            limit = bound_passed(error) or f"The trouble is {explain(error)}."
            raise Refusal(f"That would pass one of this game's limits. {limit}") from error

    def _set_alarms(self) -> None:
        register, timer = self.register, self.game.timer(self.state)
        if timer is None:
            register.clock = None
        elif register.clock is None or register.clock.id != timer.id:
            register.clock = SavedTimer(timer.id, timer.seconds, self.now + timer.seconds)
        pause = self.game.bots.due(self.state) if self.game.bots else None
        register.bot_due = None if pause is None else self.now + pause

    def _thin(self) -> range | None:
        register = self.register
        kept = STATES_KEPT_FOR_REPLAY if self.game.open_view else STATES_KEPT
        floor = register.state_revision - kept
        if register.action:
            floor = min(floor, register.action.before)
        if register.undone:
            floor = min(floor, register.undone.after)
        if floor - register.thinned < THIN_EVERY:
            return None
        old, register.thinned = range(register.thinned, floor), floor
        return old
