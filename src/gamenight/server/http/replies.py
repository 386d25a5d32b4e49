"""Answers and errors as HTTP responses."""

import logging
import re

from starlette.responses import Response

from gamenight.core import Problem
from gamenight.table import Download, InternalError, encode

NO_STORE = {"cache-control": "no-store"}
log = logging.getLogger("gamenight")


def json_reply(body: bytes, status: int = 200) -> Response:
    return Response(body, status, NO_STORE, "application/json")


def file_reply(file: Download) -> Response:
    name = re.sub(r"[^a-z0-9]+", "-", file.title.lower()).strip("-") or "table"
    headers = {**NO_STORE, "content-disposition": f'attachment; filename="{name}{file.suffix}"'}
    return Response(file.body, 200, headers, file.media_type)


def as_problem(error: Exception) -> Problem:
    if isinstance(error, Problem):
        return error
    log.error("A request failed.", exc_info=error)
    return InternalError("That ran into a fault in Game Night; the server's log has the details.")


def problem_reply(problem: Problem) -> Response:
    reply = json_reply(encode({"error": str(problem)}), problem.status)
    if problem.status in (429, 503):
        reply.headers["retry-after"] = "1"
    elif problem.status == 401:
        reply.headers["www-authenticate"] = "Bearer"
    return reply
