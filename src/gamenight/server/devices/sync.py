"""One exchange between a browser's storage and the copy that its cookie names."""

import hashlib
from typing import Annotated

from msgspec import Meta, Struct, json

from gamenight.core import Id, Shown
from gamenight.server.devices.copy import MAX_TOKENS, TV, DeviceCopy, is_token, place_of
from gamenight.store.values import Values
from gamenight.table import Admin

DEVICES = "device"
SEAT_HOLDERS = "seat-device"
"""By `<table>/<seat>`: the last device that held that seat and no other at its table."""
KEPT_SECONDS = 400 * 86_400
RENEW_AFTER_SECONDS = 86_400
MAX_DEVICE_BYTES = 900_000
"""A whole copy fits in one request, also behind nginx's usual limit of 1 MB."""
MAX_ALL_BYTES = 200_000_000
TOKEN_RESERVE_BYTES = 20_000_000
"""Room beyond `MAX_ALL_BYTES` that only seats may take, so that armies cannot crowd them out."""
MAX_ITEMS = 5000

NOT_SEATED = "The server keeps a copy only for a device that has a seat at one of its tables."
DEVICE_FULL = "This device has saved more than the server keeps for one device."
SERVER_FULL = "The server has no room left for devices' copies."

ItemKey = Annotated[str, Meta(min_length=1, max_length=200)]
Stamp = Annotated[int, Meta(ge=0, le=2**52)]


class ItemChange(Struct):
    """Without a `value` it deletes. With `game` the item follows a seat of that game."""

    key: ItemKey
    value: str | None = None
    game: Id | None = None


class SyncRequest(Struct):
    """`seen` has each item's stamp as this storage last heard it."""

    seen: Annotated[dict[ItemKey, Stamp], Meta(max_length=MAX_ITEMS)]
    changes: Annotated[list[ItemChange], Meta(max_length=MAX_ITEMS)]


class NewerItem(Shown):
    key: str
    stamp: int
    value: str | None


class SyncAnswer(Shown):
    """`stamps` are those of the changes that were kept, and `problem` says why others were not.

    The server lacks the `wanted` items, or has them older than the storage does.
    """

    has_cookie: bool = True
    stamps: dict[str, int] = {}
    newer: list[NewerItem] = []
    wanted: list[str] = []
    problem: str | None = None


class DeviceSync:
    """Its methods block. Only the digest of the cookie's `secret` is ever stored."""

    def __init__(self, values: Values, admin: Admin, secret: str, now: float) -> None:
        self._values = values
        self._admin = admin
        self._secret = secret
        self._now = now
        self._id = hashlib.sha256(secret.encode()).hexdigest()
        self._stored = values.get(DEVICES, self._id) or b""
        self._copy = _decoded(self._stored)
        self._answer = SyncAnswer()

    @property
    def is_new(self) -> bool:
        return not self._stored

    def run(self, request: SyncRequest, *, may_make_tables: bool) -> SyncAnswer:
        # Stamps follow the clock, so that those of a lost or restored database compare sensibly.
        first_stamp = max([int(self._now * 1000), *(seen + 1 for seen in request.seen.values())])
        self._delete(request, first_stamp)
        new_seats = self._add_tokens(request.changes, first_stamp)
        if may_make_tables or any(self._copy.tokens()):
            self._add_values(request.changes, first_stamp)
            self._inherit(new_seats, first_stamp)
        elif any(each.value is not None and not is_token(each.key) for each in request.changes):
            self._answer.problem = NOT_SEATED
        if self._save():
            for table, seat in new_seats:
                self._put(SEAT_HOLDERS, f"{table}/{seat}", self._id.encode())
        self._compare(request)
        return self._answer

    def _delete(self, request: SyncRequest, at_least: int) -> None:
        for key in (each.key for each in request.changes if each.value is None):
            if stamp := self._copy.delete(key, request.seen.get(key, 0), at_least):
                self._answer.stamps[key] = stamp

    def _add_tokens(self, changes: list[ItemChange], at_least: int) -> list[tuple[str, str]]:
        """Keeps the tokens that work. Gives those that are the device's one seat at a table."""
        added = []
        tokens = [(each.key, each.value) for each in changes if is_token(each.key) and each.value]
        for key, token in tokens[:MAX_TOKENS]:
            table, seat = place_of(key)
            digest = self._admin.digest_if_valid(table, None if seat == TV else seat, token)
            if not digest:
                continue
            others = set(self._copy.tokens()) - {(table, seat)}
            if len(others) >= MAX_TOKENS:
                self._answer.problem = DEVICE_FULL
                continue
            self._answer.stamps[key] = self._copy.put(key, digest.hex(), None, at_least)
            added.append((table, seat))
        return [(table, seat) for table, seat in added if self._copy.seats_at(table) == [seat]]

    def _add_values(self, changes: list[ItemChange], at_least: int) -> None:
        """Keeps each value that fits. One that does not leaves its older self in place."""
        values = [each for each in changes if not is_token(each.key) and each.value is not None]
        if not values:
            return
        room, why_full = self._room()
        for change in values:
            old = self._copy.items.get(change.key)
            growth = len(json.encode(change)) - (len(json.encode(old.value)) if old else 0)
            if growth > room or (not old and len(self._copy.items) >= MAX_ITEMS - MAX_TOKENS):
                self._answer.problem = why_full
                continue
            room -= growth
            stamp = self._copy.put(change.key, change.value, change.game, at_least)
            self._answer.stamps[change.key] = stamp

    def _room(self) -> tuple[int, str]:
        """By how many bytes the copy may grow, and what to say when that is too few."""
        in_device = MAX_DEVICE_BYTES - len(json.encode(self._copy))
        in_server = MAX_ALL_BYTES - self._values.size(DEVICES)
        return min((in_device, DEVICE_FULL), (in_server, SERVER_FULL))

    def _inherit(self, new_seats: list[tuple[str, str]], at_least: int) -> None:
        """Takes over what followed each seat, from the last device that had it to itself."""
        for table, seat in new_seats:
            holder = (self._values.get(SEAT_HOLDERS, f"{table}/{seat}") or b"").decode()
            if not holder or holder == self._id:
                continue
            earlier = _decoded(self._values.get(DEVICES, holder))
            game = self._admin.game_of(table)
            # It may have lost the seat since, as when the host revoked the seat's older links.
            if not game or earlier.seats_ever_at(table) != [seat]:
                continue
            before = dict(self._copy.items)
            self._copy.inherit(earlier, game, at_least)
            room, why_full = self._room()
            if room < 0:
                self._copy.items = before
                self._answer.problem = why_full

    def _save(self) -> bool:
        """Writes the copy if it has changed or is due to be renewed. False if it is not stored."""
        if self.is_new and all(item.value is None for item in self._copy.items.values()):
            return False
        encoded = json.encode(self._copy)
        if encoded == self._stored and abs(self._now - self._copy.saved) < RENEW_AFTER_SECONDS:
            return True
        grows = len(encoded) > len(self._stored)
        if grows and self._values.size(DEVICES) > MAX_ALL_BYTES + TOKEN_RESERVE_BYTES:
            self._copy = _decoded(self._stored)
            self._answer = SyncAnswer(problem=SERVER_FULL)
            return False
        self._copy.saved = int(self._now)
        self._put(DEVICES, self._id, json.encode(self._copy))
        return True

    def _put(self, kind: str, key: str, value: bytes) -> None:
        self._values.put(kind, key, value, seconds=KEPT_SECONDS)

    def _compare(self, request: SyncRequest) -> None:
        """Works out what the storage lacks, and what the copy does."""
        answer = self._answer
        sent = {each.key for each in request.changes if each.value is not None}
        seen = request.seen | answer.stamps
        answer.wanted = [key for key in seen if seen[key] > self._copy.stamp_of(key)]
        for key, item in self._copy.items.items():
            # A value that found no room must not be replaced by its older self.
            if item.stamp <= seen.get(key, 0) or (key in sent and not is_token(key)):
                continue
            if item.value is None:
                if key in seen and key not in sent:
                    answer.newer.append(NewerItem(key, item.stamp, None))
            elif not is_token(key):
                answer.newer.append(NewerItem(key, item.stamp, item.value))
            elif token := self._restored_token(key, item.value):
                answer.newer.append(NewerItem(key, item.stamp, token))

    def _restored_token(self, key: str, digest: str) -> str | None:
        table, _ = place_of(key)
        return self._admin.twin_token(table, bytes.fromhex(digest), self._secret)


def bring_missing_copies(source: Values, target: Values) -> None:
    """Restores the copies that `target` lacks. Those that it has are newer, and stay."""
    for kind in (DEVICES, SEAT_HOLDERS):
        target.copy_missing(source, kind)


def _decoded(stored: bytes | None) -> DeviceCopy:
    return json.decode(stored, type=DeviceCopy) if stored else DeviceCopy()
