"""Routes for tools: questions that change nothing."""

from gamenight.core import Tool
from gamenight.lab.tools import TOPICS, tools_of
from gamenight.server.http.request import TABLE, ApiRequest, Route
from gamenight.table import NotFound


def load_tools() -> None:
    for topic in TOPICS:
        tools_of(topic)


def _tool(request: ApiRequest, topic: str, at_table: bool) -> Tool:
    found = tools_of(topic).get(request.http.path_params["tool"]) if topic in TOPICS else None
    if found is None or (found.needs_table and not at_table):
        raise NotFound("There is no such tool here.")
    return found


async def tool(request: ApiRequest) -> object:
    """Ask a calculator or builder that needs no table."""
    found = _tool(request, request.http.path_params["topic"], at_table=False)
    return await request.tables.ask(found, await request.data(), request.calculation_permit)


async def table_tool(request: ApiRequest) -> object:
    """Ask a question about this table's game."""
    reader = await request.reader()
    found = _tool(request, reader.game_id, at_table=True)
    return await reader.ask(found, await request.data(), request.calculation_permit)


ROUTES = [
    Route("POST", "/api/tools/{topic}/{tool}", tool, needs_token=False, public=False),
    Route("POST", f"{TABLE}/tools/{{tool}}", table_tool, public=False),
]
