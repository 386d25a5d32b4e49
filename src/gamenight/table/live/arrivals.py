"""What someone without a seat can do at a table: look in, and ask to be let in."""

from dataclasses import dataclass

from gamenight.core import WATCHER
from gamenight.table.commands import seat_requests
from gamenight.table.errors import Unauthorized
from gamenight.table.live.room import Room
from gamenight.table.saves.access import Access, digest, must_be_invited, token_from
from gamenight.table.saves.draft import Draft
from gamenight.table.views import seat_requests as request_views
from gamenight.table.views import wire
from gamenight.table.views.projection import seat_views


@dataclass(frozen=True)
class CodeInvite:
    """What a short code stands for: the invites of one generation, subject to the host's yes."""

    generation: int


class Arrivals:
    """A request is known by a `secret` that its maker chose, from which their token is derived."""

    def __init__(self, room: Room) -> None:
        self._room = room

    async def preview(self, invite: str | CodeInvite) -> wire.InvitePreview:
        invitation = await self._invitation(invite)
        await self._room.refresh()
        current = self._room.current
        must_be_invited(current.metadata, invitation)
        seats = seat_views(current.metadata, self._room.presence.online)
        return wire.InvitePreview(current.game.id, current.metadata.title, seats)

    async def ask(
        self, secret: str, invite: str | CodeInvite, name: str = "", seat_id: str | None = None
    ) -> wire.SeatRequestStatus:
        """Asks for a seat back, or else for a new one. A repeat asks nothing more."""
        invitation = await self._invitation(invite)
        key = digest(self._token(secret))

        def add_request(draft: Draft) -> None:
            must_be_invited(draft.metadata, invitation)
            seat_requests.ask(draft, key, name, seat_id)

        await self._room.change_once(lambda: WATCHER, add_request, key)
        return await self.status(secret)

    async def status(self, secret: str) -> wire.SeatRequestStatus:
        room = self._room
        token = self._token(secret)
        key = digest(token).hex()
        await room.refresh()
        metadata = room.current.metadata
        now = room.clock.wall()
        # The list is read before the token, so a yes in between is not taken for the end.
        for request in metadata.live_requests(now):
            if request.key != key:
                continue
            if request.declined:
                return wire.SeatRequestStatus("declined")
            [host] = [each for each in seat_views(metadata, room.presence.online) if each.host]
            return wire.SeatRequestStatus(
                "waiting", request_views.shown(metadata, request, now), host
            )
        try:
            seat = room.seat(await room.access(token))
        except Unauthorized:
            return wire.SeatRequestStatus("ended")
        return wire.SeatRequestStatus("allowed", seated=wire.SeatToken(seat.id, token, seat.name))

    async def withdraw(self, secret: str) -> wire.SeatRequestStatus:
        """Ends a request, unless it has just been allowed."""
        if (await self.status(secret)).state == "waiting":
            key = digest(self._token(secret))
            await self._room.change(
                lambda: WATCHER, lambda draft: seat_requests.withdraw(draft, key)
            )
        return await self.status(secret)

    def _token(self, secret: str) -> str:
        return token_from(self._room.id, "request", secret)

    async def _invitation(self, invite: str | CodeInvite) -> Access | None:
        if isinstance(invite, CodeInvite):
            return Access("invite", invite.generation)
        return await self._room.access(invite)
