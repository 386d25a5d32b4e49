"""Steps from older saved formats. They use no type or number of today's, so they stay true."""

from typing import Any

Saved = dict[str, Any]

# The house monster and the bestiary as format 1 shipped them.
_STANDARD: Saved = {
    "hit_points": [8, 16, 25, 39, 45, 77, 92, 106, 120, 134, 148],
    "dice": [1, 2, 3, 4, 6, 7, 8, 9, 10, 11, 12],
    "die": 8,
    "attack": 12,
    "special_attack": 12,
    "armor_class": 10,
    "save": 10,
}
_QUIRKS = {
    "Gutter crow": {"bulk": 75, "armor_class": 2},
    "Bog lantern": {"bulk": 75, "save": 2},
    "Drowned ringer": {"bulk": 125, "armor_class": -2},
    "Toll troll": {"save": -2},
    "Thorn hound": {"attack": 1},
    "Empty sentry": {"armor_class": 3, "save": -3},
    "Moth abbess": {"save": 2, "armor_class": -1},
    "Salt golem": {"bulk": 150, "attack": -2, "armor_class": -1},
    "Mirror duelist": {"bulk": 75, "attack": 2},
    "Debt wraith": {"save": 2},
}


def to_format_2(state: Saved) -> Saved:
    """Marks which numbers the GM typed: those that neither these rules nor the standard give.

    It changes no number.
    """
    rule_sets = (state["house"]["monsters"], _STANDARD)
    places = [state["stage"], *state.get("encounters", [])]
    placed = [monster for place in places for monster in place.get("monsters", [])]
    for monster in (*placed, *state.get("saved", [])):
        monster["quirks"] = dict(_QUIRKS.get(monster["name"], {}))
        ours, standard = (_usual(rules, monster) for rules in rule_sets)
        monster["typed"] = [
            stat for stat in ours if monster[stat] not in (ours[stat], standard[stat])
        ]
    level = state.get("level", 1)
    usual = {rules["special_attack"] + each for rules in rule_sets for each in (0, level)}
    for effect in (effect for place in places for effect in place.get("effects", [])):
        effect["typed"] = effect["target"] not in usual
    for hero in state.get("heroes", []):
        if hero.get("health") == "dead":
            hero["died_at"] = level
    return state


def _usual(rules: Saved, monster: Saved) -> dict[str, int]:
    level = monster["level"]
    quirks = monster["quirks"]
    each = max(1, rules["hit_points"][level] * quirks.get("bulk", 100) // 100)
    targets = {
        target: max(0, rules[target] + level + quirks.get(target, 0))
        for target in ("attack", "special_attack", "armor_class", "save")
    }
    dice = {"dice": rules["dice"][level], "die": rules["die"]}
    return {"max_hp": each * monster["size"], **targets, **dice}
