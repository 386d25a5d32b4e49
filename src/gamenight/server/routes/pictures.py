"""Routes for a table's pictures."""

from contextlib import ExitStack

from msgspec import Struct
from starlette.responses import Response

from gamenight.core import Malformed
from gamenight.imaging.job import MAX_FILE_BYTES, MEDIA_TYPE
from gamenight.server.http.replies import NO_STORE
from gamenight.server.http.request import TABLE, ApiRequest, Route
from gamenight.table import Album, Crop


class NewPicture(Struct):
    picture: str


async def _album(request: ApiRequest) -> Album:
    table = await request.table()
    return await table.pictures(request.acting_for)


def _place_in_queue(request: ApiRequest) -> ExitStack:
    limits = request.services.limits
    with ExitStack() as held:
        held.enter_context(limits.uploads.holding(request.address))
        held.enter_context(limits.all_uploads.holding(""))
        return held.pop_all()


async def upload(request: ApiRequest) -> object:
    """Add a picture. The body is a JPEG, PNG, WebP or HEIC file; a repeat gives the same id."""
    album = await _album(request)
    with _place_in_queue(request):
        return NewPicture(await album.add(request.chunks(MAX_FILE_BYTES)))


async def crop(request: ApiRequest) -> object:
    """Make a portrait of a part of a picture. It has an id of its own."""
    album = await _album(request)
    part = await request.body(Crop)
    with _place_in_queue(request):
        return NewPicture(await album.crop(request.http.path_params["picture"], part))


async def fetch(request: ApiRequest) -> object:
    """A picture as WebP, if this seat uploaded it or may see it. `size` is large or small."""
    album = await _album(request)
    size = request.http.query_params.get("size", "large")
    if size not in ("large", "small"):
        raise Malformed("“size” can only be “large” or “small”.")
    picture = request.http.path_params["picture"]
    content = await album.fetch(picture, "small" if size == "small" else "large")
    # A browser's cache is shared by a device's seats, and would outlive the right to see it.
    return Response(content, 200, NO_STORE, MEDIA_TYPE)


PICTURE = f"{TABLE}/pictures/{{picture}}"
ROUTES = [
    Route(
        "POST",
        f"{TABLE}/pictures",
        upload,
        answer=NewPicture,
        status=201,
        query=("as",),
        takes_files=("image/jpeg", "image/png", "image/webp", "image/heic"),
    ),
    Route("GET", PICTURE, fetch, query=("size", "as")),
    Route("POST", f"{PICTURE}/crop", crop, Crop, NewPicture, status=201, query=("as",)),
]
