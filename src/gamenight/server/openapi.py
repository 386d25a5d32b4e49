"""The public routes as an OpenAPI document, made from their declarations."""

import inspect
import re
from collections.abc import Sequence
from typing import Any

import msgspec

from gamenight import __version__
from gamenight.server.http.request import Route
from gamenight.table import TABLE_COMMANDS

ABOUT = (
    "Besides these routes, the WebSocket /api/tables/{table}/live takes a first message "
    '{"token": ...} and sends a Snapshot at once and after each change. Every table takes the '
    "commands under components; a Snapshot's offers list those of its game."
)
ERROR = {"type": "object", "properties": {"error": {"type": "string"}}, "required": ["error"]}


def _content(schema: dict[str, Any]) -> dict[str, Any]:
    return {"content": {"application/json": {"schema": schema}}}


def document(routes: Sequence[Route]) -> dict[str, Any]:
    public = [route for route in routes if route.public]
    kinds = [kind for route in public for kind in (route.body, route.answer) if kind]
    kinds += TABLE_COMMANDS
    schemas, components = msgspec.json.schema_components(
        kinds, ref_template="#/components/schemas/{name}"
    )
    schema_of = dict(zip(kinds, schemas, strict=True))
    paths: dict[str, dict[str, Any]] = {}
    for route in public:
        places = [(name, "path") for name in re.findall(r"{(\w+)}", route.path)]
        places += [(name, "query") for name in route.query]
        answer = _content(schema_of[route.answer]) if route.answer else {}
        operation: dict[str, Any] = {
            "summary": inspect.getdoc(route.handler),
            "security": [{"token": []}] if route.needs_token else [],
            "parameters": [
                {
                    "name": name,
                    "in": place,
                    "required": place == "path",
                    "schema": {"type": "string"},
                }
                for name, place in places
            ],
            "responses": {
                str(route.status): {"description": "Done", **answer},
                "default": {"description": "One sentence on what is wrong", **_content(ERROR)},
            },
        }
        if route.body:
            operation["requestBody"] = {"required": True, **_content(schema_of[route.body])}
        paths.setdefault(route.path, {})[route.method.lower()] = operation
    return {
        "openapi": "3.1.0",
        "info": {"title": "Game Night", "version": __version__, "description": ABOUT},
        "paths": paths,
        "components": {
            "schemas": components,
            "securitySchemes": {"token": {"type": "http", "scheme": "bearer"}},
        },
    }
