"""Steps from each older saved format to the next. They know nothing of today's types."""

from typing import Any


def to_format_2(state: dict[str, Any]) -> dict[str, Any]:
    # Private notes are the table's now, and it has taken those that were here.
    state["desk"]["map"].pop("notes", None)
    seats = [player["seat"] for player in state["players"]]
    for character in state["characters"]:
        character["passed_to"] = _holder(character, seats)
        # The GM was no longer asked about these, and should not be asked again.
        character["death_judged"] = character["noble"] or character["heir"] is not None
    return state


def _holder(character: dict[str, Any], seats: list[str]) -> str | None:
    """Format 1 counted chairs from the owner's to find who had a sheet that was going round."""
    places = {"skills": 1, "abilities": 2}.get(character["stage"])
    if not places or character["seat"] not in seats:
        return None
    if places >= len(seats):
        return "host"
    return seats[(seats.index(character["seat"]) + places) % len(seats)]
