"""The bodies of requests and answers."""

from typing import Annotated, Any, Literal

from msgspec import Meta, Raw, Struct, field

from gamenight.core import Id, Name, Shown
from gamenight.core.adventure.adventures import AdventureText, PictureFiles
from gamenight.table import Faces

Secret = Annotated[str, Meta(max_length=200)]


class NewTable(Struct, kw_only=True):
    """With `solo`, a sample also comes with its players' seats, for one person to try.

    `adventure` is Markdown, or the id of a shipped one. Then `game` and `title` may be left out.
    `files` names the pictures that `paste_adventure` will bring, so they are not missed meanwhile.
    """

    game: Id = ""
    title: Name | None = None
    name: Name
    options: dict[str, Any] | None = None
    sample: bool = False
    solo: bool = False
    adventure: AdventureText | None = None
    files: PictureFiles = []


class JoinRequest(Struct):
    """A seat that adds another on its own device sends its token in place of an invite.

    `id` is long random text that the joiner makes up. A repeat with it gives the same seat.
    """

    name: Name
    invite: Secret = ""
    id: Annotated[str, Meta(min_length=16, max_length=200)] | None = None


class InviteRequest(Struct):
    invite: Secret


class CommandRequest(Struct, forbid_unknown_fields=True):
    """`as` lets the host act for another seat. `dice` gives real faces in advance."""

    id: Annotated[str, Meta(min_length=1, max_length=200)]
    command: Raw
    seat: Id | None = field(default=None, name="as")
    dice: Faces = field(default_factory=list)


class PreviewRequest(Struct):
    command: Raw
    seat: Id | None = field(default=None, name="as")


class CommandResult(Shown):
    revision: int


class NewLink(Struct):
    """With `replace`, every older link of this kind (and for this seat) stops working."""

    kind: Literal["invite", "watch", "seat"]
    seat: Id | None = None
    replace: bool = False


class QrText(Struct):
    text: Annotated[str, Meta(max_length=700)]  # More would be too fine for a phone's camera.


class QrCode(Shown):
    """One string a row, with `1` for a dark square. It has no quiet border."""

    rows: list[str]


class Hello(Struct):
    """A socket's first message. With `presence` it is also sent `{"online": [seat ids]}`.

    With `brief` pushes come as binary frames, without a `view`, `offers` or `notes` that it holds.
    With `reach` it is sent `{"reach": …}`, who can reach the server, now and after a change.
    """

    token: Secret
    seat: Id | None = field(default=None, name="as")
    presence: bool = False
    brief: bool = False
    reach: bool = False
