"""Steps from each older format of a saved battle to the next."""

from typing import Any


def to_format_2(battle: dict[str, Any]) -> dict[str, Any]:
    """Format 1 kept no record of edits to the field, nor of where a battle under way began."""
    sides = battle["sides"]
    if battle.get("phase", "setup") != "setup":
        sides = [{**side, "placed": False} for side in sides]
    return {**battle, "sides": sides, "landscaped": True}
