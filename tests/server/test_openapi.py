"""A program can play every game from its offers and the OpenAPI document."""

import json

import msgspec
import pytest
from jsonschema import Draft202012Validator

from gamenight.games import GAME_IDS, game_named
from gamenight.server import openapi
from gamenight.server.app import ROUTES
from tests.harness.play import Play
from tests.harness.random_play import driver_of, open_offers, random_commands

DOCUMENT = json.loads(msgspec.json.encode(openapi.document(ROUTES, "/")))
SCHEMAS = DOCUMENT["components"]["schemas"]


def at(pointer):
    node = DOCUMENT
    for step in pointer.split("/")[1:]:
        node = node[step]
    return node


def validate(value, name):
    Draft202012Validator({**DOCUMENT, "$ref": openapi.SCHEMAS + name}).validate(value)


def references(node):
    if isinstance(node, dict):
        yield from [node["$ref"]] if "$ref" in node else references(list(node.values()))
    elif isinstance(node, list):
        for each in node:
            yield from references(each)


def test_every_reference_leads_to_a_schema():
    for pointer in set(references(DOCUMENT)):
        Draft202012Validator.check_schema(at(pointer))


def test_it_says_where_the_server_is_and_what_makes_a_table():
    assert DOCUMENT["servers"] == [{"url": "/"}]
    assert DOCUMENT["components"]["securitySchemes"]["tableKey"]["name"] == "X-Table-Key"
    for path in ("/api/tables", "/api/tables/import"):
        assert DOCUMENT["paths"][path]["post"]["security"] == [{}, {"tableKey": []}]


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_every_command_is_described(game_id):
    for kind in game_named(game_id).rules:
        schema = SCHEMAS[f"{game_id}.{kind.__name__}"]
        assert schema["properties"]["type"] == {"enum": [kind.type_name()]}
        assert schema.get("description"), f"{kind.__name__} has no docstring"


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_every_blank_has_a_schema_and_what_is_played_fits_it(game_id):
    game, driver = game_named(game_id), driver_of(game_id)
    names = {kind.type_name(): f"{game_id}.{kind.__name__}" for kind in game.rules}
    for seed, start in enumerate(driver.tables):
        play = Play(game, seed=seed, **start)
        for _, _, command in random_commands(play, driver, seed, steps=40):
            validate(json.loads(msgspec.json.encode(command)), names[command["type"]])
            for _, offer in open_offers(play):
                fields = SCHEMAS[names[offer.command["type"]]]["properties"]
                for blank in offer.blanks:
                    assert fields[blank.field]
                    if hasattr(blank, "schema"):
                        assert at(blank.schema) == fields[blank.field]
    validate(json.loads(msgspec.json.encode({"id": "1", "command": command})), "CommandRequest")
    validate(json.loads(msgspec.json.encode(play.view(play.host))), f"{game_id}.View")
