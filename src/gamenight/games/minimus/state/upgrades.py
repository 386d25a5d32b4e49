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
    _join_namesakes(state["npcs"], state["desk"]["map"]["people"])
    return state


def _join_namesakes(npcs: list[dict[str, Any]], people: list[dict[str, Any]]) -> None:
    """Format 1 kept an NPC and a person apart. Those of one name become one.

    The GM is asked instead where there is any doubt, or where it would tell the players something.
    """
    for npc in npcs:
        name = npc["name"].casefold().split()
        twins = [each for each in npcs if each["name"].casefold().split() == name]
        found = [each for each in people if each["name"].casefold().split() == name]
        if len(twins) > 1 or len(found) != 1 or found[0].get("origin") == "character":
            continue
        [person] = found
        hidden = person.get("hidden", False)
        dead = npc["condition"] == "dead"
        if (hidden and not npc["hidden"]) or (person.get("dead") and not dead):
            continue
        if hidden or not npc["hidden"]:
            person["dead"] = dead
            person["wound"] = max((wound["level"] for wound in npc["wounds"]), default=0)
        npc["name"] = person["name"]
        npc["on_map"] = {
            "person": person["id"],
            "name": person["name"],
            "wound": person.get("wound", 0),
            "dead": person.get("dead", False),
            "hidden": hidden,
        }


def _holder(character: dict[str, Any], seats: list[str]) -> str | None:
    """Format 1 counted chairs from the owner's to find who had a sheet that was going round."""
    places = {"skills": 1, "abilities": 2}.get(character["stage"])
    if not places or character["seat"] not in seats:
        return None
    if places >= len(seats):
        return "host"
    return seats[(seats.index(character["seat"]) + places) % len(seats)]
