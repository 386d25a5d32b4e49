"""The next revision while it is being worked out. Nothing here touches the store."""

import secrets
from typing import Any

import msgspec

from gamenight.core import EVERYONE, Audience, Context, Entry, Game, PrivateNote, Refusal, Seat
from gamenight.store.rows import Change, JournalRow, Row
from gamenight.table.codec import encode
from gamenight.table.environment import Environment
from gamenight.table.explaining import bound_passed, explain
from gamenight.table.saves.access import Access, TokenKind, digest, new_token
from gamenight.table.saves.journal import JournalItem
from gamenight.table.saves.log import RevisionEntries, is_for_the_journal
from gamenight.table.saves.metadata import FORMAT, Metadata, SavedTimer, decode_metadata
from gamenight.table.saves.pictures.names import mentions_in, named_in
from gamenight.table.saves.revision import Notes, TableRevision, decode_state, pack

MAX_STATE_BYTES = 2_000_000
MAX_ENTRIES_BYTES = 16_000_000
STATES_KEPT = 300
STATES_KEPT_FOR_REPLAY = 10_000
PRUNE_EVERY = 100


class Draft:
    """`current` is the revision before it, and `by` names a host who stands in for `seat`."""

    def __init__(self, current: TableRevision, seat: Seat, environment: Environment) -> None:
        self.current = current
        self.game = current.game
        self.seat = seat
        self.revision = current.revision + 1
        self.clock = environment.clock
        self.now = self.clock.wall()
        self.below = environment.chance.for_table(current.table_id, current.revision)
        self.metadata = decode_metadata(current.saved_metadata)
        self.metadata.format = FORMAT
        self.by = self.metadata.seat_record(self.metadata.host).name if seat.stand_in else ""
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
        self.journal: dict[str, JournalItem | None] = {}
        """By id. None erases one."""
        self.keys: dict[bytes, bytes] = {}
        self.command: object = None
        """The command, kept in the row for whoever must one day find out what happened."""

    def tell(self, text: str, audience: Audience = EVERYONE, personal: bool = False) -> None:
        self.entries.append(Entry(audience, text, "table", personal=personal))

    @property
    def log_entries(self) -> RevisionEntries:
        return RevisionEntries(self.seat.id, self.entries, self.by, self.amends)

    def issue_token(
        self, kind: TokenKind, generation: int, seat: str = "", maker: str = "", token: str = ""
    ) -> str:
        token = token or new_token()
        self.grant(digest(token), Access(kind, generation, seat, maker))
        return token

    def grant(self, token_digest: bytes, access: Access) -> None:
        """Makes a token work that only its holder knows."""
        self.keys[token_digest] = encode(access)

    def new_context(self) -> Context:
        return Context(self.below, self.metadata.seats(), self.revision)

    def copy_state(self) -> Any:
        """The game as it stands in this draft, to change or throw away."""
        if self.state is None:
            return self.current.take_state()
        return decode_state(self.game, encode(self.state))

    def reseat(self) -> None:
        state = self.current.take_state() if self.state is None else self.state
        ctx = self.new_context()
        self.game.reseat(state, ctx)
        self.entries += ctx.entries
        self.state = state

    def finish(self, command_key: bytes | None = None) -> tuple[Change, TableRevision]:
        """What to commit, and the table as it will be afterwards."""
        current = self.current
        metadata = self.metadata
        row = Row(
            table_id=current.table_id,
            revision=self.revision,
            command_key=command_key or secrets.token_bytes(16),
            at=int(self.now),
            played=self.played,
            command=None if self.command is None else encode(self.command),
        )
        state = current.state
        saved = current.saved_state
        spare = None
        if self.state is not None:
            state = self.state
            saved = encode(state)
            spare = self._reloaded(saved)
            row.state = pack(saved)
            row.format = self.game.format
            metadata.state_revision = self.revision
            metadata.host_role = self.game.role_of_host(state)
            self._set_due_times()
        if self.entries or self.amends:
            row.told = encode(self.log_entries)
            if len(row.told) > MAX_ENTRIES_BYTES:
                raise Refusal("That is too much for the log to take at once; do it in parts.")
            row.story = is_for_the_journal(self.entries)
        change = Change(
            row=row,
            keys=self.keys,
            notes={key: encode(note) if note else None for key, note in self.notes.items()},
            strike=self.strike,
            unstrike=self.unstrike,
            prune=self._prune(),
        )
        if row.told and named_in(row.told):
            change.mentions = mentions_in(self.revision, self.entries)
        for item_id, item in self.journal.items():
            change.journal[item_id] = JournalRow(item.writer, encode(item)) if item else None
            metadata.journal_revision = self.revision
        change.due = metadata.next_due
        change.due_changed = change.due != current.metadata.next_due
        row.register = encode(metadata)
        return change, TableRevision(
            table_id=current.table_id,
            game=self.game,
            revision=self.revision,
            metadata=metadata,
            saved_metadata=row.register,
            state=state,
            saved_state=saved,
            notes=self._edited_notes(),
            spare=spare,
        )

    def _edited_notes(self) -> Notes:
        notes = self.current.notes
        for (owner, subject), note in self.notes.items():
            own = {key: each for key, each in notes.get(owner, {}).items() if key != subject}
            notes = {**notes, owner: {**own, subject: note} if note else own}
        return notes

    def _reloaded(self, saved: bytes) -> Any:
        """Decodes the new state, since constructors check no bounds and it must be readable."""
        if self.current.state is not None and len(saved) > max(
            MAX_STATE_BYTES, len(self.current.saved_state)
        ):
            raise Refusal("This table is full; delete something that you no longer need.")
        try:
            return decode_state(self.game, saved)
        except msgspec.ValidationError as error:
            limit = bound_passed(error) or f"The trouble is {explain(error)}."
            raise Refusal(f"That would pass one of this game's limits. {limit}") from error

    def _set_due_times(self) -> None:
        metadata = self.metadata
        timer = self.game.timer(self.state)
        if timer is None:
            metadata.clock = None
        elif metadata.clock is None or metadata.clock.id != timer.id:
            metadata.clock = SavedTimer(timer.id, timer.seconds, self.now + timer.seconds)
        pause = self.game.bots.due(self.state) if self.game.bots else None
        metadata.bot_due = None if pause is None else self.now + pause

    def _prune(self) -> range | None:
        """The revisions whose states can now be dropped, once there are enough of them."""
        metadata = self.metadata
        kept = STATES_KEPT_FOR_REPLAY if self.game.open_view else STATES_KEPT
        floor = metadata.state_revision - kept
        if metadata.action:
            floor = min(floor, metadata.action.before)
        if metadata.undone:
            floor = min(floor, metadata.undone.after)
        if floor - metadata.thinned < PRUNE_EVERY:
            return None
        old = range(metadata.thinned, floor)
        metadata.thinned = floor
        return old


def new_table_id() -> str:
    return secrets.token_hex(8)


def first_draft(
    table_id: str, game: Game[Any], metadata: Metadata, environment: Environment, after: int = 0
) -> Draft:
    current = TableRevision(
        table_id=table_id,
        game=game,
        revision=after,
        metadata=metadata,
        saved_metadata=encode(metadata),
        state=None,
        saved_state=b"",
        notes={},
    )
    return Draft(current, metadata.seat_in(metadata.seat_record(metadata.host)), environment)
