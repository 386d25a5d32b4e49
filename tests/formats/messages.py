"""Commands and log entries' data are saved as they were made, and never upgraded.

A command waits in the register for real dice, and a replay reads old entries. So today's types
must read whatever an earlier release's types could hold.
"""

import math

from gamenight.games import GAME_IDS, game_named
from gamenight.table.commands.types import Roll
from tests.formats.frozen import shape_of

FLOORS = ("minimum", "exclusiveMinimum", "minLength", "minItems")
CEILINGS = ("maximum", "exclusiveMaximum", "maxLength", "maxItems", "maxProperties")


def message_shapes():
    shapes = {}
    for game in map(game_named, GAME_IDS):
        shapes[f"{game.id} commands"] = {
            kind.type_name(): shape_of(kind) for kind in (Roll, *game.rules)
        }
        shapes[f"{game.id} entries"] = {kind.__name__: shape_of(kind) for kind in game.entry_data}
    return shapes


def reads(new, old):
    """Whether every value of the JSON schema `old` is one of `new`, with no field lost."""
    if "anyOf" in old:
        return all(reads(new, each) for each in old["anyOf"])
    if "anyOf" in new:
        return any(reads(each, old) for each in new["anyOf"])
    if "enum" in new:
        return "enum" in old and set(old["enum"]) <= set(new["enum"])
    if "enum" in old:
        return {"string" if isinstance(each, str) else "integer" for each in old["enum"]} == {
            new.get("type")
        }
    if new.get("type") != old.get("type"):
        return False
    if any(new.get(bound, -math.inf) > old.get(bound, -math.inf) for bound in FLOORS):
        return False
    if any(new.get(bound, math.inf) < old.get(bound, math.inf) for bound in CEILINGS):
        return False
    new_parts, old_parts = _parts(new), _parts(old)
    return set(new.get("required", ())) <= set(old.get("required", ())) and all(
        name in new_parts and reads(new_parts[name], part) for name, part in old_parts.items()
    )


def _parts(shape):
    parts = {**shape.get("properties", {}), **dict(enumerate(shape.get("prefixItems", ())))}
    for name in ("items", "additionalProperties"):
        if isinstance(shape.get(name), dict):
            parts[f"[{name}]"] = shape[name]
    return parts
