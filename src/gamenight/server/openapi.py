"""The public routes and every command as an OpenAPI document, made from their declarations."""

import inspect
import re
from collections.abc import Sequence
from functools import cache
from typing import Any

import msgspec

from gamenight import __version__
from gamenight.games import GAME_IDS, game_named
from gamenight.server.http.request import Route
from gamenight.table import TABLE_COMMANDS

Schema = dict[str, Any]

ABOUT = (
    "Besides these routes, the WebSocket /api/tables/{table}/live takes a first message "
    '{"token": ...} and sends a Snapshot at once and after each change. A table takes every '
    "TableCommand and the commands of its own game, such as those in minimus.Command. A "
    "Snapshot's offers say which a seat may send now. A game's view is described to be read, "
    "and may change between releases."
)
SCHEMAS = "#/components/schemas/"
ERROR = {"type": "object", "properties": {"error": {"type": "string"}}, "required": ["error"]}
SECURITY = {
    "token": {"type": "http", "scheme": "bearer", "description": "A seat's or a TV's token."},
    "seatToken": {
        "type": "apiKey",
        "in": "header",
        "name": "X-Seat-Token",
        "description": "The same token, where a proxy wants the Authorization header for itself.",
    },
    "tableKey": {
        "type": "apiKey",
        "in": "header",
        "name": "X-Table-Key",
        "description": "Needed to make a table, on a server that has a table key.",
    },
}


def _ref(name: str) -> Schema:
    return {"$ref": SCHEMAS + name}


def _content(schema: Schema) -> Schema:
    return {"content": {"application/json": {"schema": schema}}}


def _any_command(commands: Sequence[Schema], description: str) -> Schema:
    return {"description": description, "oneOf": list(commands)}


@cache
def _game_schemas(game_id: str) -> dict[str, Schema]:
    """A game's commands, options and view. Their names begin with its id, so none is taken."""
    game = game_named(game_id)
    (options, view, *commands), named = msgspec.json.schema_components(
        [game.options_type, game.view_type, *game.rules],
        ref_template=f"{SCHEMAS}{game_id}.{{name}}",
    )
    schemas = {f"{game_id}.{name}": schema for name, schema in named.items()}
    schemas[f"{game_id}.Command"] = _any_command(commands, f"A command of {game.title}.")
    schemas.setdefault(f"{game_id}.Options", options)
    schemas.setdefault(f"{game_id}.View", view)
    return schemas


def _of_any_game(name: str) -> list[Schema]:
    return [_ref(f"{game_id}.{name}") for game_id in GAME_IDS]


def _security(route: Route) -> list[dict[str, list[str]]]:
    if route.needs_key:
        return [{}, {"tableKey": []}]
    return [{"token": []}, {"seatToken": []}] if route.needs_token else []


def _operation(route: Route, schema_of: dict[Any, Schema]) -> Schema:
    places = [(name, "path") for name in re.findall(r"{(\w+)}", route.path)]
    places += [(name, "query") for name in route.query]
    answer = _content(schema_of[route.answer]) if route.answer else {}
    operation: Schema = {
        "summary": inspect.getdoc(route.handler),
        "security": _security(route),
        "parameters": [
            {"name": name, "in": place, "required": place == "path", "schema": {"type": "string"}}
            for name, place in places
        ],
        "responses": {
            str(route.status): {"description": "Done", **answer},
            "default": {"description": "One sentence on what is wrong", **_content(ERROR)},
        },
    }
    if route.body:
        operation["requestBody"] = {"required": True, **_content(schema_of[route.body])}
    elif route.takes_files:
        files: Schema = {media_type: {} for media_type in route.takes_files}
        operation["requestBody"] = {"required": True, "content": files}
    return operation


def document(routes: Sequence[Route], base_path: str) -> Schema:
    public = [route for route in routes if route.public]
    kinds = [kind for route in public for kind in (route.body, route.answer) if kind]
    kinds += TABLE_COMMANDS
    found, schemas = msgspec.json.schema_components(kinds, ref_template=SCHEMAS + "{name}")
    schema_of = dict(zip(kinds, found, strict=True))
    table_commands = [schema_of[kind] for kind in TABLE_COMMANDS]
    schemas["TableCommand"] = _any_command(table_commands, "A command that every table takes.")
    for game_id in GAME_IDS:
        schemas |= _game_schemas(game_id)

    # These fields are decoded only once the table's game is known, so their types say nothing.
    for request in ("CommandRequest", "PreviewRequest"):
        commands = [_ref("TableCommand"), *_of_any_game("Command")]
        schemas[request]["properties"]["command"] = {"anyOf": commands}
    options = [*_of_any_game("Options"), {"type": "null"}]
    schemas["NewTable"]["properties"]["options"] = {"anyOf": options}
    schemas["Snapshot"]["properties"]["view"] = {"anyOf": _of_any_game("View")}

    paths: dict[str, Schema] = {}
    for route in public:
        paths.setdefault(route.path, {})[route.method.lower()] = _operation(route, schema_of)
    return {
        "openapi": "3.1.0",
        "info": {"title": "Game Night", "version": __version__, "description": ABOUT},
        "servers": [{"url": base_path}],
        "paths": paths,
        "components": {"schemas": schemas, "securitySchemes": SECURITY},
    }
