"""Cookies that no script can read, which are also the ones that Safari keeps."""

from urllib.parse import quote, urlsplit

from starlette.requests import Request
from starlette.responses import Response

from gamenight.server.settings import Settings

LONGEST_SECONDS = 400 * 24 * 3600  # Browsers allow no more.


def _full_name(request: Request, name: str) -> str:
    """With the port, since browsers send a cookie to every server on one machine."""
    port = request.headers.get("host", "").rpartition(":")[2]
    return f"gamenight-{name}-{port}" if port.isdecimal() else f"gamenight-{name}"


def read_cookie(request: Request, name: str) -> str:
    return request.cookies.get(_full_name(request, name), "")


def set_cookie(request: Request, response: Response, name: str, value: str) -> None:
    """Sets it for as long as browsers allow or, with no value, removes it."""
    settings: Settings = request.scope["state"]["services"].settings
    origin = request.headers.get("origin", "")
    public = urlsplit(settings.public_url or "")
    is_at_public_url = origin.lower() == f"{public.scheme}://{public.netloc}".lower()
    response.set_cookie(
        _full_name(request, name),
        value,
        max_age=LONGEST_SECONDS if value else 0,
        path=quote(public.path, safe="/%") if is_at_public_url else "/",
        secure=origin.startswith("https:"),
        httponly=True,
        samesite="strict",
    )
