"""Serves the built client from memory, compressed."""

import gzip
from functools import cache, lru_cache
from pathlib import Path

from starlette.requests import Request
from starlette.responses import Response

from gamenight.server.http.replies import problem_reply
from gamenight.table import NotFound

FOLDER = Path(__file__).parent / "static"
# Not `mimetypes`: on Windows it reads the registry, where .js is often text/plain.
TYPES = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".woff2": "font/woff2",
    ".png": "image/png",
    ".txt": "text/plain",
    ".webmanifest": "application/manifest+json",
}


@cache
def _packed(path: Path, built: int) -> tuple[bytes, bytes]:
    plain = path.read_bytes()
    return plain, gzip.compress(plain)


@lru_cache(maxsize=1)
def _files(built: int) -> dict[str, Path]:
    """The built files by name. A request is looked up here, so it never becomes a path."""
    files = (path for path in FOLDER.rglob("*") if path.is_file())
    return {path.relative_to(FOLDER).as_posix(): path for path in files}


def client_file(request: Request) -> Response:
    name = request.path_params["name"] or "index.html"
    try:
        built = (FOLDER / "index.html").stat().st_mtime_ns
    except FileNotFoundError:
        return problem_reply(NotFound("This copy of Game Night has no pages; install it again."))
    if not (path := _files(built).get(name)):
        return problem_reply(NotFound("There is no such page."))
    body, packed = _packed(path, built)
    lasting = name.startswith("assets/")  # Their names change with their contents.
    headers = {
        "cache-control": "max-age=31536000, immutable" if lasting else "no-cache",
        "vary": "accept-encoding",
    }
    if "gzip" in request.headers.get("accept-encoding", "") and len(packed) < len(body):
        body = packed
        headers["content-encoding"] = "gzip"
    return Response(body, 200, headers, TYPES.get(path.suffix, "application/octet-stream"))
